// Requests, certificates, CRLs and PKCS#12. OpenSSL 3.0 signs and checks with the empty ID.
#include "check.h"

#define NO_ID .id = (const uint8_t *)""
#define NO_IDS .ids = &(jadeseal_bytes){NULL, 0}, .id_count = 1
#define DAY ((uint64_t)86400)
// 2025-01-01, which with-openssl.sh knows too.
#define START ((uint64_t)1735689600)

static void save(const char *path, const jadeseal_certificates *list) {
    jadeseal_blob *pem;
    OK(jadeseal_certificates_export(list, JADESEAL_FORMAT_PEM, &pem));
    EXPECT(strlen((const char *)pem->data) == pem->len);
    write_file(path, pem);
}

static jadeseal_status validate(const party *root, jadeseal_trust_options options,
                                const jadeseal_certificates *chain, jadeseal_purpose purpose) {
    jadeseal_trust *trust;
    options.size = sizeof options;
    OK(jadeseal_trust_new(root->certificate, &options, &trust));
    jadeseal_status status = jadeseal_trust_verify(trust, chain, purpose, NULL);
    jadeseal_trust_free(trust);
    return status;
}

static void openssl_request(const party *ca) {
    jadeseal_bytes saved = read_file("openssl.csr");
    jadeseal_request *request;
    jadeseal_request_info *asked;
    FAILS(FORMAT, jadeseal_request_load(saved.data, saved.len / 2, &request));
    OK(jadeseal_request_load(BYTES(saved), &request));
    OK(jadeseal_request_describe(request, &asked));
    EXPECT(strcmp(asked->subject, "C=CN,CN=商户") == 0 && asked->alt_name_count == 2);
    EXPECT(strcmp(asked->alt_names[1], "IP:192.0.2.1") == 0);
    EXPECT(asked->challenge.data == NULL && asked->challenge.len == 0);
    OK(jadeseal_request_check_signature(request, TEXT("")));
    BREAKS("signer-id", jadeseal_request_check_signature(request, NULL, 0));

    jadeseal_certificate_options order = {.size = sizeof order, .request = request, .start = START};
    jadeseal_certificates *issued;
    BREAKS("signer-id", jadeseal_certificates_issue(ca->signer, ca->certificate, &order, &issued));
    order.id = (const uint8_t *)"";
    OK(jadeseal_certificates_issue(ca->signer, ca->certificate, &order, &issued));
    jadeseal_certificate_info *info;
    OK(jadeseal_certificates_describe(issued, 0, &info));
    EXPECT(info->size == sizeof *info && strcmp(info->issuer, "CN=Branch") == 0);
    EXPECT(info->not_before == START && info->not_after == START + 365 * DAY);
    EXPECT(info->alt_name_count == 2 && strcmp(info->alt_names[0], "DNS:pay.example") == 0);

    jadeseal_blob *der;
    uint8_t hash[32], points[2][65];
    OK(jadeseal_certificates_export(issued, JADESEAL_FORMAT_DER, &der));
    OK(jadeseal_sm3_hash(BLOB(der), hash));
    EXPECT(memcmp(hash, info->fingerprint, 32) == 0);
    jadeseal_public_key *keys[2];
    OK(jadeseal_request_public_key(request, &keys[0]));
    OK(jadeseal_certificates_public_key(issued, 0, &keys[1]));
    for (size_t i = 0; i < 2; i++) {
        OK(jadeseal_public_key_export(keys[i], JADESEAL_FORMAT_RAW, points[i], &(size_t){65}));
        jadeseal_public_key_free(keys[i]);
    }
    EXPECT(memcmp(points[0], points[1], 65) == 0);
    save("issued.pem", issued);

    jadeseal_blob_free(der);
    jadeseal_certificate_info_free(info);
    jadeseal_certificates_free(issued);
    jadeseal_request_info_free(asked);
    jadeseal_request_free(request);
}

static void own_request(const party *one) {
    const char *names[] = {"email:pay@bank.example", "pay.example"};
    jadeseal_request_options options = {.size = sizeof options,
                                        .subject = "CN=Pay",
                                        .alt_names = names,
                                        .alt_name_count = 2,
                                        NO_ID};
    jadeseal_request *request;
    jadeseal_blob *pem;
    FAILS(ARGUMENT, jadeseal_request_new(one->signer, &options, &request));
    EXPECT(error_has("DNS:"));
    options.alt_name_count = 1;
    OK(jadeseal_request_new(one->signer, &options, &request));
    OK(jadeseal_request_export(request, JADESEAL_FORMAT_PEM, &pem));
    write_file("own.csr", pem);
    jadeseal_request_free(request);
    options.subject = "CN=\xc9\xcc\xbb\xa7";
    FAILS(ARGUMENT, jadeseal_request_new(one->signer, &options, &request));
    EXPECT(error_has("UTF-8"));
}

