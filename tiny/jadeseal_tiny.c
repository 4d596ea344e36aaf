/* Key generation, ECDH and signatures on P-256 or SM2, for microcontrollers.
 * SPDX-License-Identifier: MIT OR Apache-2.0
 *
 * The file reads bottom-up; each layer uses only those before it.
 *   1. Words     multiply-accumulate, in four variants
 *   2. Numbers   256 bits in eight words
 *   3. Residues  Montgomery arithmetic modulo p or n
 *   4. Formulas  a register machine that spends two bytes of flash on each modular operation
 *   5. Points    validation, the ladder and one addition
 *   6. Schemes   keys, ECDH and signatures
 *   7. Interface argument checks and wiping
 *
 * JADESEAL_TINY_FAST and JADESEAL_TINY_HARDENED replace some functions by those in fast/ and in
 * hardened.h. Without them, this file and its header stand alone.
 *
 * No branch or address depends on a secret, except through JST_DECLASSIFY.
 */
#define JADESEAL_TINY_INTERNAL
#include "jadeseal_tiny.h"

#if defined(JADESEAL_TINY_P256) == defined(JADESEAL_TINY_SM2)
#error "define exactly one of JADESEAL_TINY_P256 and JADESEAL_TINY_SM2"
#endif

/* ---- 1. Words ---- */

/* OPAQUE makes the optimiser forget what it knows of a variable; without it, volatile does. */
#if defined(__GNUC__)
#define INLINE inline __attribute__((always_inline, unused))
#define OPAQUE(variable) __asm__("" : "+r"(variable))
typedef uint32_t OpaqueWord;
#else
#define INLINE inline
#define OPAQUE(variable) ((void)0)
typedef volatile uint32_t OpaqueWord;
#endif

#if defined(__GNUC__) && defined(__arm__) && defined(__ARM_ARCH_PROFILE) && \
    !defined(JADESEAL_TINY_NO_ASM)
#define ARM_ASSEMBLY
#endif

/* Turns 0 or 1 into all zeros or all ones, hiding that from the optimiser lest it branch. */
static INLINE uint32_t mask_of(uint32_t bit) {
    OpaqueWord mask = 0U - bit;
    OPAQUE(mask);
    return mask;
}

/* Returns 1 or 0. Clang turns the plain expression into a branch on Cortex-M0. */
static INLINE uint32_t word_is_nonzero(uint32_t word) {
    OpaqueWord negated = 0U - word;
    OPAQUE(negated);
    return (word | negated) >> 31;
}

/* multiply_add sets high:low = a * b + low + high, which always fits in 64 bits. */
#if defined(ARM_ASSEMBLY) && defined(__ARM_FEATURE_DSP)

/* Cortex-M4 and Cortex-A have an instruction for it. */
#define WIDE_MULTIPLIER
static INLINE void multiply_add(uint32_t *low, uint32_t *high, uint32_t a, uint32_t b) {
    __asm__("umaal %0, %1, %2, %3" : "+r"(*low), "+r"(*high) : "r"(a), "r"(b));
}

#elif defined(JADESEAL_TINY_MUL32)

/* The user vouches that 32x32->64-bit multiplication takes constant time. */
#define WIDE_MULTIPLIER
static INLINE void multiply_add(uint32_t *low, uint32_t *high, uint32_t a, uint32_t b) {
    const uint64_t sum = (uint64_t)a * b + *low + *high;
    *low = (uint32_t)sum;
    *high = (uint32_t)(sum >> 32);
}

#elif defined(__riscv) && !defined(__riscv_mul) && !defined(__riscv_zmmul)

/* Without a multiplier, `*` would call the compiler's routine, which branches on each bit.
 * The product's bits enter `bottom` from above; `top` + a needs 33 bits. */
JST_NOINLINE static void multiply_add(uint32_t *low, uint32_t *high, uint32_t a, uint32_t b) {
    uint32_t top = *high;
    uint32_t bottom = 0;
    for (int i = 0; i < 32; i++, b >>= 1) {
        const uint32_t sum = top + (a & mask_of(b & 1));
        bottom = bottom >> 1 | sum << 31;
        top = sum >> 1 | (uint32_t)(sum < top) << 31;
    }
    *low += bottom;
    *high = top + (*low < bottom);
}

#else

/* Each sum is at most (2^16 - 1)^2 + 2 * (2^16 - 1) = 2^32 - 1, so nothing carries. */
static INLINE void multiply_add(uint32_t *low, uint32_t *high, uint32_t a, uint32_t b) {
    const uint32_t half = 0xFFFFU;
    const uint32_t bottom = (a & half) * (b & half) + (*low & half) + (*high & half);
    const uint32_t left = (a >> 16) * (b & half) + (*low >> 16) + (bottom >> 16);
    const uint32_t right = (a & half) * (b >> 16) + (*high >> 16) + (left & half);
    *low = right << 16 | (bottom & half);
    *high = (a >> 16) * (b >> 16) + (left >> 16) + (right >> 16);
}

#endif

#if defined(WIDE_MULTIPLIER) && (defined(__clang__) || (defined(__GNUC__) && __GNUC__ >= 8))
#define UNROLL _Pragma("GCC unroll 9")
#else
#define UNROLL
#endif

/* a * b mod 2^32. */
static INLINE uint32_t low_product(uint32_t a, uint32_t b) {
#if defined(WIDE_MULTIPLIER) || defined(ARM_ASSEMBLY)
    return a * b;
#else
    uint32_t low = 0;
    uint32_t high = 0;
    multiply_add(&low, &high, a, b);
    return low;
#endif
}

/* ---- 2. Numbers: least significant word first; z may be, or start before, an operand ---- */

