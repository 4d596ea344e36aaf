/* SM3, and SM4 without authentication. */
#include "ciphers.h"

static void hash(OSSL_LIB_CTX *library, const char *name) {
    unsigned char data[MOST], digest[32];
    EVP_MD *md = EVP_MD_fetch(library, name, NULL);
    EVP_MD_CTX *context = EVP_MD_CTX_new(), *copy = EVP_MD_CTX_new();
    CHECK(is_ours(EVP_MD_get0_provider(md)) == (library == ours));
    NOTE(EVP_MD_get_type(md));
    NOTE(EVP_MD_get_flags(md));
    NOTE(EVP_MD_get_size(md));
    NOTE(EVP_MD_get_block_size(md));
    fill(data, MOST);
    for (int message = 0; message < 2; message++) {
        CHECK(EVP_DigestInit_ex2(context, md, NULL) == 1);
        for (size_t pieces = 1 + below(4); pieces > 0; pieces--) {
            CHECK(EVP_DigestUpdate(context, data, below(200)) == 1);
            CHECK(EVP_MD_CTX_copy_ex(copy, context) == 1);
        }
        CHECK(EVP_DigestUpdate(copy, data, 1) == 1 && EVP_DigestFinal_ex(copy, digest, NULL) == 1);
        note_bytes("the copy's digest", digest, 32);
    }
    CHECK(EVP_Q_mac(library, "HMAC", NULL, name, NULL, data, below(99), data, below(MOST), digest,
                    32, NULL) != NULL);
    note_bytes("HMAC", digest, 32);
    EVP_MD_CTX_free(copy);
    EVP_MD_CTX_free(context);
    EVP_MD_free(md);
}

static void note_position(EVP_CIPHER_CTX *context) {
    unsigned char iv[16] = {0};
    NOTE(EVP_CIPHER_CTX_get_original_iv(context, iv, 16));
    note_bytes("first IV", iv, 16);
    NOTE(EVP_CIPHER_CTX_get_updated_iv(context, iv, 16));
    note_bytes("next IV", iv, 16);
    unsigned place = 99;
    OSSL_PARAM request[] = {OSSL_PARAM_uint("num", &place), OSSL_PARAM_END};
    NOTE(EVP_CIPHER_CTX_get_params(context, request));
    NOTE(place);
}

/* Gives the result's length, and notes whether the end was accepted. */
static int transform(EVP_CIPHER_CTX **context, unsigned char *out, const unsigned char *in,
                     int length) {
    int total = feed(context, out, in, length), last = 0;
    note_position(*context);
    ERR_clear_error();
    if (NOTE(EVP_CipherFinal_ex(*context, out + total, &last)) == 1) {
        total += last;
    }
    NOTE(ERR_peek_error());
    note_bytes("result", out, total);
    return total;
}

static void classic(OSSL_LIB_CTX *library, const char *name) {
    unsigned char key[16], iv[16], plain[MOST], sealed[MOST + 16], opened[MOST + 32];
    int length = (int)(below(2) ? below(MOST) : 16 * below(MOST / 16)), padding = (int)below(2);
    fill(key, 16);
    fill(iv, 16);
    fill(plain, MOST);
    /* A counter that is about to carry out of 32, 64 or 128 bits. */
    size_t ones = (size_t[]){0, 3, 7, 15}[below(4)];
    memset(iv + 15 - ones, 0xff, ones);
    iv[15] |= 0xf0;

    EVP_CIPHER_CTX *context = new_cipher(library, name, 1);
    CHECK(EVP_EncryptInit_ex2(context, NULL, key, iv, NULL) == 1);
    CHECK(EVP_CIPHER_CTX_set_padding(context, padding) == 1);
    int sealed_length = transform(&context, sealed, plain, length);
    CHECK(EVP_EncryptInit_ex2(context, NULL, NULL, NULL, NULL) == 1);
    transform(&context, opened, plain, 48);

    if (sealed_length > 0 && below(4) == 0) {
        sealed[sealed_length - 1] ^= 1;
        sealed_length -= (int)below(2);
    }
    CHECK(EVP_DecryptInit_ex2(context, NULL, key, iv, NULL) == 1);
    transform(&context, opened, sealed, sealed_length);

    CHECK(EVP_CipherInit_ex2(context, NULL, key, iv, (int)below(2), NULL) == 1);
    NOTE(EVP_Cipher(context, plain, plain, 16 * below(MOST / 16)));
    note_bytes("in place", plain, MOST);
    note_position(context);
    EVP_CIPHER_CTX_free(context);
}

static void xts(OSSL_LIB_CTX *library, const char *name) {
    unsigned char key[32], tweak[16], data[MOST];
    fill(key, 32);
    fill(tweak, 16);
    fill(data, MOST);
    char *standard = (char *[]){"GB", "ieee", "other", NULL}[below(4)];
    OSSL_PARAM choice[] = {OSSL_PARAM_END, OSSL_PARAM_END};
    if (standard != NULL) {
        choice[0] = OSSL_PARAM_construct_utf8_string("xts_standard", standard, 0);
    }
    EVP_CIPHER_CTX *context = new_cipher(library, name, (int)below(2));
    CHECK(EVP_CipherInit_ex2(context, NULL, key, tweak, -1, NULL) == 1);
    NOTE(EVP_CIPHER_CTX_set_params(context, choice));
    for (int unit = 0, written = 0; unit < 3; unit++) {
        NOTE(EVP_CipherUpdate(context, data, &written, data, 1 + (int)below(unit ? MOST : 32)));
        note_bytes("unit", data, MOST);
        maybe_copy(&context);
    }
    EVP_CIPHER_CTX_free(context);
}

static void refuses_work_without_a_key(const char *name) {
    unsigned char data[32] = {0};
    int written = 0;
    EVP_CIPHER *cipher = EVP_CIPHER_fetch(ours, name, NULL);
    EVP_CIPHER_CTX *context = EVP_CIPHER_CTX_new();
    CHECK(EVP_EncryptInit_ex2(context, cipher, NULL, data, NULL) == 1);
    REFUSED(EVP_EncryptUpdate(context, data, &written, data, 16), "has no key");
    EVP_CIPHER_CTX_free(context);
    EVP_CIPHER_free(cipher);
}

void test_symmetric(void) {
    const char *modes[] = {"SM4-ECB", "SM4-CBC", "SM4-CFB", "SM4-OFB",
                           "SM4-CTR", "SM4-XTS", "SM4-GCM", "SM4-CCM"};
    compare(hash, "SM3", 50);
    for (int i = 0; i < 5; i++) {
        compare(classic, modes[i], 150);
    }
    compare_cipher(xts, "SM4-XTS", 60);
    for (int i = 0; i < 8; i++) {
        refuses_work_without_a_key(modes[i]);
    }
}
