/* SM3, SM2 signatures over messages, and SM2 encryption: an optional addition to jadeseal_tiny.c.
 * SPDX-License-Identifier: MIT OR Apache-2.0
 *
 * Compile both files with -DJADESEAL_TINY_SM2. The conventions of jadeseal_tiny.h apply, except
 * that encryption and decryption allow only the overlap they name. A message or ID of length 0
 * may be null.
 *
 * Linking this file also hedges the nonces of jst_sign; see jst_random.
 */
#ifndef JADESEAL_TINY_SM2_H
#define JADESEAL_TINY_SM2_H

#include "jadeseal_tiny.h"

#ifdef __cplusplus
extern "C" {
#endif

/* The signer ID to use unless your protocol names another. */
#define JST_SM2_DEFAULT_ID ((const uint8_t *)"1234567812345678")
#define JST_SM2_DEFAULT_ID_LEN 16
#define JST_SM2_MAX_ID_LEN 8191

/* A ciphertext is 04 || C1 || C3 || C2, this much longer than its message. */
#define JST_SM2_OVERHEAD 97
#define JST_SM2_MAX_PLAINTEXT_LEN 0x10000000UL

/* A hash in progress. The fields are private. */
typedef struct {
    uint32_t state[8];
    uint32_t block[16];
    uint64_t length;
} jst_sm3_context;

/* These three cannot fail, so they do not check their pointers. jst_sm3_final wipes the context. */
void jst_sm3_init(jst_sm3_context *hash);
void jst_sm3_update(jst_sm3_context *hash, const uint8_t *data, size_t len);
void jst_sm3_final(jst_sm3_context *hash, uint8_t digest[32]);

/* Z, the hash of the signer's ID, the curve and the public key. The key is hashed as it is. */
JST_MUST_CHECK int jst_sm2_z(uint8_t z[32], const uint8_t pub[64], const uint8_t *id,
                             size_t id_len);

/* Starts SM3(Z || message), for a message that arrives in pieces. Go on with jst_sm3_update and
 * jst_sm3_final, and give the digest to jst_sign or jst_verify. */
JST_MUST_CHECK int jst_sm2_digest_init(jst_sm3_context *hash, const uint8_t pub[64],
                                       const uint8_t *id, size_t id_len);

/* Signs a message. It derives the public key for Z, so it takes twice as long as jst_sign. */
JST_MUST_CHECK int jst_sm2_sign(uint8_t sig[64], const uint8_t priv[32], const uint8_t *id,
                                size_t id_len, const uint8_t *message, size_t len);

JST_MUST_CHECK int jst_sm2_verify(const uint8_t sig[64], const uint8_t pub[64], const uint8_t *id,
                                  size_t id_len, const uint8_t *message, size_t len);

/* Writes len + JST_SM2_OVERHEAD bytes; len is 1 to JST_SM2_MAX_PLAINTEXT_LEN.
 * To work in place, pass message = ciphertext + JST_SM2_OVERHEAD. */
JST_MUST_CHECK int jst_sm2_encrypt(uint8_t *ciphertext, const uint8_t pub[64],
                                   const uint8_t *message, size_t len);

/* Writes len - JST_SM2_OVERHEAD bytes, and none unless C3 matches. Works in place likewise. */
JST_MUST_CHECK int jst_sm2_decrypt(uint8_t *message, const uint8_t priv[32],
                                   const uint8_t *ciphertext, size_t len);

#ifdef __cplusplus
}
#endif

#endif