enum { WORDS = 8, BYTES = 32, PAIR_BYTES = 64, BITS = 256 };
typedef uint32_t Number[WORDS];

/* add_if sets z = a + b if `bit` is 1, and z = a if it is 0. It returns the carry.
 * subtract sets z = a - b. It returns the borrow, which is 1 exactly when a < b. */
#ifdef ARM_ASSEMBLY

/* C cannot name the carry flag, and the detour takes several times as long. */
#define TWICE(text) text text
#define EACH_WORD(text) \
    TWICE(TWICE(TWICE("ldm %[a]!, {r4}\n ldm %[b]!, {r5}\n" text "\n stm %[z]!, {r4}\n")))

JST_NOINLINE static uint32_t add_if(Number z, const Number a, const Number b, uint32_t bit) {
    __asm__ volatile(".syntax unified\n rsbs %[c], %[c], #0\n adds %[z], #0\n" /* clears carry */
                     EACH_WORD("ands r5, %[c]\n adcs r4, r5") "movs %[c], #0\n adcs %[c], %[c]"
                     : [z] "+l"(z), [a] "+l"(a), [b] "+l"(b), [c] "+l"(bit)
                     :
                     : "r4", "r5", "cc", "memory");
    return bit;
}

JST_NOINLINE static uint32_t subtract(Number z, const Number a, const Number b) {
    uint32_t mask;
    __asm__ volatile(".syntax unified\n subs %[z], #0\n" /* clears borrow */
                     EACH_WORD("sbcs r4, r5") "sbcs %[c], %[c]"
                     : [z] "+l"(z), [a] "+l"(a), [b] "+l"(b), [c] "=l"(mask)
                     :
                     : "r4", "r5", "cc", "memory");
    return 0U - mask;
}

#else

static uint32_t add_if(Number z, const Number a, const Number b, uint32_t bit) {
    const uint32_t mask = mask_of(bit);
    uint32_t carry = 0;
    for (int i = 0; i < WORDS; i++) {
        const uint32_t x = a[i];
        const uint32_t y = b[i] & mask;
        z[i] = x + y + carry;
        carry = ((x & y) | ((x | y) & ~z[i])) >> 31;
    }
    return carry;
}

static uint32_t subtract(Number z, const Number a, const Number b) {
    uint32_t borrow = 0;
    for (int i = 0; i < WORDS; i++) {
        const uint32_t x = a[i];
        const uint32_t y = b[i];
        z[i] = x - y - borrow;
        borrow = ((~x & y) | ((~x | y) & z[i])) >> 31;
    }
    return borrow;
}

#endif

static INLINE void copy(Number z, const Number a) {
    add_if(z, a, a, 0);
}

static void swap_if(Number a, Number b, uint32_t bit) {
    const uint32_t mask = mask_of(bit);
    for (int i = 0; i < WORDS; i++) {
        const uint32_t change = (a[i] ^ b[i]) & mask;
        a[i] ^= change;
        b[i] ^= change;
    }
}

static uint32_t is_nonzero(const Number a) {
    uint32_t any = 0;
    for (int i = 0; i < WORDS; i++) {
        any |= a[i];
    }
    return word_is_nonzero(any);
}

static uint32_t bit_of(const Number a, unsigned index) {
    return a[index >> 5] >> (index & 31) & 1;
}

/* Reads a big-endian number from the first `len` bytes, or the first 32 if there are more. */
static void from_bytes(Number z, const uint8_t *bytes, size_t len) {
    for (size_t i = BYTES; i-- > 0;) {
        z[i >> 2] = (i & 3) == 3 ? 0 : z[i >> 2] << 8;
        z[i >> 2] |= i < len ? *bytes++ : 0U;
    }
}

/* Writes one number or, if len is 64, two adjacent ones. */
JST_NOINLINE static void to_bytes(uint8_t *bytes, size_t len, Number *numbers) {
    for (size_t i = 0; i < len; i++) {
        bytes[i] = (uint8_t)(numbers[i >> 5][~i >> 2 & 7] >> (8 * (~i & 3)));
    }
}

/* ---- 3. Residues: fully reduced; the Montgomery form of x is x * 2^256 mod m ---- */

typedef struct {
    Number m;             /* a prime between 2^256 - 2^225 and 2^256 */
    Number to_montgomery; /* 2^512 mod m */
    uint32_t clearing;    /* -1/m mod 2^32 */
} Modulus;

/* Both curves are y^2 = x^3 - 3x + b modulo p, with a generator G of prime order n. */
/* clang-format off */
#define NUMBER(w7, w6, w5, w4, w3, w2, w1, w0) {w0, w1, w2, w3, w4, w5, w6, w7}
#ifdef JADESEAL_TINY_P256
static const Modulus mod_p = {
    NUMBER(0xFFFFFFFF, 0x00000001, 0x00000000, 0x00000000,
           0x00000000, 0xFFFFFFFF, 0xFFFFFFFF, 0xFFFFFFFF),
    NUMBER(0x00000004, 0xFFFFFFFD, 0xFFFFFFFF, 0xFFFFFFFE,
           0xFFFFFFFB, 0xFFFFFFFF, 0x00000000, 0x00000003), 1};
static const Modulus mod_n = {
    NUMBER(0xFFFFFFFF, 0x00000000, 0xFFFFFFFF, 0xFFFFFFFF,
           0xBCE6FAAD, 0xA7179E84, 0xF3B9CAC2, 0xFC632551),
    NUMBER(0x66E12D94, 0xF3D95620, 0x2845B239, 0x2B6BEC59,
           0x4699799C, 0x49BD6FA6, 0x83244C95, 0xBE79EEA2), 0xEE00BC4F};
