/* The hash that firmware supplies under JADESEAL_TINY_HASH. On either curve, ours is SM3. */
#include "jadeseal_tiny_sm2.h"

void jst_hash(uint8_t digest[32], const uint8_t *data, size_t len) {
    jst_sm3_context hash;
    jst_sm3_init(&hash);
    jst_sm3_update(&hash, data, len);
    jst_sm3_final(&hash, digest);
}
