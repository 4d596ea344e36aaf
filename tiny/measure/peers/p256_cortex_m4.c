/* P256-Cortex-M4 behind our interface. It takes numbers as little-endian words. */
#include "jadeseal_tiny.h"
#include "p256-cortex-m4.h"

typedef uint32_t Words[8];

static uint32_t *words(Words out, const uint8_t *bytes) {
    p256_convert_endianness(out, bytes, 32);
    return out;
}

static int store_pair(uint8_t *out, Words pair[2], int succeeded) {
    p256_convert_endianness(out, pair[0], 32);
    p256_convert_endianness(out + 32, pair[1], 32);
    return !succeeded;
}

int jst_keygen(uint8_t priv[32], uint8_t pub[64]) {
    Words w[3];
    return jst_random(priv, 32) || store_pair(pub, w, p256_keygen(w[0], w[1], words(w[2], priv)));
}

int jst_ecdh(uint8_t secret[32], const uint8_t priv[32], const uint8_t pub[64]) {
    Words w[3];
    return !p256_ecdh_calc_shared_secret(secret, words(w[0], priv), words(w[1], pub),
                                         words(w[2], pub + 32));
}

int jst_sign(uint8_t sig[64], const uint8_t priv[32], const uint8_t *digest, size_t len) {
    Words w[4];
    return jst_random(sig, 32) ||
           store_pair(sig, w,
                      p256_sign(w[0], w[1], digest, len, words(w[2], priv), words(w[3], sig)));
}

int jst_verify(const uint8_t sig[64], const uint8_t pub[64], const uint8_t *digest, size_t len) {
    Words w[4];
    return !p256_verify(words(w[0], pub), words(w[1], pub + 32), digest, len, words(w[2], sig),
                        words(w[3], sig + 32));
}
