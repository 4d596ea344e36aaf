/* The peer for Intel's ippcp. */
#include <ippcp.h>

#include "../symmetric.h"

static IppsSMS4Spec *cipher;

static void ecb(size_t number) {
    (void)number;
    REQUIRE(ippsSMS4EncryptECB(data, data, size, cipher) == ippStsNoErr);
}

static void ctr(size_t number) {
    set_iv(number);
    REQUIRE(ippsSMS4EncryptCTR(data, data, size, cipher, iv, 128) == ippStsNoErr);
}

static void cbc_encrypt(size_t number) {
    set_iv(number);
    REQUIRE(ippsSMS4EncryptCBC(data, data, size, cipher, iv) == ippStsNoErr);
}

static void cbc_decrypt(size_t number) {
    set_iv(number);
    REQUIRE(ippsSMS4DecryptCBC(data, data, size, cipher, iv) == ippStsNoErr);
}

int main(int argc, char **argv) {
    const char *name = work_name(argc, argv);
    int bytes;
    REQUIRE(ippsSMS4GetSize(&bytes) == ippStsNoErr && (cipher = malloc(bytes)));
    REQUIRE(ippsSMS4Init(key, 16, cipher, bytes) == ippStsNoErr);
    void (*operation)(size_t) = !strcmp(name, "sm4-ecb")           ? ecb
                                : !strcmp(name, "sm4-ctr")         ? ctr
                                : !strcmp(name, "sm4-cbc-encrypt") ? cbc_encrypt
                                : !strcmp(name, "sm4-cbc-decrypt") ? cbc_decrypt
                                                                   : NULL;
    REQUIRE(operation);
    return report(atof(argv[1]), size, operation);
}
