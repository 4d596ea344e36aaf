/* Checks a receipt against the server's key, in pieces, as a device with little memory would. */
#include "jadeseal_tiny.h"
#include "jadeseal_tiny_sm2.h"

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

/* Verification draws no random numbers. */
int jst_random(uint8_t *out, size_t len) {
    (void)out;
    (void)len;
    return -1;
}

static _Noreturn void refuse(const char *reason) {
    (void)fprintf(stderr, "refused: %s\n", reason);
    exit(EXIT_FAILURE);
}

static FILE *open_or_exit(const char *path) {
    FILE *file = fopen(path, "rb");
    if (file == NULL) {
        perror(path);
        exit(EXIT_FAILURE);
    }
    return file;
}

int main(int argc, char **argv) {
    if (argc != 3) {
        (void)fputs("usage: verify KEY RECEIPT\n", stderr);
        return 2;
    }
    uint8_t key[64];
    FILE *key_file = open_or_exit(argv[1]);
    if (fread(key, sizeof key, 1, key_file) != 1 || fgetc(key_file) != EOF) {
        refuse("the key is not 64 bytes");
    }
    (void)fclose(key_file);

    uint8_t signature[64];
    FILE *receipt = open_or_exit(argv[2]);
    if (fread(signature, sizeof signature, 1, receipt) != 1) {
        refuse("the receipt is shorter than a signature");
    }
    jst_sm3_context hash;
    if (jst_sm2_digest_init(&hash, key, JST_SM2_DEFAULT_ID, JST_SM2_DEFAULT_ID_LEN) != JST_OK) {
        refuse("the signer ID is too long");
    }
    while (!feof(receipt)) {
        uint8_t piece[256];
        jst_sm3_update(&hash, piece, fread(piece, 1, sizeof piece, receipt));
        if (ferror(receipt)) {
            refuse("the receipt cannot be read");
        }
    }
    (void)fclose(receipt);

    uint8_t digest[32];
    jst_sm3_final(&hash, digest);
    const int status = jst_verify(signature, key, digest, sizeof digest);
    if (status != JST_OK) {
        refuse(status == JST_ERROR_PUBLIC_KEY ? "the key is not on the SM2 curve"
                                              : "the signature does not hold");
    }
    return puts("verified") == EOF ? EXIT_FAILURE : EXIT_SUCCESS;
}
