/* The fast profile's Jacobian formulas and multiples of G. Part of jadeseal_tiny.c.
 * SPDX-License-Identifier: MIT OR Apache-2.0
 *
 * The sum so far is (X, Y, A), in Jacobian coordinates: x = X / A^2 and y = Y / A^3.
 * The point to add is (B, C, D), likewise.
 */

/* clang-format off */
/* The result is scaled by 1/2, which saves additions. A = 0, the point at infinity, stays so. */
static const Step double_sum[] = {
    SQUARE(B, A), MUL(A, A, Y), SUB(C, X, B), ADD(B, X, B), MUL(B, B, C),
    HALF(C, B), ADD(B, B, C),                   /* B = 3/2 (X^2 - A^4) */
    SQUARE(Y, Y), MUL(C, X, Y),
    SQUARE(X, B), SUB(X, X, C), SUB(X, X, C),
    SUB(C, C, X), MUL(C, C, B), SQUARE(Y, Y), SUB(Y, C, Y), END};

/* Together these add (B, C, 1), along a chord of run E and rise F. Equal points give A = 0. */
static const Step find_chord[] = {
    SQUARE(F, A), MUL(E, B, F), MUL(F, F, A), MUL(F, F, C), SUB(E, E, X), SUB(F, F, Y), END};
static const Step follow_chord[] = {
    MUL(A, A, E), SQUARE(D, E), MUL(E, E, D), MUL(D, D, X),
    SQUARE(X, F), SUB(X, X, E), SUB(X, X, D), SUB(X, X, D),
    SUB(D, D, X), MUL(D, D, F), MUL(E, E, Y), SUB(Y, D, E), END};

/* Before and after find_chord, these make it serve for any D. */
static const Step scale_x_and_y[] = {SQUARE(E, D), MUL(X, X, E), MUL(E, E, D), MUL(Y, Y, E), END};
static const Step scale_z[] = {MUL(A, A, D), END};

static const Step set_d_to_one[] = {MUL(D, ONE, TO_MONT), END};
static const Step take_addend[] = {COPY(X, B), COPY(Y, C), COPY(A, D), END};
static const Step set_sum_aside[] = {COPY(K, A), COPY(E, X), COPY(F, Y), END};
static const Step to_affine[] = {
    INVERT(F, A), SQUARE(E, F), MUL(X, X, E), MUL(E, E, F), MUL(Y, Y, E), END};
/* clang-format on */

/* ---- The comb ----
 *
 * An odd k is a sum of +-2^i for i below 260, with + where bit i of 2^259 + (k - 1) / 2 is set. An
 * even k is the opposite of the odd n - k. Each block of five teeth reads five of those signs,
 * COLUMNS apart, and its table holds the 16 sums whose top sign is +. */
#ifdef WIDE_MULTIPLIER
#define COMB_BLOCKS 2
#else
#define COMB_BLOCKS 1
#endif
enum { TEETH = 5, ENTRIES = 16, SIGNS = 260, COLUMNS = SIGNS / (TEETH * COMB_BLOCKS) };

static const Number comb_table[2 * COMB_BLOCKS][ENTRIES] = {
#include "generated/comb_table.inc"
};

#ifndef THUMB2_FIELD
/* z = table[index], reading every entry. */
static void select_number(Number z, const Number *table, uint32_t index) {
    subtract(z, table[0], table[0]);
    for (uint32_t i = 0; i < ENTRIES; i++) {
        add_if(z, z, table[i], word_is_nonzero(i ^ index) ^ 1);
    }
}
#endif

/* Turns k in [0, n-1] into (k - 1) / 2, or into (n - k - 1) / 2 and returns 1. Spoils F. */
static uint32_t prepare_comb(Work *w, Number k) {
    const uint32_t opposite = word_is_even(k[0]);
    subtract(w->r[F], mod_n.m, k);
    swap_if(k, w->r[F], opposite);
    halve(k, 0);
    return opposite;
}

/* Returns the entry for a block in a column, plus ENTRIES if it is to be negated. */
static uint32_t read_comb(const Number k, unsigned block, unsigned column) {
    uint32_t signs = 0;
    unsigned index = column + (block ? TEETH * COLUMNS : 0);
    for (unsigned tooth = 0; tooth < TEETH; tooth++, index += COLUMNS) {
        signs |= (index < BITS ? bit_of(k, index) : index == SIGNS - 1) << tooth;
    }
    return (signs ^ ENTRIES) ^ (mask_of((signs >> (TEETH - 1)) ^ 1) & (ENTRIES - 1));
}

/* (X, Y) = K * G, for K in [1, n-1]. Spoils K and the scratch registers.
 *
 * An addition fails if its two points are equal or opposite, so if some sum of +-2^i is 0 mod n.
 * Such a sum of distinct powers is never 0. The top five signs add up to 2^255, so before column 0
 * it is below 2^255 < n in size. In column 0 it is below 2n, and even until the last addition. That
 * one gives k G, which is finite, but for some k its two points are equal. */
JST_NOINLINE static void multiply_generator(Work *w) {
    const uint32_t opposite = prepare_comb(w, w->r[K]);
    for (unsigned column = COLUMNS; column-- > 0;) {
        for (unsigned block = COMB_BLOCKS; block-- > 0;) {
            const uint32_t entry = read_comb(w->r[K], block, column);
            select_number(w->r[B], comb_table[2 * (size_t)block], entry % ENTRIES);
            select_number(w->r[C], comb_table[2 * (size_t)block + 1], entry % ENTRIES);
            subtract(w->r[D], mod_p.m, w->r[C]);
            swap_if(w->r[C], w->r[D], entry / ENTRIES ^ opposite);
            if (column == COLUMNS - 1 && block == COMB_BLOCKS - 1) {
                run(w, set_d_to_one, &mod_p);
                run_in_field(w, take_addend);
#ifdef JADESEAL_TINY_HARDENED
                copy(w->r[D], w->blinding);
                run_in_field(w, scale_x_and_y);
                run_in_field(w, scale_z);
#endif
            } else {
                run_in_field(w, find_chord);
                run_in_field(w, follow_chord);
            }
        }
        if (column > 0) {
            run_in_field(w, double_sum);
        }
    }

    /* Double the last entry too, and keep that if the addition failed. */
    const uint32_t added = is_nonzero(w->r[A]);
    run(w, set_d_to_one, &mod_p);
    run_in_field(w, set_sum_aside);
    run_in_field(w, take_addend);
    run_in_field(w, double_sum);
    swap_if(w->r[X], w->r[E], added);
    swap_if(w->r[Y], w->r[F], added);
    swap_if(w->r[A], w->r[K], added);
    run(w, to_affine, &mod_p);
}
