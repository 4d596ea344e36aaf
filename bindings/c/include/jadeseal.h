// Jadeseal: SM2, SM3 and SM4, with ECDSA and ECDH on P-256 and secp256k1.
//
// - A call returns JADESEAL_OK or the kind of its failure; jadeseal_last_error() gives the cause.
// - An input is a pointer and a length. The pointer may be NULL if the length is 0.
// - An output of varying size is `out` and `out_len`. On entry `*out_len` is the room at `out`, and
//   on return the bytes written. If `out` is NULL (JADESEAL_OK) or the room is too small
//   (JADESEAL_ERR_BUFFER), `*out_len` becomes the room needed and nothing else changes.
// - Buffers do not overlap unless a call allows it.
// - An object comes through a last argument, which is NULL after a failure, and goes to its own
//   `_free` call, which wipes any secret and accepts NULL.
// - Threads may share whatever they pass as const.

#ifndef JADESEAL_H
#define JADESEAL_H

// Written by cbindgen from bindings/c/src; `make generate` writes it again.

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#if defined(__GNUC__)
#define JADESEAL_MUST_USE __attribute__((warn_unused_result))
#else
#define JADESEAL_MUST_USE
#endif

// The most bytes in a signature.
#define JADESEAL_SIGNATURE_MAX 72

// The signature is r and s in 64 bytes, not DER.
#define JADESEAL_SIG_RAW 1

// The message is a digest: 32 bytes, or any number in single ECDSA calls.
#define JADESEAL_SIG_DIGEST 2

// The nonce is that of RFC 6979. Only jadeseal_sign makes such signatures.
#define JADESEAL_SIG_DETERMINISTIC 4

// ECDSA's s is at most n / 2, as Bitcoin and Ethereum require.
#define JADESEAL_SIG_LOW_S 8

// The outcome of a call. Later releases may add failures.
typedef enum jadeseal_status {
  // Success.
  JADESEAL_OK = 0,
  // A null pointer, or a wrong length or option.
  JADESEAL_ERR_ARGUMENT = 1,
  // The output needs more room.
  JADESEAL_ERR_BUFFER = 2,
  // A key cannot be read, or is on the wrong curve.
  JADESEAL_ERR_KEY = 3,
  // A key's password is missing, empty or wrong.
  JADESEAL_ERR_PASSWORD = 4,
  // A signature is malformed or false.
  JADESEAL_ERR_SIGNATURE = 5,
  // A ciphertext is malformed, altered, wrongly padded or for another key.
  JADESEAL_ERR_CIPHERTEXT = 6,
  // An authentication tag does not match.
  JADESEAL_ERR_TAG = 7,
  // The peer's ephemeral key or confirmation is wrong.
  JADESEAL_ERR_EXCHANGE = 8,
  // The system's random source failed.
  JADESEAL_ERR_ENTROPY = 9,
  // JADESEAL_BACKEND names no back end that this CPU has.
  JADESEAL_ERR_BACKEND = 10,
  // A bug in Jadeseal.
  JADESEAL_ERR_INTERNAL = 11,
} jadeseal_status;

// An SM4 key for GCM or CCM, good for many messages.
typedef struct jadeseal_aead jadeseal_aead;

// A private key on any curve.
typedef struct jadeseal_private_key jadeseal_private_key;

// A public key on any curve.
typedef struct jadeseal_public_key jadeseal_public_key;

// The side that opens one SM2 key exchange, A in the standard.
typedef struct jadeseal_sm2_initiator jadeseal_sm2_initiator;

// The side that answers one, B in the standard.
typedef struct jadeseal_sm2_responder jadeseal_sm2_responder;

// A running SM3 hash.
typedef struct jadeseal_sm3 jadeseal_sm3;

// One message in an SM4 mode without authentication.
typedef struct jadeseal_sm4 jadeseal_sm4;

// One of JADESEAL_CURVE_*.
typedef uint32_t jadeseal_curve;

