#include "check.h"

enum { ROOM = 600 };
static EVP_PKEY *sample;

static EVP_PKEY_CTX *start(OSSL_LIB_CTX *library, const char *digest, int encrypting) {
    OSSL_PARAM choice[] = {OSSL_PARAM_construct_utf8_string("digest", (char *)digest, 0),
                           OSSL_PARAM_END};
    EVP_PKEY *key = decoded_in(library, sample);
    EVP_PKEY_CTX *first = EVP_PKEY_CTX_new_from_pkey(library, key, NULL);
    CHECK((encrypting ? EVP_PKEY_encrypt_init_ex : EVP_PKEY_decrypt_init_ex)(first, choice) == 1);
    EVP_PKEY_CTX *copy = EVP_PKEY_CTX_dup(first);
    EVP_PKEY_CTX_free(first);
    EVP_PKEY_free(key);
    return copy;
}

static void note_decryption(EVP_PKEY_CTX *context, const unsigned char *sealed, size_t length) {
    unsigned char opened[ROOM];
    size_t room = 0;
    if (NOTE(EVP_PKEY_decrypt(context, NULL, &room, sealed, length)) == 1 && NOTE(room) &&
        NOTE(EVP_PKEY_decrypt(context, opened, &room, sealed, length)) == 1) {
        note_bytes("opened", opened, room);
    }
}

/* Each context opens what the other made. */
static void crossing(OSSL_LIB_CTX *library, const char *digest) {
    unsigned char message[300], sealed[ROOM] = {0};
    size_t length = 1 + below(300), room = 0;
    fill(message, length);
    EVP_PKEY_CTX *sender = start(library, digest, 1);
    EVP_PKEY_CTX *receiver = start(library == ours ? stock : ours, digest, 0);
    for (size_t asked = 1; asked < 20000000; asked += 1 + asked / 40) {
        CHECK(EVP_PKEY_encrypt(sender, NULL, &room, message, asked) == 1 && NOTE(room));
    }
    room = ROOM;
    CHECK(EVP_PKEY_encrypt(sender, sealed, &room, message, length) == 1);
    note_decryption(receiver, sealed, room);
    note_decryption(receiver, sealed, room + 1);
    note_decryption(receiver, sealed, room - 1);
    sealed[room - 1] ^= 1;
    note_decryption(receiver, sealed, room);
    EVP_PKEY_CTX_free(receiver);
    EVP_PKEY_CTX_free(sender);
}

/* Some libraries write both coordinates as 32 bytes, with no sign byte. */
static void without_sign_byte(OSSL_LIB_CTX *library, const char *digest) {
    unsigned char sealed[ROOM] = {0};
    size_t length = 0;
    EVP_PKEY_CTX *sender = start(stock, digest, 1), *receiver = start(library, digest, 0);
    while (sealed[3] != 33) {
        length = ROOM;
        CHECK(EVP_PKEY_encrypt(sender, sealed, &length, (const unsigned char *)"pin", 3) == 1);
    }
    memmove(sealed + 4, sealed + 5, length - 5);
    sealed[1]--;
    sealed[3]--;
    note_decryption(receiver, sealed, length - 1);
    EVP_PKEY_CTX_free(receiver);
    EVP_PKEY_CTX_free(sender);
}

/* TLCP's server gets 48 bytes whatever was sent, and they are the client's only if all is well. */
static void premaster_secret(OSSL_LIB_CTX *library, const char *digest) {
    unsigned version = 0x0101;
    OSSL_PARAM setting[] = {OSSL_PARAM_uint("tls-client-version", &version), OSSL_PARAM_END};
    EVP_PKEY_CTX *sender = start(stock, digest, 1), *receiver = start(library, digest, 0);
    CHECK(EVP_PKEY_CTX_set_params(receiver, setting) == 1);
    for (int fault = 0; fault < 4; fault++) {
        unsigned char secret[49] = {1, 1 + (fault == 1), 7}, sealed[ROOM], opened[ROOM];
        size_t length = ROOM, room = ROOM;
        CHECK(EVP_PKEY_encrypt(sender, sealed, &length, secret, 48 + (fault == 2)) == 1);
        sealed[length - 1] ^= fault == 3;
        if (NOTE(EVP_PKEY_decrypt(receiver, opened, &room, sealed, length)) == 1) {
            NOTE(room);
            NOTE(memcmp(opened, secret, 48) == 0);
        }
    }
    EVP_PKEY_CTX_free(receiver);
    EVP_PKEY_CTX_free(sender);
}

void test_encryption(void) {
    sample = new_key(stock, "SM2", "SM2");
    compare(crossing, "SM3", 10);
    compare(crossing, "SHA256", 2);
    compare(without_sign_byte, "SM3", 1);
    compare(premaster_secret, "SM3", 1);

    unsigned char sealed[ROOM] = {0};
    size_t room = 100;
    EVP_PKEY_CTX *sender = start(ours, "SM3", 1);
    REFUSED(EVP_PKEY_encrypt(sender, sealed, &room, sealed, 20), "has room for 100");
    REFUSED(EVP_PKEY_encrypt(sender, sealed, &room, sealed, 0), "empty message");
    EVP_PKEY_CTX_free(sender);
    EVP_PKEY_free(sample);
}
