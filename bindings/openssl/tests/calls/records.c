/* Whole TLS 1.2 and TLCP records, as libssl hands them to a cipher. */
#include "ciphers.h"

#include <openssl/prov_ssl.h>

static EVP_CIPHER_CTX *for_records(OSSL_LIB_CTX *library, const char *name, int encrypting,
                                   const unsigned char *key, size_t mac_length) {
    int version = below(4) ? TLS1_2_VERSION : TLS1_VERSION;
    OSSL_PARAM settings[] = {OSSL_PARAM_int("tls-version", &version),
                             OSSL_PARAM_size_t("tls-mac-size", &mac_length), OSSL_PARAM_END};
    EVP_CIPHER_CTX *context = new_cipher(library, name, encrypting);
    CHECK(EVP_CipherInit_ex2(context, NULL, key, key, -1, settings) == 1);
    return context;
}

static void cbc_sending(OSSL_LIB_CTX *library, const char *name) {
    unsigned char key[16], record[MOST + 16];
    fill(key, 16);
    EVP_CIPHER_CTX *context = for_records(library, name, 1, key, 32);
    for (int i = 0, written = 0; i < 2; i++) {
        fill(record, MOST);
        CHECK(EVP_CipherUpdate(context, record, &written, record, 1 + (int)below(MOST)) == 1);
        note_bytes("record", record, written);
    }
    EVP_CIPHER_CTX_free(context);
}

/* Padding of every length: sound, with one byte wrong, or too long to leave room for the MAC. */
static void cbc_receiving(OSSL_LIB_CTX *library, const char *name) {
    unsigned char key[16], plain[MOST], record[MOST + 16], *mac = NULL;
    size_t mac_length = (size_t[]){0, 20, 32, 32, 64}[below(5)], padding = 1 + below(256);
    int length = 16 * (int)((padding + 15) / 16 + 1 + below(8)), written = 0;
    fill(key, 16);
    fill(plain, MOST);
    memset(plain + length - padding, (int)padding - 1, padding);
    if (below(3) == 0) {
        plain[length - 1 - below(padding)] ^= 1 << below(8);
    }
    EVP_CIPHER_CTX *context = new_cipher(stock, name, 1);
    CHECK(EVP_EncryptInit_ex2(context, NULL, key, key, NULL) == 1);
    CHECK(EVP_Cipher(context, record, plain, length) == length);
    EVP_CIPHER_CTX_free(context);

    context = for_records(library, name, 0, key, mac_length);
    if (NOTE(EVP_CipherUpdate(context, record, &written, record, length)) == 1) {
        OSSL_PARAM request[] = {OSSL_PARAM_octet_ptr("tls-mac", &mac, mac_length), OSSL_PARAM_END};
        CHECK(EVP_CIPHER_CTX_get_params(context, request) == 1);
        note_bytes("content", record, written);
        /* After bad padding the MAC is random, and so is nowhere in the record. */
        for (size_t at = 0; mac_length > 0 && at + mac_length <= (size_t)length; at++) {
            if (memcmp(mac, plain + at, mac_length) == 0) {
                NOTE(at);
            }
        }
    }
    EVP_CIPHER_CTX_free(context);
}

static int gcm_record(EVP_CIPHER_CTX *context, unsigned char *record, int announced, int length) {
    unsigned char header[13] = {[7] = 1, 23, 1, 1, announced >> 8, announced & 255};
    int written = 0;
    CHECK(EVP_CIPHER_CTX_ctrl(context, EVP_CTRL_AEAD_TLS1_AAD, 13, header) == 16);
    return EVP_CipherUpdate(context, record, &written, record, length) == 1 ? written : -1;
}

/* The sender's explicit IV starts at random, so the other context receives. */
static void gcm(OSSL_LIB_CTX *library, const char *name) {
    unsigned char key[16], record[MOST + 24], last_iv[8] = {0};
    fill(key, 16);
    EVP_CIPHER_CTX *ends[] = {new_cipher(library, name, 1),
                              new_cipher(library == ours ? stock : ours, name, 0)};
    for (int i = 0; i < 2; i++) {
        CHECK(EVP_CipherInit_ex2(ends[i], NULL, key, NULL, -1, NULL) == 1);
        CHECK(EVP_CIPHER_CTX_ctrl(ends[i], EVP_CTRL_GCM_SET_IV_FIXED, 4, key) == 1);
    }
    for (int i = 0; i < 3; i++) {
        int length = (int)below(MOST), altered = below(3) == 0;
        fill(record, sizeof record);
        CHECK(gcm_record(ends[0], record, length + 8, length + 24) == length + 24);
        CHECK(i == 0 || record[7] == (unsigned char)(last_iv[7] + 1));
        memcpy(last_iv, record, 8);
        record[below(length + 24)] ^= altered;
        CHECK(gcm_record(ends[1], record, length + 24, length + 24) == (altered ? -1 : length));
        note_bytes("content", record + 8, length);
    }
    EVP_CIPHER_CTX_free(ends[0]);
    EVP_CIPHER_CTX_free(ends[1]);
}

void test_records(void) {
    compare(cbc_sending, "SM4-CBC", 40);
    compare(cbc_receiving, "SM4-CBC", 1500);
    compare_cipher(gcm, "SM4-GCM", 40);
}
