/* micro-ecc behind our interface, with the key validation that it leaves to the caller. */
#include "jadeseal_tiny.h"
#include "uECC.h"

/* It reads random bytes as little-endian words. */
static int draw(uint8_t *out, unsigned len) {
    int failed = 0;
    while (len-- > 0) {
        failed |= jst_random(out + len, 1);
    }
    return !failed;
}

int jst_keygen(uint8_t priv[32], uint8_t pub[64]) {
    uECC_set_rng(draw);
    return !uECC_make_key(pub, priv, uECC_secp256r1());
}

int jst_ecdh(uint8_t secret[32], const uint8_t priv[32], const uint8_t pub[64]) {
    uECC_Curve curve = uECC_secp256r1();
    return !uECC_valid_public_key(pub, curve) || !uECC_shared_secret(pub, priv, secret, curve);
}

int jst_sign(uint8_t sig[64], const uint8_t priv[32], const uint8_t *digest, size_t len) {
    return !uECC_sign(priv, digest, len, sig, uECC_secp256r1());
}

int jst_verify(const uint8_t sig[64], const uint8_t pub[64], const uint8_t *digest, size_t len) {
    uECC_Curve curve = uECC_secp256r1();
    return !uECC_valid_public_key(pub, curve) || !uECC_verify(pub, digest, len, sig, curve);
}