// How to sign or verify. NULL or zeros mean a message, DER and the default ID.
typedef struct jadeseal_signature_options {
  // Any of JADESEAL_SIG_*, joined by |.
  uint32_t flags;
  // The SM2 signer ID. NULL is "1234567812345678"; "" with a length of 0 is the empty ID.
  const uint8_t *id;
  // At most 8,191.
  size_t id_len;
} jadeseal_signature_options;

// One input of a batch.
typedef struct jadeseal_bytes {
  const uint8_t *data;
  size_t len;
} jadeseal_bytes;

// One signature made by a batch.
typedef struct jadeseal_signature {
  uint8_t data[JADESEAL_SIGNATURE_MAX];
  size_t len;
} jadeseal_signature;

// One of JADESEAL_LAYOUT_*.
typedef uint32_t jadeseal_layout;

// One output of a batch, used like `out` and `out_len`.
typedef struct jadeseal_buffer {
  uint8_t *data;
  size_t len;
} jadeseal_buffer;

// Both sides' long-term keys and IDs. A NULL ID is "1234567812345678".
typedef struct jadeseal_sm2_parties {
  const struct jadeseal_private_key *key;
  const uint8_t *id;
  size_t id_len;
  const struct jadeseal_public_key *peer;
  const uint8_t *peer_id;
  size_t peer_id_len;
} jadeseal_sm2_parties;

// One of JADESEAL_FORMAT_*.
typedef uint32_t jadeseal_format;

// One of JADESEAL_PROTECT_*.
typedef uint32_t jadeseal_protection;

// One of JADESEAL_SM4_*.
typedef uint32_t jadeseal_sm4_mode;

// In decryption: whichever layout C3 confirms.
#define JADESEAL_LAYOUT_ANY 0

// The standard's order, starting with 04.
#define JADESEAL_LAYOUT_C1C3C2 1

#define JADESEAL_LAYOUT_C1C2C3 2

// The ASN.1 of GB/T 35276, as OpenSSL writes it.
#define JADESEAL_LAYOUT_DER 3

// Without the 04.
#define JADESEAL_LAYOUT_BARE_C1C3C2 4

#define JADESEAL_LAYOUT_BARE_C1C2C3 5

// With C1 in 33 bytes.
#define JADESEAL_LAYOUT_COMPRESSED_C1C3C2 6

#define JADESEAL_LAYOUT_COMPRESSED_C1C2C3 7

// In loading: whichever curve the file names, and SM2 for a bare number or point.
#define JADESEAL_CURVE_ANY 0

#define JADESEAL_CURVE_SM2 1

#define JADESEAL_CURVE_P256 2

#define JADESEAL_CURVE_SECP256K1 3

// PKCS#8 or SubjectPublicKeyInfo as text, with no NUL after it.
#define JADESEAL_FORMAT_PEM 1

// The same in binary.
#define JADESEAL_FORMAT_DER 2

// A private number in 32 bytes, or a point in 65.
#define JADESEAL_FORMAT_RAW 3

// A point in 33 bytes.
#define JADESEAL_FORMAT_COMPRESSED 4

// The key in clear. The password must be NULL.
#define JADESEAL_PROTECT_NONE 1

// PBKDF2 with HMAC-SHA-256, and AES-256-CBC.
#define JADESEAL_PROTECT_AES 2

// PBKDF2 with HMAC-SM3, and SM4-CBC.
#define JADESEAL_PROTECT_SM4 3

// Whole blocks only, and no IV.
#define JADESEAL_SM4_ECB 1

#define JADESEAL_SM4_ECB_PKCS7 2

// Whole blocks only.
#define JADESEAL_SM4_CBC 3

#define JADESEAL_SM4_CBC_PKCS7 4

#define JADESEAL_SM4_CFB 5

#define JADESEAL_SM4_OFB 6

#define JADESEAL_SM4_CTR 7

// One data unit by IEEE 1619. The key has 32 bytes and the IV is the tweak.
#define JADESEAL_SM4_XTS_IEEE 8

// The same by GB/T 17964.
#define JADESEAL_SM4_XTS_GB 9

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

