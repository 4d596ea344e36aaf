// PKCS#7: signed data, enveloped data, delivered keys and time stamps.
#include "check.h"

#include <time.h>

#define ORDER "pay 100 to Li Lei"
// The OIDs of data in PKCS#7 and in GB/T 35275.
#define PKCS_DATA "1.2.840.113549.1.7.1"
#define GB_DATA "1.2.156.10197.6.1.4.2.1"

typedef struct {
    const char *rest;
    int code_at_end;
} source;

static int read_five(void *context, uint8_t *buffer, size_t room, size_t *length) {
    source *from = context;
    EXPECT(room >= 5);
    *length = strnlen(from->rest, 5);
    memcpy(buffer, from->rest, *length);
    from->rest += *length;
    return *length == 0 ? from->code_at_end : 0;
}

static int forget_length(void *context, uint8_t *buffer, size_t room, size_t *length) {
    (void)context, (void)buffer, (void)room, (void)length;
    return 0;
}

static void signed_by_openssl(void) {
    jadeseal_bytes root = read_file("openssl.pem"), message = read_file("openssl.p7s");
    jadeseal_certificates *anchors;
    jadeseal_trust *trust;
    jadeseal_verified *verified;
    OK(jadeseal_certificates_load(BYTES(root), NULL, 0, &anchors));
    OK(jadeseal_trust_new(anchors, NULL, &trust));
    jadeseal_certificates_free(anchors);
    OK(jadeseal_pkcs7_verify(trust, 0, BYTES(message), &verified));
    EXPECT(same(BYTES(verified->content), TEXT(ORDER)) &&
           bears(verified->signers, 0, "CN=OpenSSL"));
    EXPECT(strcmp(verified->content_type, PKCS_DATA) == 0);
    jadeseal_verified_free(verified);
    FAILS(ARGUMENT,
          jadeseal_pkcs7_verify_detached(trust, 0, BYTES(message), TEXT(ORDER), &verified));
    FAILS(FORMAT, jadeseal_pkcs7_verify(trust, 0, BYTES(root), &verified));
    jadeseal_trust_free(trust);

    OK(jadeseal_trust_new(NULL, NULL, &trust));
    BREAKS("unknown-issuer", jadeseal_pkcs7_verify(trust, 0, BYTES(message), &verified));
    EXPECT(verified == NULL);
    OK(jadeseal_pkcs7_verify(trust, JADESEAL_PKCS7_SIGNATURES_ONLY, BYTES(message), &verified));
    jadeseal_verified_free(verified);
    jadeseal_trust_free(trust);
}

static void signed_for_openssl(void) {
    party one =
        make_party(JADESEAL_CURVE_P256, NULL, (jadeseal_certificate_options){.subject = "CN=Pay"});
    jadeseal_pkcs7_options options = {.size = sizeof options, .time = 1735689600};
    jadeseal_blob *message, *pem;
    FAILS(ARGUMENT,
          jadeseal_pkcs7_sign(one.signer, one.certificate, &options, TEXT(ORDER), &message));
    options.flags = JADESEAL_PKCS7_DETACHED | JADESEAL_PKCS7_ATTRIBUTES;
    options.oids = JADESEAL_OIDS_PKCS;
    OK(jadeseal_pkcs7_sign(one.signer, one.certificate, &options, TEXT(ORDER), &message));
    OK(jadeseal_pkcs7_to_pem(BLOB(message), &pem));
    write_file("own.p7s", pem);
    jadeseal_blob_free(message);
    free_party(one);
}

static void detached_and_streamed(void) {
    jadeseal_certificate_options order = {
        .subject = "CN=Pay", .id = (const uint8_t *)"teller", .id_len = 6};
    party one = make_party(JADESEAL_CURVE_SM2, NULL, order);
    jadeseal_pkcs7_options options = {sizeof options, TEXT("teller"), JADESEAL_OIDS_GB,
                                      JADESEAL_PKCS7_DETACHED, 0};
    jadeseal_blob *message;
    FAILS(READ, jadeseal_pkcs7_sign_stream(one.signer, one.certificate, &options, read_five,
                                           &(source){ORDER, 5}, &message));
    EXPECT(message == NULL && error_has("returned 5"));
    FAILS(READ, jadeseal_pkcs7_sign_stream(one.signer, one.certificate, &options, forget_length,
                                           NULL, &message));
    OK(jadeseal_pkcs7_sign_stream(one.signer, one.certificate, &options, read_five,
                                  &(source){ORDER, 0}, &message));

    jadeseal_trust *trust;
    jadeseal_bytes ids[] = {{TEXT("")}, {TEXT("teller")}};
    jadeseal_trust_options rules = {.size = sizeof rules, .ids = ids, .id_count = 2};
    jadeseal_verified *verified;
    OK(jadeseal_trust_new(one.certificate, &rules, &trust));
    OK(jadeseal_pkcs7_verify_detached(trust, 0, BLOB(message), TEXT(ORDER), &verified));
    EXPECT(verified->content.len == 0 && strcmp(verified->content_type, GB_DATA) == 0);
    jadeseal_verified_free(verified);
    OK(jadeseal_pkcs7_verify_stream(trust, 0, BLOB(message), read_five, &(source){ORDER, 0},
                                    &verified));
    jadeseal_verified_free(verified);
    FAILS(READ, jadeseal_pkcs7_verify_stream(trust, 0, BLOB(message), read_five,
                                             &(source){ORDER, -1}, &verified));
    FAILS(REJECTED, jadeseal_pkcs7_verify_detached(trust, 0, BLOB(message), NULL, 0, &verified));
    FAILS(ARGUMENT, jadeseal_pkcs7_verify(trust, 0, BLOB(message), &verified));
    FAILS(ARGUMENT, jadeseal_pkcs7_verify_detached(trust, JADESEAL_PKCS7_DETACHED, BLOB(message),
                                                   TEXT(ORDER), &verified));
    jadeseal_trust_free(trust);

    party namesake = make_party(JADESEAL_CURVE_SM2, NULL, order);
    rules.signers = namesake.certificate;
    OK(jadeseal_trust_new(one.certificate, &rules, &trust));
    BREAKS("signer",
           jadeseal_pkcs7_verify_detached(trust, 0, BLOB(message), TEXT(ORDER), &verified));
    jadeseal_trust_free(trust);
    free_party(namesake);
    jadeseal_blob_free(message);
    free_party(one);
}

