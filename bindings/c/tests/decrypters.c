// Decrypters whose key is held elsewhere: behind a function, and in the stand-in for an SM2 token.
#include "check.h"

#include <limits.h>

typedef struct {
    const jadeseal_private_key *key;
    int code;
    int calls;
} service;

static int decrypt_in_service(void *context, const uint8_t *der, size_t der_len, uint8_t *plaintext,
                              size_t *len) {
    service *remote = context;
    remote->calls++;
    EXPECT(der[0] == 0x30);
    if (jadeseal_sm2_decrypt(remote->key, JADESEAL_LAYOUT_DER, der, der_len, plaintext, len)) {
        *len = 0;
    }
    return remote->code;
}

static void opens_everything(const jadeseal_decrypter *decrypter, const jadeseal_public_key *pub) {
    uint8_t ciphertext[256], opened[256];
    size_t len = sizeof ciphertext, opened_len = sizeof opened;
    OK(jadeseal_sm2_encrypt(pub, JADESEAL_LAYOUT_C1C2C3, TEXT("order"), ciphertext, &len));
    OK(jadeseal_decrypter_decrypt(decrypter, JADESEAL_LAYOUT_ANY, ciphertext, len, opened,
                                  &opened_len));
    EXPECT(same(opened, opened_len, TEXT("order")));
    FAILS(CIPHERTEXT, jadeseal_decrypter_decrypt(decrypter, JADESEAL_LAYOUT_C1C3C2, ciphertext, len,
                                                 opened, &opened_len));

    jadeseal_certificate_options order = {
        .size = sizeof order, .subject = "CN=Root", .profile = JADESEAL_PROFILE_CA, .days = 400};
    party ca = make_party(JADESEAL_CURVE_SM2, NULL, order);
    order = (jadeseal_certificate_options){.size = sizeof order,
                                           .subject = "CN=Bank",
                                           .key = pub,
                                           .profile = JADESEAL_PROFILE_ENCRYPT};
    jadeseal_certificates *own;
    OK(jadeseal_certificates_issue(ca.signer, ca.certificate, &order, &own));
    jadeseal_blob *envelope, *content, *delivery;
    OK(jadeseal_pkcs7_encrypt(own, NULL, TEXT("order"), &envelope));
    OK(jadeseal_pkcs7_decrypt_with(decrypter, BLOB(envelope), &content));
    EXPECT(same(BLOB(content), TEXT("order")));

    jadeseal_private_key *delivered;
    OK(jadeseal_pkcs7_wrap_key(ca.key, pub, &delivery));
    OK(jadeseal_pkcs7_unwrap_key_with(decrypter, NULL, ca.certificate, BLOB(delivery), &delivered));
    jadeseal_private_key_free(delivered);
    FAILS(REJECTED,
          jadeseal_pkcs7_unwrap_key_with(decrypter, NULL, own, BLOB(delivery), &delivered));

    jadeseal_blob_free(envelope);
    jadeseal_blob_free(content);
    jadeseal_blob_free(delivery);
    jadeseal_certificates_free(own);
    free_party(ca);
}

static jadeseal_status unseal(const jadeseal_decrypter *decrypter, jadeseal_bytes sealed) {
    jadeseal_bytes out;
    jadeseal_unsealer *unsealer;
    OK(jadeseal_unsealer_with_decrypter(decrypter, &unsealer));
    jadeseal_status status = jadeseal_unsealer_update(unsealer, BYTES(sealed), &out);
    if (status == JADESEAL_OK) {
        EXPECT(out.len == 65536);
        status = jadeseal_unsealer_finish(unsealer, &out);
    }
    jadeseal_unsealer_free(unsealer);
    return status;
}

static void a_function_decrypts(void) {
    jadeseal_private_key *key;
    jadeseal_public_key *pub;
    OK(jadeseal_private_key_load(
        JADESEAL_CURVE_SM2,
        TEXT("2222222222222222222222222222222222222222222222222222222222222222"), NULL, 0, &key));
    OK(jadeseal_private_key_public(key, &pub));
    service remote = {.key = key};
    jadeseal_decrypter *outside, *inside;
    FAILS(ARGUMENT, jadeseal_decrypter_from_function(JADESEAL_LAYOUT_DER, NULL, &remote, &outside));
    FAILS(ARGUMENT, jadeseal_decrypter_from_function(JADESEAL_LAYOUT_ANY, decrypt_in_service,
                                                     &remote, &outside));
    OK(jadeseal_decrypter_from_function(JADESEAL_LAYOUT_DER, decrypt_in_service, &remote,
                                        &outside));
    OK(jadeseal_decrypter_from_key(key, &inside));
    opens_everything(outside, pub);
    jadeseal_bytes sample = read_file("1-keys.sealed");
    OK(unseal(outside, sample));
    OK(unseal(inside, sample));

    remote = (service){.key = key, .code = 0xa0};
    FAILS(SIGNER, unseal(outside, sample));
    EXPECT(error_has("0xa0") && remote.calls == 1);
    jadeseal_decrypter_free(outside);
    jadeseal_decrypter_free(inside);
    jadeseal_public_key_free(pub);
    jadeseal_private_key_free(key);
}

static void a_token_signs_and_decrypts(void) {
    char library[PATH_MAX], uri[PATH_MAX + 100];
    EXPECT(realpath("token/device.so", library) != NULL);
    snprintf(uri, sizeof uri,
             "pkcs11:id=%%01?sm2-sign=0x80000001&sm2-decrypt=0x80000004&module-path=%s", library);
    jadeseal_token_key *key;
    FAILS(PASSWORD, jadeseal_token_key_open(uri, NULL, 0, &key));
    FAILS(PASSWORD, jadeseal_token_key_open(uri, TEXT("1"), &key));
    FAILS(ARGUMENT, jadeseal_token_key_open("key.pem", NULL, 0, &key));
    OK(jadeseal_token_key_open(uri, TEXT("246810"), &key));

    jadeseal_public_key *shown, *pub;
    jadeseal_certificates *none;
    jadeseal_signer *signer;
    jadeseal_decrypter *decrypter;
    OK(jadeseal_token_read_public(uri, NULL, 0, &shown));
    OK(jadeseal_token_key_public(key, &pub));
    FAILS(KEY, jadeseal_token_key_certificates(key, &none));
    OK(jadeseal_signer_from_token(key, &signer));
    OK(jadeseal_decrypter_from_token(key, &decrypter));
    jadeseal_token_key_free(key);

    uint8_t signature[JADESEAL_SIGNATURE_MAX];
    size_t len = sizeof signature;
    OK(jadeseal_signer_sign(signer, NULL, TEXT("order"), signature, &len));
    OK(jadeseal_verify(shown, NULL, TEXT("order"), signature, len));
    opens_everything(decrypter, pub);

    FILE *fault = fopen("token/fault", "w");
    EXPECT(fault && fputs("removed", fault) >= 0 && fclose(fault) == 0);
    len = sizeof signature;
    FAILS(TOKEN, jadeseal_signer_sign(signer, NULL, TEXT("order"), signature, &len));
    EXPECT(error_has("was removed"));
    jadeseal_signer_free(signer);
    jadeseal_decrypter_free(decrypter);
    jadeseal_public_key_free(shown);
    jadeseal_public_key_free(pub);
}

void test_decrypters(void) {
    a_function_decrypts();
    a_token_signs_and_decrypts();
}
