#include <stdint.h>

/* Writes a * b / 2^256, b * a / 2^256, a + b and a - b, modulo n or else p. a may be unreduced. */
int test_residues(uint8_t results[128], const uint8_t a[32], const uint8_t b[32], uint32_t use_n);
