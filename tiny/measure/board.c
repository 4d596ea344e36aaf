/* The random source of the emulated machine, which machine.py fills before each call. */
#include "jadeseal_tiny.h"

const volatile uint8_t *board_random;

int jst_random(uint8_t *out, size_t len) {
    while (len-- > 0) {
        *out++ = *board_random++;
    }
    return 0;
}
