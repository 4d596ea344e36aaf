/* Usage: valgrind taint MODULE clean|leak
 * Opens a CBC record under a key that Valgrind takes as undefined, so that it reports any branch or
 * address that depends on the plaintext. It calls the module directly, since EVP itself compares
 * the resulting length with INT_MAX. "leak" branches on that length, to show that the check works.
 */
#include <openssl/core_dispatch.h>
#include <openssl/params.h>
#include <openssl/provider.h>
#include <string.h>
#include <valgrind/memcheck.h>

static const OSSL_DISPATCH *cbc_function(OSSL_PROVIDER *provider, int id) {
    int uncached = 0;
    const OSSL_ALGORITHM *cipher =
        OSSL_PROVIDER_query_operation(provider, OSSL_OP_CIPHER, &uncached);
    while (strncmp(cipher->algorithm_names, "SM4-CBC", 7) != 0) {
        cipher++;
    }
    const OSSL_DISPATCH *function = cipher->implementation;
    while (function->function_id != id) {
        function++;
    }
    return function;
}

#define CALL(name, id) OSSL_FUNC_cipher_##name(cbc_function(provider, OSSL_FUNC_CIPHER_##id))

int main(int count, char **arguments) {
    OSSL_PROVIDER *provider = count == 3 ? OSSL_PROVIDER_load(NULL, arguments[1]) : NULL;
    if (provider == NULL) {
        return 2;
    }
    unsigned char key[16] = {0}, iv[16] = {0}, record[400] = {0};
    int tlcp = 0x0101;
    size_t mac_length = 32, length = 0;
    OSSL_PARAM settings[] = {OSSL_PARAM_int("tls-version", &tlcp),
                             OSSL_PARAM_size_t("tls-mac-size", &mac_length), OSSL_PARAM_END};
    VALGRIND_MAKE_MEM_UNDEFINED(key, 16);
    void *context = CALL(newctx, NEWCTX)(OSSL_PROVIDER_get0_provider_ctx(provider));
    int done = CALL(decrypt_init, DECRYPT_INIT)(context, key, 16, iv, 16, settings) &&
               CALL(update, UPDATE)(context, record, &length, 400, record, 400);
    if (strcmp(arguments[2], "leak") == 0 && length == 1) {
        puts("one byte");
    }
    CALL(freectx, FREECTX)(context);
    OSSL_PROVIDER_unload(provider);
    return !done;
}