#define CURVE_B  NUMBER(0x5AC635D8, 0xAA3A93E7, 0xB3EBBD55, 0x769886BC, \
                        0x651D06B0, 0xCC53B0F6, 0x3BCE3C3E, 0x27D2604B)
#define CURVE_GX NUMBER(0x6B17D1F2, 0xE12C4247, 0xF8BCE6E5, 0x63A440F2, \
                        0x77037D81, 0x2DEB33A0, 0xF4A13945, 0xD898C296)
#define CURVE_GY NUMBER(0x4FE342E2, 0xFE1A7F9B, 0x8EE7EB4A, 0x7C0F9E16, \
                        0x2BCE3357, 0x6B315ECE, 0xCBB64068, 0x37BF51F5)
#else
static const Modulus mod_p = {
    NUMBER(0xFFFFFFFE, 0xFFFFFFFF, 0xFFFFFFFF, 0xFFFFFFFF,
           0xFFFFFFFF, 0x00000000, 0xFFFFFFFF, 0xFFFFFFFF),
    NUMBER(0x00000004, 0x00000002, 0x00000001, 0x00000001,
           0x00000002, 0xFFFFFFFF, 0x00000002, 0x00000003), 1};
static const Modulus mod_n = {
    NUMBER(0xFFFFFFFE, 0xFFFFFFFF, 0xFFFFFFFF, 0xFFFFFFFF,
           0x7203DF6B, 0x21C6052B, 0x53BBF409, 0x39D54123),
    NUMBER(0x1EB5E412, 0xA22B3D3B, 0x620FC84C, 0x3AFFE0D4,
           0x3464504A, 0xDE6FA2FA, 0x901192AF, 0x7C114F20), 0x72350975};
#define CURVE_B  NUMBER(0x28E9FA9E, 0x9D9F5E34, 0x4D5A9E4B, 0xCF6509A7, \
                        0xF39789F5, 0x15AB8F92, 0xDDBCBD41, 0x4D940E93)
#define CURVE_GX NUMBER(0x32C4AE2C, 0x1F198119, 0x5F990446, 0x6A39C994, \
                        0x8FE30BBF, 0xF2660BE1, 0x715A4589, 0x334C74C7)
#define CURVE_GY NUMBER(0xBC3736A2, 0xF4F6779C, 0x59BDCEE3, 0x6B692153, \
                        0xD0A9877C, 0xC62A4740, 0x02DF32E5, 0x2139F0A0)
#endif
/* clang-format on */

/* z = carry:a mod m, where carry:a is below 2m. A carry of 1 implies a borrow of 1. */
static void reduce_once(Number z, const Number a, uint32_t carry, const Modulus *mod) {
    const uint32_t borrow = subtract(z, a, mod->m);
    add_if(z, z, mod->m, borrow - carry);
}

/* mod_multiply sets z = a * b / 2^256 mod m; one of a and b may be unreduced. Each round adds
 * a[i] * b and the multiple q * m that clears the lowest word, then drops that word. Between
 * rounds the sum is top:t, below b + m. */
#ifdef WIDE_MULTIPLIER

/* Unrolled, t stays in registers, and moves down a word at no cost. */
JST_NOINLINE static void mod_multiply(Number z, const Number a, const Number b,
                                      const Modulus *mod) {
    Number t = {0};
    uint32_t top = 0;
    for (int i = 0; i < WORDS; i++) {
        uint32_t carry = 0;
        uint32_t dropped = 0;
        UNROLL for (int j = 0; j < WORDS; j++) {
            multiply_add(&t[j], &carry, a[i], b[j]);
        }
        const uint32_t q = low_product(t[0], mod->clearing);
        multiply_add(&dropped, &t[0], q, mod->m[0]);
        UNROLL for (int j = 1; j < WORDS; j++) {
            multiply_add(&t[j - 1], &t[j], q, mod->m[j]);
        }
        multiply_add(&t[WORDS - 1], &top, carry, 1);
        OPAQUE(b); /* or GCC copies both to the stack before the loop */
        OPAQUE(mod);
    }
    UNROLL for (int j = 0; j < WORDS; j++) {
        z[j] = t[j];
    }
    reduce_once(z, z, top, mod);
}

#else

/* Sets the nine words of t to its low eight plus a * b. */
JST_NOINLINE static void multiply_row(uint32_t t[WORDS + 1], uint32_t a, const Number b) {
#ifdef ARM_ASSEMBLY
    /* Cortex-M0 has no long multiplication, and Cortex-M3's ends early on small operands.
     * The halves of a live in ip and lr, and its register becomes the carry. */
    __asm__ volatile(".syntax unified\n"
                     "uxth r3, %[c];  mov ip, r3;  lsrs r3, %[c], #16;  mov lr, r3\n"
                     "movs r3, #32;  add r3, %[b];  mov r8, r3;  movs %[c], #0\n"
                     "1: ldm %[b]!, {r3};  uxth r4, r3;  lsrs r3, r3, #16\n"
                     "mov  r5, ip;  muls r5, r4, r5\n" /* low a * low b */
                     "mov  r6, lr;  muls r4, r6, r4\n" /* high a * low b */
                     "muls r6, r3, r6\n"               /* high a * high b */
                     "adds r5, %[c];  movs %[c], #0;  adcs r6, %[c];  ldr %[c], [%[t]]\n"
                     "adds r5, %[c];  movs %[c], #0;  adcs %[c], r6\n"
                     "mov  r6, ip;  muls r3, r6, r3\n" /* low a * high b */
                     "lsls r6, r4, #16;  lsrs r4, r4, #16;  adds r5, r6;  adcs %[c], r4\n"
                     "lsls r6, r3, #16;  lsrs r3, r3, #16;  adds r5, r6;  adcs %[c], r3\n"
                     "stm  %[t]!, {r5};  cmp %[b], r8;  bne 1b;  str %[c], [%[t]]"
                     : [t] "+l"(t), [c] "+l"(a), [b] "+l"(b)
                     :
                     : "r3", "r4", "r5", "r6", "r8", "ip", "lr", "cc", "memory");
#else
    uint32_t carry = 0;
    for (int i = 0; i < WORDS; i++) {
        multiply_add(&t[i], &carry, a, b[i]);
    }
    t[WORDS] = carry;
#endif
}

