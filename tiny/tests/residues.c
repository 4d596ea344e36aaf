/* Reaches the private arithmetic through a second copy of the library, under other names. */
#include "residues.h"

#define jst_keygen copy_keygen
#define jst_public_key copy_public_key
#define jst_ecdh copy_ecdh
#define jst_sign copy_sign
#define jst_verify copy_verify
#define jst_internal_multiply copy_multiply
#define jst_internal_hedge copy_hedge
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
