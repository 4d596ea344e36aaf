/* The fast profile's inversion. Part of jadeseal_tiny.c.
 * SPDX-License-Identifier: MIT OR Apache-2.0
 *
 * These are the division steps of Bernstein and Yang ("Fast constant-time gcd computation and
 * modular inversion"), started from delta = 1/2. Wuille computed that 590 steps then bring any
 * pair of 256-bit numbers (f, g) to (+-gcd, 0); this takes 600.
 */
enum { BATCHES = 20, BATCH_STEPS = 30 };

/* A number in two's complement. */
typedef uint32_t Signed[WORDS + 1];

/* A batch turns (f, g) into (m[0] f + m[1] g, m[2] f + m[3] g) / 2^30. The entries are signed, and
 * the sizes of a row's two add up to at most 2^30. */
typedef uint32_t Matrix[4];

/* Takes a batch of steps, which the lowest words decide. `lead` is -delta - 1/2, before and after.
 * An odd g gains f or, if delta is positive, loses f and hands its old value to f. */
JST_NOINLINE static uint32_t take_steps(Matrix matrix, uint32_t lead, uint32_t f, uint32_t g) {
    uint32_t ff = 1;
    uint32_t fg = 0;
    uint32_t gf = 0;
    uint32_t gg = 1;
    for (int i = BATCH_STEPS; i > 0; i--) {
        const uint32_t positive = mask_of(lead >> 31);
        const uint32_t gain = (positive | 1) & mask_of(g & 1); /* 0, 1 or -1 */
        OpaqueWord exchange = gain >> 31;
        OPAQUE(exchange);
        g += low_product(gain, f);
        gf += low_product(gain, ff);
        gg += low_product(gain, fg);
        f += low_product(exchange, g);
        ff = (ff + low_product(exchange, gf)) << 1;
        fg = (fg + low_product(exchange, gg)) << 1;
        g >>= 1;
        lead = (lead ^ (0U - exchange)) - 1;
    }
    matrix[0] = ff;
    matrix[1] = fg;
    matrix[2] = gf;
    matrix[3] = gg;
    return lead;
}

/* z += factor * a mod 2^288, for a signed factor: -a is ~a + 1, so the 1 enters as a carry. */
JST_NOINLINE static void add_multiple(Signed z, uint32_t factor, const Signed a) {
    const uint32_t sign = mask_of(factor >> 31);
    const uint32_t size = (factor ^ sign) - sign;
    uint32_t carry = size & sign;
    UNROLL for (int i = 0; i <= WORDS; i++) {
        multiply_add(&z[i], &carry, size, a[i] ^ sign);
    }
}

typedef struct {
    Signed pairs[2][2]; /* f and g; then d and e, in [0, m), with f / d = g / e = a / 2^512 mod m */
    Signed m;
    Signed sums[2];
} Gcd;

/* Applies the matrix to f and g, exactly, if mod is null; otherwise to d and e, modulo m. */
static void transform(Gcd *gcd, const Matrix matrix, const Modulus *mod) {
    Signed *pair = gcd->pairs[mod != NULL];
    for (size_t row = 0; row < 2; row++) {
        add_multiple(gcd->sums[row], matrix[2 * row], pair[0]);
        add_multiple(gcd->sums[row], matrix[2 * row + 1], pair[1]);
    }
    for (size_t row = 0; row < 2; row++) {
        uint32_t *sum = gcd->sums[row];
        uint32_t *z = pair[row];
        if (mod) {
            add_multiple(sum, low_product(sum[0], mod->clearing) << 2 >> 2, gcd->m);
        }
        UNROLL for (int i = 0; i < WORDS; i++) {
            z[i] = sum[i] >> BATCH_STEPS | sum[i + 1] << 2;
            sum[i] = 0;
        }
        const uint32_t negative = sum[WORDS] >> 31;
        z[WORDS] = sum[WORDS] >> BATCH_STEPS | mask_of(negative) << 2;
        sum[WORDS] = 0;
        if (mod) {
            /* z lies in (-m, 2m). */
            reduce_once(z, z, z[WORDS] + add_if(z, z, mod->m, negative), mod);
            z[WORDS] = 0;
        }
    }
}

/* z = 1/a, both in Montgomery form. */
JST_NOINLINE static void mod_invert(Number z, const Number a, const Modulus *mod) {
    Gcd gcd;
    for (size_t i = 0; i < sizeof gcd / sizeof(uint32_t); i++) {
        ((volatile uint32_t *)&gcd)[i] = 0; /* volatile, so as not to link memset */
    }
    uint32_t *f = gcd.pairs[0][0];
    uint32_t *g = gcd.pairs[0][1];
    uint32_t *d = gcd.pairs[1][0];
    copy(f, mod->m);
    copy(g, a);
    copy(gcd.pairs[1][1], mod->to_montgomery);
    copy(gcd.m, mod->m);
    uint32_t lead = 0U - 1;
    for (int i = 0; i < BATCHES; i++) {
        Matrix matrix;
        lead = take_steps(matrix, lead, f[0], g[0]);
        transform(&gcd, matrix, NULL);
        transform(&gcd, matrix, mod);
    }
    subtract(z, mod->m, d);
    swap_if(z, d, word_is_even(f[WORDS]));
}
