/* ECDH under whichever name the host has for it, and Tongsuo's SM2DH. */
#include "check.h"

#include <openssl/ec.h>

static EVP_PKEY *samples[4];

static void note_secret(EVP_PKEY_CTX *context, size_t room) {
    unsigned char secret[100];
    size_t length = 0;
    EVP_PKEY_CTX *copy = EVP_PKEY_CTX_dup(context);
    CHECK(EVP_PKEY_derive(copy, NULL, &length) == 1 && NOTE(length));
    CHECK(EVP_PKEY_derive(copy, secret, &room) == 1);
    note_bytes("secret", secret, room);
    EVP_PKEY_CTX_free(copy);
}

static void ecdh(OSSL_LIB_CTX *library, const char *type) {
    EVP_PKEY *own = imported_in(library, type, samples[0], EVP_PKEY_KEYPAIR);
    EVP_PKEY *peer = imported_in(library, type, samples[1], EVP_PKEY_PUBLIC_KEY);
    EVP_PKEY *stranger = new_key(library, "EC", "P-384");
    EVP_PKEY_CTX *context = EVP_PKEY_CTX_new_from_pkey(library, own, NULL);
    CHECK(EVP_PKEY_derive_init(context) == 1);
    if (below(2)) {
        CHECK(EVP_PKEY_derive_set_peer(context, stranger) <= 0);
    }
    CHECK(EVP_PKEY_derive_set_peer(context, peer) == 1);
    note_secret(context, 100);
    note_secret(context, 20);
    CHECK(EVP_PKEY_CTX_set_ecdh_kdf_type(context, EVP_PKEY_ECDH_KDF_X9_63) == 1);
    CHECK(EVP_PKEY_CTX_set_ecdh_kdf_md(context, EVP_sm3()) == 1);
    CHECK(EVP_PKEY_CTX_set_ecdh_kdf_outlen(context, 50) == 1);
    note_secret(context, 100);
    EVP_PKEY_CTX_free(context);
    EVP_PKEY_free(stranger);
    EVP_PKEY_free(peer);
    EVP_PKEY_free(own);
}

static void sm2dh(OSSL_LIB_CTX *library, const char *type) {
    unsigned char secret[100];
    int initiates = (int)below(2);
    size_t length = 1 + below(100);
    EVP_PKEY *keys[4];
    for (int i = 0; i < 4; i++) {
        keys[i] = below(2) ? decoded_in(library, samples[i])
                           : imported_in(library, type, samples[i], EVP_PKEY_KEYPAIR);
    }
    OSSL_PARAM settings[] = {OSSL_PARAM_int("sm2-initiator", &initiates),
                             OSSL_PARAM_octet_string("self-id", "alice", 5),
                             OSSL_PARAM_octet_string("peer-id", "bob", 3),
                             OSSL_PARAM_octet_ptr("self-enc-key", &keys[2], sizeof(void *)),
                             OSSL_PARAM_octet_ptr("peer-enc-key", &keys[3], sizeof(void *)),
                             OSSL_PARAM_utf8_string("digest", "SM3", 3),
                             OSSL_PARAM_size_t("outlen", &length),
                             OSSL_PARAM_END};
    EVP_PKEY_CTX *context = EVP_PKEY_CTX_new_from_pkey(library, keys[0], NULL);
    CHECK(EVP_PKEY_derive_init_ex(context, settings) == 1);
    CHECK(EVP_PKEY_derive_set_peer(context, keys[1]) == 1);
    CHECK(EVP_PKEY_derive(context, secret, &length) == 1);
    note_bytes("secret", secret, length);
    EVP_PKEY_CTX_free(context);
    for (int i = 0; i < 4; i++) {
        EVP_PKEY_free(keys[i]);
    }
}

static void compare_on(const char *type, const char *group, scenario *run, const char *name) {
    for (int i = 0; i < 4; i++) {
        samples[i] = new_key(stock, type, group);
    }
    compare(run, name, 8);
    for (int i = 0; i < 4; i++) {
        EVP_PKEY_free(samples[i]);
    }
}

void test_exchange(void) {
    EVP_KEYEXCH *tongsuo = EVP_KEYEXCH_fetch(stock, "SM2DH", NULL);
    compare_on("EC", "P-256", ecdh, "EC");
    if (tongsuo != NULL) {
        compare_on("SM2", "SM2", sm2dh, "SM2");
        compare_on("SM2", "SM2", ecdh, "EC");
    } else if (OPENSSL_VERSION_MAJOR >= 4) {
        compare_on("SM2", "SM2", ecdh, "curveSM2");
    } else {
        puts("skipped: the host has no ECDH on the SM2 curve to compare with");
    }
    EVP_KEYEXCH_free(tongsuo);
}
