// An SDF library with one pair of keys, at index 1.
//
// Faults: "removed" (every call fails), "false" (it signs with another key) and "vendor" (it has a
// code of its own for another key's ciphertext).
#include "device.h"

#include <stdlib.h>
#include <string.h>

#ifndef FIELD
#define FIELD 64
#endif
#ifndef DECRYPT_ARGUMENTS
#define DECRYPT_ARGUMENTS 6
#endif

enum {
    COMMUNICATION = 0x01000003,
    OPEN_DEVICE = 0x01000005,
    DENIED = 0x01000007,
    NO_KEY = 0x01000008,
    CIPHERTEXT = 0x01000016,
    ACCESS_RIGHT = 0x01000018,
    ARGUMENT = 0x0100001d,
    VENDORS_OWN = 0x01036003,
    SIGNING_ALGORITHM = 0x00020200,
    ENCRYPTION_ALGORITHM = 0x00020800,
    // Where a number starts in its field.
    START = FIELD - 32,
};

struct public_key {
    unsigned bits;
    uint8_t x[FIELD], y[FIELD];
};

struct signature {
    uint8_t r[FIELD], s[FIELD];
};

struct cipher {
    uint8_t x[FIELD], y[FIELD], m[32];
    unsigned length;
    uint8_t c[];
};

struct session {
    bool has_right;
};

// As some libraries do, it opens its device once in a process.
int SDF_OpenDevice(void **device) {
    static bool is_open;
    if (is_open || has_fault("removed")) {
        return OPEN_DEVICE;
    }
    is_open = true;
    *device = &is_open;
    return 0;
}

int SDF_OpenSession(const bool *device, struct session **session) {
    if (!*device || has_fault("removed")) {
        return COMMUNICATION;
    }
    *session = calloc(1, sizeof **session);
    return 0;
}

int SDF_CloseSession(struct session *session) {
    log_line(session->has_right ? "closed with its right" : "closed");
    free(session);
    return 0;
}

static int reach(unsigned index) {
    if (has_fault("removed")) {
        return COMMUNICATION;
    }
    return index == 1 ? 0 : NO_KEY;
}

static int use(const struct session *session, unsigned index) {
    return reach(index) || session->has_right ? reach(index) : DENIED;
}

int SDF_GetPrivateKeyAccessRight(struct session *session, unsigned index, uint8_t *password,
                                 unsigned length) {
    if (reach(index)) {
        return reach(index);
    }
    session->has_right = is_right_pin(password, length);
    return session->has_right ? 0 : ACCESS_RIGHT;
}

int SDF_ReleasePrivateKeyAccessRight(struct session *session, unsigned index) {
    session->has_right = false;
    return reach(index);
}

static int export(enum role role, unsigned index, struct public_key *key) {
    uint8_t point[65];
    public_point(role, point);
    *key = (struct public_key){.bits = 256};
    memcpy(key->x + START, point + 1, 32);
    memcpy(key->y + START, point + 33, 32);
    return reach(index);
}

int SDF_ExportSignPublicKey_ECC(struct session *session, unsigned index, struct public_key *key) {
    return export(SIGN, index, key);
}

int SDF_ExportEncPublicKey_ECC(struct session *session, unsigned index, struct public_key *key) {
    return export(ENCRYPT, index, key);
}

int SDF_InternalSign_ECC(struct session *session, unsigned index, uint8_t *digest, unsigned length,
                         struct signature *signature) {
    if (length != 32) {
        return ARGUMENT;
    }
    uint8_t der[72];
    memset(signature, 0, sizeof *signature);
    split_signature(der, sign_digest(digest, der), signature->r + START, signature->s + START);
    return use(session, index);
}

int SDF_InternalDecrypt_ECC(struct session *session, unsigned index,
#if DECRYPT_ARGUMENTS == 6
                            unsigned algorithm,
#endif
                            struct cipher *cipher, uint8_t *out, unsigned *out_length) {
#if DECRYPT_ARGUMENTS == 5
    const unsigned algorithm = ENCRYPTION_ALGORITHM;
#endif
    if (use(session, index)) {
        return use(session, index);
    }
    if (algorithm != SIGNING_ALGORITHM && algorithm != ENCRYPTION_ALGORITHM) {
        return ARGUMENT;
    }
    if (!decrypt_parts(algorithm == SIGNING_ALGORITHM ? SIGN : ENCRYPT, cipher->x + START,
                       cipher->y + START, cipher->m, cipher->c, cipher->length, out)) {
        return has_fault("vendor") ? VENDORS_OWN : CIPHERTEXT;
    }
    *out_length = cipher->length;
    return 0;
}
