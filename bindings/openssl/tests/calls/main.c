/* Usage: calls OPENSSL_CNF. Compares the provider with the host that this program is linked to. */
#include "check.h"

int main(int count, char **arguments) {
    stock = OSSL_LIB_CTX_new();
    ours = OSSL_LIB_CTX_new();
    CHECK(count == 2 && OSSL_LIB_CTX_load_config(ours, arguments[1]) == 1);
    CHECK(!OSSL_PROVIDER_available(stock, "jadeseal"));
    test_symmetric();
    test_aead();
    test_records();
    test_keys();
    test_signatures();
    test_encryption();
    test_exchange();
    OSSL_LIB_CTX_free(ours);
    OSSL_LIB_CTX_free(stock);
    return 0;
}
