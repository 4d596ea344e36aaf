// Makes an SM2 key, prints its public half, signs, verifies, encrypts and decrypts.
#include <jadeseal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void check(jadeseal_status status) {
    if (status != JADESEAL_OK) {
        fprintf(stderr, "%s: %s\n", jadeseal_status_message(status), jadeseal_last_error());
        exit(EXIT_FAILURE);
    }
}

int main(void) {
    const uint8_t message[] = "pay 100 to Li Lei";
    jadeseal_private_key *key;
    jadeseal_public_key *public_key;
    check(jadeseal_private_key_generate(JADESEAL_CURVE_SM2, &key));
    check(jadeseal_private_key_public(key, &public_key));

    // Ask for the size, then for the bytes.
    size_t pem_len;
    check(jadeseal_public_key_export(public_key, JADESEAL_FORMAT_PEM, NULL, &pem_len));
    uint8_t *pem = malloc(pem_len);
    if (pem == NULL) {
        exit(EXIT_FAILURE);
    }
    check(jadeseal_public_key_export(public_key, JADESEAL_FORMAT_PEM, pem, &pem_len));
    fwrite(pem, 1, pem_len, stdout);
    free(pem);

    uint8_t signature[JADESEAL_SIGNATURE_MAX];
    size_t signature_len = sizeof signature;
    check(jadeseal_sign(key, NULL, message, sizeof message, signature, &signature_len));
    check(jadeseal_verify(public_key, NULL, message, sizeof message, signature, signature_len));

    uint8_t sealed[sizeof message + 97], opened[sizeof message];
    size_t sealed_len = sizeof sealed, opened_len = sizeof opened;
    check(jadeseal_sm2_encrypt(public_key, JADESEAL_LAYOUT_C1C3C2, message, sizeof message, sealed,
                               &sealed_len));
    check(jadeseal_sm2_decrypt(key, JADESEAL_LAYOUT_ANY, sealed, sealed_len, opened, &opened_len));

    jadeseal_public_key_free(public_key);
    jadeseal_private_key_free(key);
    return memcmp(opened, message, sizeof message) == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
