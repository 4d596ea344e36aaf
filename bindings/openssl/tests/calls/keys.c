/* Keys that the provider manages: their parameters, files and checks. */
#include "check.h"

#include <openssl/param_build.h>
#include <openssl/pem.h>

static EVP_PKEY *sample;

static void note_files(EVP_PKEY *key) {
    BIO *file = BIO_new(BIO_s_mem());
    char *text = NULL;
    NOTE(PEM_write_bio_PUBKEY(file, key));
    NOTE(PEM_write_bio_PrivateKey(file, key, NULL, NULL, 0, NULL, NULL));
    NOTE(PEM_write_bio_Parameters(file, key));
    NOTE(EVP_PKEY_print_public(file, key, 0, NULL));
    long length = BIO_get_mem_data(file, &text);
    note_bytes("files", text, length);
    BIO_free(file);
}

static void note_parameters(EVP_PKEY *key) {
    const char *numbers[] = {"p", "a", "b", "order", "cofactor", "qx", "qy", "priv"};
    const char *texts[] = {"group", "encoding", "point-format", "field-type", "default-digest"};
    const char *points[] = {"pub", "encoded-pub-key", "generator"};
    unsigned char value[80];
    size_t length = 0;
    for (int i = 0; i < 8; i++) {
        BIGNUM *number = NULL;
        if (note(numbers[i], EVP_PKEY_get_bn_param(key, numbers[i], &number))) {
            note_bytes(numbers[i], value, BN_bn2bin(number, value));
        }
        BN_free(number);
    }
    for (int i = 0; i < 5; i++) {
        CHECK(EVP_PKEY_get_utf8_string_param(key, texts[i], (char *)value, 80, &length) == 1);
        note_bytes(texts[i], value, length + 1);
    }
    for (int i = 0; i < 3 && NOTE(EVP_PKEY_get_octet_string_param(key, "pub", NULL, 0, NULL));
         i++) {
        CHECK(EVP_PKEY_get_octet_string_param(key, points[i], value, 80, &length) == 1);
        note_bytes(points[i], value, length);
    }
    NOTE(EVP_PKEY_get_id(key));
    NOTE(EVP_PKEY_get_bits(key));
    NOTE(EVP_PKEY_get_security_bits(key));
    NOTE(EVP_PKEY_get_size(key));
    NOTE(EVP_PKEY_can_sign(key));
}

static void describe(OSSL_LIB_CTX *library, const char *type) {
    static const int selections[] = {EVP_PKEY_KEYPAIR, EVP_PKEY_PUBLIC_KEY,
                                     EVP_PKEY_KEY_PARAMETERS};
    EVP_PKEY *key = imported_in(library, type, sample, selections[below(3)]);
    EVP_PKEY *copy = EVP_PKEY_dup(key), *other = new_key(library, type, "SM2");
    EVP_PKEY_CTX *context = EVP_PKEY_CTX_new_from_pkey(library, key, NULL);
    note_parameters(key);
    note_files(key);
    NOTE(EVP_PKEY_check(context));
    NOTE(EVP_PKEY_public_check(context));
    NOTE(EVP_PKEY_private_check(context));
    NOTE(EVP_PKEY_param_check(context));
    NOTE(EVP_PKEY_eq(key, copy));
    NOTE(EVP_PKEY_eq(key, sample));
    NOTE(EVP_PKEY_eq(key, other));
    NOTE(EVP_PKEY_parameters_eq(key, other));
    const char *form = (const char *[]){"compressed", "hybrid", "sideways"}[below(3)];
    NOTE(EVP_PKEY_set_utf8_string_param(copy, "point-format", form));
    NOTE(EVP_PKEY_set_utf8_string_param(copy, "encoding", below(2) ? "explicit" : "named_curve"));
    note_files(copy);
    EVP_PKEY_CTX_free(context);
    EVP_PKEY_free(other);
    EVP_PKEY_free(copy);
    EVP_PKEY_free(key);
}

/* Each first byte, on a point of each length, and on one that is off the curve. */
static void points(OSSL_LIB_CTX *library, const char *type) {
    unsigned char point[65];
    CHECK(EVP_PKEY_get_octet_string_param(sample, "encoded-pub-key", point, 65, NULL) == 1);
    for (int variant = 0; variant < 32; variant++) {
        EVP_PKEY *key = imported_in(library, type, sample, EVP_PKEY_KEY_PARAMETERS);
        point[0] = variant % 8;
        point[63] ^= variant == 24;
        size_t length = (size_t[]){33, 64, 65, 65}[variant / 8];
        if (NOTE(EVP_PKEY_set1_encoded_public_key(key, point + (length == 64), length))) {
            NOTE(EVP_PKEY_eq(key, sample));
        }
        EVP_PKEY_free(key);
    }
}

static int import(const char *group, const char *private_hex, EVP_PKEY *public_of) {
    unsigned char point[65];
    BIGNUM *number = NULL;
    EVP_PKEY *key = NULL;
    OSSL_PARAM_BLD *builder = OSSL_PARAM_BLD_new();
    CHECK(BN_hex2bn(&number, private_hex) && OSSL_PARAM_BLD_push_BN(builder, "priv", number));
    CHECK(OSSL_PARAM_BLD_push_utf8_string(builder, "group", group, 0));
    if (public_of != NULL) {
        CHECK(EVP_PKEY_get_octet_string_param(public_of, "pub", point, 65, NULL) == 1);
        CHECK(OSSL_PARAM_BLD_push_octet_string(builder, "pub", point, 65));
    }
    OSSL_PARAM *parts = OSSL_PARAM_BLD_to_param(builder);
    EVP_PKEY_CTX *context = EVP_PKEY_CTX_new_from_name(ours, "SM2", NULL);
    CHECK(EVP_PKEY_fromdata_init(context) == 1);
    int status = EVP_PKEY_fromdata(context, &key, EVP_PKEY_KEYPAIR, parts);
    EVP_PKEY_free(key);
    EVP_PKEY_CTX_free(context);
    OSSL_PARAM_free(parts);
    OSSL_PARAM_BLD_free(builder);
    BN_free(number);
    return status;
}

void test_keys(void) {
    sample = new_key(ours, "SM2", "SM2");
    CHECK(is_ours(EVP_PKEY_get0_provider(sample)));
    compare(describe, "SM2", 24);
    compare(points, "SM2", 1);
#define ORDER_WITHOUT_LAST_BYTE "FFFFFFFEFFFFFFFFFFFFFFFFFFFFFFFF7203DF6B21C6052B53BBF40939D541"
    CHECK(import("SM2", ORDER_WITHOUT_LAST_BYTE "21", NULL) == 1);
    REFUSED(import("SM2", ORDER_WITHOUT_LAST_BYTE "22", NULL), "out of range");
    REFUSED(import("SM2", ORDER_WITHOUT_LAST_BYTE "2100", NULL), "at most 256 bits");
    REFUSED(import("SM2", "0", NULL), "out of range");
    REFUSED(import("SM2", "7", sample), "not the private key's");
    REFUSED(import("P-256", "7", NULL), "not on the SM2 curve");
    EVP_PKEY_free(sample);

    /* On Tongsuo these pass through the provider. */
    sample = new_key(ours, "EC", "P-384");
    EVP_PKEY *copy = decoded_in(ours, sample);
    CHECK(EVP_PKEY_eq(copy, sample) == 1 && EVP_PKEY_get_bits(sample) == 384);
    EVP_PKEY_free(copy);
    EVP_PKEY_free(sample);
    sample = new_key(stock, "EC", "P-256");
    compare(points, "EC", 1);
    EVP_PKEY_free(sample);
}
