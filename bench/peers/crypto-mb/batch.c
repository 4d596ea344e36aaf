/* Intel's multi-buffer library. It is handed its nonces, its P-256 digests and its points as
 * numbers, and for `sm2-decrypt-batch` it does ECDH alone. */
#include <crypto_mb/cpu_features.h>
#include <crypto_mb/ec_nistp256.h>
#include <crypto_mb/ec_sm2.h>
#include <crypto_mb/sm3.h>
#include <openssl/rand.h>

#include "../timer.h"

enum { LANES = 8, GROUPS = 32, STREAMS = 16, BULK = 16 << 10 };

/* Eight numbers of 32 bytes, and the lists of pointers that the library takes them as. */
typedef struct {
    int64u values[LANES][4];
    int64u *words[LANES];
    int8u *bytes[LANES];
} Column;
#define WORDS(column) (const int64u *const *)(column).words
#define BYTES(column) (const int8u *const *)(column).bytes

static struct Group {
    Column d, k, x, y, message, r, s, shared;
} groups[GROUPS];
static const int8u *ids[LANES];
static int id_lengths[LANES], message_lengths[LANES];

static void fill(Column *column) {
    REQUIRE(RAND_bytes((int8u *)column->values, sizeof column->values) == 1);
    for (int i = 0; i < LANES; i++) {
        column->values[i][3] >>= 1; /* Below both orders. */
        column->words[i] = column->values[i];
        column->bytes[i] = (int8u *)column->values[i];
    }
}

static void sm2_keygen(size_t number) {
    struct Group *g = &groups[number % GROUPS];
    REQUIRE(!mbx_sm2_ecpublic_key_mb8(g->x.words, g->y.words, NULL, WORDS(g->d), NULL));
}

static void sm2_sign(size_t number) {
    struct Group *g = &groups[number % GROUPS];
    REQUIRE(!mbx_sm2_ecdsa_sign_mb8(g->r.bytes, g->s.bytes, ids, id_lengths, BYTES(g->message),
                                    message_lengths, WORDS(g->k), WORDS(g->d), WORDS(g->x),
                                    WORDS(g->y), NULL, NULL));
}

static void sm2_verify(size_t number) {
    struct Group *g = &groups[number % GROUPS];
    REQUIRE(!mbx_sm2_ecdsa_verify_mb8(BYTES(g->r), BYTES(g->s), ids, id_lengths, BYTES(g->message),
                                      message_lengths, WORDS(g->x), WORDS(g->y), NULL, NULL));
}

static void sm2_ecdh(size_t number) {
    struct Group *g = &groups[number % GROUPS];
    REQUIRE(!mbx_sm2_ecdh_mb8(g->shared.bytes, WORDS(g->k), WORDS(g->x), WORDS(g->y), NULL, NULL));
}

static void p256_keygen(size_t number) {
    struct Group *g = &groups[number % GROUPS];
    REQUIRE(!mbx_nistp256_ecpublic_key_mb8(g->x.words, g->y.words, NULL, WORDS(g->d), NULL));
}

static void p256_sign(size_t number) {
    struct Group *g = &groups[number % GROUPS];
    REQUIRE(!mbx_nistp256_ecdsa_sign_mb8(g->r.bytes, g->s.bytes, BYTES(g->message), WORDS(g->k),
                                         WORDS(g->d), NULL));
}

static void p256_verify(size_t number) {
    struct Group *g = &groups[number % GROUPS];
    REQUIRE(!mbx_nistp256_ecdsa_verify_mb8(BYTES(g->r), BYTES(g->s), BYTES(g->message),
                                           WORDS(g->x), WORDS(g->y), NULL, NULL));
}

static void p256_ecdh(size_t number) {
    struct Group *g = &groups[number % GROUPS];
    REQUIRE(!mbx_nistp256_ecdh_mb8(g->shared.bytes, WORDS(g->k), WORDS(g->x), WORDS(g->y), NULL,
                                   NULL));
}

static void sm3(size_t number) {
    static int8u data[STREAMS][BULK], digests[STREAMS][32];
    const int8u *inputs[STREAMS];
    int8u *outputs[STREAMS];
    int lengths[STREAMS];
    for (int i = 0; i < STREAMS; i++) {
        memcpy(data[i], &number, sizeof number);
        inputs[i] = data[i], outputs[i] = digests[i], lengths[i] = BULK;
    }
    REQUIRE(!mbx_sm3_msg_digest_mb16(inputs, lengths, outputs));
}

int main(int count, char **arguments) {
    static const struct {
        const char *name;
        void (*operation)(size_t);
    } cases[] = {{"sm2-keygen-batch", sm2_keygen},   {"sm2-sign-batch", sm2_sign},
                 {"sm2-verify-batch", sm2_verify},   {"sm2-decrypt-batch", sm2_ecdh},
                 {"sm2-ecdh-batch", sm2_ecdh},       {"p256-keygen-batch", p256_keygen},
                 {"p256-sign-batch", p256_sign},     {"p256-verify-batch", p256_verify},
                 {"p256-ecdh-batch", p256_ecdh}};
    REQUIRE(count == 3);
    if (!mbx_get_algo_info(MBX_ALGO_EC_SM2)) return UNSUPPORTED;
    double seconds = atof(arguments[1]);
    if (!strcmp(arguments[2], "sm3-batch")) return report(seconds, STREAMS * BULK, sm3);

    for (int i = 0; i < LANES; i++) {
        ids[i] = (const int8u *)"1234567812345678", id_lengths[i] = 16, message_lengths[i] = 32;
    }
    int is_sm2 = !strncmp(arguments[2], "sm2", 3);
    for (size_t i = 0; i < GROUPS; i++) {
        struct Group *g = &groups[i];
        Column *columns[] = {&g->d, &g->k, &g->x, &g->y, &g->message, &g->r, &g->s, &g->shared};
        for (size_t j = 0; j < sizeof columns / sizeof *columns; j++) fill(columns[j]);
        (is_sm2 ? sm2_keygen : p256_keygen)(i);
        (is_sm2 ? sm2_sign : p256_sign)(i);
    }
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        if (!strcmp(arguments[2], cases[i].name)) return report(seconds, LANES, cases[i].operation);
    }
    REQUIRE(!"a known name");
}
