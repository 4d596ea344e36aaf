// What the C tests share. They run in a folder of files that with-openssl.sh prepares.
#ifndef CHECK_H
#define CHECK_H

#include <jadeseal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define EXPECT(condition) expect(condition, #condition, __FILE__, __LINE__)
#define OK(call) EXPECT((call) == JADESEAL_OK)
#define FAILS(kind, call) EXPECT((call) == JADESEAL_ERR_##kind)
#define BREAKS(rule, call) EXPECT(broke(call, rule))
#define TEXT(literal) (const uint8_t *)(literal), sizeof(literal) - 1
// The data and length of a jadeseal_bytes, or of a pointer to a blob.
#define BYTES(bytes) (bytes).data, (bytes).len
#define BLOB(blob) (blob)->data, (blob)->len

#define OPENING(...)                                                                               \
    &(jadeseal_pkcs12_options) { sizeof(jadeseal_pkcs12_options), __VA_ARGS__ }

// The key of GB/T 32918.5, annex A.
#define STANDARD_D "3945208f7b2144b13f36e38ac6d39f95889393692860b51a42fb81ef4df7c5b8"
#define STANDARD_X "09f9df311e5421a150dd7d161e4bc5c672179fad1833fc076bb08ff356f35020"
#define STANDARD_Y "ccea490ce26775a52dc6ea718cc1aa600aed05fbf35e084a6632f6072da9ad13"

void expect(bool holds, const char *what, const char *file, int line);
bool broke(jadeseal_status status, const char *rule);
bool error_has(const char *words);
bool spells(const uint8_t *bytes, size_t len, const char *hex);
bool same(const uint8_t *first, size_t first_len, const uint8_t *second, size_t second_len);

// The bytes last until the program ends.
jadeseal_bytes unhex(const char *hex);
jadeseal_bytes read_file(const char *path);
// Frees the blob too.
void write_file(const char *path, jadeseal_blob *blob);

void make_pair(jadeseal_curve curve, jadeseal_private_key **key, jadeseal_public_key **pub);

// A key with a certificate.
typedef struct {
    jadeseal_private_key *key;
    jadeseal_public_key *pub;
    jadeseal_signer *signer;
    jadeseal_certificates *certificate;
} party;

// It signs its own certificate if `ca` is NULL.
party make_party(jadeseal_curve curve, const party *ca, jadeseal_certificate_options options);
void free_party(party one);
bool bears(const jadeseal_certificates *list, size_t index, const char *subject);

void test_certificates(void);
void test_ciphers(void);
void test_curves(void);
void test_decrypters(void);
void test_diagnosis(void);
void test_issuing(void);
void test_messages(void);
void test_signers(void);
void test_sm9(void);
void test_split(void);
void test_streams(void);
void test_symmetric(void);
void test_warnings(void);

#endif