// Prepares GCM. A tag is 12 to 16 bytes, and a nonce is best 12.
JADESEAL_MUST_USE
enum jadeseal_status jadeseal_aead_new_gcm(const uint8_t *key,
                                           size_t key_len,
                                           size_t tag_len,
                                           struct jadeseal_aead **aead);

// Prepares CCM. A tag is an even number of bytes from 4 to 16, and a nonce 7 to 13.
JADESEAL_MUST_USE
enum jadeseal_status jadeseal_aead_new_ccm(const uint8_t *key,
                                           size_t key_len,
                                           size_t tag_len,
                                           struct jadeseal_aead **aead);

// Writes the ciphertext, then the tag. A nonce must never recur under one key. `out` may be `data`,
// which a failure leaves as it was. A failure puts none of the data in any other `out`.
JADESEAL_MUST_USE
enum jadeseal_status jadeseal_aead_encrypt(const struct jadeseal_aead *aead,
                                           const uint8_t *nonce,
                                           size_t nonce_len,
                                           const uint8_t *aad,
                                           size_t aad_len,
                                           const uint8_t *data,
                                           size_t data_len,
                                           uint8_t *out,
                                           size_t *out_len);

// Writes the plaintext only if the tag holds. `out` may be `data`, as in encryption. A size query
// checks the tag only if the plaintext is empty.
JADESEAL_MUST_USE
enum jadeseal_status jadeseal_aead_decrypt(const struct jadeseal_aead *aead,
                                           const uint8_t *nonce,
                                           size_t nonce_len,
                                           const uint8_t *aad,
                                           size_t aad_len,
                                           const uint8_t *data,
                                           size_t data_len,
                                           uint8_t *out,
                                           size_t *out_len);

// Wipes and frees it.
void jadeseal_aead_free(struct jadeseal_aead *aead);

// Makes `count` keys, each to be freed on its own. In every batch call, each array has `count`
// items, and all keys lie on one curve.
JADESEAL_MUST_USE
enum jadeseal_status jadeseal_batch_generate(jadeseal_curve curve,
                                             size_t count,
                                             struct jadeseal_private_key **keys);

// Signs each message with its key.
JADESEAL_MUST_USE
enum jadeseal_status jadeseal_batch_sign(const struct jadeseal_signature_options *options,
                                         size_t count,
                                         const struct jadeseal_private_key *const *keys,
                                         const struct jadeseal_bytes *messages,
                                         struct jadeseal_signature *signatures);

// Returns JADESEAL_OK only if every signature holds, and JADESEAL_ERR_SIGNATURE if some do not.
// `valid` tells which do; after any other failure, it is all false.
JADESEAL_MUST_USE
enum jadeseal_status jadeseal_batch_verify(const struct jadeseal_signature_options *options,
                                           size_t count,
                                           const struct jadeseal_public_key *const *keys,
                                           const struct jadeseal_bytes *messages,
                                           const struct jadeseal_bytes *signatures,
                                           bool *valid);

// Decrypts each SM2 ciphertext with its key. Returns JADESEAL_OK if all succeed, and otherwise the
// first failure. `statuses` has each item's own, or the call's if the call itself was wrong.
JADESEAL_MUST_USE
enum jadeseal_status jadeseal_batch_sm2_decrypt(jadeseal_layout layout,
                                                size_t count,
                                                const struct jadeseal_private_key *const *keys,
                                                const struct jadeseal_bytes *ciphertexts,
                                                struct jadeseal_buffer *plaintexts,
                                                enum jadeseal_status *statuses);

// Writes 32 bytes for each pair to `secrets`, as jadeseal_ecdh does.
JADESEAL_MUST_USE
enum jadeseal_status jadeseal_batch_ecdh(size_t count,
                                         const struct jadeseal_private_key *const *keys,
                                         const struct jadeseal_public_key *const *peers,
                                         uint8_t *secrets);

// Writes the 32 bytes of each message's SM3 hash to `digests`.
JADESEAL_MUST_USE
enum jadeseal_status jadeseal_batch_sm3(size_t count,
                                        const struct jadeseal_bytes *messages,
                                        uint8_t *digests);

