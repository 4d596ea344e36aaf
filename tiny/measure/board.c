/* The random source of the emulated machine, which machine.py fills before each call. */
#include "jadeseal_tiny.h"

/* Hardened builds ask for their blinding 31 bytes at a time. */
enum { BLINDING_BYTES = 31 };

const volatile uint8_t *board_random;
volatile uint8_t board_blinding[BLINDING_BYTES];

int jst_random(uint8_t *out, size_t len) {
    for (size_t i = 0; i < len; i++) {
        out[i] = len == BLINDING_BYTES ? board_blinding[i] : *board_random++;
    }
    return 0;
}
