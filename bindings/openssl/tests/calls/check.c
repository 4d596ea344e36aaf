#include "check.h"

#include <openssl/pem.h>
#include <stdio.h>
#include <stdlib.h>

OSSL_LIB_CTX *stock, *ours;
static FILE *notes;
static uint64_t state = 1;

void check(int holds, const char *condition, const char *file, int line) {
    if (!holds) {
        fprintf(stderr, "%s:%d: %s\n", file, line, condition);
        ERR_print_errors_fp(stderr);
        exit(1);
    }
}

int error_says(const char *words) {
    const char *text = NULL;
    int found = 0;
    while (ERR_get_error_all(NULL, NULL, NULL, &text, NULL) != 0) {
        found |= strstr(text, words) != NULL;
    }
    return found;
}

int is_ours(const OSSL_PROVIDER *provider) {
    return strcmp(OSSL_PROVIDER_get0_name(provider), "jadeseal") == 0;
}

long note(const char *what, long number) {
    fprintf(notes, "%s = %ld\n", what, number);
    return number;
}

void note_bytes(const char *what, const void *bytes, size_t length) {
    fprintf(notes, "%s = ", what);
    for (const unsigned char *byte = bytes; length > 0; length--, byte++) {
        fputc("0123456789abcdef"[*byte >> 4], notes);
        fputc("0123456789abcdef"[*byte & 15], notes);
    }
    fputc('\n', notes);
}

static char *notes_of(scenario *run, OSSL_LIB_CTX *library, const char *name, unsigned seed) {
    char *text = NULL;
    size_t length = 0;
    notes = open_memstream(&text, &length);
    state = seed;
    run(library, name);
    CHECK(fclose(notes) == 0 && length > 0);
    ERR_clear_error();
    return text;
}

void compare(scenario *run, const char *name, unsigned seeds) {
    for (unsigned seed = 0; seed < seeds; seed++) {
        char *expected = notes_of(run, stock, name, seed), *found = notes_of(run, ours, name, seed);
        size_t line = 0, at = 0;
        for (; expected[at] == found[at] && found[at] != 0; at++) {
            line = found[at] == '\n' ? at + 1 : line;
        }
        if (expected[at] != found[at]) {
            fprintf(stderr, "%s, seed %u\nhost: %.300s\n\nours: %.300s\n", name, seed,
                    expected + line, found + line);
            exit(1);
        }
        free(expected);
        free(found);
    }
}

size_t below(size_t limit) {
    state = state * 6364136223846793005U + 1442695040888963407U;
    return (size_t)(state >> 33) % limit;
}

void fill(unsigned char *bytes, size_t length) {
    for (size_t i = 0; i < length; i++) {
        bytes[i] = (unsigned char)below(256);
    }
}

EVP_PKEY *new_key(OSSL_LIB_CTX *library, const char *type, const char *group) {
    EVP_PKEY *key = NULL;
    EVP_PKEY_CTX *context = EVP_PKEY_CTX_new_from_name(library, type, NULL);
    CHECK(EVP_PKEY_keygen_init(context) == 1 && EVP_PKEY_CTX_set_group_name(context, group) == 1);
    CHECK(EVP_PKEY_generate(context, &key) == 1);
    EVP_PKEY_CTX_free(context);
    return key;
}

EVP_PKEY *decoded_in(OSSL_LIB_CTX *library, EVP_PKEY *key) {
    BIO *file = BIO_new(BIO_s_mem());
    CHECK(i2d_PKCS8PrivateKey_bio(file, key, NULL, NULL, 0, NULL, NULL) == 1);
    EVP_PKEY *copy = d2i_PrivateKey_ex_bio(file, NULL, library, NULL);
    CHECK(copy != NULL);
    BIO_free(file);
    return copy;
}

EVP_PKEY *imported_in(OSSL_LIB_CTX *library, const char *type, EVP_PKEY *key, int selection) {
    OSSL_PARAM *parts = NULL;
    EVP_PKEY *copy = NULL;
    EVP_PKEY_CTX *context = EVP_PKEY_CTX_new_from_name(library, type, NULL);
    CHECK(EVP_PKEY_todata(key, selection, &parts) == 1 && EVP_PKEY_fromdata_init(context) == 1);
    CHECK(EVP_PKEY_fromdata(context, &copy, selection, parts) == 1);
    OSSL_PARAM_free(parts);
    EVP_PKEY_CTX_free(context);
    return copy;
}