// Encrypts a message, which must not be empty. DER's length depends on the nonce, so it needs room
// for 116 bytes more than the message and may use less.
JADESEAL_MUST_USE
enum jadeseal_status jadeseal_sm2_encrypt(const struct jadeseal_public_key *key,
                                          jadeseal_layout layout,
                                          const uint8_t *plaintext,
                                          size_t plaintext_len,
                                          uint8_t *out,
                                          size_t *out_len);

// Decrypts. A size query decrypts too; room for `ciphertext_len` bytes always suffices.
JADESEAL_MUST_USE
enum jadeseal_status jadeseal_sm2_decrypt(const struct jadeseal_private_key *key,
                                          jadeseal_layout layout,
                                          const uint8_t *ciphertext,
                                          size_t ciphertext_len,
                                          uint8_t *out,
                                          size_t *out_len);

// Starts an exchange, and writes the 65 bytes of the ephemeral point to send.
JADESEAL_MUST_USE
enum jadeseal_status jadeseal_sm2_initiator_new(const struct jadeseal_sm2_parties *parties,
                                                uint8_t *ephemeral,
                                                struct jadeseal_sm2_initiator **initiator);

// Checks the responder's confirmation of 32 bytes, fills `key`, and writes the 32 bytes to send
// back to `reply`.
JADESEAL_MUST_USE
enum jadeseal_status jadeseal_sm2_initiator_finish(struct jadeseal_sm2_initiator *initiator,
                                                   const uint8_t *peer_ephemeral,
                                                   size_t peer_ephemeral_len,
                                                   const uint8_t *confirmation,
                                                   uint8_t *key,
                                                   size_t key_len,
                                                   uint8_t *reply);

// Fills `key`, for protocols that leave out the confirmations.
JADESEAL_MUST_USE
enum jadeseal_status jadeseal_sm2_initiator_finish_unconfirmed(struct jadeseal_sm2_initiator *initiator,
                                                               const uint8_t *peer_ephemeral,
                                                               size_t peer_ephemeral_len,
                                                               uint8_t *key,
                                                               size_t key_len);

// Wipes and frees it.
void jadeseal_sm2_initiator_free(struct jadeseal_sm2_initiator *initiator);

// Starts an exchange, and writes the 65 bytes of the ephemeral point to send.
JADESEAL_MUST_USE
enum jadeseal_status jadeseal_sm2_responder_new(const struct jadeseal_sm2_parties *parties,
                                                uint8_t *ephemeral,
                                                struct jadeseal_sm2_responder **responder);

// Fills `key`, and writes the 32 bytes to send with the ephemeral point to `confirmation`.
JADESEAL_MUST_USE
enum jadeseal_status jadeseal_sm2_responder_respond(struct jadeseal_sm2_responder *responder,
                                                    const uint8_t *peer_ephemeral,
                                                    size_t peer_ephemeral_len,
                                                    uint8_t *key,
                                                    size_t key_len,
                                                    uint8_t *confirmation);

// Checks the initiator's reply of 32 bytes, which shows that it has the same key.
JADESEAL_MUST_USE
enum jadeseal_status jadeseal_sm2_responder_confirm(struct jadeseal_sm2_responder *responder,
                                                    const uint8_t *reply);

// Wipes and frees it.
void jadeseal_sm2_responder_free(struct jadeseal_sm2_responder *responder);

// Makes a key from the system's random source.
JADESEAL_MUST_USE
enum jadeseal_status jadeseal_private_key_generate(jadeseal_curve curve,
                                                   struct jadeseal_private_key **key);

// Reads PKCS#8, SEC1, PKCS#12 or a CFCA .sm2 file in PEM, DER, base64 or hex, or the number in hex.
// `password` may be NULL.
JADESEAL_MUST_USE
enum jadeseal_status jadeseal_private_key_load(jadeseal_curve curve,
                                               const uint8_t *data,
                                               size_t data_len,
                                               const uint8_t *password,
                                               size_t password_len,
                                               struct jadeseal_private_key **key);