/* Sets u[1..8] to (low + q * m) / 2^32, for the q that makes this exact. u[8] < 2^32 - 1. */
static INLINE void clear_word(uint32_t u[WORDS + 1], uint32_t low, const Modulus *mod) {
    if (mod == &mod_p) {
        /* Products are dear here, but q = low, and q * (p + 1) can be written down. */
        const uint32_t borrow = word_is_nonzero(low);
#ifdef JADESEAL_TINY_P256
        u[1] = u[2] = u[4] = u[5] = 0; /* p + 1 = 2^256 - 2^224 + 2^192 + 2^96 */
        u[3] = u[6] = low;
        u[7] = 0U - low;
#else
        u[1] = 0; /* p + 1 = 2^256 - 2^224 - 2^96 + 2^64 */
        u[2] = low;
        u[3] = 0U - low;
        u[4] = u[5] = u[6] = mask_of(borrow);
        u[7] = u[3] - borrow;
#endif
        u[8] = low - borrow;
    } else {
        subtract(u, mod->m, mod->m); /* zero, without linking memset */
        u[0] = low;
        multiply_row(u, low_product(low, mod->clearing), mod->m);
    }
}

JST_NOINLINE static void mod_multiply(Number z, const Number a, const Number b,
                                      const Modulus *mod) {
    uint32_t t[WORDS + 1];
    uint32_t u[WORDS + 1];
    uint32_t top = 0;
    subtract(t, b, b);
    for (int i = 0; i < WORDS; i++) {
        multiply_row(t, a[i], b);
        /* NOLINTNEXTLINE(clang-analyzer-core.CallAndMessage): it cannot see assembly write t */
        clear_word(u, t[0], mod);
        u[WORDS] += top;
        top = add_if(t, t + 1, u + 1, 1);
    }
    reduce_once(z, t, top, mod);
}

#endif

#ifdef JADESEAL_TINY_FAST

/* Returns 1 or 0. At -O0, GCC turns the plain expression into a comparison. */
static INLINE uint32_t word_is_even(uint32_t word) {
    OpaqueWord inverted = ~word;
    OPAQUE(inverted);
    return inverted & 1;
}

/* z = top:z / 2, rounded down. */
static void halve(Number z, uint32_t top) {
    for (int i = WORDS; i-- > 0;) {
        const uint32_t word = z[i];
        z[i] = word >> 1 | top << 31;
        top = word;
    }
}

#include "fast/invert.h"

#else

/* z = a^(m-2) = 1/a, both in Montgomery form. z must not be a. */
static void mod_invert(Number z, const Number a, const Modulus *mod) {
    copy(z, a);
    for (unsigned i = BITS - 1; i-- > 0;) {
        /* Taking 2 from m changes only its lowest word. */
        const uint32_t exponent = i < 32 ? mod->m[0] - 2 : mod->m[i >> 5];
        mod_multiply(z, z, z, mod);
        if (exponent >> (i & 31) & 1) {
            mod_multiply(z, z, a, mod);
        }
    }
}

#endif

/* ---- 4. Formulas ---- */

#if defined(JADESEAL_TINY_FAST) && defined(ARM_ASSEMBLY) && defined(__ARM_FEATURE_DSP) && \
    defined(__thumb2__)
#define THUMB2_FIELD
#endif

/* clang-format off */
/* Operands: the registers, then constants, which are in plain form. */
enum {
    X, Y,                 /* the current point, in Montgomery form */
    A, B, C, D, E, F,     /* scratch */
    K,                    /* the ladder's scalar */
    U, V,                 /* kept across a ladder */
    ONE, COEFF_B, GX, GY,
    TO_MONT,              /* multiply by this to enter Montgomery form, and by ONE to leave it */
    REGISTERS = ONE
};
/* clang-format on */

#ifdef JADESEAL_TINY_FAST
static const Number constants[] = {{1}, CURVE_B}; /* the comb's table stands for G */
#else
static const Number constants[] = {{1}, CURVE_B, CURVE_GX, CURVE_GY};
#endif

/* All that an operation holds, so that one loop wipes it. */
typedef struct {
    Number r[REGISTERS];
#ifdef JADESEAL_TINY_HARDENED
    Number blinding; /* in [1, p-1]: the factor by which the next multiplication scales its point */
    uint8_t drawn[BYTES];
    uint8_t results[2][PAIR_BYTES];
#endif
} Work;

/* A step is four nibbles: operation, result, left and right operand. */
typedef uint16_t Step;
enum { END, OP_MUL, OP_ADD, OP_SUB, OP_COPY, OP_INVERT, OP_HALF, OP_SQUARE };
#define STEP(op, z, a, b) ((op) << 12 | (z) << 8 | (a) << 4 | (b))
#define MUL(z, a, b) STEP(OP_MUL, z, a, b)
#define ADD(z, a, b) STEP(OP_ADD, z, a, b)
#define SUB(z, a, b) STEP(OP_SUB, z, a, b)
#define COPY(z, a) STEP(OP_COPY, z, a, a)
#define INVERT(z, a) STEP(OP_INVERT, z, a, a)
#define HALF(z, a) STEP(OP_HALF, z, a, a)
#ifdef THUMB2_FIELD
#define SQUARE(z, a) STEP(OP_SQUARE, z, a, a)
#define IS_PRODUCT(op) ((op) == OP_MUL || (op) == OP_SQUARE)
#else
#define SQUARE(z, a) MUL(z, a, a)
#define IS_PRODUCT(op) ((op) == OP_MUL)
#endif

