/* The OpenSSL peer for SM4. */
#include <openssl/evp.h>

#include "../symmetric.h"

static EVP_CIPHER_CTX *context;
static EVP_MAC_CTX *mac;
static int has_iv, has_tag;

static void message(size_t number) {
    int written;
    set_iv(number);
    if (has_iv) REQUIRE(EVP_CipherInit_ex2(context, NULL, NULL, iv, -1, NULL));
    REQUIRE(EVP_CipherUpdate(context, data, &written, data, size) && written == size);
    if (has_tag) {
        REQUIRE(EVP_CipherFinal_ex(context, tag, &written));
        REQUIRE(EVP_CIPHER_CTX_ctrl(context, EVP_CTRL_AEAD_GET_TAG, 16, tag));
    }
}

static void set_key(size_t number) {
    set_iv(number);
    REQUIRE(EVP_CipherInit_ex2(context, NULL, iv, NULL, 1, NULL));
}

static void cmac(size_t number) {
    size_t written;
    memcpy(data, &number, sizeof number);
    REQUIRE(EVP_MAC_init(mac, NULL, 0, NULL) && EVP_MAC_update(mac, data, size));
    REQUIRE(EVP_MAC_final(mac, tag, &written, 16));
}

int main(int argc, char **argv) {
    const char *name = work_name(argc, argv);
    if (!strcmp(name, "sm4-cmac")) {
        OSSL_PARAM settings[] = {OSSL_PARAM_utf8_string("cipher", "SM4-CBC", 7), OSSL_PARAM_END};
        mac = EVP_MAC_CTX_new(EVP_MAC_fetch(NULL, "CMAC", NULL));
        REQUIRE(mac && EVP_MAC_init(mac, key, 16, settings));
        return report(atof(argv[1]), size, cmac);
    }
    char algorithm[8];
    snprintf(algorithm, sizeof algorithm, "%.7s", strcmp(name, "sm4-key") ? name : "sm4-ecb");
    has_iv = strcmp(algorithm, "sm4-ecb") != 0;
    int is_ccm = !strcmp(algorithm, "sm4-ccm"), encrypts = !strstr(name, "decrypt");
    has_tag = is_ccm || !strcmp(algorithm, "sm4-gcm");
    EVP_CIPHER *cipher = EVP_CIPHER_fetch(NULL, algorithm, NULL);
    context = EVP_CIPHER_CTX_new();
    REQUIRE(cipher && EVP_CipherInit_ex2(context, cipher, NULL, NULL, encrypts, NULL));
    if (is_ccm) {
        REQUIRE(EVP_CIPHER_CTX_ctrl(context, EVP_CTRL_AEAD_SET_IVLEN, 12, NULL));
        REQUIRE(EVP_CIPHER_CTX_ctrl(context, EVP_CTRL_AEAD_SET_TAG, 16, NULL));
    }
    OSSL_PARAM ieee[] = {OSSL_PARAM_utf8_string("xts_standard", "IEEE", 4), OSSL_PARAM_END};
    REQUIRE(EVP_CipherInit_ex2(context, NULL, key, NULL, -1, strcmp(name, "sm4-xts") ? NULL : ieee));
    if (strstr(name, "cbc-decrypt")) REQUIRE(EVP_CIPHER_CTX_set_padding(context, 0));
    if (strstr(name, "-key")) return report(atof(argv[1]), 1, set_key);
    return report(atof(argv[1]), size, message);
}
