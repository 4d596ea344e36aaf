/* Makes the calls in the file "requests" and writes their results to "replies", on the host or,
 * through semihosting, on an emulated core. runner.py describes the format. */
#include "jadeseal_tiny_sm2.h"
#include "residues.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#ifdef TAINT
#include <valgrind/memcheck.h>
#define CONCEAL(data, len) VALGRIND_MAKE_MEM_UNDEFINED(data, len)
#define REVEAL(data, len) VALGRIND_MAKE_MEM_DEFINED(data, len)
#else
#define CONCEAL(data, len) ((void)0)
#define REVEAL(data, len) ((void)0)
#endif

enum { NUMBER, NULL_POINTER, PUBLIC, SECRET, ALIAS };
/* The last three are the two kinds of random bytes and the function's name. */
enum { RANDOM = 6, BLINDING, NAME, ARGUMENTS };

static uint32_t kinds[ARGUMENTS];
static uint32_t n[ARGUMENTS];
static uint8_t *p[ARGUMENTS];
static size_t random_used;

static void require(int condition) {
    if (!condition) {
        abort();
    }
}

int jst_random(uint8_t *out, size_t len) {
    if (len == n[BLINDING]) {
        memcpy(out, p[BLINDING], len);
        return 0;
    }
    if (len != 32 || len > n[RANDOM] - random_used) {
        /* A usable key, so that only the result tells of the failure. */
        memset(out, 1, len);
        return 1;
    }
    memcpy(out, p[RANDOM] + random_used, len);
    random_used += len;
    return 0;
}

#ifdef JADESEAL_TINY_SM2
/* Hashes in two pieces, and returns 0 only if the context ends up wiped. */
static int test_sm3(uint8_t *digest, const uint8_t *message, size_t len, size_t split) {
    static const jst_sm3_context wiped;
    jst_sm3_context hash;
    jst_sm3_init(&hash);
    jst_sm3_update(&hash, message, split);
    jst_sm3_update(&hash, message + split, len - split);
    jst_sm3_final(&hash, digest);
    return memcmp(&hash, &wiped, sizeof hash);
}
#endif

#define OFFER(function, ...) \
    if (strcmp((const char *)p[NAME], #function) == 0) { \
        return function(__VA_ARGS__); \
    }

static int call(void) {
    OFFER(test_residues, p[0], p[1], p[2], n[3])
    OFFER(test_inverse, p[0], p[1], n[2])
#ifdef JADESEAL_TINY_FAST
    OFFER(test_field, p[0], p[1], p[2])
#endif
    OFFER(jst_keygen, p[0], p[1])
    OFFER(jst_public_key, p[0], p[1])
    OFFER(jst_ecdh, p[0], p[1], p[2])
    OFFER(jst_sign, p[0], p[1], p[2], n[3])
    OFFER(jst_verify, p[0], p[1], p[2], n[3])
#ifdef JADESEAL_TINY_SM2
    OFFER(test_sm3, p[0], p[1], n[2], n[3])
    OFFER(jst_sm2_z, p[0], p[1], p[2], n[3])
    OFFER(jst_sm2_sign, p[0], p[1], p[2], n[3], p[4], n[5])
    OFFER(jst_sm2_verify, p[0], p[1], p[2], n[3], p[4], n[5])
    OFFER(jst_sm2_encrypt, p[0], p[1], p[2], n[3])
    OFFER(jst_sm2_decrypt, p[0], p[1], p[2], n[3])
#endif
    abort();
}

static int is_buffer(int i) {
    return kinds[i] == PUBLIC || kinds[i] == SECRET;
}

/* Each buffer is misaligned, and ends where its allocation does. */
static void read_arguments(FILE *requests) {
    require(fread(n, sizeof n, 1, requests) == 1);
    for (int i = 0; i < ARGUMENTS; i++) {
        p[i] = NULL;
        if (is_buffer(i)) {
            uint8_t *allocation = malloc(n[i] + 1);
            require(allocation != NULL);
            p[i] = allocation + 1;
            require(fread(p[i], 1, n[i], requests) == n[i]);
        }
        if (kinds[i] == SECRET) {
            CONCEAL(p[i], n[i]);
        }
    }
    for (int i = 0; i < ARGUMENTS; i++) {
        if (kinds[i] >= ALIAS) {
            p[i] = p[kinds[i] - ALIAS] + n[i];
        }
    }
    random_used = 0;
}

int main(void) {
    FILE *requests = fopen("requests", "rb");
    FILE *replies = fopen("replies", "wb");
    require(requests && replies);
    while (fread(kinds, sizeof kinds, 1, requests) == 1) {
        read_arguments(requests);
        const int32_t status = call();
        require(fwrite(&status, sizeof status, 1, replies) == 1);
        for (int i = 0; i < ARGUMENTS; i++) {
            if (is_buffer(i)) {
                REVEAL(p[i], n[i]);
                require(i >= RANDOM || fwrite(p[i], 1, n[i], replies) == n[i]);
                free(p[i] - 1);
            }
        }
    }
    require(fclose(requests) == 0);
    return fclose(replies);
}