static INLINE const uint32_t *operand(const Work *w, unsigned index, const Modulus *mod) {
    if (index < REGISTERS) {
        return w->r[index];
    }
    return index == TO_MONT ? mod->to_montgomery : constants[index - REGISTERS];
}

/* Runs a formula, and returns 1 if its last result is nonzero and 0 if not. */
static uint32_t run(Work *w, const Step *formula, const Modulus *mod) {
    uint32_t *z;
    do {
        const unsigned step = *formula++;
        const unsigned op = step >> 12;
        const uint32_t *a = operand(w, step >> 4 & 15, mod);
        const uint32_t *b = operand(w, step & 15, mod);
        z = w->r[step >> 8 & 15];
        if (IS_PRODUCT(op)) {
            mod_multiply(z, a, b, mod);
        } else if (op == OP_SUB) {
            add_if(z, z, mod->m, subtract(z, a, b));
        } else if (op == OP_INVERT) {
            mod_invert(z, a, mod);
#ifdef JADESEAL_TINY_FAST
        } else if (op == OP_HALF) {
            halve(z, add_if(z, a, mod->m, a[0] & 1));
#endif
        } else {
            reduce_once(z, z, add_if(z, a, b, op == OP_ADD), mod);
        }
    } while (*formula != END);
    return is_nonzero(z);
}

/* The loops run their formulas through run_in_field, which is quicker where it is assembly. */
#ifdef THUMB2_FIELD
#include "fast/thumb2.h"
#else
static INLINE void run_in_field(Work *w, const Step *formula) {
    run(w, formula, &mod_p);
}
#endif

/* Reads 32 bytes into a register, and returns 1 if they are below m and 0 if not. Spoils F. */
static uint32_t load(Work *w, int index, const uint8_t *bytes, const Modulus *mod) {
    from_bytes(w->r[index], bytes, BYTES);
    return subtract(w->r[F], w->r[index], mod->m);
}

/* ---- 5. Points ---- */

/* clang-format off */
static const Step leave_montgomery[] = {MUL(X, X, ONE), MUL(Y, Y, ONE), END};

/* Enters Montgomery form, and ends with x^3 - 3x + b - y^2. */
static const Step off_curve[] = {
    MUL(X, X, TO_MONT), MUL(Y, Y, TO_MONT),
    MUL(A, X, X), MUL(A, A, X), SUB(A, A, X), SUB(A, A, X), SUB(A, A, X),
    MUL(B, COEFF_B, TO_MONT), ADD(A, A, B), MUL(B, Y, Y), SUB(A, A, B), END};

/* The tangent at (X, Y) has slope C / E = (3x^2 - 3) / 2y. */
static const Step tangent[] = {
    MUL(A, X, X), MUL(B, ONE, TO_MONT), SUB(A, A, B), ADD(C, A, A), ADD(C, C, A),
    ADD(E, Y, Y), END};

/* The ladder is Hamburg's co-Z one ("Faster Montgomery and double-add ladders for short
 * Weierstrass curves"), at 11 multiplications a bit. For the base point P = (X, Y) and the bits
 * j read so far, P, Q = jP and R = -(j+1)P lie on one line, of slope m. With a common Z that is
 * never computed, the state is:
 *     A = (xQ - xP) Z^2    B = (xR - xP) Z^2    C = m Z    D = 2 yP Z^3
 * It starts from the tangent: Q = P, R = -2P, Z = 2 yP. */
static const Step ladder_start[] = {
    MUL(E, E, E), MUL(D, E, E),
    MUL(E, E, X), MUL(B, C, C), SUB(B, B, E), SUB(B, B, E), SUB(B, B, E),
    SUB(A, A, A), END};

/* (Q, R) becomes (Q - R, 2R), and Z gains the factor F. Neither curve has a point with y = 0,
 * so the only exception is Q = R, that is 2j + 1 = 0 mod n. */
static const Step ladder_step[] = {
    MUL(E, C, B), ADD(E, E, E), ADD(E, E, D),   /* E = 2 yR Z^3 */
    SUB(A, A, B), MUL(F, E, A),                 /* F = E (xQ - xR) Z^2 */
    SQUARE(A, A), SQUARE(E, E),
    MUL(B, B, A), MUL(C, C, F),                 /* 2R has slope C - B */
    MUL(D, D, F), MUL(D, D, A),
    ADD(F, C, E),                               /* Q - R has slope F */
    ADD(A, F, C), MUL(A, A, E),                 /* the new A, C, B and D */
    SUB(C, B, F),
    SQUARE(B, B), ADD(B, B, D),
    MUL(D, D, E), END};

/* (X, Y) = Q. Z comes from the curve's coefficient -3, as the usual way divides by xP, and both
 * curves have points with x = 0. */
static const Step ladder_finish[] = {
    MUL(E, C, C), SUB(E, E, A), SUB(E, E, B), MUL(E, E, E),     /* E = (3 xP Z^2)^2 */
    MUL(B, A, B), MUL(F, C, D), ADD(B, B, F),                   /* B = (3 xP^2 - 3) Z^4 */
    SUB(E, E, B), SUB(E, E, B), SUB(E, E, B),                   /* E = 9 Z^4 */
    MUL(E, E, Y), ADD(E, E, E), INVERT(F, E),
    ADD(E, D, D), ADD(E, E, E), ADD(E, E, E), ADD(E, E, D),
    MUL(F, F, E),                                               /* F = 1 / Z */
    MUL(A, A, F), MUL(A, A, F), ADD(X, X, A),
    MUL(A, A, F), MUL(A, A, C), ADD(Y, Y, A), END};

