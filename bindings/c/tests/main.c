// Every call, with published values and wrong input. Run under AddressSanitizer.
#include "check.h"

int main(int argc, char **argv) {
    if (argc == 2 && strcmp(argv[1], "--no-backend") == 0) {
        uint8_t digest[32];
        FAILS(BACKEND, jadeseal_sm3_hash(NULL, 0, digest));
        EXPECT(error_has("JADESEAL_BACKEND"));
        return EXIT_SUCCESS;
    }
    const char *backend;
    OK(jadeseal_backend(&backend));
    EXPECT(strcmp(jadeseal_status_message(JADESEAL_ERR_SIGNATURE), "invalid signature") == 0);
    EXPECT(strcmp(jadeseal_status_message(JADESEAL_ERR_MEMORY), "out of memory") == 0);
    EXPECT(strcmp(jadeseal_status_message(-1), "unknown status") == 0);
    test_curves();
    test_symmetric();
    test_ciphers();
    test_warnings();
    test_signers();
    test_sm9();
    test_decrypters();
    test_split();
    test_streams();
    test_certificates();
    test_issuing();
    test_messages();
    test_diagnosis();
    printf("Jadeseal %s on %s: the C calls pass\n", jadeseal_version(), backend);
    return EXIT_SUCCESS;
}
