/* SM2 in the system's OpenSSL. */
#include <openssl/evp.h>

#include "../timer.h"

static EVP_PKEY *key;
static EVP_MD_CTX *hasher;
static EVP_PKEY_CTX *encrypter, *decrypter;
static unsigned char message[32], signature[80], ciphertext[200];
static size_t signature_length, ciphertext_length;

static void keygen(size_t number) {
    EVP_PKEY_free(key);
    REQUIRE(key = EVP_PKEY_Q_keygen(NULL, NULL, "SM2"));
}

static void sign(size_t number) {
    signature_length = sizeof signature;
    REQUIRE(EVP_DigestSignInit(hasher, NULL, EVP_sm3(), NULL, key) == 1);
    REQUIRE(EVP_DigestSign(hasher, signature, &signature_length, message, 32) == 1);
    EVP_MD_CTX_reset(hasher);
}

static void verify(size_t number) {
    REQUIRE(EVP_DigestVerifyInit(hasher, NULL, EVP_sm3(), NULL, key) == 1);
    REQUIRE(EVP_DigestVerify(hasher, signature, signature_length, message, 32) == 1);
    EVP_MD_CTX_reset(hasher);
}

static void encrypt(size_t number) {
    ciphertext_length = sizeof ciphertext;
    REQUIRE(EVP_PKEY_encrypt(encrypter, ciphertext, &ciphertext_length, message, 32) == 1);
}

static void decrypt(size_t number) {
    unsigned char plaintext[200];
    size_t length = sizeof plaintext;
    REQUIRE(EVP_PKEY_decrypt(decrypter, plaintext, &length, ciphertext, ciphertext_length) == 1);
}

int main(int count, char **arguments) {
    static const struct {
        const char *name;
        void (*operation)(size_t);
    } cases[] = {{"sm2-keygen", keygen},   {"sm2-sign", sign},      {"sm2-verify", verify},
                 {"sm2-encrypt", encrypt}, {"sm2-decrypt", decrypt}};
    REQUIRE(count == 3);
    keygen(0);
    hasher = EVP_MD_CTX_new();
    REQUIRE(EVP_PKEY_encrypt_init(encrypter = EVP_PKEY_CTX_new(key, NULL)) == 1);
    REQUIRE(EVP_PKEY_decrypt_init(decrypter = EVP_PKEY_CTX_new(key, NULL)) == 1);
    sign(0);
    encrypt(0);
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        if (!strcmp(arguments[2], cases[i].name)) return report(atof(arguments[1]), 1, cases[i].operation);
    }
    REQUIRE(!"a known name");
}
