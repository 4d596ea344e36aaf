// Input past a limit, and too little memory. AddressSanitizer cannot run under such a cap.
#include "check.h"

#include <malloc.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <time.h>
#include <unistd.h>

#define MIB ((size_t)1 << 20)
#define LARGE (2 * MIB)

static party signing, receiving;
static jadeseal_trust *trust;

// The input cannot be read, so a call that looks at it before its length crashes.
static void past_the_limit(void) {
    size_t len = 256 * MIB + 117, out_len = len + 116;
    uint8_t *huge = mmap(NULL, out_len, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    EXPECT(huge != MAP_FAILED);
    FAILS(LIMIT, jadeseal_sm2_encrypt(receiving.pub, JADESEAL_LAYOUT_DER, huge, 256 * MIB + 1, huge,
                                      &out_len));
    EXPECT(error_has("256 MiB"));
    FAILS(LIMIT,
          jadeseal_sm2_encrypt(receiving.pub, JADESEAL_LAYOUT_DER, huge, len, NULL, &out_len));
    FAILS(LIMIT,
          jadeseal_sm2_decrypt(receiving.key, JADESEAL_LAYOUT_ANY, huge, len, huge, &out_len));
    const jadeseal_private_key *key = receiving.key;
    jadeseal_status status;
    FAILS(LIMIT,
          jadeseal_batch_sm2_decrypt(JADESEAL_LAYOUT_ANY, 1, &key, &(jadeseal_bytes){huge, len},
                                     &(jadeseal_buffer){huge, len}, &status));
    OK(jadeseal_sm2_encrypt(receiving.pub, JADESEAL_LAYOUT_DER, huge, 256 * MIB, NULL, &out_len));

    jadeseal_blob *blob;
    jadeseal_verified *verified;
    jadeseal_diagnosis *diagnosis;
    jadeseal_certificates *certificates;
    jadeseal_public_key *pub;
    FAILS(LIMIT, jadeseal_pkcs7_sign(signing.signer, signing.certificate, NULL, huge, len, &blob));
    FAILS(LIMIT, jadeseal_pkcs7_verify(trust, 0, huge, len, &verified));
    FAILS(LIMIT, jadeseal_pkcs7_encrypt(receiving.certificate, NULL, huge, len, &blob));
    FAILS(LIMIT, jadeseal_pkcs7_decrypt(key, huge, len, &blob));
    FAILS(LIMIT, jadeseal_pkcs7_to_pem(huge, len, &blob));
    FAILS(LIMIT, jadeseal_doctor_verify(signing.pub, NULL, huge, len, NULL, 0, &diagnosis));
    FAILS(LIMIT, jadeseal_certificates_load(huge, 16 * MIB + 1, NULL, 0, &certificates));
    FAILS(KEY, jadeseal_public_key_read(JADESEAL_CURVE_ANY, huge, 16 * MIB + 1, &pub));
    EXPECT(error_has("16 MiB"));
    // A sealed file may have any size, and is known by its start.
    EXPECT(mprotect(huge, 64 << 10, PROT_READ) == 0);
    FAILS(LIMIT, jadeseal_inspect(JADESEAL_CURVE_ANY, 0, huge, len, NULL, 0, &blob));
    EXPECT(munmap(huge, len + 116) == 0);
}

// A stranger's store asks for 8 million hashes, which take seconds. Refusing takes microseconds.
static void costly_store(void) {
    jadeseal_bytes store = read_file("openssl-costly.pfx");
    uint8_t *mac_iterations = (uint8_t *)store.data + store.len - 3;
    EXPECT(spells(mac_iterations - 2, 5, "0203010000"));
    *mac_iterations = 0x7f;
    clock_t start = clock();
    jadeseal_public_key *pub;
    jadeseal_certificates *certificates;
    FAILS(PASSWORD, jadeseal_public_key_load(JADESEAL_CURVE_ANY, BYTES(store), NULL, 0, &pub));
    EXPECT(clock() - start < CLOCKS_PER_SEC / 2);
    FAILS(PASSWORD, jadeseal_certificates_load(BYTES(store), NULL, 0, &certificates));
    FAILS(KEY, jadeseal_public_key_read(JADESEAL_CURVE_ANY, BYTES(store), &pub));
    EXPECT(clock() - start < CLOCKS_PER_SEC / 2);
}

// Lets the process grow by this many bytes, or without limit.
static void allow(rlim_t more) {
    char pages[32] = "";
    FILE *status = fopen("/proc/self/statm", "r");
    EXPECT(status != NULL && fgets(pages, sizeof pages, status) != NULL && fclose(status) == 0);
    struct rlimit limit;
    EXPECT(getrlimit(RLIMIT_AS, &limit) == 0);
    limit.rlim_cur = more == RLIM_INFINITY
                         ? limit.rlim_max
                         : strtoul(pages, NULL, 10) * (rlim_t)getpagesize() + more;
    EXPECT(setrlimit(RLIMIT_AS, &limit) == 0);
}

// Makes the call with ever more memory, so that each of its large allocations fails in turn.
#define SURVIVES(call)                                                                             \
    do {                                                                                           \
        jadeseal_status status = JADESEAL_ERR_MEMORY;                                              \
        size_t tries = 0;                                                                          \
        while (status == JADESEAL_ERR_MEMORY && tries < 20) {                                      \
            allow(LARGE / 2 + LARGE * tries++);                                                    \
            status = (call);                                                                       \
            allow(RLIM_INFINITY);                                                                  \
        }                                                                                          \
        expect(status == JADESEAL_OK && tries > 1, #call, __FILE__, __LINE__);                     \
    } while (0)

static uint8_t plain[LARGE], sealed[LARGE + 116];

static void ciphers_short_of_memory(void) {
    size_t len = sizeof sealed;
    SURVIVES(jadeseal_sm2_encrypt(receiving.pub, JADESEAL_LAYOUT_DER, plain, LARGE, sealed, &len));
    SURVIVES(jadeseal_sm2_decrypt(receiving.key, JADESEAL_LAYOUT_ANY, sealed, len, plain,
                                  &(size_t){LARGE}));
    const jadeseal_private_key *key = receiving.key;
    jadeseal_status each;
    SURVIVES(jadeseal_batch_sm2_decrypt(JADESEAL_LAYOUT_ANY, 1, &key,
                                        &(jadeseal_bytes){sealed, len},
                                        &(jadeseal_buffer){plain, LARGE}, &each));
    static jadeseal_bytes empty[LARGE / 32];
    SURVIVES(jadeseal_batch_sm3(LARGE / 32, empty, sealed));

    // A step that failed took nothing, so it can be tried again.
    const jadeseal_public_key *pub = receiving.pub;
    jadeseal_sealer *sealer;
    jadeseal_unsealer *unsealer;
    jadeseal_bytes file, opened;
    OK(jadeseal_sealer_to_keys(1, &pub, &sealer));
    OK(jadeseal_unsealer_with_key(key, &unsealer));
    SURVIVES(jadeseal_sealer_update(sealer, plain, LARGE, &file));
    SURVIVES(jadeseal_unsealer_update(unsealer, BYTES(file), &opened));
    EXPECT(same(BYTES(opened), plain, LARGE));
    jadeseal_unsealer_free(unsealer);
    jadeseal_sealer_free(sealer);
}

static void messages_short_of_memory(void) {
    jadeseal_blob *message, *pem, *envelope, *content;
    jadeseal_verified *verified;
    SURVIVES(
        jadeseal_pkcs7_sign(signing.signer, signing.certificate, NULL, plain, LARGE, &message));
    SURVIVES(jadeseal_pkcs7_to_pem(BLOB(message), &pem));
    SURVIVES(jadeseal_pkcs7_verify(trust, 0, BLOB(pem), &verified));
    SURVIVES(jadeseal_pkcs7_encrypt(receiving.certificate, NULL, plain, LARGE, &envelope));
    SURVIVES(jadeseal_pkcs7_decrypt(receiving.key, BLOB(envelope), &content));
    EXPECT(same(BYTES(verified->content), BLOB(content)));
    jadeseal_blob_free(content);
    jadeseal_blob_free(envelope);
    jadeseal_verified_free(verified);
    jadeseal_blob_free(pem);
    jadeseal_blob_free(message);
}

int main(void) {
    // Otherwise glibc keeps what was freed, and serves the next request without asking the system.
    EXPECT(mallopt(M_MMAP_THRESHOLD, 64 << 10) == 1);
    jadeseal_certificate_options order = {.subject = "CN=Pay"};
    signing = make_party(JADESEAL_CURVE_SM2, NULL, order);
    order.profile = JADESEAL_PROFILE_ENCRYPT;
    receiving = make_party(JADESEAL_CURVE_SM2, NULL, order);
    OK(jadeseal_trust_new(signing.certificate, NULL, &trust));
    past_the_limit();
    costly_store();
    ciphers_short_of_memory();
    messages_short_of_memory();
    return EXIT_SUCCESS;
}
