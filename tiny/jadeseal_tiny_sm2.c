/* SM3 (GB/T 32905), and the parts of SM2 (GB/T 32918) that need it.
 * SPDX-License-Identifier: MIT OR Apache-2.0
 */
#define JADESEAL_TINY_INTERNAL
#include "jadeseal_tiny_sm2.h"

#include <string.h>

#ifndef JADESEAL_TINY_SM2
#error "jadeseal_tiny_sm2.c needs JADESEAL_TINY_SM2"
#endif

/* ---- SM3 ---- */

/* `count` is in [1, 31]. */
static uint32_t rotate(uint32_t word, unsigned count) {
    return word << count | word >> (32 - count);
}

/* The block doubles as a sliding window on the message schedule. */
static void compress(jst_sm3_context *hash) {
    uint32_t *w = hash->block;
    uint32_t *state = hash->state;
    uint32_t a = state[0];
    uint32_t b = state[1];
    uint32_t c = state[2];
    uint32_t d = state[3];
    uint32_t e = state[4];
    uint32_t f = state[5];
    uint32_t g = state[6];
    uint32_t h = state[7];
    uint32_t constant = 0x79CC4519;
    for (unsigned j = 0; j < 64; j++) {
        constant = j == 16 ? rotate(0x7A879D8A, 16) : constant;
        const uint32_t word = w[j & 15];
        const uint32_t ss1 = rotate(rotate(a, 12) + e + constant, 7);
        const uint32_t ff = j < 16 ? a ^ b ^ c : (a & b) | ((a | b) & c);
        const uint32_t gg = j < 16 ? e ^ f ^ g : g ^ (e & (f ^ g));
        const uint32_t tt1 = ff + d + (ss1 ^ rotate(a, 12)) + (word ^ w[(j + 4) & 15]);
        const uint32_t tt2 = gg + h + ss1 + word;
        d = c;
        c = rotate(b, 9);
        b = a;
        a = tt1;
        h = g;
        g = rotate(f, 19);
        f = e;
        e = tt2 ^ rotate(tt2, 9) ^ rotate(tt2, 17);
        constant = rotate(constant, 1);

        const uint32_t x = word ^ w[(j + 7) & 15] ^ rotate(w[(j + 13) & 15], 15);
        w[j & 15] =
            x ^ rotate(x, 15) ^ rotate(x, 23) ^ rotate(w[(j + 3) & 15], 7) ^ w[(j + 10) & 15];
    }
    state[0] ^= a;
    state[1] ^= b;
    state[2] ^= c;
    state[3] ^= d;
    state[4] ^= e;
    state[5] ^= f;
    state[6] ^= g;
    state[7] ^= h;
}

static void absorb_byte(jst_sm3_context *hash, uint8_t byte) {
    const unsigned position = (unsigned)hash->length++ & 63;
    uint32_t *word = &hash->block[position >> 2];
    *word = (position & 3 ? *word << 8 : 0) | byte;
    if (position == 63) {
        compress(hash);
    }
}

JST_NOINLINE static void absorb(jst_sm3_context *hash, const uint8_t *data, size_t len) {
    for (size_t i = 0; i < len; i++) {
        absorb_byte(hash, data[i]);
    }
}

static void absorb_word(jst_sm3_context *hash, uint32_t word) {
    for (int shift = 24; shift >= 0; shift -= 8) {
        absorb_byte(hash, (uint8_t)(word >> shift));
    }
}

JST_NOINLINE static void finish(jst_sm3_context *hash, uint8_t *digest) {
    const uint64_t bits = hash->length << 3;
    absorb_byte(hash, 0x80);
    while ((hash->length & 63) != 56) {
        absorb_byte(hash, 0);
    }
    absorb_word(hash, (uint32_t)(bits >> 32));
    absorb_word(hash, (uint32_t)bits);
    for (unsigned i = 0; i < 32; i++) {
        digest[i] = (uint8_t)(hash->state[i >> 2] >> (24 - 8 * (i & 3)));
    }
}

void jst_sm3_init(jst_sm3_context *hash) {
    static const uint32_t initial[8] = {0x7380166F, 0x4914B2B9, 0x172442D7, 0xDA8A0600,
                                        0xA96F30BC, 0x163138AA, 0xE38DEE4D, 0xB0FB0E4E};
    memcpy(hash->state, initial, sizeof initial);
    hash->length = 0;
}

