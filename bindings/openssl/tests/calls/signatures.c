/* Signatures are random, so each context checks the other's. */
#include "check.h"

#include <pthread.h>

static const unsigned char message[] = "pay 4711";
static EVP_PKEY *sample;

/* A null ID is none at all, which leaves the host's default. */
static EVP_MD_CTX *start(OSSL_LIB_CTX *library, EVP_PKEY *key, const char *id, int signing) {
    EVP_MD_CTX *context = EVP_MD_CTX_new();
    EVP_PKEY_CTX *options = NULL;
    CHECK((signing ? EVP_DigestSignInit_ex : EVP_DigestVerifyInit_ex)(context, &options, "SM3",
                                                                      library, NULL, key, NULL));
    if (id != NULL) {
        OSSL_PARAM setting[] = {OSSL_PARAM_octet_string("distid", (char *)id, strlen(id)),
                                OSSL_PARAM_END};
        CHECK(EVP_PKEY_CTX_set_params(options, setting) == 1);
    }
    return context;
}

static size_t sign(OSSL_LIB_CTX *library, EVP_PKEY *key, const char *id, unsigned char *signature) {
    size_t length = 0;
    EVP_MD_CTX *context = start(library, key, id, 1);
    CHECK(EVP_DigestSignUpdate(context, message, 3) == 1);
    /* OpenSSL 4's own provider cannot copy a context whose ID is empty. */
    if (library == ours) {
        EVP_MD_CTX *copy = EVP_MD_CTX_new();
        CHECK(EVP_MD_CTX_copy_ex(copy, context) == 1);
        EVP_MD_CTX_free(context);
        context = copy;
    }
    CHECK(EVP_DigestSignUpdate(context, message + 3, sizeof message - 3) == 1);
    CHECK(EVP_DigestSignFinal(context, NULL, &length) == 1 && length == 72);
    CHECK(EVP_DigestSignFinal(context, signature, &length) == 1);
    EVP_MD_CTX_free(context);
    return length;
}

static int verify(OSSL_LIB_CTX *library, EVP_PKEY *key, const char *id,
                  const unsigned char *signature, size_t length) {
    EVP_MD_CTX *context = start(library, key, id, 0);
    int verdict = EVP_DigestVerify(context, signature, length, message, sizeof message);
    EVP_MD_CTX_free(context);
    return verdict;
}

/* Which IDs count as the same shows the host's default, and what it makes of an empty one. */
static void ids(OSSL_LIB_CTX *library, const char *direction) {
    const char *choices[] = {NULL, "", "1234567812345678", "ALICE123@YAHOO.COM"};
    OSSL_LIB_CTX *signer = *direction == 's' ? library : stock;
    OSSL_LIB_CTX *verifier = *direction == 's' ? stock : library;
    EVP_PKEY *private_key = decoded_in(signer, sample);
    EVP_PKEY *public_key = imported_in(verifier, "SM2", sample, EVP_PKEY_PUBLIC_KEY);
    unsigned char signature[73] = {0};
    for (int i = 0; i < 4; i++) {
        size_t length = sign(signer, private_key, choices[i], signature);
        for (int j = 0; j < 4; j++) {
            CHECK(NOTE(verify(verifier, public_key, choices[j], signature, length)) == 1 || i != j);
        }
        NOTE(verify(verifier, public_key, choices[i], signature, length + 1));
        NOTE(verify(verifier, public_key, choices[i], signature, length - 1));
        signature[length - 1] ^= 1;
        NOTE(verify(verifier, public_key, choices[i], signature, length));
    }
    EVP_PKEY_free(public_key);
    EVP_PKEY_free(private_key);
}

static void contracts(OSSL_LIB_CTX *library, const char *type) {
    unsigned char digest[33] = {1}, signature[72], identifier[32];
    size_t length = 71;
    EVP_PKEY *key = imported_in(library, type, sample, EVP_PKEY_KEYPAIR);
    EVP_PKEY_CTX *bare = EVP_PKEY_CTX_new_from_pkey(library, key, NULL);
    CHECK(EVP_PKEY_sign_init(bare) == 1);
    NOTE(EVP_PKEY_CTX_set_signature_md(bare, EVP_sha256()) > 0);
    NOTE(EVP_PKEY_CTX_set_signature_md(bare, EVP_sm3()));
    NOTE(EVP_PKEY_sign(bare, signature, &length, digest, 32));
    length = 72;
    NOTE(EVP_PKEY_sign(bare, signature, &length, digest, 33));
    CHECK(EVP_PKEY_sign(bare, signature, &length, digest, 32) == 1);
    CHECK(EVP_PKEY_verify_init(bare) == 1);
    CHECK(EVP_PKEY_verify(bare, signature, length, digest, 32) == 1);
    NOTE(EVP_PKEY_verify(bare, (const unsigned char *)"\x30\x06\2\1\0\2\1\1", 8, digest, 32));
    EVP_PKEY_CTX_free(bare);

    EVP_MD_CTX *context = start(library, key, NULL, 1);
    EVP_PKEY_CTX *options = EVP_MD_CTX_get_pkey_ctx(context);
    OSSL_PARAM request[] = {OSSL_PARAM_octet_string("algorithm-id", identifier, 32),
                            OSSL_PARAM_END};
    CHECK(EVP_PKEY_CTX_get_params(options, request) == 1);
    note_bytes("algorithm", identifier, request[0].return_size);
    CHECK(EVP_DigestSignUpdate(context, message, 1) == 1);
    NOTE(EVP_PKEY_CTX_set1_id(options, "late", 4) > 0);
    EVP_MD_CTX_free(context);
    EVP_PKEY_free(key);
}

/* Together they pass the count at which a key gets its table. */
static void *share_the_key(void *key) {
    unsigned char signature[72];
    for (int i = 0; i < 15; i++) {
        size_t length = sign(ours, key, "id", signature);
        CHECK(verify(ours, key, "id", signature, length) == 1);
        CHECK(verify(ours, key, "other", signature, length) == 0);
    }
    return NULL;
}

void test_signatures(void) {
    sample = new_key(stock, "SM2", "SM2");
    compare(ids, "signing", 1);
    compare(ids, "verifying", 1);
    compare(contracts, "SM2", 1);

    pthread_t threads[4];
    EVP_PKEY *key = decoded_in(ours, sample);
    for (int i = 0; i < 4; i++) {
        CHECK(pthread_create(&threads[i], NULL, share_the_key, key) == 0);
    }
    for (int i = 0; i < 4; i++) {
        CHECK(pthread_join(threads[i], NULL) == 0);
    }
    EVP_PKEY_free(key);

    static char long_id[8192];
    unsigned char signature[72];
    size_t length = 72;
    key = imported_in(ours, "SM2", sample, EVP_PKEY_PUBLIC_KEY);
    EVP_MD_CTX *context = start(ours, key, NULL, 1);
    REFUSED(EVP_DigestSign(context, signature, &length, message, 1), "no private part");
    EVP_MD_CTX_free(context);
    context = start(ours, key, NULL, 0);
    REFUSED(EVP_PKEY_CTX_set1_id(EVP_MD_CTX_get_pkey_ctx(context), long_id, 8192), "8,191 bytes");
    EVP_MD_CTX_free(context);
    context = EVP_MD_CTX_new();
    REFUSED(EVP_DigestVerifyInit_ex(context, NULL, "SHA256", ours, NULL, key, NULL), "not SHA256");
    EVP_MD_CTX_free(context);
    EVP_PKEY_free(key);
    EVP_PKEY_free(sample);
}
