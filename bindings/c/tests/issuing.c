// What a CA adds to a certificate, and the pairs of keys that it hands out.
#include "check.h"

static bool refuse(jadeseal_warning warning, const char *message) {
    EXPECT(warning == JADESEAL_WARNING_OUTLIVES_ISSUER && strstr(message, "outlives") != NULL);
    return false;
}

static void server_certificate(const party *ca) {
    jadeseal_request_options asked = {.size = sizeof asked,
                                      .subject = "CN=pay.example",
                                      .alt_names = (const char *[]){"DNS:pay.example"},
                                      .alt_name_count = 1,
                                      .challenge = "4711"};
    jadeseal_request *request;
    OK(jadeseal_request_new(ca->signer, &asked, &request));
    jadeseal_request_info *info;
    OK(jadeseal_request_describe(request, &info));
    EXPECT(info->challenge.len == 4 && memcmp(info->challenge.data, "4711", 4) == 0);
    jadeseal_request_info_free(info);
    jadeseal_certificate_options order = {
        .size = sizeof order,
        .request = request,
        .challenge = "4712",
        .profile = JADESEAL_PROFILE_TLS_SERVER,
        .extended_usages = (const char *[]){"codeSigning"},
        .extended_usage_count = 1,
        .crl_urls = (const char *[]){"http://ca.example/crl"},
        .crl_url_count = 1,
        .issuer_urls = (const char *[]){"http://ca.example/ca"},
        .issuer_url_count = 1,
        .ocsp_urls = (const char *[]){"http://ca.example/ocsp"},
        .ocsp_url_count = 1,
        .days = 400,
    };
    jadeseal_certificates *issued;
    BREAKS("content", jadeseal_certificates_issue(ca->signer, ca->certificate, &order, &issued));
    order.challenge = "4711";
    jadeseal_set_warning_handler(refuse);
    FAILS(WARNING, jadeseal_certificates_issue(ca->signer, ca->certificate, &order, &issued));
    order.days = 30;
    OK(jadeseal_certificates_issue(ca->signer, ca->certificate, &order, &issued));
    jadeseal_set_warning_handler(NULL);
    jadeseal_blob *pem;
    OK(jadeseal_certificates_export(issued, JADESEAL_FORMAT_PEM, &pem));
    write_file("server.pem", pem);
    jadeseal_certificates_free(issued);
    jadeseal_request_free(request);
}

static void revoked_by_serial(const party *ca) {
    jadeseal_revocation held = {.serial = {TEXT("\x12\x67")},
                                .reason = JADESEAL_REASON_CERTIFICATE_HOLD};
    jadeseal_crl_options order = {
        .size = sizeof order, .revocations = &held, .revocation_count = 1};
    jadeseal_crls *crl;
    jadeseal_crl_info *info;
    OK(jadeseal_crls_issue(ca->signer, ca->certificate, &order, &crl));
    OK(jadeseal_crls_describe(crl, 0, &info));
    EXPECT(info->entry_count == 1 && spells(BYTES(info->entries[0].serial), "1267"));
    jadeseal_crl_info_free(info);
    jadeseal_crls_free(crl);
    held.certificates = ca->certificate;
    FAILS(ARGUMENT, jadeseal_crls_issue(ca->signer, ca->certificate, &order, &crl));
    held = (jadeseal_revocation){0};
    FAILS(ARGUMENT, jadeseal_crls_issue(ca->signer, ca->certificate, &order, &crl));
}

static void pair_in_one_store(const party *ca) {
    jadeseal_certificate_options order = {.subject = "CN=Signs", .days = 30};
    party signing = make_party(JADESEAL_CURVE_SM2, ca, order);
    order.subject = "CN=Decrypts";
    order.profile = JADESEAL_PROFILE_ENCRYPT;
    party receiving = make_party(JADESEAL_CURVE_SM2, ca, order);
    const jadeseal_private_key *keys[] = {signing.key, receiving.key};
    jadeseal_certificates *both, *found;
    jadeseal_blob *store;
    jadeseal_private_key *key;
    jadeseal_trust *trust;
    OK(jadeseal_trust_new(ca->certificate, NULL, &trust));
    OK(jadeseal_certificates_join(signing.certificate, receiving.certificate, &both));
    OK(jadeseal_pkcs12_export_keys(2, keys, both, JADESEAL_PROTECT_SM4, TEXT("word"), 9, &store));
    FAILS(KEY, jadeseal_pkcs12_load(OPENING(TEXT("word"), 0, 0), BLOB(store), &key, &found));

    const struct {
        jadeseal_role role;
        jadeseal_purpose purpose;
        const char *subject;
    } cases[] = {
        {JADESEAL_ROLE_SIGN, JADESEAL_PURPOSE_SIGN, "CN=Signs"},
        {JADESEAL_ROLE_ENCRYPT, JADESEAL_PURPOSE_ENCRYPT, "CN=Decrypts"},
    };
    for (size_t i = 0; i < 2; i++) {
        jadeseal_certificates *lists[3];
        OK(jadeseal_pkcs12_load(OPENING(TEXT("word"), 0, cases[i].role), BLOB(store), &key,
                                &lists[0]));
        OK(jadeseal_certificates_leaf(both, cases[i].role, &lists[1]));
        OK(jadeseal_trust_verify(trust, both, cases[i].purpose, &lists[2]));
        for (size_t j = 0; j < 3; j++) {
            EXPECT(bears(lists[j], 0, cases[i].subject));
            jadeseal_certificates_free(lists[j]);
        }
        jadeseal_private_key_free(key);
    }
    jadeseal_trust_free(trust);
    jadeseal_blob_free(store);
    jadeseal_certificates_free(both);
    free_party(receiving);
    free_party(signing);
}

void test_issuing(void) {
    jadeseal_certificate_options order = {.subject = "CN=Root", .profile = JADESEAL_PROFILE_CA};
    party ca = make_party(JADESEAL_CURVE_SM2, NULL, order);
    server_certificate(&ca);
    revoked_by_serial(&ca);
    pair_in_one_store(&ca);
    free_party(ca);
}