// Takes the number as 32 big-endian bytes.
JADESEAL_MUST_USE
enum jadeseal_status jadeseal_private_key_from_raw(jadeseal_curve curve,
                                                   const uint8_t *number,
                                                   size_t number_len,
                                                   struct jadeseal_private_key **key);

// Writes the key. A size query for a protected key takes as long as writing it.
JADESEAL_MUST_USE
enum jadeseal_status jadeseal_private_key_export(const struct jadeseal_private_key *key,
                                                 jadeseal_format format,
                                                 jadeseal_protection protection,
                                                 const uint8_t *password,
                                                 size_t password_len,
                                                 uint8_t *out,
                                                 size_t *out_len);

// Makes the matching public key.
JADESEAL_MUST_USE
enum jadeseal_status jadeseal_private_key_public(const struct jadeseal_private_key *key,
                                                 struct jadeseal_public_key **public_key);

// Wipes and frees it.
void jadeseal_private_key_free(struct jadeseal_private_key *key);

// Reads a public key, certificate or private key in PEM, DER, base64 or hex. A certificate is not
// verified. `password` may be NULL. A PKCS#12 store may ask for minutes of key derivation even so:
// for a stranger's key, prefer jadeseal_public_key_from_raw.
JADESEAL_MUST_USE
enum jadeseal_status jadeseal_public_key_load(jadeseal_curve curve,
                                              const uint8_t *data,
                                              size_t data_len,
                                              const uint8_t *password,
                                              size_t password_len,
                                              struct jadeseal_public_key **key);

// Takes a point of 65, 64 or 33 bytes.
JADESEAL_MUST_USE
enum jadeseal_status jadeseal_public_key_from_raw(jadeseal_curve curve,
                                                  const uint8_t *point,
                                                  size_t point_len,
                                                  struct jadeseal_public_key **key);

// Writes the key.
JADESEAL_MUST_USE
enum jadeseal_status jadeseal_public_key_export(const struct jadeseal_public_key *key,
                                                jadeseal_format format,
                                                uint8_t *out,
                                                size_t *out_len);

// Tells the key's curve.
JADESEAL_MUST_USE
enum jadeseal_status jadeseal_public_key_curve(const struct jadeseal_public_key *key,
                                               jadeseal_curve *curve);

// Frees it.
void jadeseal_public_key_free(struct jadeseal_public_key *key);

// Writes the 32 bytes of the shared point's x, to be passed through a KDF.
JADESEAL_MUST_USE
enum jadeseal_status jadeseal_ecdh(const struct jadeseal_private_key *key,
                                   const struct jadeseal_public_key *peer,
                                   uint8_t *secret);

// Signs by SM2 with SM3, or by ECDSA with SHA-256, as the key's curve implies. DER's length depends
// on the nonce, so it needs room for JADESEAL_SIGNATURE_MAX and may use less.
JADESEAL_MUST_USE
enum jadeseal_status jadeseal_sign(const struct jadeseal_private_key *key,
                                   const struct jadeseal_signature_options *options,
                                   const uint8_t *message,
                                   size_t message_len,
                                   uint8_t *out,
                                   size_t *out_len);

// Returns JADESEAL_OK only if the signature holds.
JADESEAL_MUST_USE
enum jadeseal_status jadeseal_verify(const struct jadeseal_public_key *key,
                                     const struct jadeseal_signature_options *options,
                                     const uint8_t *message,
                                     size_t message_len,
                                     const uint8_t *signature,
                                     size_t signature_len);

// Writes the 32 bytes of a message's hash.
JADESEAL_MUST_USE
enum jadeseal_status jadeseal_sm3_hash(const uint8_t *message,
                                       size_t message_len,
                                       uint8_t *digest);

// Writes the 32 bytes of a message's HMAC-SM3.
JADESEAL_MUST_USE
enum jadeseal_status jadeseal_sm3_hmac(const uint8_t *key,
                                       size_t key_len,
                                       const uint8_t *message,
                                       size_t message_len,
                                       uint8_t *tag);

