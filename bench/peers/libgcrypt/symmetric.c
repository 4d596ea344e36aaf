/* The libgcrypt peer. */
#include <gcrypt.h>

#include "../symmetric.h"

static gcry_cipher_hd_t cipher;
static int mode, decrypts;

static void sm3(size_t number) {
    memcpy(data, &number, sizeof number);
    gcry_md_hash_buffer(GCRY_MD_SM3, tag, data, size);
}

static void message(size_t number) {
    set_iv(number);
    if (mode == GCRY_CIPHER_MODE_CTR) {
        REQUIRE(!gcry_cipher_setctr(cipher, iv, 16));
    } else if (mode != GCRY_CIPHER_MODE_ECB) {
        REQUIRE(!gcry_cipher_setiv(cipher, iv, mode == GCRY_CIPHER_MODE_GCM ? 12 : 16));
    }
    REQUIRE(!(decrypts ? gcry_cipher_decrypt : gcry_cipher_encrypt)(cipher, data, size, NULL, 0));
    if (mode == GCRY_CIPHER_MODE_GCM) REQUIRE(!gcry_cipher_gettag(cipher, tag, 16));
}

int main(int argc, char **argv) {
    static const struct {
        const char *name;
        int mode;
    } modes[] = {
        {"sm4-ecb", GCRY_CIPHER_MODE_ECB},         {"sm4-ctr", GCRY_CIPHER_MODE_CTR},
        {"sm4-gcm", GCRY_CIPHER_MODE_GCM},         {"sm4-xts", GCRY_CIPHER_MODE_XTS},
        {"sm4-cbc-encrypt", GCRY_CIPHER_MODE_CBC}, {"sm4-cbc-decrypt", GCRY_CIPHER_MODE_CBC},
    };
    const char *name = work_name(argc, argv);
    const char *backend = getenv("JADESEAL_BACKEND");
    if (backend && !strcmp(backend, "vaes")) REQUIRE(!gcry_control(GCRYCTL_DISABLE_HWF, "intel-gfni"));
    if (backend && (!strcmp(backend, "vaes") || !strcmp(backend, "gfni"))) {
        REQUIRE(!gcry_control(GCRYCTL_DISABLE_HWF, "intel-avx512"));
    }
    REQUIRE(gcry_check_version(GCRYPT_VERSION));
    if (!strcmp(name, "sm3")) return report(atof(argv[1]), size, sm3);
    for (size_t i = 0; i < sizeof modes / sizeof *modes; i++) {
        if (!strcmp(name, modes[i].name)) mode = modes[i].mode;
    }
    decrypts = strstr(name, "decrypt") != NULL;
    REQUIRE(mode && !gcry_cipher_open(&cipher, GCRY_CIPHER_SM4, mode, 0));
    REQUIRE(!gcry_cipher_setkey(cipher, key, mode == GCRY_CIPHER_MODE_XTS ? 32 : 16));
    return report(atof(argv[1]), size, message);
}
