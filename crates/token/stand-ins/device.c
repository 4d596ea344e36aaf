#include "device.h"

#include <dlfcn.h>
#include <openssl/ec.h>
#include <openssl/pem.h>
#include <stdio.h>
#include <string.h>

static void require(bool holds) {
    if (!holds) {
        abort();
    }
}

static FILE *open_beside(const char *name, const char *mode) {
    static const char marker;
    Dl_info library;
    char path[4096];
    require(dladdr(&marker, &library));
    int folder = (int)(strrchr(library.dli_fname, '/') - library.dli_fname);
    snprintf(path, sizeof path, "%.*s/%s", folder, library.dli_fname, name);
    return fopen(path, mode);
}

size_t read_beside(const char *name, uint8_t *out, size_t room) {
    FILE *file = open_beside(name, "rb");
    if (!file) {
        return 0;
    }
    size_t length = fread(out, 1, room, file);
    fclose(file);
    return length;
}

static bool holds(const char *name, const void *bytes, size_t length) {
    uint8_t saved[64];
    return read_beside(name, saved, sizeof saved) == length && memcmp(saved, bytes, length) == 0;
}

bool has_fault(const char *word) { return holds("fault", word, strlen(word)); }

void log_line(const char *line) {
    FILE *file = open_beside("log", "a");
    if (file) {
        fprintf(file, "%s\n", line);
        fclose(file);
    }
}

bool is_right_pin(const uint8_t *pin, size_t length) {
    bool is_right = holds("pin", pin, length);
    log_line(is_right ? "right" : "wrong");
    return is_right;
}

static EVP_PKEY *load(enum role role) {
    FILE *file = open_beside(role == SIGN ? "sign.pem" : "encrypt.pem", "rb");
    require(file);
    EVP_PKEY *key = PEM_read_PrivateKey(file, NULL, NULL, NULL);
    fclose(file);
    return key;
}

static EVP_PKEY_CTX *context_for(enum role role) {
    EVP_PKEY *key = load(role);
    EVP_PKEY_CTX *context = EVP_PKEY_CTX_new(key, NULL);
    EVP_PKEY_free(key);
    return context;
}

void public_point(enum role role, uint8_t point[65]) {
    EVP_PKEY *key = load(role);
    require(EVP_PKEY_get_octet_string_param(key, "pub", point, 65, NULL));
    EVP_PKEY_free(key);
}

static enum role signing_role(void) { return has_fault("false") ? ENCRYPT : SIGN; }

size_t sign_digest(const uint8_t digest[32], uint8_t der[72]) {
    EVP_PKEY_CTX *context = context_for(signing_role());
    size_t length = 72;
    require(EVP_PKEY_sign_init(context) > 0);
    require(EVP_PKEY_sign(context, der, &length, digest, 32) > 0);
    EVP_PKEY_CTX_free(context);
    return length;
}

size_t sign_message(const uint8_t *message, size_t length, uint8_t der[72]) {
    EVP_PKEY *key = load(signing_role());
    EVP_MD_CTX *hash = EVP_MD_CTX_new();
    EVP_PKEY_CTX *context = NULL;
    size_t written = 72;
    // Some releases of OpenSSL 3.0 refuse an ID among the parameters of this first call.
    require(EVP_DigestSignInit_ex(hash, &context, "SM3", NULL, NULL, key, NULL));
    require(EVP_PKEY_CTX_set1_id(context, "1234567812345678", 16) > 0);
    require(EVP_DigestSign(hash, der, &written, message, length));
    EVP_MD_CTX_free(hash);
    EVP_PKEY_free(key);
    return written;
}

void split_signature(const uint8_t *der, size_t length, uint8_t r[32], uint8_t s[32]) {
    ECDSA_SIG *signature = d2i_ECDSA_SIG(NULL, &der, (long)length);
    BN_bn2binpad(ECDSA_SIG_get0_r(signature), r, 32);
    BN_bn2binpad(ECDSA_SIG_get0_s(signature), s, 32);
    ECDSA_SIG_free(signature);
}

bool decrypt_der(enum role role, const uint8_t *der, size_t length, uint8_t *out,
                 size_t *out_length) {
    EVP_PKEY_CTX *context = context_for(role);
    require(EVP_PKEY_decrypt_init(context) > 0);
    bool is_open = EVP_PKEY_decrypt(context, out, out_length, der, length) > 0;
    EVP_PKEY_CTX_free(context);
    return is_open;
}

static void push(ASN1_SEQUENCE_ANY *sequence, int type, const uint8_t *bytes, size_t length) {
    while (type == V_ASN1_INTEGER && length > 1 && *bytes == 0) {
        bytes++;
        length--;
    }
    ASN1_STRING *value = ASN1_STRING_type_new(type);
    ASN1_TYPE *element = ASN1_TYPE_new();
    require(ASN1_STRING_set(value, bytes, (int)length));
    ASN1_TYPE_set(element, type, value);
    sk_ASN1_TYPE_push(sequence, element);
}

bool decrypt_parts(enum role role, const uint8_t x[32], const uint8_t y[32], const uint8_t c3[32],
                   const uint8_t *c2, size_t length, uint8_t *out) {
    ASN1_SEQUENCE_ANY *sequence = sk_ASN1_TYPE_new_null();
    push(sequence, V_ASN1_INTEGER, x, 32);
    push(sequence, V_ASN1_INTEGER, y, 32);
    push(sequence, V_ASN1_OCTET_STRING, c3, 32);
    push(sequence, V_ASN1_OCTET_STRING, c2, length);
    uint8_t *der = NULL;
    int der_length = i2d_ASN1_SEQUENCE_ANY(sequence, &der);
    bool is_open = decrypt_der(role, der, (size_t)der_length, out, &length);
    OPENSSL_free(der);
    sk_ASN1_TYPE_pop_free(sequence, ASN1_TYPE_free);
    return is_open;
}