static void paths(const party *root, const party *ca, const party *leaf) {
    jadeseal_certificates *chain, *path, *one;
    jadeseal_trust *trust;
    jadeseal_trust_options options = {.size = sizeof options, NO_IDS, .time = START + DAY};
    OK(jadeseal_certificates_join(ca->certificate, leaf->certificate, &chain));
    OK(jadeseal_trust_new(root->certificate, &options, &trust));
    OK(jadeseal_trust_verify(trust, chain, JADESEAL_PURPOSE_SIGN, &path));
    EXPECT(jadeseal_certificates_count(path) == 3 && bears(path, 0, "CN=Pay") &&
           bears(path, 2, "CN=Root"));
    jadeseal_blob *der;
    FAILS(ARGUMENT, jadeseal_certificates_export(path, JADESEAL_FORMAT_DER, &der));
    FAILS(ARGUMENT, jadeseal_certificates_pick(path, 3, &one));
    OK(jadeseal_certificates_pick(path, 1, &one));
    EXPECT(bears(one, 0, "CN=Branch"));
    jadeseal_certificates_free(one);
    OK(jadeseal_certificates_leaf(chain, 0, &one));
    EXPECT(bears(one, 0, "CN=Pay"));
    jadeseal_certificates_free(one);
    OK(jadeseal_certificates_check_signature(path, 0, path, TEXT("")));
    OK(jadeseal_certificates_check_signature(path, 2, NULL, TEXT("")));
    BREAKS("signature", jadeseal_certificates_check_signature(path, 0, NULL, TEXT("")));

    BREAKS("key-usage", validate(root, options, chain, JADESEAL_PURPOSE_ENCRYPT));
    BREAKS("unknown-issuer", validate(root, options, leaf->certificate, JADESEAL_PURPOSE_ANY));
    options.intermediates = ca->certificate;
    OK(validate(root, options, leaf->certificate, JADESEAL_PURPOSE_ANY));
    jadeseal_trust_options strict = options;
    strict.subject = "CN=Pay";
    OK(validate(root, strict, chain, JADESEAL_PURPOSE_ANY));
    strict.subject = "CN=Refunds";
    BREAKS("name", validate(root, strict, chain, JADESEAL_PURPOSE_ANY));
    strict = options;
    strict.names = (const char *[]){"DNS:pay.example"};
    strict.name_count = 1;
    BREAKS("name", validate(root, strict, chain, JADESEAL_PURPOSE_SERVER));
    strict = options;
    strict.policies = (const char *[]){"2.23.140.1.2.2"};
    strict.policy_count = 1;
    BREAKS("policy", validate(root, strict, chain, JADESEAL_PURPOSE_CLIENT));
    BREAKS("key-usage", validate(root, options, chain, JADESEAL_PURPOSE_TIME_STAMP));
    options.time = START + 11 * DAY;
    BREAKS("expired", validate(root, options, chain, JADESEAL_PURPOSE_ANY));
    FAILS(ARGUMENT, validate(root, options, chain, 0));
    EXPECT(strcmp(jadeseal_last_rule(), "") == 0);

    jadeseal_certificates_free(path);
    jadeseal_trust_free(trust);
    jadeseal_certificates_free(chain);
}

static void revocation(const party *ca, const party *leaf) {
    jadeseal_revocation stolen = {.certificates = leaf->certificate,
                                  .reason = JADESEAL_REASON_KEY_COMPROMISE};
    jadeseal_crl_options order = {.size = sizeof order, NO_ID, .start = START};
    jadeseal_crls *empty, *first, *second, *both;
    OK(jadeseal_crls_issue(ca->signer, ca->certificate, &order, &empty));
    order.revocations = &stolen;
    order.revocation_count = 1;
    OK(jadeseal_crls_issue(ca->signer, ca->certificate, &order, &first));
    stolen.reason = 7;
    FAILS(ARGUMENT, jadeseal_crls_issue(ca->signer, ca->certificate, &order, &second));
    order = (jadeseal_crl_options){
        .size = sizeof order, NO_ID, .start = START + DAY, .days = 2, .previous = first};
    OK(jadeseal_crls_issue(ca->signer, ca->certificate, &order, &second));

    jadeseal_trust_options options = {NO_IDS, .time = START + 2 * DAY, .crls = empty};
    OK(validate(ca, options, leaf->certificate, JADESEAL_PURPOSE_SIGN));
    options.crls = second;
    BREAKS("revoked", validate(ca, options, leaf->certificate, JADESEAL_PURPOSE_SIGN));

    jadeseal_blob *pem;
    OK(jadeseal_crls_join(empty, second, &both));
    OK(jadeseal_crls_export(both, JADESEAL_FORMAT_PEM, &pem));
    jadeseal_crls_free(both);
    OK(jadeseal_crls_load(BLOB(pem), &both));
    EXPECT(jadeseal_crls_count(both) == 2);
    OK(jadeseal_crls_check_signature(both, 1, ca->certificate, TEXT("")));
    BREAKS("signature", jadeseal_crls_check_signature(both, 1, leaf->certificate, TEXT("")));
    jadeseal_crl_info *info;
    jadeseal_certificate_info *revoked;
    OK(jadeseal_crls_describe(both, 1, &info));
    jadeseal_crls_free(both);
    OK(jadeseal_certificates_describe(leaf->certificate, 0, &revoked));
    EXPECT(strcmp(info->issuer, "CN=Branch") == 0 && info->entry_count == 1);
    EXPECT(info->this_update == START + DAY && info->next_update == START + 3 * DAY);
    EXPECT(same(BYTES(info->entries[0].serial), BYTES(revoked->serial)));
    EXPECT(info->entries[0].time == START &&
           info->entries[0].reason == JADESEAL_REASON_KEY_COMPROMISE);
    jadeseal_blob_free(pem);
    OK(jadeseal_crls_export(second, JADESEAL_FORMAT_PEM, &pem));
    write_file("branch.crl", pem);

    jadeseal_certificate_info_free(revoked);
    jadeseal_crl_info_free(info);
    jadeseal_crls_free(empty);
    jadeseal_crls_free(first);
    jadeseal_crls_free(second);
}

