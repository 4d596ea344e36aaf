/* The work that `make bench-arm` prices, through the C library. Each row runs twice, and only the
 * second run is marked, so that tables are already built. */
#include <jadeseal.h>
#include <stdio.h>
#include <stdlib.h>

static uint8_t message[32] = "Thirty-two bytes to sign or hide", input[4096], output[4096 + 32];
static uint8_t signature[72], ciphertext[160];
static size_t signature_length, ciphertext_length = sizeof ciphertext, length;
static jadeseal_private_key *private_key;
static jadeseal_public_key *public_key;
static jadeseal_sm4 *ctr, *cbc;
static jadeseal_aead *gcm;

static void require(jadeseal_status status) {
    if (status != JADESEAL_OK) exit(EXIT_FAILURE);
}

static void mark(void) { __asm__ volatile("movz x9, #0x5a5a" ::: "x9", "memory"); }

#define ROW(name, call)                                                                            \
    for (int marked = 0; marked < 2; marked++) {                                                   \
        length = sizeof output;                                                                    \
        if (marked) mark();                                                                        \
        require(call);                                                                             \
        if (marked) mark(), puts(name);                                                            \
    }

static jadeseal_status sign(void) {
    signature_length = sizeof signature;
    return jadeseal_sign(private_key, NULL, message, sizeof message, signature, &signature_length);
}

int main(void) {
    const jadeseal_layout layout = JADESEAL_LAYOUT_C1C3C2;
    require(jadeseal_private_key_generate(JADESEAL_CURVE_SM2, &private_key));
    require(jadeseal_private_key_public(private_key, &public_key));
    require(jadeseal_sm2_encrypt(public_key, layout, message, 32, ciphertext, &ciphertext_length));
    require(jadeseal_sm4_new_encryptor(JADESEAL_SM4_CTR, message, 16, message + 16, 16, &ctr));
    require(jadeseal_sm4_new_encryptor(JADESEAL_SM4_CBC, message, 16, message + 16, 16, &cbc));
    require(jadeseal_aead_new_gcm(message, 16, 16, &gcm));

    ROW("SM2 sign", sign())
    ROW("SM2 verify", jadeseal_verify(public_key, NULL, message, 32, signature, signature_length))
    ROW("SM2 decrypt", jadeseal_sm2_decrypt(private_key, layout, ciphertext, ciphertext_length, output, &length))
    ROW("SM3, 4 KiB", jadeseal_sm3_hash(input, sizeof input, output))
    ROW("SM4-CTR, 4 KiB", jadeseal_sm4_update(ctr, input, sizeof input, output, &length))
    ROW("SM4-GCM, 4 KiB", jadeseal_aead_encrypt(gcm, message, 12, NULL, 0, input, sizeof input, output, &length))
    ROW("SM4-CBC encrypt, 1 KiB", jadeseal_sm4_update(cbc, input, 1024, output, &length))
}