void jst_sm3_update(jst_sm3_context *hash, const uint8_t *data, size_t len) {
    absorb(hash, data, len);
    jst_internal_wipe(hash, 0, JST_OK);
}

void jst_sm3_final(jst_sm3_context *hash, uint8_t digest[32]) {
    finish(hash, digest);
    jst_internal_wipe(hash, sizeof *hash, JST_OK);
}

/* ---- Signatures over messages ---- */

#if defined(JST_LINKED_HEDGE) && !defined(JADESEAL_TINY_NO_HEDGE)
void jst_internal_hedge(uint8_t nonce[32], const uint8_t *priv, const uint8_t *digest) {
    jst_sm3_context hash;
    jst_sm3_init(&hash);
    absorb(&hash, nonce, 32);
    absorb(&hash, priv, 32);
    absorb(&hash, digest, 32);
    finish(&hash, nonce);
    jst_internal_wipe(&hash, sizeof hash, JST_OK);
}
#endif

/* a, b and G, as Z takes them. */
/* clang-format off */
static const uint8_t curve[128] = {
    0xFF, 0xFF, 0xFF, 0xFE, 0xFF, 0xFF, 0xFF, 0xFF, 0xFF, 0xFF, 0xFF, 0xFF, 0xFF, 0xFF, 0xFF, 0xFF,
    0xFF, 0xFF, 0xFF, 0xFF, 0x00, 0x00, 0x00, 0x00, 0xFF, 0xFF, 0xFF, 0xFF, 0xFF, 0xFF, 0xFF, 0xFC,
    0x28, 0xE9, 0xFA, 0x9E, 0x9D, 0x9F, 0x5E, 0x34, 0x4D, 0x5A, 0x9E, 0x4B, 0xCF, 0x65, 0x09, 0xA7,
    0xF3, 0x97, 0x89, 0xF5, 0x15, 0xAB, 0x8F, 0x92, 0xDD, 0xBC, 0xBD, 0x41, 0x4D, 0x94, 0x0E, 0x93,
    0x32, 0xC4, 0xAE, 0x2C, 0x1F, 0x19, 0x81, 0x19, 0x5F, 0x99, 0x04, 0x46, 0x6A, 0x39, 0xC9, 0x94,
    0x8F, 0xE3, 0x0B, 0xBF, 0xF2, 0x66, 0x0B, 0xE1, 0x71, 0x5A, 0x45, 0x89, 0x33, 0x4C, 0x74, 0xC7,
    0xBC, 0x37, 0x36, 0xA2, 0xF4, 0xF6, 0x77, 0x9C, 0x59, 0xBD, 0xCE, 0xE3, 0x6B, 0x69, 0x21, 0x53,
    0xD0, 0xA9, 0x87, 0x7C, 0xC6, 0x2A, 0x47, 0x40, 0x02, 0xDF, 0x32, 0xE5, 0x21, 0x39, 0xF0, 0xA0,
};
/* clang-format on */

int jst_sm2_z(uint8_t z[32], const uint8_t pub[64], const uint8_t *id, size_t id_len) {
    jst_sm3_context hash;
    if (!z || !pub || (!id && id_len > 0)) {
        return JST_ERROR_NULL;
    }
    if (id_len > JST_SM2_MAX_ID_LEN) {
        return JST_ERROR_LENGTH;
    }
    jst_sm3_init(&hash);
    absorb_byte(&hash, (uint8_t)(id_len >> 5));
    absorb_byte(&hash, (uint8_t)(id_len << 3));
    absorb(&hash, id, id_len);
    absorb(&hash, curve, sizeof curve);
    absorb(&hash, pub, 64);
    finish(&hash, z);
    return JST_OK;
}

int jst_sm2_digest_init(jst_sm3_context *hash, const uint8_t pub[64], const uint8_t *id,
                        size_t id_len) {
    uint8_t z[32];
    const int status = hash ? jst_sm2_z(z, pub, id, id_len) : JST_ERROR_NULL;
    if (status == JST_OK) {
        jst_sm3_init(hash);
        absorb(hash, z, sizeof z);
    }
    return status;
}

/* Out of line, so that the context is off the stack before the ladder runs. */
JST_NOINLINE static int digest_message(uint8_t *digest, const uint8_t *pub, const uint8_t *id,
                                       size_t id_len, const uint8_t *message, size_t len) {
    jst_sm3_context hash;
    if (!message && len > 0) {
        return JST_ERROR_NULL;
    }
    const int status = jst_sm2_digest_init(&hash, pub, id, id_len);
    if (status == JST_OK) {
        absorb(&hash, message, len);
        jst_sm3_final(&hash, digest);
    }
    return status;
}

