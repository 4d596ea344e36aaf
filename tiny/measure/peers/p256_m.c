/* p256-m behind our interface. Mbed TLS's copy takes its randomness and wiping from outside. */
#include "jadeseal_tiny.h"
#include "p256-m.h"

int32_t psa_generate_random(uint8_t *out, size_t len) {
    return jst_random(out, len);
}

void mbedtls_platform_zeroize(void *data, size_t len) {
    while (len-- > 0) {
        ((volatile uint8_t *)data)[len] = 0;
    }
}

int jst_keygen(uint8_t priv[32], uint8_t pub[64]) {
    return p256_gen_keypair(priv, pub);
}

int jst_ecdh(uint8_t secret[32], const uint8_t priv[32], const uint8_t pub[64]) {
    return p256_ecdh_shared_secret(secret, priv, pub);
}

int jst_sign(uint8_t sig[64], const uint8_t priv[32], const uint8_t *digest, size_t len) {
    return p256_ecdsa_sign(sig, priv, digest, len);
}

int jst_verify(const uint8_t sig[64], const uint8_t pub[64], const uint8_t *digest, size_t len) {
    return p256_ecdsa_verify(sig, pub, digest, len);
}