// Checks an HMAC-SM3 of 32 bytes in constant time.
JADESEAL_MUST_USE
enum jadeseal_status jadeseal_sm3_hmac_verify(const uint8_t *key,
                                              size_t key_len,
                                              const uint8_t *message,
                                              size_t message_len,
                                              const uint8_t *tag,
                                              size_t tag_len);

// Starts a hash.
JADESEAL_MUST_USE enum jadeseal_status jadeseal_sm3_new(struct jadeseal_sm3 **hash);

// Adds the next bytes.
JADESEAL_MUST_USE
enum jadeseal_status jadeseal_sm3_update(struct jadeseal_sm3 *hash,
                                         const uint8_t *data,
                                         size_t data_len);

// Writes the 32 bytes of the hash so far. More data may follow.
JADESEAL_MUST_USE
enum jadeseal_status jadeseal_sm3_digest(const struct jadeseal_sm3 *hash,
                                         uint8_t *digest);

// Wipes and frees it.
void jadeseal_sm3_free(struct jadeseal_sm3 *hash);

// Starts to encrypt a message.
JADESEAL_MUST_USE
enum jadeseal_status jadeseal_sm4_new_encryptor(jadeseal_sm4_mode mode,
                                                const uint8_t *key,
                                                size_t key_len,
                                                const uint8_t *iv,
                                                size_t iv_len,
                                                struct jadeseal_sm4 **cipher);

// Starts to decrypt a message.
JADESEAL_MUST_USE
enum jadeseal_status jadeseal_sm4_new_decryptor(jadeseal_sm4_mode mode,
                                                const uint8_t *key,
                                                size_t key_len,
                                                const uint8_t *iv,
                                                size_t iv_len,
                                                struct jadeseal_sm4 **cipher);

// Tells how many bytes jadeseal_sm4_update would now write for `data_len` bytes: at most 31 more.
JADESEAL_MUST_USE
enum jadeseal_status jadeseal_sm4_update_size(const struct jadeseal_sm4 *cipher,
                                              size_t data_len,
                                              size_t *size);

// Takes the next bytes, and writes as much of the result as is settled, which may be nothing. `out`
// must not be NULL: an empty output could not be told from a size query, and data would be lost.
JADESEAL_MUST_USE
enum jadeseal_status jadeseal_sm4_update(struct jadeseal_sm4 *cipher,
                                         const uint8_t *data,
                                         size_t data_len,
                                         uint8_t *out,
                                         size_t *out_len);

// Ends the message, and writes its last bytes: at most 31.
JADESEAL_MUST_USE
enum jadeseal_status jadeseal_sm4_finish(struct jadeseal_sm4 *cipher,
                                         uint8_t *out,
                                         size_t *out_len);

// Wipes and frees it.
void jadeseal_sm4_free(struct jadeseal_sm4 *cipher);

// Writes the 16 bytes of a message's CMAC.
JADESEAL_MUST_USE
enum jadeseal_status jadeseal_sm4_cmac(const uint8_t *key,
                                       size_t key_len,
                                       const uint8_t *message,
                                       size_t message_len,
                                       uint8_t *tag);

// Checks a CMAC of 16 bytes in constant time.
JADESEAL_MUST_USE
enum jadeseal_status jadeseal_sm4_cmac_verify(const uint8_t *key,
                                              size_t key_len,
                                              const uint8_t *message,
                                              size_t message_len,
                                              const uint8_t *tag,
                                              size_t tag_len);

// A fixed description of a status.
const char *jadeseal_status_message(int status);

// The cause of this thread's latest failure, or "". It stays valid until the thread's next call
// that returns a status, and never quotes a secret.
const char *jadeseal_last_error(void);

// The library's version, such as "0.1.0".
const char *jadeseal_version(void);

// Sets `*name` to that of the arithmetic in use, such as "avx512". The string is static.
JADESEAL_MUST_USE enum jadeseal_status jadeseal_backend(const char **name);

#ifdef __cplusplus
} // extern "C"
#endif // __cplusplus

#endif /* JADESEAL_H */