static void stores(const party *ca, const party *leaf) {
    jadeseal_certificates *chain, *found;
    jadeseal_private_key *key;
    jadeseal_blob *store;
    OK(jadeseal_certificates_join(ca->certificate, leaf->certificate, &chain));
    FAILS(ARGUMENT,
          jadeseal_pkcs12_export(leaf->key, chain, JADESEAL_PROTECT_NONE, NULL, 0, 0, &store));
    FAILS(ARGUMENT, jadeseal_pkcs12_export(leaf->key, ca->certificate, JADESEAL_PROTECT_SM4,
                                           TEXT("word"), 9, &store));
    OK(jadeseal_pkcs12_export(leaf->key, chain, JADESEAL_PROTECT_SM4, TEXT("word"), 9, &store));
    FAILS(PASSWORD, jadeseal_pkcs12_load(OPENING(TEXT("ward"), JADESEAL_CURVE_ANY, 0), BLOB(store),
                                         &key, &found));
    FAILS(KEY, jadeseal_pkcs12_load(OPENING(TEXT("word"), JADESEAL_CURVE_P256, 0), BLOB(store),
                                    &key, &found));
    EXPECT(key == NULL && found == NULL);
    OK(jadeseal_pkcs12_load(OPENING(TEXT("word"), JADESEAL_CURVE_SM2, 0), BLOB(store), &key,
                            &found));
    EXPECT(jadeseal_certificates_count(found) == 2 && bears(found, 0, "CN=Pay"));
    jadeseal_blob_free(store);
    OK(jadeseal_pkcs12_export(key, found, JADESEAL_PROTECT_AES, TEXT("word"), 9, &store));
    write_file("own.pfx", store);
    jadeseal_private_key_free(key);
    jadeseal_certificates_free(found);

    // An empty list must not pass for NULL, which waives a check.
    OK(jadeseal_pkcs12_load(NULL, TEXT(STANDARD_D), &key, &found));
    EXPECT(jadeseal_certificates_count(found) == 0);
    FAILS(ARGUMENT, jadeseal_certificates_check_signature(chain, 0, found, TEXT("")));
    jadeseal_private_key_free(key);
    jadeseal_certificates_free(found);
    jadeseal_certificates_free(chain);
}

// A program built with a later header runs, unless it asks for what this library lacks.
static void options_state_their_size(void) {
    struct {
        jadeseal_trust_options known;
        uint64_t later;
    } options = {{.size = sizeof options}, 0};
    jadeseal_trust *trust;
    OK(jadeseal_trust_new(NULL, &options.known, &trust));
    jadeseal_trust_free(trust);
    options.later = 1;
    FAILS(ARGUMENT, jadeseal_trust_new(NULL, &options.known, &trust));
    EXPECT(error_has("later release"));
    const size_t wrong_sizes[] = {0, sizeof(void *), SIZE_MAX};
    for (size_t i = 0; i < 3; i++) {
        options.known.size = wrong_sizes[i];
        FAILS(ARGUMENT, jadeseal_trust_new(NULL, &options.known, &trust));
        EXPECT(error_has("sizeof"));
    }
}

void test_certificates(void) {
    jadeseal_certificate_options order = {
        .subject = "CN=Root", .profile = JADESEAL_PROFILE_CA, NO_ID, .start = START};
    party root = make_party(JADESEAL_CURVE_SM2, NULL, order);
    order.subject = "CN=Branch";
    order.path_length = &(uint8_t){0};
    party ca = make_party(JADESEAL_CURVE_SM2, &root, order);
    order = (jadeseal_certificate_options){.subject = "CN=Pay", NO_ID, .start = START, .days = 10};
    party leaf = make_party(JADESEAL_CURVE_SM2, &ca, order);
    save("root.pem", root.certificate);
    save("branch.pem", ca.certificate);
    save("revoked.pem", leaf.certificate);

    openssl_request(&ca);
    own_request(&leaf);
    paths(&root, &ca, &leaf);
    revocation(&ca, &leaf);
    stores(&ca, &leaf);
    options_state_their_size();
    free_party(leaf);
    free_party(ca);
    free_party(root);
}
