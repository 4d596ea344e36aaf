// A signer whose key is held elsewhere. The "token" is a key in this process.
#include "check.h"

typedef struct {
    const jadeseal_private_key *key;
    uint32_t flags;
    int code;
    size_t claimed_len;
    int calls;
} token;

static int sign_in_token(void *context, const uint8_t *digest, uint8_t *signature, size_t *len) {
    token *device = context;
    jadeseal_signature_options options = {.flags = JADESEAL_SIG_DIGEST | device->flags};
    OK(jadeseal_sign(device->key, &options, digest, 32, signature, len));
    *len = device->claimed_len != 0 ? device->claimed_len : *len;
    device->calls++;
    return device->code;
}

static void signs_everything(jadeseal_curve curve, uint32_t flags) {
    party one = {0};
    make_pair(curve, &one.key, &one.pub);
    token device = {.key = one.key, .flags = flags};
    OK(jadeseal_signer_from_function(one.pub, flags, sign_in_token, &device, &one.signer));

    uint8_t signature[JADESEAL_SIGNATURE_MAX];
    size_t len;
    OK(jadeseal_signer_sign(one.signer, NULL, TEXT("order"), NULL, &len));
    OK(jadeseal_signer_sign(one.signer, NULL, TEXT("order"), signature, &len));
    OK(jadeseal_verify(one.pub, NULL, TEXT("order"), signature, len));

    jadeseal_request *request;
    jadeseal_request_options asked = {.size = sizeof asked, .subject = "CN=Token"};
    OK(jadeseal_request_new(one.signer, &asked, &request));
    jadeseal_certificates *root;
    jadeseal_certificate_options order = {
        .size = sizeof order, .subject = "CN=Root", .profile = JADESEAL_PROFILE_CA};
    OK(jadeseal_certificates_self_sign(one.signer, &order, &root));
    order = (jadeseal_certificate_options){.size = sizeof order, .request = request, .days = 30};
    OK(jadeseal_certificates_issue(one.signer, root, &order, &one.certificate));
    jadeseal_crls *crl;
    OK(jadeseal_crls_issue(one.signer, root, NULL, &crl));
    jadeseal_blob *message;
    OK(jadeseal_pkcs7_sign(one.signer, one.certificate, NULL, TEXT("order"), &message));
    EXPECT(device.calls == 6);

    jadeseal_trust *trust;
    jadeseal_trust_options options = {.size = sizeof options, .crls = crl};
    jadeseal_verified *verified;
    OK(jadeseal_trust_new(root, &options, &trust));
    OK(jadeseal_pkcs7_verify(trust, 0, BLOB(message), &verified));
    EXPECT(bears(verified->signers, 0, "CN=Token"));

    jadeseal_verified_free(verified);
    jadeseal_trust_free(trust);
    jadeseal_blob_free(message);
    jadeseal_crls_free(crl);
    jadeseal_certificates_free(root);
    jadeseal_request_free(request);
    free_party(one);
}

static void faults_are_named(void) {
    party one = {0}, other = {0};
    make_pair(JADESEAL_CURVE_SM2, &one.key, &one.pub);
    make_pair(JADESEAL_CURVE_SM2, &other.key, &other.pub);
    const struct {
        token device;
        const char *cause;
    } cases[] = {
        {{.key = one.key, .code = 0x0a000024}, "0xa000024"},
        {{.key = other.key}, "does not hold"},
        {{.key = one.key, .claimed_len = 73}, "73 bytes"},
        {{.key = one.key, .flags = JADESEAL_SIG_RAW}, "DER"},
    };
    token device;
    FAILS(ARGUMENT, jadeseal_signer_from_function(one.pub, 0, NULL, NULL, &one.signer));
    FAILS(ARGUMENT, jadeseal_signer_from_function(one.pub, JADESEAL_SIG_DIGEST, sign_in_token, NULL,
                                                  &one.signer));
    OK(jadeseal_signer_from_function(one.pub, 0, sign_in_token, &device, &one.signer));
    for (size_t i = 0; i < sizeof cases / sizeof cases[0]; i++) {
        device = cases[i].device;
        jadeseal_request *request;
        jadeseal_request_options options = {.size = sizeof options, .subject = "CN=Token"};
        FAILS(SIGNER, jadeseal_request_new(one.signer, &options, &request));
        EXPECT(request == NULL && error_has(cases[i].cause));
    }
    free_party(one);
    free_party(other);
}

void test_signers(void) {
    signs_everything(JADESEAL_CURVE_SM2, JADESEAL_SIG_RAW);
    signs_everything(JADESEAL_CURVE_P256, 0);
    faults_are_named();
}
