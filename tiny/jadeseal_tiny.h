/* Key generation, ECDH and signatures on P-256 or SM2, for microcontrollers.
 * SPDX-License-Identifier: MIT OR Apache-2.0
 *
 * Compile jadeseal_tiny.c with -DJADESEAL_TINY_P256 or -DJADESEAL_TINY_SM2.
 *
 * -DJADESEAL_TINY_FAST trades flash for speed. -DJADESEAL_TINY_HARDENED resists injected faults;
 * every function that takes a private key then calls jst_random.
 *
 * Numbers are 32 bytes, big-endian. A public key is x then y, with no 04 prefix; a signature is
 * r then s. Buffers need no alignment. An output may overlap an input, and is written only on
 * success. The functions are reentrant if jst_random is.
 */
#ifndef JADESEAL_TINY_H
#define JADESEAL_TINY_H

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#if defined(__GNUC__)
#define JST_MUST_CHECK __attribute__((warn_unused_result))
#else
#define JST_MUST_CHECK
#endif

#define JST_OK 0
#define JST_ERROR_NULL (-1)        /* a pointer is null */
#define JST_ERROR_LENGTH (-2)      /* a length is outside the function's stated range */
#define JST_ERROR_RANDOM (-3)      /* jst_random failed, or gave only unusable values */
#define JST_ERROR_PRIVATE_KEY (-4) /* not in [1, n-1] on P-256, or [1, n-2] on SM2 */
#define JST_ERROR_PUBLIC_KEY (-5)  /* not a point of the curve */
#define JST_ERROR_SIGNATURE (-6)   /* the signature does not hold */
#define JST_ERROR_CIPHERTEXT (-7)  /* the ciphertext is damaged, or is for another key */
#define JST_ERROR_FAULT (-8)       /* JADESEAL_TINY_HARDENED caught a wrong computation */

/* You supply this. Fill `out` from a cryptographically secure generator and return 0, or return
 * anything else on failure. Output that repeats or can be guessed makes weak keys, and gives away
 * the signing key unless nonces are hedged. Linking jadeseal_tiny_sm2.c hedges them, as does
 * JADESEAL_TINY_HASH. */
int jst_random(uint8_t *out, size_t len);

#ifdef JADESEAL_TINY_HASH
/* You supply this too: SHA-256, SM3 or another hash of 32 bytes. `data` is 65 to 96 bytes and
 * holds the private key, so wipe your hash's state. */
void jst_hash(uint8_t digest[32], const uint8_t *data, size_t len);
#endif

/* Draws a key pair. */
JST_MUST_CHECK int jst_keygen(uint8_t priv[32], uint8_t pub[64]);

/* Derives the public key of a stored private key. */
JST_MUST_CHECK int jst_public_key(uint8_t pub[64], const uint8_t priv[32]);

/* Plain ECDH: the x coordinate of priv * pub. Put it through a KDF before use. */
JST_MUST_CHECK int jst_ecdh(uint8_t secret[32], const uint8_t priv[32], const uint8_t pub[64]);

/* On P-256, ECDSA over a digest of at least 1 byte, of which the first 32 count.
 * On SM2, its own signature over the 32 bytes of SM3(Z || message). */
JST_MUST_CHECK int jst_sign(uint8_t sig[64], const uint8_t priv[32], const uint8_t *digest,
                            size_t len);

/* Returns JST_OK only if the signature holds. The digest is as for jst_sign. */
JST_MUST_CHECK int jst_verify(const uint8_t sig[64], const uint8_t pub[64], const uint8_t *digest,
                              size_t len);

#ifdef JADESEAL_TINY_INTERNAL
/* Shared with jadeseal_tiny_sm2.c; not part of the interface. */

/* Writes the first `len` bytes, 32 or 64, of x || y of priv * pub; a null pub means G. */
int jst_internal_multiply(uint8_t *out, size_t len, const uint8_t priv[32], const uint8_t pub[64]);

/* Zeroes `secrets` and the stack below the caller, and returns `status`. */
int jst_internal_wipe(void *secrets, size_t len, int status);

/* Replaces the 32 random bytes in `nonce` by a hash of them, the key and the 32-byte digest.
 * The main file's weak definition does nothing; the optional file overrides it. */
#if defined(JADESEAL_TINY_SM2) && !defined(JADESEAL_TINY_HASH) && defined(__GNUC__) && \
    !defined(_WIN32) && !defined(__CYGWIN__)
#define JST_LINKED_HEDGE
void jst_internal_hedge(uint8_t nonce[32], const uint8_t *priv, const uint8_t *digest);
#endif

#ifdef JADESEAL_TINY_HARDENED
/* One pass of jst_verify. */
#define JST_VERIFY_ONCE jst_internal_verify
int JST_VERIFY_ONCE(const uint8_t sig[64], const uint8_t pub[64], const uint8_t *digest,
                    size_t len);

/* Stores an argument once for each pass, so that one lost move cannot mislead both. */
#define JST_KEEP(type, name) \
    type volatile name##_for[2]; \
    name##_for[0] = (name); \
    name##_for[1] = (name)

/* Returns JST_OK only if both passes do. One fault cannot sway both, and a refusal is held in two
 * words, so losing any one load or store on the way out does not lose it.
 *
 * The other 158 words are a moat. A function that skips reserving its frame takes its return
 * address from that much higher, and must not find ours: it could hand our caller its own 0. */
#define JST_RETURN_VERDICT(pass) \
    volatile int32_t verdicts[160]; \
    for (size_t i = 0; i < sizeof verdicts / sizeof *verdicts; i++) { \
        verdicts[i] = JST_ERROR_FAULT; \
    } \
    verdicts[0] = pass(0); \
    verdicts[1] = verdicts[0] == JST_OK ? pass(1) : verdicts[0]; \
    return (int)(verdicts[0] | verdicts[1])
#else
#define JST_VERIFY_ONCE jst_verify
#endif

/* Marks a value computed from secrets as safe to branch on. Taint checkers redefine it. */
#ifndef JST_DECLASSIFY
#define JST_DECLASSIFY(variable) ((void)0)
#endif

#if defined(__GNUC__)
#define JST_NOINLINE __attribute__((noinline))
#else
#define JST_NOINLINE
#endif
#endif

#ifdef __cplusplus
}
#endif

#endif
