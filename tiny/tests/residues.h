#include <stdint.h>

/* Writes a * b / 2^256, b * a / 2^256, a + b and a - b, modulo n or else p. a may be unreduced. */
int test_residues(uint8_t results[128], const uint8_t a[32], const uint8_t b[32], uint32_t use_n);

/* Writes 2^512 / a, modulo n or else p. */
int test_inverse(uint8_t result[32], const uint8_t a[32], uint32_t use_n);

/* Writes a * b / 2^256, a^2 / 2^256, a + b, a - b and a / 2 modulo p, as the fast profile's loops
 * compute them. */
int test_field(uint8_t results[160], const uint8_t a[32], const uint8_t b[32]);