#ifdef JADESEAL_TINY_HARDENED
/* The starting state's Z gains the factor F. */
static const Step ladder_scale[] = {
    MUL(C, C, F), MUL(E, F, F), MUL(B, B, E), MUL(E, E, F), MUL(D, D, E), END};
#endif
/* clang-format on */

/* Reads a public point into (X, Y), and returns whether it lies on the curve. */
static int load_point(Work *w, const uint8_t *bytes) {
    return load(w, X, bytes, &mod_p) && load(w, Y, bytes + BYTES, &mod_p) &&
           !run(w, off_curve, &mod_p);
}

/* (X, Y) = K * (X, Y), for K in [1, n-1]. Spoils K and the scratch registers.
 *
 * A scalar of 2^255 or more is negated along with the point, so 0 < k < 0.51n. The ladder then
 * reads 3n + k, which always has 258 bits. Its proper prefixes j lie in [(3n+1)/2, 1.76n], in
 * [0.74n, 0.88n] or below 0.44n. None is (n-1)/2 mod n, so no step meets its exception. */
JST_NOINLINE static void multiply_point(Work *w) {
    uint32_t *k = w->r[K];
    const uint32_t negate = bit_of(k, BITS - 1);
    subtract(w->r[A], mod_n.m, k);
    swap_if(k, w->r[A], negate);
    subtract(w->r[A], mod_p.m, w->r[Y]);
    swap_if(w->r[Y], w->r[A], negate);

    /* The carries sum to 2 or 3: the leading 1 that the start stands for, and bit 256. */
    uint32_t bit = 0;
    for (int i = 0; i < 3; i++) {
        bit ^= add_if(k, k, mod_n.m, 1);
    }
    run(w, tangent, &mod_p);
    run_in_field(w, ladder_start);
#ifdef JADESEAL_TINY_HARDENED
    copy(w->r[F], w->blinding);
    run_in_field(w, ladder_scale);
#endif

    /* A step reads a 1; with Q and R exchanged before and after, it reads a 0. */
    uint32_t previous = 1;
    for (unsigned i = BITS + 1; i-- > 0;) {
        swap_if(w->r[A], w->r[B], bit ^ previous);
        run_in_field(w, ladder_step);
        previous = bit;
        bit = i > 0 ? bit_of(k, i - 1) : 1;
    }
    swap_if(w->r[A], w->r[B], bit ^ previous);
    run(w, ladder_finish, &mod_p);
}

#ifdef JADESEAL_TINY_FAST
#include "fast/comb.h"
#else

/* clang-format off */
static const Step take_generator[] = {MUL(X, GX, TO_MONT), MUL(Y, GY, TO_MONT), END};
static const Step rise_to_saved[] = {SUB(C, V, Y), END};
static const Step run_to_saved[] = {SUB(E, U, X), END};
/* X = the x of (X, Y) + (U, V), where the line through them has slope C / E. */
static const Step add_saved[] = {
    INVERT(F, E), MUL(C, C, F), MUL(C, C, C), SUB(C, C, U), SUB(X, C, X), END};
/* clang-format on */

/* (X, Y) = K * G. */
static void multiply_generator(Work *w) {
    run(w, take_generator, &mod_p);
    multiply_point(w);
}

/* X = the x of (X, Y) + (U, V). Returns 0 if the sum is the point at infinity. */
static int add_points_vartime(Work *w) {
    const uint32_t y_differs = run(w, rise_to_saved, &mod_p);
    if (!run(w, run_to_saved, &mod_p)) {
        if (y_differs) {
            return 0;
        }
        run(w, tangent, &mod_p);
    }
    run(w, add_saved, &mod_p);
    return 1;
}

#endif

/* ---- 6. Schemes ---- */

/* These formulas work modulo n. X is a plain x coordinate and E the digest, both unreduced.
 *   sign_r         from the nonce U: r in A, ending in zero if the nonce is unusable
 *   sign_s         with the private key V: s in B
 *   verify_scalars from r in A and s in B: the multiples of G in U and of the public key in K
 *   CLAIM_X        from r in B: in B, the x that the verifier's sum must have
 * COPY reduces, and a product of one plain and one Montgomery factor is plain. */
/* clang-format off */
#ifdef JADESEAL_TINY_P256
/* r = x, s = (e + r d) / k. A verifier computes (e/s) G + (r/s) Q. */
static const Step sign_r[] = {COPY(A, X), END};
static const Step sign_s[] = {
    MUL(B, A, TO_MONT), MUL(B, B, V), COPY(E, E), ADD(B, B, E),
    MUL(C, U, TO_MONT), INVERT(D, C), MUL(B, B, D), END};
static const Step verify_scalars[] = {
    MUL(B, B, TO_MONT), INVERT(C, B), MUL(U, E, C), MUL(K, A, C), END};
#define CLAIM_X COPY(B, B)
#define DIGEST_LENGTH_OK(len) ((len) > 0)
#define HAS_MULTIPLE_OF_G(w) is_nonzero((w)->r[U]) /* none if the digest is 0 mod n */
#else
/* r = e + x, s = (k + r) / (1 + d) - r. A verifier computes s G + (r + s) Q. */
static const Step sign_r[] = {
    COPY(X, X), COPY(E, E), ADD(A, X, E), ADD(B, A, U), MUL(C, A, B), END};
static const Step sign_s[] = {
    ADD(C, V, ONE), MUL(C, C, TO_MONT), INVERT(D, C), MUL(B, B, D), SUB(B, B, A), END};