int jst_sm2_sign(uint8_t sig[64], const uint8_t priv[32], const uint8_t *id, size_t id_len,
                 const uint8_t *message, size_t len) {
    uint8_t buffer[64]; /* the public key, then the digest */
    if (id_len > JST_SM2_MAX_ID_LEN) {
        return JST_ERROR_LENGTH;
    }
    int status = jst_public_key(buffer, priv);
    if (status == JST_OK) {
        status = digest_message(buffer, buffer, id, id_len, message, len);
    }
    if (status == JST_OK) {
        status = jst_sign(sig, priv, buffer, 32);
    }
    return jst_internal_wipe(buffer, sizeof buffer, status);
}

static int verify_message(const uint8_t *sig, const uint8_t *pub, const uint8_t *id, size_t id_len,
                          const uint8_t *message, size_t len) {
    uint8_t digest[32];
    const int status = digest_message(digest, pub, id, id_len, message, len);
    return status == JST_OK ? JST_VERIFY_ONCE(sig, pub, digest, sizeof digest) : status;
}

#ifdef JADESEAL_TINY_HARDENED

/* Each pass hashes for itself, as a fault in the hash could drop a changed byte. Arm passes the
 * last two arguments on the stack, and volatile has each copy fetched from there afresh. */
int jst_sm2_verify(const uint8_t sig[64], const uint8_t pub[64], const uint8_t *id, size_t id_len,
                   const uint8_t *volatile message, volatile size_t len) {
    JST_KEEP(const uint8_t *, sig);
    JST_KEEP(const uint8_t *, pub);
    JST_KEEP(const uint8_t *, id);
    JST_KEEP(size_t, id_len);
    JST_KEEP(const uint8_t *, message);
    JST_KEEP(size_t, len);
#define PASS(i) \
    verify_message(sig_for[i], pub_for[i], id_for[i], id_len_for[i], message_for[i], len_for[i])
    JST_RETURN_VERDICT(PASS);
}

#else

int jst_sm2_verify(const uint8_t sig[64], const uint8_t pub[64], const uint8_t *id, size_t id_len,
                   const uint8_t *message, size_t len) {
    return verify_message(sig, pub, id, id_len, message, len);
}

#endif

/* ---- Encryption ---- */

enum { C1_AT = 1, C3_AT = 65 };

/* The key stream of a one-byte message is zero once in 256 draws, so this fails once in 2^128. */
enum { ENCRYPT_DRAWS = 16 };

typedef struct {
    uint8_t shared[64]; /* x2 || y2 */
    uint8_t block[32];  /* the ephemeral key, then each block of key stream, then C3 */
    jst_sm3_context kdf;
    jst_sm3_context check;
} Cipher;

/* XORs `in` with the key stream, into `out` unless that is null, and leaves C3 in c->block.
 * Returns 1, or 0 if the key stream was all zero. */
JST_NOINLINE static uint32_t apply_stream(Cipher *c, uint8_t *out, const uint8_t *in, size_t len,
                                          int decrypting) {
    uint32_t any = 0;
    jst_sm3_init(&c->check);
    absorb(&c->check, c->shared, 32);
    for (size_t i = 0; i < len; i++) {
        if ((i & 31) == 0) {
            jst_sm3_init(&c->kdf);
            absorb(&c->kdf, c->shared, 64);
            absorb_word(&c->kdf, (uint32_t)(i >> 5) + 1);
            finish(&c->kdf, c->block);
        }
        const uint8_t result = in[i] ^ c->block[i & 31];
        any |= c->block[i & 31];
        absorb_byte(&c->check, decrypting ? result : in[i]);
        if (out) {
            out[i] = result;
        }
    }
    absorb(&c->check, c->shared + 32, 32);
    finish(&c->check, c->block);
    return (0U - any) >> 31;
}

/* Draws the ephemeral key into c->block, as SM3(random || pub || draw || message). Whatever the
 * generator does, only someone who can guess the whole message can then find it. The input is
 * longer than a signing nonce's, so the two never coincide. */
