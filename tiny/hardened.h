/* The hardened option's operations on secrets. Part of jadeseal_tiny.c.
 * SPDX-License-Identifier: MIT OR Apache-2.0
 *
 * Each is done twice from the caller's bytes, in freshly randomised coordinates, and nothing leaves
 * unless both results agree. That catches a passing fault, even one that changes the scalar. A
 * lasting one, such as a damaged constant, strikes twice alike, but throws the point off the curve.
 */

/* The factor has 248 random bits under a fixed 1, so it lies in [1, p-1] whatever is drawn. */
static int draw_blinding(Work *w) {
    if (jst_random((uint8_t *)w->r[A] + 1, BYTES - 1) != 0) {
        return 0;
    }
    *(uint8_t *)w->r[A] = 1;
    from_bytes(w->blinding, (const uint8_t *)w->r[A], BYTES);
    return 1;
}

/* Whether the plain point (X, Y) lies on the curve. Spoils A and B. */
static uint32_t is_on_curve(Work *w) {
    uint32_t off = run(w, off_curve, &mod_p);
    run(w, leave_montgomery, &mod_p);
    /* Only a fault makes this anything but 0. */
    JST_DECLASSIFY(off);
    return !off;
}

JST_NOINLINE static int compare(const volatile uint8_t *a, const uint8_t *b, size_t len) {
    uint32_t difference = 0;
    for (size_t i = 0; i < len; i++) {
        difference |= (uint32_t)(a[i] ^ b[i]);
    }
    /* Only a fault makes this anything but 0. */
    JST_DECLASSIFY(difference);
    return difference ? JST_ERROR_FAULT : JST_OK;
}

/* The volatile keeps the compiler from calling memcpy. */
JST_NOINLINE static void copy_bytes(volatile uint8_t *out, const uint8_t *in, size_t len) {
    for (size_t i = 0; i < len; i++) {
        out[i] = in[i];
    }
}

/* Copies one of two equal results, and holds the copy against the other. */
static int release(volatile uint8_t *out, const uint8_t *first, const uint8_t *second, size_t len) {
    if (compare(first, second, len) != JST_OK) {
        return JST_ERROR_FAULT;
    }
    copy_bytes(out, first, len);
    const int status = compare(out, second, len);
    for (size_t i = 0; i < len && status != JST_OK; i++) {
        out[i] = 0;
    }
    return status;
}

JST_NOINLINE static int multiply(Work *w, uint8_t *out, size_t len, const uint8_t *priv,
                                 const uint8_t *pub) {
    for (int pass = 0; pass < 2; pass++) {
        if (!draw_blinding(w)) {
            return JST_ERROR_RANDOM;
        }
        const int status = multiply_once(w, w->results[pass], PAIR_BYTES, priv, pub);
        if (status != JST_OK) {
            return status;
        }
        if (!is_on_curve(w)) {
            return JST_ERROR_FAULT;
        }
    }
    return release(out, w->results[0], w->results[1], len);
}

/* Here and in signing, the drawn bytes are copied at once. Otherwise a stray store could make some
 * of them known, and both passes would agree on the weakened secret. */
JST_NOINLINE static int keygen(Work *w, uint8_t *priv, uint8_t *pub) {
    uint8_t spare[BYTES];
    for (int i = 0; i < DRAWS && jst_random(w->drawn, BYTES) == 0; i++) {
        copy_bytes(spare, w->drawn, BYTES);
        const int status = multiply(w, pub, PAIR_BYTES, w->drawn, NULL);
        if (status != JST_ERROR_PRIVATE_KEY) {
            return status == JST_OK ? release(priv, w->drawn, spare, BYTES) : status;
        }
    }
    return JST_ERROR_RANDOM;
}

/* A status of this file's own: the drawn bytes allow no signature. */
enum { DRAW_AGAIN = 1 };

/* `sig` holds the drawn bytes on entry. */
JST_NOINLINE static int sign_once(Work *w, uint8_t *sig, const uint8_t *priv, const uint8_t *digest,
                                  size_t len) {
    if (!load_secret(w, priv)) {
        return JST_ERROR_PRIVATE_KEY;
    }
    run(w, keep_key, &mod_n);
    if (!draw_blinding(w)) {
        return JST_ERROR_RANDOM;
    }
    copy_bytes((uint8_t *)w->r[A], sig, BYTES);
    hedge(w, priv, digest, len);
    if (!derive_key_pair(w)) {
        return DRAW_AGAIN;
    }
    if (!is_on_curve(w)) {
        return JST_ERROR_FAULT;
    }
    return finish_signature(w, sig, digest, len) ? JST_OK : DRAW_AGAIN;
}

JST_NOINLINE static int sign(Work *w, uint8_t *sig, const uint8_t *priv, const uint8_t *digest,
                             size_t len) {
    for (int i = 0; i < DRAWS && jst_random(w->results[0], BYTES) == 0; i++) {
        copy_bytes(w->results[1], w->results[0], BYTES);
        int status = sign_once(w, w->results[0], priv, digest, len);
        if (status == JST_OK) {
            status = sign_once(w, w->results[1], priv, digest, len);
        }
        if (status != DRAW_AGAIN) {
            return status == JST_OK ? release(sig, w->results[0], w->results[1], PAIR_BYTES)
                                    : status;
        }
    }
    return JST_ERROR_RANDOM;
}