static const Step verify_scalars[] = {COPY(U, B), ADD(K, A, B), END};
#define CLAIM_X COPY(E, E), SUB(B, B, E)
static const Step key_plus_one[] = {ADD(A, K, ONE), END};
#define DIGEST_LENGTH_OK(len) ((len) == BYTES)
#define HAS_MULTIPLE_OF_G(w) 1
#endif
static const Step keep_key[] = {COPY(V, K), END};
static const Step keep_nonce[] = {COPY(U, K), END};
/* clang-format on */

/* A sound generator needs a second draw once in 2^32 calls, so more than this means it is stuck. */
enum { DRAWS = 4 };

/* Reads 32 bytes into a register, and returns 1 if they are in [1, n-1] and 0 if not. */
static uint32_t load_scalar(Work *w, int index, const uint8_t *bytes) {
    const uint32_t below_n = load(w, index, bytes, &mod_n);
    return below_n & is_nonzero(w->r[index]);
}

/* Reads a private key or a nonce into K, and returns whether it is in range. */
static uint32_t load_secret(Work *w, const uint8_t *bytes) {
    uint32_t valid = load_scalar(w, K, bytes);
#ifdef JADESEAL_TINY_SM2
    valid &= run(w, key_plus_one, &mod_n);
#endif
    /* The caller is told of a bad key, and a bad draw is discarded. */
    JST_DECLASSIFY(valid);
    return valid;
}

#ifdef JST_LINKED_HEDGE
__attribute__((weak)) void jst_internal_hedge(uint8_t nonce[32], const uint8_t *priv,
                                              const uint8_t *digest) {
    (void)nonce, (void)priv, (void)digest;
}
#endif

/* Where there is a hash, turns the random bytes in A into H(bytes || priv || digest). That nonce
 * stays secret, and differs between digests, whatever the generator does. Spoils B, C and D. */
static INLINE void hedge(Work *w, const uint8_t *priv, const uint8_t *digest, size_t len) {
    uint8_t *bytes = (uint8_t *)w->r + A * sizeof(Number);
#if defined(JADESEAL_TINY_HASH)
    const size_t total = PAIR_BYTES + (len < BYTES ? len : BYTES);
    for (size_t i = BYTES; i < total; i++) {
        bytes[i] = i < PAIR_BYTES ? *priv++ : *digest++;
    }
    jst_hash((uint8_t *)w->r[D], bytes, total);
    copy(w->r[A], w->r[D]);
#elif defined(JST_LINKED_HEDGE)
    (void)len;
    jst_internal_hedge(bytes, priv, digest);
#else
    (void)bytes, (void)priv, (void)digest, (void)len;
#endif
}

/* Reads the bytes in A as a secret into U, and sets (X, Y) to its plain multiple of G. Returns
 * whether it is in range. */
static int derive_key_pair(Work *w) {
    if (!load_secret(w, (const uint8_t *)w->r[A])) {
        return 0;
    }
    run(w, keep_nonce, &mod_n);
    multiply_generator(w);
    run(w, leave_montgomery, &mod_p);
    return 1;
}

/* With the key in V and the nonce's pair in U and X, writes the signature if the nonce allows one,
 * and returns whether it did. */
static INLINE uint32_t finish_signature(Work *w, uint8_t *sig, const uint8_t *digest, size_t len) {
    from_bytes(w->r[E], digest, len);
    uint32_t usable = run(w, sign_r, &mod_n);
    usable &= run(w, sign_s, &mod_n);
    /* A rejected nonce is discarded, so a retry says nothing about the next. */
    JST_DECLASSIFY(usable);
    if (usable) {
        to_bytes(sig, PAIR_BYTES, &w->r[A]);
    }
    return usable;
}

/* Writes x, and y if len is 64, of priv * pub, or of priv * G if pub is null. */
JST_NOINLINE static int multiply_once(Work *w, uint8_t *out, size_t len, const uint8_t *priv,
                                      const uint8_t *pub) {
    if (!load_secret(w, priv)) {
        return JST_ERROR_PRIVATE_KEY;
    }
    if (!pub) {
        multiply_generator(w);
    } else if (load_point(w, pub)) {
        multiply_point(w);
    } else {
        return JST_ERROR_PUBLIC_KEY;
    }
    run(w, leave_montgomery, &mod_p);
    to_bytes(out, len, &w->r[X]);
    return JST_OK;
}

#ifdef JADESEAL_TINY_HARDENED
#include "hardened.h"
#else
#define multiply multiply_once

JST_NOINLINE static int keygen(Work *w, uint8_t *priv, uint8_t *pub) {
    for (int i = 0; i < DRAWS && jst_random((uint8_t *)w->r[A], BYTES) == 0; i++) {
        if (derive_key_pair(w)) {
            to_bytes(priv, BYTES, &w->r[U]);
            to_bytes(pub, PAIR_BYTES, &w->r[X]);
            return JST_OK;
        }
    }
    return JST_ERROR_RANDOM;
}

JST_NOINLINE static int sign(Work *w, uint8_t *sig, const uint8_t *priv, const uint8_t *digest,
                             size_t len) {
    if (!load_secret(w, priv)) {
        return JST_ERROR_PRIVATE_KEY;
    }
    run(w, keep_key, &mod_n);
    for (int i = 0; i < DRAWS && jst_random((uint8_t *)w->r[A], BYTES) == 0; i++) {
        hedge(w, priv, digest, len);
        if (derive_key_pair(w) && finish_signature(w, sig, digest, len)) {
            return JST_OK;
        }
    }
    return JST_ERROR_RANDOM;
}

#endif

#ifdef JADESEAL_TINY_FAST
#include "fast/verify.h"
#else

