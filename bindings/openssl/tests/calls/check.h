/* Two library contexts in one process: the host alone, and the host with the provider. */
#ifndef CHECK_H
#define CHECK_H

#include <openssl/core_names.h>
#include <openssl/err.h>
#include <openssl/evp.h>
#include <openssl/provider.h>
#include <stdint.h>
#include <string.h>

extern OSSL_LIB_CTX *stock, *ours;

#define CHECK(condition) check(condition, #condition, __FILE__, __LINE__)
void check(int holds, const char *condition, const char *file, int line);

/* The call must fail, and leave an error that holds these words. */
#define REFUSED(call, words) (ERR_clear_error(), CHECK((call) <= 0), CHECK(error_says(words)))
int error_says(const char *words);

int is_ours(const OSSL_PROVIDER *provider);

/* A scenario notes all that it sees. With each seed, both contexts must give the same notes. */
typedef void scenario(OSSL_LIB_CTX *library, const char *name);
void compare(scenario *run, const char *name, unsigned seeds);
#define NOTE(number) note(#number, (long)(number))
long note(const char *what, long number);
void note_bytes(const char *what, const void *bytes, size_t length);

size_t below(size_t limit);
void fill(unsigned char *bytes, size_t length);

EVP_PKEY *new_key(OSSL_LIB_CTX *library, const char *type, const char *group);
/* The same key in another context, by way of a file's bytes or of parameters. */
EVP_PKEY *decoded_in(OSSL_LIB_CTX *library, EVP_PKEY *key);
EVP_PKEY *imported_in(OSSL_LIB_CTX *library, const char *type, EVP_PKEY *key, int selection);

void test_symmetric(void);
void test_aead(void);
void test_records(void);
void test_keys(void);
void test_signatures(void);
void test_encryption(void);
void test_exchange(void);

#endif
