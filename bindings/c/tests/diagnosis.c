// jadeseal_inspect and the doctor.
#include "check.h"

static bool reports(uint32_t flags, jadeseal_bytes file, const char *password, const char *words) {
    jadeseal_blob *report;
    size_t password_len = password == NULL ? 0 : strlen(password);
    OK(jadeseal_inspect(JADESEAL_CURVE_ANY, flags, BYTES(file), (const uint8_t *)password,
                        password_len, &report));
    bool found = strstr((const char *)report->data, words) != NULL;
    jadeseal_blob_free(report);
    return found;
}

static void inspection(void) {
    jadeseal_bytes key = {TEXT(STANDARD_D)}, store = read_file("openssl.pfx");
    EXPECT(reports(0, key, NULL, STANDARD_X) && !reports(0, key, NULL, STANDARD_D));
    EXPECT(reports(JADESEAL_INSPECT_SECRETS, key, NULL, STANDARD_D));
    EXPECT(reports(0, store, NULL, "locked") && reports(0, store, "word", "subject: CN=OpenSSL"));
    EXPECT(reports(JADESEAL_INSPECT_JSON, store, "word", "\"subject\": \"CN=OpenSSL\""));
}

// Frees the diagnosis too.
static bool blames(jadeseal_diagnosis *diagnosis, const char *words) {
    bool found = !diagnosis->holds && diagnosis->finding_count == 1 &&
                 strstr(diagnosis->findings[0].cause, words) != NULL &&
                 strstr(diagnosis->text, diagnosis->summary) != NULL &&
                 strstr(diagnosis->json, "\"ok\": false") != NULL;
    if (!found) {
        fputs(diagnosis->text, stderr);
    }
    jadeseal_diagnosis_free(diagnosis);
    return found;
}

static void sm2_mismatches(void) {
    jadeseal_private_key *key;
    jadeseal_public_key *pub;
    jadeseal_diagnosis *diagnosis;
    make_pair(JADESEAL_CURVE_SM2, &key, &pub);
    jadeseal_signature_options no_id = {0, TEXT("")};
    uint8_t bytes[128];
    size_t len = sizeof bytes;
    OK(jadeseal_sign(key, &no_id, TEXT("order"), bytes, &len));
    OK(jadeseal_doctor_verify(pub, NULL, TEXT("order"), bytes, len, &diagnosis));
    EXPECT(strstr(diagnosis->findings[0].jadeseal, "--id") != NULL);
    EXPECT(strstr(diagnosis->findings[0].sm_crypto, "userId") != NULL);
    EXPECT(strstr(diagnosis->findings[0].openssl, "distid") != NULL);
    EXPECT(blames(diagnosis, "empty"));
    OK(jadeseal_doctor_verify(pub, &no_id, TEXT("order"), bytes, len, &diagnosis));
    EXPECT(diagnosis->holds);
    jadeseal_diagnosis_free(diagnosis);

    len = sizeof bytes;
    OK(jadeseal_sm2_encrypt(pub, JADESEAL_LAYOUT_C1C2C3, TEXT("order"), bytes, &len));
    OK(jadeseal_doctor_sm2_decrypt(key, JADESEAL_LAYOUT_C1C3C2, bytes, len, &diagnosis));
    EXPECT(blames(diagnosis, "C1C2C3"));
    jadeseal_private_key_free(key);
    jadeseal_public_key_free(pub);
}

static void sm4_mismatches(void) {
    jadeseal_diagnosis *diagnosis;
    // GB/T 36624, annex C.5.
    static const uint8_t zeros[16];
    jadeseal_bytes sealed =
        unhex("7de2aa7f1110188218063be1bfeb6d89b851b5f39493752be508f1bb4482c557");
    for (jadeseal_sm4_mode mode = JADESEAL_SM4_GCM; mode <= JADESEAL_SM4_CCM; mode++) {
        OK(jadeseal_doctor_sm4(mode, zeros, 16, zeros, 12, NULL, 0, BYTES(sealed), &diagnosis));
        EXPECT(diagnosis->holds == (mode == JADESEAL_SM4_GCM));
        jadeseal_diagnosis_free(diagnosis);
    }
    uint8_t framed[12 + 32] = {0};
    memcpy(framed + 12, BYTES(sealed));
    sealed = (jadeseal_bytes){framed, sizeof framed};
    OK(jadeseal_doctor_sm4(JADESEAL_SM4_GCM, zeros, 16, TEXT("twelve bytes"), NULL, 0,
                           BYTES(sealed), &diagnosis));
    EXPECT(blames(diagnosis, "IV"));
}

// Frees the diagnosis too.
static bool holds(jadeseal_diagnosis *diagnosis) {
    bool verdict = diagnosis->holds;
    jadeseal_diagnosis_free(diagnosis);
    return verdict;
}

static void certificates_and_messages(void) {
    jadeseal_certificate_options order = {.subject = "CN=Pay"};
    party signing = make_party(JADESEAL_CURVE_SM2, NULL, order);
    order.profile = JADESEAL_PROFILE_ENCRYPT;
    party receiving = make_party(JADESEAL_CURVE_SM2, NULL, order);
    jadeseal_trust *trust;
    jadeseal_diagnosis *diagnosis;
    OK(jadeseal_trust_new(signing.certificate, NULL, &trust));
    OK(jadeseal_doctor_trust_verify(trust, signing.certificate, JADESEAL_PURPOSE_SIGN, &diagnosis));
    EXPECT(holds(diagnosis));
    OK(jadeseal_doctor_trust_verify(trust, signing.certificate, JADESEAL_PURPOSE_ENCRYPT,
                                    &diagnosis));
    EXPECT(blames(diagnosis, "usage"));

    jadeseal_pkcs7_options options = {.size = sizeof options, .flags = JADESEAL_PKCS7_DETACHED};
    jadeseal_blob *message;
    OK(jadeseal_pkcs7_sign(signing.signer, signing.certificate, &options, TEXT("order"), &message));
    OK(jadeseal_doctor_pkcs7_verify(trust, 0, BLOB(message), TEXT("order"), &diagnosis));
    EXPECT(holds(diagnosis));
    OK(jadeseal_doctor_pkcs7_verify(trust, 0, BLOB(message), TEXT("order\n"), &diagnosis));
    EXPECT(blames(diagnosis, "line"));
    jadeseal_blob_free(message);

    OK(jadeseal_pkcs7_encrypt(receiving.certificate, NULL, TEXT("order"), &message));
    OK(jadeseal_doctor_pkcs7_decrypt(receiving.key, BLOB(message), &diagnosis));
    EXPECT(holds(diagnosis));
    OK(jadeseal_doctor_pkcs7_decrypt(signing.key, BLOB(message), &diagnosis));
    EXPECT(strstr(diagnosis->text, "CN=Pay") != NULL && !holds(diagnosis));
    jadeseal_blob_free(message);
    jadeseal_trust_free(trust);
    free_party(receiving);
    free_party(signing);
}

void test_diagnosis(void) {
    certificates_and_messages();
    inspection();
    sm2_mismatches();
    sm4_mismatches();
}
