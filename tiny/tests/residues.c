/* Reaches the private arithmetic through a second copy of the library, under other names. */
#include "residues.h"

#define jst_keygen copy_keygen
#define jst_public_key copy_public_key
#define jst_ecdh copy_ecdh
#define jst_sign copy_sign
#define jst_verify copy_verify
#define jst_internal_multiply copy_multiply
#define jst_internal_hedge copy_hedge
#define jst_internal_verify copy_verify_once
#define jst_internal_wipe copy_wipe
#include "jadeseal_tiny.c" /* NOLINT(bugprone-suspicious-include) */

int test_residues(uint8_t results[128], const uint8_t a[32], const uint8_t b[32], uint32_t use_n) {
    static const Step formula[] = {MUL(A, X, Y), MUL(B, Y, X), COPY(X, X),
                                   ADD(C, X, Y), SUB(D, X, Y), END};
    Work w;
    from_bytes(w.r[X], a, BYTES);
    from_bytes(w.r[Y], b, BYTES);
    run(&w, formula, use_n ? &mod_n : &mod_p);
    to_bytes(results, PAIR_BYTES, &w.r[A]);
    to_bytes(results + PAIR_BYTES, PAIR_BYTES, &w.r[C]);
    return 0;
}

int test_inverse(uint8_t result[32], const uint8_t a[32], uint32_t use_n) {
    static const Step formula[] = {INVERT(A, X), END};
    Work w;
    from_bytes(w.r[X], a, BYTES);
    run(&w, formula, use_n ? &mod_n : &mod_p);
    to_bytes(result, BYTES, &w.r[A]);
    return 0;
}

#ifdef JADESEAL_TINY_FAST
int test_field(uint8_t results[160], const uint8_t a[32], const uint8_t b[32]) {
    static const Step formula[] = {MUL(A, X, Y), SQUARE(B, X), ADD(C, X, Y),
                                   SUB(D, X, Y), HALF(E, X),   END};
    Work w;
    from_bytes(w.r[X], a, BYTES);
    from_bytes(w.r[Y], b, BYTES);
    run_in_field(&w, formula);
    to_bytes(results, 5 * (size_t)BYTES, &w.r[A]);
    return 0;
}
#endif