static void enveloped(const party *signing, const party *receiving) {
    jadeseal_blob *message, *content, *store;
    FAILS(REJECTED, jadeseal_pkcs7_encrypt(signing->certificate, NULL, TEXT(ORDER), &message));
    jadeseal_envelope_options options = {.size = sizeof options, .oids = JADESEAL_OIDS_PKCS};
    OK(jadeseal_pkcs7_encrypt(receiving->certificate, &options, TEXT(ORDER), &message));
    BREAKS("recipient", jadeseal_pkcs7_decrypt(signing->key, BLOB(message), &content));
    OK(jadeseal_pkcs7_decrypt(receiving->key, BLOB(message), &content));
    EXPECT(same(BLOB(content), TEXT(ORDER)));
    jadeseal_blob_free(content);
    write_file("own.p7m", message);
    OK(jadeseal_pkcs12_export(receiving->key, receiving->certificate, JADESEAL_PROTECT_AES,
                              TEXT("word"), 9, &store));
    write_file("receiving.pfx", store);
}

static void delivered(const party *signing, const party *receiving) {
    jadeseal_blob *delivery;
    jadeseal_private_key *key;
    jadeseal_trust *trust;
    uint8_t numbers[2][32];
    OK(jadeseal_pkcs7_wrap_key(receiving->key, signing->pub, &delivery));
    OK(jadeseal_trust_new(signing->certificate, NULL, &trust));
    FAILS(ARGUMENT, jadeseal_pkcs7_unwrap_key(signing->key, trust, NULL, BLOB(delivery), &key));
    EXPECT(error_has("not signed"));
    FAILS(REJECTED, jadeseal_pkcs7_unwrap_key(signing->key, NULL, signing->certificate,
                                              BLOB(delivery), &key));
    OK(jadeseal_pkcs7_unwrap_key(signing->key, NULL, receiving->certificate, BLOB(delivery), &key));
    for (size_t i = 0; i < 2; i++) {
        OK(jadeseal_private_key_export(i == 0 ? key : receiving->key, JADESEAL_FORMAT_RAW,
                                       JADESEAL_PROTECT_NONE, NULL, 0, numbers[i], &(size_t){32}));
    }
    EXPECT(memcmp(numbers[0], numbers[1], 32) == 0);
    jadeseal_private_key_free(key);
    jadeseal_trust_free(trust);
    jadeseal_blob_free(delivery);
}

static void stamped_by_openssl(void) {
    jadeseal_bytes authority = read_file("tsa.pem"), reply = read_file("openssl.tsr"),
                   query = read_file("openssl.tsq");
    jadeseal_certificates *anchors;
    jadeseal_trust *trust;
    jadeseal_timestamp *stamp;
    OK(jadeseal_certificates_load(BYTES(authority), NULL, 0, &anchors));
    OK(jadeseal_trust_new(anchors, NULL, &trust));
    OK(jadeseal_timestamp_verify(trust, BYTES(reply), TEXT(ORDER), BYTES(query), &stamp));
    EXPECT(bears(stamp->authority, 0, "CN=Clock") && strcmp(stamp->policy, "2.999.1") == 0);
    EXPECT(spells(BYTES(stamp->serial), "1267") && (uint64_t)time(NULL) - stamp->time < 3600);
    jadeseal_timestamp_free(stamp);

    jadeseal_blob *own;
    OK(jadeseal_timestamp_request(JADESEAL_HASH_SM3, "2.999.2", TEXT(ORDER), &own));
    FAILS(REJECTED, jadeseal_timestamp_verify(trust, BYTES(reply), NULL, 0, BLOB(own), &stamp));
    FAILS(REJECTED, jadeseal_timestamp_verify(trust, BYTES(reply), TEXT("other"), NULL, 0, &stamp));
    FAILS(ARGUMENT, jadeseal_timestamp_verify(trust, BYTES(reply), NULL, 0, NULL, 0, &stamp));
    write_file("own.tsq", own);
    jadeseal_trust_free(trust);
    jadeseal_certificates_free(anchors);
}

void test_messages(void) {
    stamped_by_openssl();
    signed_by_openssl();
    signed_for_openssl();
    detached_and_streamed();
    jadeseal_certificate_options order = {.subject = "CN=Pay"};
    party signing = make_party(JADESEAL_CURVE_SM2, NULL, order);
    order.profile = JADESEAL_PROFILE_ENCRYPT;
    party receiving = make_party(JADESEAL_CURVE_SM2, NULL, order);
    enveloped(&signing, &receiving);
    delivered(&signing, &receiving);
    free_party(signing);
    free_party(receiving);
}