static int draw_ephemeral(Cipher *c, const uint8_t *pub, const uint8_t *message, size_t len,
                          int draw) {
    if (jst_random(c->block, sizeof c->block) != 0) {
        return JST_ERROR_RANDOM;
    }
#ifdef JADESEAL_TINY_NO_HEDGE
    (void)pub, (void)message, (void)len, (void)draw;
#else
    jst_sm3_init(&c->kdf);
    absorb(&c->kdf, c->block, sizeof c->block);
    absorb(&c->kdf, pub, 64);
    absorb_byte(&c->kdf, (uint8_t)draw);
    absorb(&c->kdf, message, len);
    finish(&c->kdf, c->block);
#endif
    return JST_OK;
}

JST_NOINLINE static int encrypt(Cipher *c, uint8_t *ciphertext, const uint8_t *pub,
                                const uint8_t *message, size_t len) {
    uint8_t c1[64];
    for (int draw = 0; draw < ENCRYPT_DRAWS; draw++) {
        int status = draw_ephemeral(c, pub, message, len, draw);
        if (status == JST_OK) {
            status = jst_public_key(c1, c->block);
        }
        if (status == JST_ERROR_PRIVATE_KEY) {
            continue;
        }
        if (status == JST_OK) {
            status = jst_internal_multiply(c->shared, 64, c->block, pub);
        }
        if (status != JST_OK) {
            return status;
        }
        /* A dry run, so that a zero key stream never puts the message in the output. */
        uint32_t usable = apply_stream(c, NULL, message, len, 0);
        /* A rejected key is discarded, so a retry says nothing about the next. */
        JST_DECLASSIFY(usable);
        if (usable) {
            apply_stream(c, ciphertext + JST_SM2_OVERHEAD, message, len, 0);
            /* With c1 in this frame, the hash's frames lie deeper than the caller's wipe goes. */
            jst_internal_wipe(c, 0, JST_OK);
            ciphertext[0] = 4;
            memcpy(ciphertext + C1_AT, c1, sizeof c1);
            memcpy(ciphertext + C3_AT, c->block, sizeof c->block);
            return JST_OK;
        }
    }
    return JST_ERROR_RANDOM;
}

JST_NOINLINE static int decrypt(Cipher *c, uint8_t *message, const uint8_t *priv,
                                const uint8_t *ciphertext, size_t len) {
    const uint8_t *c2 = ciphertext + JST_SM2_OVERHEAD;
    const int status = jst_internal_multiply(c->shared, 64, priv, ciphertext + C1_AT);
    if (status != JST_OK) {
        return status == JST_ERROR_PUBLIC_KEY ? JST_ERROR_CIPHERTEXT : status;
    }
    uint32_t wrong = apply_stream(c, NULL, c2, len, 1) ^ 1;
    for (int i = 0; i < 32; i++) {
        wrong |= (uint32_t)(c->block[i] ^ ciphertext[C3_AT + i]);
    }
    wrong = (0U - wrong) >> 31;
    /* The caller is told whether the ciphertext holds, and nothing of why not. */
    JST_DECLASSIFY(wrong);
    if (wrong) {
        return JST_ERROR_CIPHERTEXT;
    }
    apply_stream(c, message, c2, len, 1);
    return JST_OK;
}

int jst_sm2_encrypt(uint8_t *ciphertext, const uint8_t pub[64], const uint8_t *message,
                    size_t len) {
    Cipher c;
    if (len == 0 || len > JST_SM2_MAX_PLAINTEXT_LEN) {
        return JST_ERROR_LENGTH;
    }
    if (!ciphertext || !pub || !message) {
        return JST_ERROR_NULL;
    }
    return jst_internal_wipe(&c, sizeof c, encrypt(&c, ciphertext, pub, message, len));
}

int jst_sm2_decrypt(uint8_t *message, const uint8_t priv[32], const uint8_t *ciphertext,
                    size_t len) {
    Cipher c;
    if (len <= JST_SM2_OVERHEAD || len - JST_SM2_OVERHEAD > JST_SM2_MAX_PLAINTEXT_LEN) {
        return JST_ERROR_LENGTH;
    }
    if (!message || !priv || !ciphertext) {
        return JST_ERROR_NULL;
    }
    if (ciphertext[0] != 4) {
        return JST_ERROR_CIPHERTEXT;
    }
    return jst_internal_wipe(&c, sizeof c,
                             decrypt(&c, message, priv, ciphertext, len - JST_SM2_OVERHEAD));
}