/* X = the plain x of K * (X, Y) + U * G. Returns 0 if that is the point at infinity. */
static INLINE int sum_multiples_vartime(Work *w) {
    static const Step keep_point[] = {COPY(K, U), COPY(U, X), COPY(V, Y), END};
#ifdef JADESEAL_TINY_HARDENED
    copy(w->blinding, constants[0]); /* nothing here is secret */
#endif
    multiply_point(w);
    if (HAS_MULTIPLE_OF_G(w)) {
        run(w, keep_point, &mod_p);
        multiply_generator(w);
        if (!add_points_vartime(w)) {
            return 0;
        }
    }
    run(w, leave_montgomery, &mod_p);
    return 1;
}

/* Whether that x is congruent modulo n to the one that the signature claims. */
static INLINE int has_claimed_x_vartime(Work *w) {
    static const Step x_differs[] = {CLAIM_X, COPY(X, X), SUB(X, X, B), END};
    return !run(w, x_differs, &mod_n);
}

#endif

static int verify_vartime(Work *w, const uint8_t *sig, const uint8_t *pub, const uint8_t *digest,
                          size_t len) {
    if (!load_point(w, pub)) {
        return JST_ERROR_PUBLIC_KEY;
    }
    from_bytes(w->r[E], digest, len);
    if (!load_scalar(w, A, sig) || !load_scalar(w, B, sig + BYTES) ||
        !run(w, verify_scalars, &mod_n) || !sum_multiples_vartime(w)) {
        return JST_ERROR_SIGNATURE;
    }
    from_bytes(w->r[B], sig, BYTES);
#ifdef JADESEAL_TINY_SM2
    from_bytes(w->r[E], digest, len);
#endif
    return has_claimed_x_vartime(w) ? JST_OK : JST_ERROR_SIGNATURE;
}

/* ---- 7. Interface ---- */

/* No less than the stack that the layers above use, beyond Work, for saved registers and partial
 * products. Small builds for Arm get a close fit; the rest get room to spare. */
#ifndef JADESEAL_TINY_WIPE_BYTES
#if !defined(ARM_ASSEMBLY) || !defined(__OPTIMIZE_SIZE__)
#ifdef JADESEAL_TINY_FAST
#define JADESEAL_TINY_WIPE_BYTES 1280
#else
#define JADESEAL_TINY_WIPE_BYTES 768
#endif
#elif defined(JADESEAL_TINY_FAST) || defined(JADESEAL_TINY_HASH)
#define JADESEAL_TINY_WIPE_BYTES 768
#elif defined(JADESEAL_TINY_HARDENED)
#define JADESEAL_TINY_WIPE_BYTES 464
#elif defined(WIDE_MULTIPLIER)
#define JADESEAL_TINY_WIPE_BYTES 272
#else
#define JADESEAL_TINY_WIPE_BYTES 336
#endif
#endif

/* Its own frame lies over the dead frames of the call before it. */
JST_NOINLINE int jst_internal_wipe(void *secrets, size_t len, int status) {
    volatile uint32_t frames[(JADESEAL_TINY_WIPE_BYTES + 3) >> 2];
    for (size_t i = 0; i < sizeof frames >> 2; i++) {
        frames[i] = 0;
    }
    for (size_t i = 0; i < len; i++) {
        ((volatile uint8_t *)secrets)[i] = 0;
    }
    return status;
}

int jst_keygen(uint8_t priv[32], uint8_t pub[64]) {
    Work w;
    if (!priv || !pub) {
        return JST_ERROR_NULL;
    }
    return jst_internal_wipe(&w, sizeof w, keygen(&w, priv, pub));
}

int jst_internal_multiply(uint8_t *out, size_t len, const uint8_t priv[32], const uint8_t pub[64]) {
    Work w;
    if (!out || !priv) {
        return JST_ERROR_NULL;
    }
    return jst_internal_wipe(&w, sizeof w, multiply(&w, out, len, priv, pub));
}

int jst_public_key(uint8_t pub[64], const uint8_t priv[32]) {
    return jst_internal_multiply(pub, PAIR_BYTES, priv, NULL);
}

int jst_ecdh(uint8_t secret[32], const uint8_t priv[32], const uint8_t pub[64]) {
    return pub ? jst_internal_multiply(secret, BYTES, priv, pub) : JST_ERROR_NULL;
}

int jst_sign(uint8_t sig[64], const uint8_t priv[32], const uint8_t *digest, size_t len) {
    Work w;
    if (!sig || !priv || !digest) {
        return JST_ERROR_NULL;
    }
    if (!DIGEST_LENGTH_OK(len)) {
        return JST_ERROR_LENGTH;
    }
    return jst_internal_wipe(&w, sizeof w, sign(&w, sig, priv, digest, len));
}

JST_NOINLINE int JST_VERIFY_ONCE(const uint8_t sig[64], const uint8_t pub[64],
                                 const uint8_t *digest, size_t len) {
    Work w;
    if (!sig || !pub || !digest) {
        return JST_ERROR_NULL;
    }
    if (!DIGEST_LENGTH_OK(len)) {
        return JST_ERROR_LENGTH;
    }
    return verify_vartime(&w, sig, pub, digest, len);
}

#ifdef JADESEAL_TINY_HARDENED
int jst_verify(const uint8_t sig[64], const uint8_t pub[64], const uint8_t *digest, size_t len) {
    JST_KEEP(const uint8_t *, sig);
    JST_KEEP(const uint8_t *, pub);
    JST_KEEP(const uint8_t *, digest);
    JST_KEEP(size_t, len);
#define PASS(i) JST_VERIFY_ONCE(sig_for[i], pub_for[i], digest_for[i], len_for[i])
    JST_RETURN_VERDICT(PASS);
}
#endif
