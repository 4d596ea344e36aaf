/* The fast profile's verification, which sees only public values. Part of jadeseal_tiny.c.
 * SPDX-License-Identifier: MIT OR Apache-2.0
 */

/* The public key's scalar is written in odd digits below 2^(WINDOW-1) in size, at least WINDOW
 * places apart. Each of those multiples of the key takes 96 bytes of stack. */
enum { WINDOW = COMB_BLOCKS == 1 ? 4 : 5, MULTIPLES = 1 << (WINDOW - 2) };

static void recode_vartime(int8_t digits[BITS + 1], const Number k) {
    const unsigned half = 1U << (WINDOW - 1);
    unsigned window = k[0] & (2 * half - 1); /* the next bits, plus a carry */
    for (unsigned i = 0; i <= BITS; i++) {
        const int digit = window & 1 ? (int)(window ^ half) - (int)half : 0;
        digits[i] = (int8_t)digit;
        window = (window - (unsigned)digit) >> 1;
        window += i + WINDOW < BITS ? bit_of(k, i + WINDOW) * half : 0;
    }
}

/* Copies adjacent numbers. OPAQUE keeps the compiler from calling memmove. */
JST_NOINLINE static void copy_numbers(Number *z, const void *from, int count) {
    for (const uint32_t *a = from; count > 0; count--, z++, a += WORDS) {
        UNROLL for (int i = 0; i < WORDS; i++) {
            uint32_t word = a[i];
            OPAQUE(word);
            (*z)[i] = word;
        }
    }
}

static uint32_t is_zero_vartime(const Number a) {
    return !a[0] && !is_nonzero(a);
}

/* Adds (B, C, D) or its opposite to the sum, whatever the two are. If `affine`, D is taken as 1. */
static void add_vartime(Work *w, uint32_t negate, int affine) {
    if (negate) {
        subtract(w->r[C], mod_p.m, w->r[C]);
    }
    if (is_zero_vartime(w->r[A])) {
        if (affine) {
            run(w, set_d_to_one, &mod_p);
        }
        run_in_field(w, take_addend);
        return;
    }
    if (affine) {
        run_in_field(w, find_chord);
    } else {
        run_in_field(w, scale_x_and_y);
        run_in_field(w, find_chord);
        run_in_field(w, scale_z);
    }
    const int equal = is_zero_vartime(w->r[E]) && is_zero_vartime(w->r[F]);
    run_in_field(w, equal ? double_sum : follow_chord);
}

/* odd[i] = (2i + 1) (X, Y). The last entry holds 2 (X, Y) until its own turn. */
static void list_odd_multiples(Work *w, Number odd[MULTIPLES][3]) {
    static const Step set_a_to_one[] = {MUL(A, ONE, TO_MONT), END};
    run(w, set_a_to_one, &mod_p);
    copy_numbers(odd[0], &w->r[X], 3);
    run_in_field(w, double_sum);
    copy_numbers(odd[MULTIPLES - 1], &w->r[X], 3);
    copy_numbers(&w->r[X], odd[0], 3);
    for (int i = 1; i < MULTIPLES; i++) {
        copy_numbers(&w->r[B], odd[MULTIPLES - 1], 3);
        add_vartime(w, 0, 0);
        copy_numbers(odd[i], &w->r[X], 3);
    }
}

/* (X, Y, A) = K * (X, Y) + U * G, where the comb shares the last doublings. Returns 0 if that is
 * the point at infinity. */
JST_NOINLINE static int sum_multiples_vartime(Work *w) {
    Number odd[MULTIPLES][3];
    int8_t digits[BITS + 1];
    recode_vartime(digits, w->r[K]);
    list_odd_multiples(w, odd);
    const uint32_t opposite = prepare_comb(w, w->r[U]);

    subtract(w->r[A], w->r[A], w->r[A]);
    for (unsigned i = BITS + 1; i-- > 0;) {
        const int digit = (int)digits[i];
        if (digit) {
            copy_numbers(&w->r[B], odd[(digit < 0 ? -digit : digit) >> 1], 3);
            add_vartime(w, digit < 0, 0);
        }
        for (unsigned block = 0; block < COMB_BLOCKS && i < COLUMNS; block++) {
            const uint32_t entry = read_comb(w->r[U], block, i);
            copy_numbers(&w->r[B], comb_table[2 * (size_t)block][entry % ENTRIES], 1);
            copy_numbers(&w->r[C], comb_table[2 * (size_t)block + 1][entry % ENTRIES], 1);
            add_vartime(w, entry / ENTRIES ^ opposite, 1);
        }
        if (i > 0) {
            run_in_field(w, double_sum);
        }
    }
    return (int)is_nonzero(w->r[A]);
}

/* Whether the sum's x is congruent modulo n to the one that the signature claims. It is then that
 * value or n more, and comparing with those spares an inversion. */
static int has_claimed_x_vartime(Work *w) {
    /* clang-format off */
    static const Step claim[] = {CLAIM_X, END};
    static const Step x_differs[] = {
        MUL(E, B, TO_MONT), SQUARE(F, A), MUL(E, E, F), SUB(E, E, X), END};
    /* clang-format on */
    uint32_t *x = w->r[B];
    run(w, claim, &mod_n);
    while (run(w, x_differs, &mod_p)) {
        if (add_if(x, x, mod_n.m, 1) || !subtract(w->r[F], x, mod_p.m)) {
            return 0;
        }
    }
    return 1;
}
