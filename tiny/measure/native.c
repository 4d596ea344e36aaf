/* The small profile's ladder and interpreter on the host, for native.py. */
#include "jadeseal_tiny.c" /* NOLINT(bugprone-suspicious-include) */

const size_t native_work_bytes = sizeof(Work);

void native_multiply_point(Work *w);
uint32_t native_run(Work *w, const Step *formula, int use_n);

void native_multiply_point(Work *w) {
    multiply_point(w);
}

uint32_t native_run(Work *w, const Step *formula, int use_n) {
    return run(w, formula, use_n ? &mod_n : &mod_p);
}
