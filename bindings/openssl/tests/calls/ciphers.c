#include "ciphers.h"

EVP_CIPHER_CTX *new_cipher(OSSL_LIB_CTX *library, const char *name, int encrypting) {
    EVP_CIPHER *cipher = EVP_CIPHER_fetch(library, name, NULL);
    EVP_CIPHER_CTX *context = EVP_CIPHER_CTX_new();
    CHECK(is_ours(EVP_CIPHER_get0_provider(cipher)) == (library == ours));
    CHECK(EVP_CipherInit_ex2(context, cipher, NULL, NULL, encrypting, NULL) == 1);
    NOTE(EVP_CIPHER_get_nid(cipher));
    NOTE(EVP_CIPHER_get_flags(cipher));
    NOTE(EVP_CIPHER_get_block_size(cipher));
    NOTE(EVP_CIPHER_get_iv_length(cipher));
    NOTE(EVP_CIPHER_CTX_get_key_length(context));
    NOTE(EVP_CIPHER_CTX_get_iv_length(context));
    NOTE(EVP_CIPHER_CTX_get_tag_length(context));
    EVP_CIPHER_free(cipher);
    return context;
}

void maybe_copy(EVP_CIPHER_CTX **context) {
    if (below(4) == 0) {
        EVP_CIPHER_CTX *copy = EVP_CIPHER_CTX_new();
        CHECK(EVP_CIPHER_CTX_copy(copy, *context) == 1);
        EVP_CIPHER_CTX_free(*context);
        *context = copy;
    }
}

int feed(EVP_CIPHER_CTX **context, unsigned char *out, const unsigned char *in, int length) {
    int total = 0;
    for (int at = 0, piece = 0; at < length; at += piece) {
        int written = 0;
        piece = (int)below(below(2) ? 35 : 400);
        piece = piece < length - at ? piece : length - at;
        CHECK(EVP_CipherUpdate(*context, out ? out + total : NULL, &written, in + at, piece) == 1);
        total += (int)NOTE(written);
        maybe_copy(context);
    }
    return total;
}

void compare_cipher(scenario *run, const char *name, unsigned seeds) {
    EVP_CIPHER *cipher = EVP_CIPHER_fetch(stock, name, NULL);
    if (cipher == NULL) {
        printf("skipped: the host has no %s to compare with\n", name);
    } else {
        compare(run, name, seeds);
    }
    EVP_CIPHER_free(cipher);
}
