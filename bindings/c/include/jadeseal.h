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
// - Options that begin with `size` need it set to their sizeof, and every unused field to zero. A
//   result that begins with `size` is made by the library alone. Both may gain fields at the end.
// - Text is UTF-8, and times are seconds since 1970.
// - A callback runs on the calling thread and may call the library. It must return, not throw or jump.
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

// The report is a JSON array with an object for each thing in the file, not text for people.
#define JADESEAL_INSPECT_JSON 1

// The report shows a private key's number.
#define JADESEAL_INSPECT_SECRETS 2

// In signing: the content stays out of the message.
#define JADESEAL_PKCS7_DETACHED 1

// In signing: the signature covers attributes, which give the content's type and digest and the time.
#define JADESEAL_PKCS7_ATTRIBUTES 2

// In verifying: no path is looked for. Unless the trust names its `signers`, anyone can then make a
// message that passes.
#define JADESEAL_PKCS7_SIGNATURES_ONLY 4

// Room for any reply of a split key's server.
#define JADESEAL_SPLIT_REPLY_MAX 512

// The most bytes in a signature.
#define JADESEAL_SIGNATURE_MAX 72

// The signature is r and s in 64 bytes, not DER.
#define JADESEAL_SIG_RAW 1

// The message is a digest: 32 bytes, or any number but 0 in single ECDSA calls.
#define JADESEAL_SIG_DIGEST 2

// The nonce is that of RFC 6979. Only jadeseal_sign makes such signatures.
#define JADESEAL_SIG_DETERMINISTIC 4

// ECDSA's s is at most n / 2, as Bitcoin and Ethereum require.
#define JADESEAL_SIG_LOW_S 8

// The bytes of an SM9 signature in DER. A raw one has 97.
#define JADESEAL_SM9_SIGNATURE_MAX 104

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
  // The peer's ephemeral key or confirmation is wrong, or a split key's message.
  JADESEAL_ERR_EXCHANGE = 8,
  // The system's random source failed.
  JADESEAL_ERR_ENTROPY = 9,
  // JADESEAL_BACKEND names no back end that this CPU has.
  JADESEAL_ERR_BACKEND = 10,
  // A bug in Jadeseal.
  JADESEAL_ERR_INTERNAL = 11,
  // A certificate, CRL, request, message or sealed file cannot be read.
  JADESEAL_ERR_FORMAT = 12,
  // It was read, and does not hold. jadeseal_last_rule() says why.
  JADESEAL_ERR_REJECTED = 13,
  // An input is past a stated limit.
  JADESEAL_ERR_LIMIT = 14,
  // There is not enough memory for the input or the result.
  JADESEAL_ERR_MEMORY = 15,
  // A signer or decrypter whose key is held elsewhere failed, or gave a false answer.
  JADESEAL_ERR_SIGNER = 16,
  // A jadeseal_read_function failed.
  JADESEAL_ERR_READ = 17,
  // The jadeseal_warning_handler returned false.
  JADESEAL_ERR_WARNING = 18,
  // A token or its library is absent, was removed, lost the session or refused the work.
  JADESEAL_ERR_TOKEN = 19,
} jadeseal_status;

// An SM4 key for GCM or CCM, good for many messages.
typedef struct jadeseal_aead jadeseal_aead;

// A list of certificates, often of one. It never changes.
typedef struct jadeseal_certificates jadeseal_certificates;

// A list of CRLs, often of one. It never changes.
typedef struct jadeseal_crls jadeseal_crls;

// Opens SM2 ciphertexts, envelopes, sealed files and delivered keys with one key.
typedef struct jadeseal_decrypter jadeseal_decrypter;

// An SM4 key for FF1 in one alphabet, good for many values and threads.
typedef struct jadeseal_ff1 jadeseal_ff1;

// One GCM message in pieces.
typedef struct jadeseal_gcm jadeseal_gcm;

// A private key on any curve.
typedef struct jadeseal_private_key jadeseal_private_key;

// A public key on any curve.
typedef struct jadeseal_public_key jadeseal_public_key;

// A PKCS#10 request for a certificate.
typedef struct jadeseal_request jadeseal_request;

// One file being sealed, in the format of `jadeseal seal`.
typedef struct jadeseal_sealer jadeseal_sealer;

// One side's part of an SM2 key that is split between a client and a server.
typedef struct jadeseal_share jadeseal_share;

// Signs messages, requests, certificates, CRLs and PKCS#7 with one key.
typedef struct jadeseal_signer jadeseal_signer;

// The side that opens one SM2 key exchange, A in the standard.
typedef struct jadeseal_sm2_initiator jadeseal_sm2_initiator;

// The side that answers one, B in the standard.
typedef struct jadeseal_sm2_responder jadeseal_sm2_responder;

// A running SM3 hash.
typedef struct jadeseal_sm3 jadeseal_sm3;

// One message in an SM4 mode without authentication.
typedef struct jadeseal_sm4 jadeseal_sm4;

// One message in CFB-8 or OFB-8, which spend a block on each byte.
typedef struct jadeseal_sm4_bytewise jadeseal_sm4_bytewise;

// The side that opens one SM9 key exchange.
typedef struct jadeseal_sm9_initiator jadeseal_sm9_initiator;

// A key centre's secret, from which it issues users' keys.
typedef struct jadeseal_sm9_master_key jadeseal_sm9_master_key;

// What verifies signatures from, or encrypts to, every user of one key centre. It builds tables as
// it is used, so keep it.
typedef struct jadeseal_sm9_master_public_key jadeseal_sm9_master_public_key;

// The side that answers one.
typedef struct jadeseal_sm9_responder jadeseal_sm9_responder;

// One user's private key.
typedef struct jadeseal_sm9_user_key jadeseal_sm9_user_key;

// One side of one exchange with a split key. It does no I/O and serves once. After it starts, and
// after each jadeseal_split_receive, store the share of jadeseal_split_take_share if there is one,
// and then send jadeseal_split_outgoing. The server has the last word.
typedef struct jadeseal_split jadeseal_split;

// A private key in a token. It has one session, which threads take in turn.
typedef struct jadeseal_token_key jadeseal_token_key;

// What certificates and signed messages are validated against.
typedef struct jadeseal_trust jadeseal_trust;

// One file being unsealed. It releases only authentic chunks, in order.
typedef struct jadeseal_unsealer jadeseal_unsealer;

// One message's ZUC key stream.
typedef struct jadeseal_zuc jadeseal_zuc;

// The ZUC MAC of one message in pieces.
typedef struct jadeseal_zuc_mac_state jadeseal_zuc_mac_state;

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

// Bytes that belong to someone else.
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

// Decrypts an SM2 ciphertext, whose C1 is on the curve, and checks C3. On entry `*plaintext_len` is the
// room, which is `ciphertext_len`. It sets that to the bytes written, or to 0 if C3 does not match,
// and returns 0. Any other value ends the call with JADESEAL_ERR_SIGNER, and is quoted in the cause.
typedef int (*jadeseal_decrypt_function)(void *context, const uint8_t *ciphertext, size_t ciphertext_len, uint8_t *plaintext, size_t *plaintext_len);

// Bytes that the library made, where their length cannot be known beforehand. If they are PEM, text
// or JSON, a NUL follows that `len` does not count.
typedef struct jadeseal_blob {
  const uint8_t *data;
  size_t len;
} jadeseal_blob;

// What the other side did differently, and the fix in each library.
typedef struct jadeseal_finding {
  const char *cause;
  // On Jadeseal's command line.
  const char *jadeseal;
  const char *sm_crypto;
  const char *bouncy_castle;
  const char *openssl;
} jadeseal_finding;

// Why a call fails. It quotes no key or plaintext.
typedef struct jadeseal_diagnosis {
  size_t size;
  // Whether the call succeeds exactly as it was given. No finding makes this true.
  bool holds;
  // The outcome in a sentence.
  const char *summary;
  // The mismatches that together explain a failure; none if nothing fits. If it holds, the settings
  // that other libraries need.
  const struct jadeseal_finding *findings;
  size_t finding_count;
  // All of it for people.
  const char *text;
  // All of it as a JSON object.
  const char *json;
} jadeseal_diagnosis;

// One of JADESEAL_SM4_*.
typedef uint32_t jadeseal_sm4_mode;

// One of JADESEAL_PURPOSE_*: what a certificate must allow.
typedef uint32_t jadeseal_purpose;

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

// One of JADESEAL_OIDS_*: the dialect in which a message is written. Every one is read.
typedef uint32_t jadeseal_oids;

// How to make enveloped data. NULL means GB/T 35275's OIDs.
typedef struct jadeseal_envelope_options {
  size_t size;
  jadeseal_oids oids;
  // There are none yet.
  uint32_t flags;
} jadeseal_envelope_options;

// How to sign. NULL means attached content, GB/T 35275's OIDs, no attributes and the default ID.
typedef struct jadeseal_pkcs7_options {
  size_t size;
  // The SM2 signer ID. NULL is "1234567812345678".
  const uint8_t *id;
  size_t id_len;
  jadeseal_oids oids;
  // Any of JADESEAL_PKCS7_DETACHED and JADESEAL_PKCS7_ATTRIBUTES.
  uint32_t flags;
  // The time in the attributes. 0 is now.
  uint64_t time;
} jadeseal_pkcs7_options;

// Puts up to `room` more bytes of content in `buffer`, sets `*length` to their number, which is 0 only
// at the end, and returns 0. Any other value fails the call with JADESEAL_ERR_READ.
typedef int (*jadeseal_read_function)(void *context, uint8_t *buffer, size_t room, size_t *length);

// One of JADESEAL_HASH_*.
typedef uint32_t jadeseal_hash;

// A time stamp that holds. Its fields are freed with it.
typedef struct jadeseal_timestamp {
  size_t size;
  // A list of the one that signed it.
  const struct jadeseal_certificates *authority;
  struct jadeseal_bytes serial;
  // An OID in dots.
  const char *policy;
  uint64_t time;
} jadeseal_timestamp;

// A signed message that holds. Its fields are freed with it.
typedef struct jadeseal_verified {
  size_t size;
  // At least one. Check their names, unless the trust does.
  const struct jadeseal_certificates *signers;
  // Empty if it was detached.
  struct jadeseal_bytes content;
  // An OID in dots. A valid message may hold something other than data, such as a time stamp.
  const char *content_type;
} jadeseal_verified;

// One of JADESEAL_SIDE_*.
typedef uint32_t jadeseal_side;

// One of JADESEAL_SPLIT_FOR_*. No split key does both.
typedef uint32_t jadeseal_split_purpose;

// What is public about a share, besides its key.
typedef struct jadeseal_share_facts {
  jadeseal_side side;
  jadeseal_split_purpose purpose;
  // How many refreshes it has been through.
  uint32_t epoch;
  // 1 for a new key. Store a share only in place of the revision before it.
  uint32_t revision;
  // Whether the server also holds the next epoch, and has yet to hear that the client does.
  bool is_refreshing;
} jadeseal_share_facts;

// Sends `message` to the server and writes its reply, of at most JADESEAL_SPLIT_REPLY_MAX bytes. It
// sets `*reply_len` and returns 0. Any other value fails the call with JADESEAL_ERR_SIGNER, and is
// quoted in the cause.
typedef int (*jadeseal_link_function)(void *context, const uint8_t *message, size_t message_len, uint8_t *reply, size_t *reply_len);

// Signs the 32 bytes of `digest` as they are: for SM2 they are e, which already covers Z. It writes
// at most JADESEAL_SIGNATURE_MAX bytes, sets `*signature_len` and returns 0. Any other value fails
// the call with JADESEAL_ERR_SIGNER, and is quoted in the cause.
typedef int (*jadeseal_sign_function)(void *context, const uint8_t *digest, uint8_t *signature, size_t *signature_len);

// A user's name, of 1 to 8,191 bytes.
typedef struct jadeseal_sm9_identity {
  const uint8_t *name;
  size_t name_len;
  // The byte that is hashed with it. 0 stands for the usual one: 1 to sign, and 3 otherwise.
  uint8_t hid;
} jadeseal_sm9_identity;

// One of JADESEAL_SM9_CIPHER_*.
typedef uint32_t jadeseal_sm9_cipher;

// One of JADESEAL_SM9_LAYOUT_*.
typedef uint32_t jadeseal_sm9_layout;

// One of JADESEAL_ROLE_*: which of a pair is wanted, as key usage tells them apart. With 0, a pair is
// refused as ambiguous.
typedef uint32_t jadeseal_role;

// One of JADESEAL_SM9_FORMAT_*.
typedef uint32_t jadeseal_sm9_format;

// One of JADESEAL_ASK_*.
typedef uint32_t jadeseal_split_operation;

// What a client's message asks for. A field that does not apply is zero, NULL or empty.
typedef struct jadeseal_split_request {
  size_t size;
  jadeseal_split_operation operation;
  // What a new key is to be for.
  jadeseal_split_purpose purpose;
  // The name that the client gave the exchange, which each of its messages carries.
  uint8_t exchange_id[16];
  // The key whose share is needed.
  const struct jadeseal_public_key *public_key;
  // e, the value to be signed.
  struct jadeseal_bytes digest;
  struct jadeseal_bytes signer_id;
  struct jadeseal_bytes message;
} jadeseal_split_request;

// One of JADESEAL_WARNING_*. Later releases may add more.
typedef uint32_t jadeseal_warning;

// Hears a warning, whose message lasts until it returns. It returns true to let the call go on, or
// false to fail it with JADESEAL_ERR_WARNING.
typedef bool (*jadeseal_warning_handler)(jadeseal_warning warning, const char *message);

// What a certificate says. jadeseal_inspect tells the rest.
typedef struct jadeseal_certificate_info {
  size_t size;
  // As in "C=CN,O=Bank,CN=Pay", with control characters escaped.
  const char *subject;
  const char *issuer;
  // Each as in "DNS:pay.example".
  const char *const *alt_names;
  size_t alt_name_count;
  // Big-endian, as it was encoded.
  struct jadeseal_bytes serial;
  // Its first second and its last.
  uint64_t not_before;
  uint64_t not_after;
  // The SM3 hash of its DER.
  uint8_t fingerprint[32];
} jadeseal_certificate_info;

// One of JADESEAL_REASON_*, which are the codes of RFC 5280.
typedef uint32_t jadeseal_reason;

// One revoked certificate.
typedef struct jadeseal_crl_entry {
  // Big-endian, as it was encoded.
  struct jadeseal_bytes serial;
  uint64_t time;
  jadeseal_reason reason;
} jadeseal_crl_entry;

// What a CRL says.
typedef struct jadeseal_crl_info {
  size_t size;
  const char *issuer;
  const struct jadeseal_crl_entry *entries;
  size_t entry_count;
  uint64_t this_update;
  // 0 if it names none.
  uint64_t next_update;
} jadeseal_crl_info;

// What a new request is to say.
typedef struct jadeseal_request_options {
  size_t size;
  // As in "C=CN,O=Bank,CN=Pay".
  const char *subject;
  // Each starts with "DNS:", "email:", "URI:" or "IP:".
  const char *const *alt_names;
  size_t alt_name_count;
  // If set, a password for the CA, which the request holds in the clear.
  const char *challenge;
  // The SM2 signer ID. NULL is "1234567812345678".
  const uint8_t *id;
  size_t id_len;
} jadeseal_request_options;

// One of JADESEAL_PROFILE_*: what a new certificate's key is for.
typedef uint32_t jadeseal_profile;

// What a new certificate is to say.
typedef struct jadeseal_certificate_options {
  size_t size;
  // Supplies whichever of the key, subject and other names are not set. Its signature is checked.
  const struct jadeseal_request *request;
  const struct jadeseal_public_key *key;
  // Names are as in jadeseal_request_options.
  const char *subject;
  const char *const *alt_names;
  size_t alt_name_count;
  // The ID in every SM2 signature that is made or checked. NULL is "1234567812345678".
  const uint8_t *id;
  size_t id_len;
  // If set, the password that the request must hold.
  const char *challenge;
  // Beyond that of the profile, each as in "codeSigning" or an OID in dots.
  const char *const *extended_usages;
  size_t extended_usage_count;
  // Where the issuer's CRL, certificate and OCSP service are to be found.
  const char *const *crl_urls;
  size_t crl_url_count;
  const char *const *issuer_urls;
  size_t issuer_url_count;
  const char *const *ocsp_urls;
  size_t ocsp_url_count;
  // How many CAs may stand below this CA. NULL is any number.
  const uint8_t *path_length;
  // Its first second. 0 is now.
  uint64_t start;
  // 0 is 365.
  uint32_t days;
  // 0 is JADESEAL_PROFILE_SIGN.
  jadeseal_profile profile;
} jadeseal_certificate_options;

// What to revoke for one reason. JADESEAL_REASON_REMOVE_FROM_CRL ends a hold instead.
typedef struct jadeseal_revocation {
  // These, or if NULL the one with this big-endian serial number.
  const struct jadeseal_certificates *certificates;
  struct jadeseal_bytes serial;
  jadeseal_reason reason;
} jadeseal_revocation;

// What a new CRL is to say.
typedef struct jadeseal_crl_options {
  size_t size;
  // They date from the CRL's first second.
  const struct jadeseal_revocation *revocations;
  size_t revocation_count;
  // This CA's earlier CRLs, whose entries are kept with their times and reasons.
  const struct jadeseal_crls *previous;
  // The ID in every SM2 signature that is made or checked. NULL is "1234567812345678".
  const uint8_t *id;
  size_t id_len;
  // Its first second. 0 is now.
  uint64_t start;
  // 0 is 30.
  uint32_t days;
  // There are none yet.
  uint32_t flags;
} jadeseal_crl_options;

// How to open a store.
typedef struct jadeseal_pkcs12_options {
  size_t size;
  // It may be NULL.
  const uint8_t *password;
  size_t password_len;
  // If set, the curve that the key must be on.
  jadeseal_curve curve;
  // Which key to take, should the store hold a pair.
  jadeseal_role role;
} jadeseal_pkcs12_options;

// What a request asks for. Names are written as in jadeseal_certificate_info.
typedef struct jadeseal_request_info {
  size_t size;
  const char *subject;
  const char *const *alt_names;
  size_t alt_name_count;
  // Its challenge password in UTF-8, as the requester wrote it. `data` is NULL if it has none.
  struct jadeseal_bytes challenge;
} jadeseal_request_info;

// How to validate.
typedef struct jadeseal_trust_options {
  size_t size;
  // Others that a path may go through, or that signed a message. They are not trusted in themselves.
  const struct jadeseal_certificates *intermediates;
  // With NULL, revocation is not checked. Otherwise they must settle the leaf's status.
  const struct jadeseal_crls *crls;
  // Up to 8 IDs, any of which an SM2 signature may have. With none, it has "1234567812345678".
  const struct jadeseal_bytes *ids;
  size_t id_count;
  // If set, the subject of the leaf or of each signer of a message, as in "C=CN,O=Bank,CN=Pay".
  const char *subject;
  // Hosts and mail addresses that it must all be for, each as in "DNS:pay.example".
  const char *const *names;
  size_t name_count;
  // If there are any, one of these OIDs must be a certificate policy of the whole path.
  const char *const *policies;
  size_t policy_count;
  // If set, each signer of a message must be one of these.
  const struct jadeseal_certificates *signers;
  // When everything must be valid. 0 is the time of each call.
  uint64_t time;
} jadeseal_trust_options;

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

// A private key in an EC PRIVATE KEY block.
#define JADESEAL_FORMAT_SEC1 5

// The key in clear. The password must be NULL.
#define JADESEAL_PROTECT_NONE 1

// PBKDF2 with HMAC-SHA-256, and AES-256-CBC.
#define JADESEAL_PROTECT_AES 2

// PBKDF2 with HMAC-SM3, and SM4-CBC.
#define JADESEAL_PROTECT_SM4 3

// GB/T 35275's, for which 0 stands too.
#define JADESEAL_OIDS_GB 1

// PKCS#7's, with an envelope's key as OpenSSL needs it.
#define JADESEAL_OIDS_PKCS 2

// PKCS#7's, with an envelope's key as Bouncy Castle needs it.
#define JADESEAL_OIDS_BOUNCY_CASTLE 3

#define JADESEAL_HASH_SM3 1

#define JADESEAL_HASH_SHA256 2

#define JADESEAL_SIDE_CLIENT 1

#define JADESEAL_SIDE_SERVER 2

#define JADESEAL_SPLIT_FOR_SIGNING 1

#define JADESEAL_SPLIT_FOR_DECRYPTING 2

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

// Only for jadeseal_doctor_sm4. The jadeseal_aead calls encrypt and decrypt in these two modes.
#define JADESEAL_SM4_GCM 10

#define JADESEAL_SM4_CCM 11

// In decryption: whichever cipher DER names, and XOR for a raw ciphertext.
#define JADESEAL_SM9_CIPHER_ANY 0

#define JADESEAL_SM9_CIPHER_XOR 1

#define JADESEAL_SM9_CIPHER_SM4_ECB 2

#define JADESEAL_SM9_CIPHER_SM4_CBC 3

#define JADESEAL_SM9_CIPHER_SM4_OFB 4

#define JADESEAL_SM9_CIPHER_SM4_CFB 5

// SM9Cipher of GB/T 41389.
#define JADESEAL_SM9_LAYOUT_DER 1

// C1 in 64 bytes, C3 and C2.
#define JADESEAL_SM9_LAYOUT_RAW 2

// DER with HMAC-SM3 for C3, as GmSSL has it.
#define JADESEAL_SM9_LAYOUT_GMSSL 3

// PKCS#8, or GmSSL's form of a master public key, as text.
#define JADESEAL_SM9_FORMAT_PEM 1

// The same in binary.
#define JADESEAL_SM9_FORMAT_DER 2

// The number in 32 bytes, or the point in 65 or 129.
#define JADESEAL_SM9_FORMAT_RAW 3

// The number or point alone, as the INTEGER or BIT STRING of GB/T 41389.
#define JADESEAL_SM9_FORMAT_ASN1 4

#define JADESEAL_ASK_GENERATE 1

// To sign a message, which the server sees and hashes for itself.
#define JADESEAL_ASK_SIGN 2

// To sign a digest, which could be that of any message.
#define JADESEAL_ASK_SIGN_DIGEST 3

#define JADESEAL_ASK_DECRYPT 4

#define JADESEAL_ASK_REFRESH 5

// The message goes to jadeseal_split_receive, for the open exchange with its ID.
#define JADESEAL_ASK_CONTINUE 6

// A bare number was read as a private key where a public key is wanted. It may be half of one.
#define JADESEAL_WARNING_BARE_NUMBER 1

// A PKCS#12 store has no MAC, so anyone could have changed it.
#define JADESEAL_WARNING_NO_MAC 2

// A new certificate lasts longer than its CA's.
#define JADESEAL_WARNING_OUTLIVES_ISSUER 3

#define JADESEAL_ROLE_SIGN 1

#define JADESEAL_ROLE_ENCRYPT 2

// No reason is given.
#define JADESEAL_REASON_UNSPECIFIED 0

#define JADESEAL_REASON_KEY_COMPROMISE 1

#define JADESEAL_REASON_CA_COMPROMISE 2

#define JADESEAL_REASON_AFFILIATION_CHANGED 3

#define JADESEAL_REASON_SUPERSEDED 4

#define JADESEAL_REASON_CESSATION_OF_OPERATION 5

#define JADESEAL_REASON_CERTIFICATE_HOLD 6

#define JADESEAL_REASON_REMOVE_FROM_CRL 8

#define JADESEAL_REASON_PRIVILEGE_WITHDRAWN 9

#define JADESEAL_REASON_AA_COMPROMISE 10

#define JADESEAL_PROFILE_CA 1

#define JADESEAL_PROFILE_SIGN 2

#define JADESEAL_PROFILE_ENCRYPT 3

#define JADESEAL_PROFILE_TLS_SERVER 4

#define JADESEAL_PROFILE_TLS_CLIENT 5

#define JADESEAL_PROFILE_TLCP_SERVER_SIGN 6

#define JADESEAL_PROFILE_TLCP_SERVER_ENCRYPT 7

#define JADESEAL_PROFILE_TLCP_CLIENT_SIGN 8

#define JADESEAL_PROFILE_TLCP_CLIENT_ENCRYPT 9

#define JADESEAL_PROFILE_TIME_STAMP 10

#define JADESEAL_PURPOSE_ANY 1

#define JADESEAL_PURPOSE_SIGN 2

#define JADESEAL_PURPOSE_ENCRYPT 3

// A TLS server's.
#define JADESEAL_PURPOSE_SERVER 4

// A TLS client's.
#define JADESEAL_PURPOSE_CLIENT 5

#define JADESEAL_PURPOSE_TIME_STAMP 6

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
// items, and the keys may lie on any mix of curves.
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

// The same with an SM2 signer ID for each item. Where its `data` is NULL, that of `options` applies.
JADESEAL_MUST_USE
enum jadeseal_status jadeseal_batch_sign_with_ids(const struct jadeseal_signature_options *options,
                                                  size_t count,
                                                  const struct jadeseal_private_key *const *keys,
                                                  const struct jadeseal_bytes *ids,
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

// The same with an SM2 signer ID for each item, as in jadeseal_batch_sign_with_ids.
JADESEAL_MUST_USE
enum jadeseal_status jadeseal_batch_verify_with_ids(const struct jadeseal_signature_options *options,
                                                    size_t count,
                                                    const struct jadeseal_public_key *const *keys,
                                                    const struct jadeseal_bytes *ids,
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

// Makes a decrypter with its own copy of the key.
JADESEAL_MUST_USE
enum jadeseal_status jadeseal_decrypter_from_key(const struct jadeseal_private_key *key,
                                                 struct jadeseal_decrypter **decrypter);

// Makes a decrypter for a key that is held elsewhere. `decrypt` is given each ciphertext in `layout`,
// whatever it came in. `context` must outlive the decrypter and any unsealer made from it. Threads
// may share it only if `decrypt` can bear that.
JADESEAL_MUST_USE
enum jadeseal_status jadeseal_decrypter_from_function(jadeseal_layout layout,
                                                      jadeseal_decrypt_function decrypt,
                                                      void *context,
                                                      struct jadeseal_decrypter **decrypter);

// Like jadeseal_sm2_decrypt.
JADESEAL_MUST_USE
enum jadeseal_status jadeseal_decrypter_decrypt(const struct jadeseal_decrypter *decrypter,
                                                jadeseal_layout layout,
                                                const uint8_t *ciphertext,
                                                size_t ciphertext_len,
                                                uint8_t *out,
                                                size_t *out_len);

// Wipes and frees it.
void jadeseal_decrypter_free(struct jadeseal_decrypter *decrypter);

// Says what a key, certificate, signature, ciphertext or container is, and verifies nothing. `flags`
// is any of JADESEAL_INSPECT_*. `password` may be NULL; what it would open is reported as locked.
JADESEAL_MUST_USE
enum jadeseal_status jadeseal_inspect(jadeseal_curve curve,
                                      uint32_t flags,
                                      const uint8_t *data,
                                      size_t data_len,
                                      const uint8_t *password,
                                      size_t password_len,
                                      struct jadeseal_blob **report);

// Explains jadeseal_verify, given the same arguments. From every jadeseal_doctor call, JADESEAL_OK
// means only that there is a diagnosis.
JADESEAL_MUST_USE
enum jadeseal_status jadeseal_doctor_verify(const struct jadeseal_public_key *key,
                                            const struct jadeseal_signature_options *options,
                                            const uint8_t *message,
                                            size_t message_len,
                                            const uint8_t *signature,
                                            size_t signature_len,
                                            struct jadeseal_diagnosis **diagnosis);

// Explains jadeseal_sm2_decrypt. Keep the diagnosis from whoever sent the ciphertext.
JADESEAL_MUST_USE
enum jadeseal_status jadeseal_doctor_sm2_decrypt(const struct jadeseal_private_key *key,
                                                 jadeseal_layout layout,
                                                 const uint8_t *ciphertext,
                                                 size_t ciphertext_len,
                                                 struct jadeseal_diagnosis **diagnosis);

// Explains the decryption of a whole message by SM4. In GCM and CCM, it ends in a tag of 16 bytes.
// Keep the diagnosis from whoever sent the ciphertext.
JADESEAL_MUST_USE
enum jadeseal_status jadeseal_doctor_sm4(jadeseal_sm4_mode mode,
                                         const uint8_t *key,
                                         size_t key_len,
                                         const uint8_t *iv,
                                         size_t iv_len,
                                         const uint8_t *aad,
                                         size_t aad_len,
                                         const uint8_t *ciphertext,
                                         size_t ciphertext_len,
                                         struct jadeseal_diagnosis **diagnosis);

// Explains jadeseal_trust_verify.
JADESEAL_MUST_USE
enum jadeseal_status jadeseal_doctor_trust_verify(const struct jadeseal_trust *trust,
                                                  const struct jadeseal_certificates *chain,
                                                  jadeseal_purpose purpose,
                                                  struct jadeseal_diagnosis **diagnosis);

// Explains jadeseal_pkcs7_verify_detached, or with a NULL `content` jadeseal_pkcs7_verify.
JADESEAL_MUST_USE
enum jadeseal_status jadeseal_doctor_pkcs7_verify(const struct jadeseal_trust *trust,
                                                  uint32_t flags,
                                                  const uint8_t *message,
                                                  size_t message_len,
                                                  const uint8_t *content,
                                                  size_t content_len,
                                                  struct jadeseal_diagnosis **diagnosis);

// Explains jadeseal_pkcs7_decrypt. Keep the diagnosis from whoever sent the message.
JADESEAL_MUST_USE
enum jadeseal_status jadeseal_doctor_pkcs7_decrypt(const struct jadeseal_private_key *key,
                                                   const uint8_t *message,
                                                   size_t message_len,
                                                   struct jadeseal_diagnosis **diagnosis);

// Frees it.
void jadeseal_diagnosis_free(struct jadeseal_diagnosis *diagnosis);

// Encrypts a message of 1 byte to 256 MiB. DER's length depends on the nonce, so it needs room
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

// Prepares FF1 with a key of 16 bytes. `alphabet` lists the characters of a value in UTF-8, and NULL
// is "0123456789". `separators`, which may be NULL, lists ASCII characters that keep their places.
JADESEAL_MUST_USE
enum jadeseal_status jadeseal_ff1_new(const uint8_t *key,
                                      size_t key_len,
                                      const char *alphabet,
                                      const char *separators,
                                      struct jadeseal_ff1 **ff1);

// Encrypts a value in place, or on failure leaves it as it was. It needs a million possible forms,
// so 6 digits or more. Equal values under one key and tweak stay equal.
JADESEAL_MUST_USE
enum jadeseal_status jadeseal_ff1_encrypt(const struct jadeseal_ff1 *ff1,
                                          const uint8_t *tweak,
                                          size_t tweak_len,
                                          char *value,
                                          size_t value_len);

// Decrypts a value in place. A wrong key or tweak gives a wrong value, not a failure.
JADESEAL_MUST_USE
enum jadeseal_status jadeseal_ff1_decrypt(const struct jadeseal_ff1 *ff1,
                                          const uint8_t *tweak,
                                          size_t tweak_len,
                                          char *value,
                                          size_t value_len);

// Wipes and frees it.
void jadeseal_ff1_free(struct jadeseal_ff1 *ff1);

// Starts to encrypt under a key from jadeseal_aead_new_gcm. A nonce must never recur under one key.
JADESEAL_MUST_USE
enum jadeseal_status jadeseal_gcm_new_encryptor(const struct jadeseal_aead *aead,
                                                const uint8_t *nonce,
                                                size_t nonce_len,
                                                struct jadeseal_gcm **gcm);

// Starts to decrypt. What comes out may be forged until jadeseal_gcm_verify succeeds; a sealed file
// has no such risk.
JADESEAL_MUST_USE
enum jadeseal_status jadeseal_gcm_new_decryptor(const struct jadeseal_aead *aead,
                                                const uint8_t *nonce,
                                                size_t nonce_len,
                                                struct jadeseal_gcm **gcm);

// Takes the next additional data. All of it comes before the message's first byte.
JADESEAL_MUST_USE
enum jadeseal_status jadeseal_gcm_add_aad(struct jadeseal_gcm *gcm,
                                          const uint8_t *aad,
                                          size_t aad_len);

// Encrypts or decrypts the next bytes, and writes as many to `out`, which may be `data`.
JADESEAL_MUST_USE
enum jadeseal_status jadeseal_gcm_update(struct jadeseal_gcm *gcm,
                                         const uint8_t *data,
                                         size_t data_len,
                                         uint8_t *out);

// Ends an encryption, and writes its tag.
JADESEAL_MUST_USE
enum jadeseal_status jadeseal_gcm_finish(struct jadeseal_gcm *gcm,
                                         uint8_t *out,
                                         size_t *out_len);

// Ends a decryption. Returns JADESEAL_OK only if the tag holds.
JADESEAL_MUST_USE
enum jadeseal_status jadeseal_gcm_verify(struct jadeseal_gcm *gcm,
                                         const uint8_t *tag,
                                         size_t tag_len);

// Wipes and frees it.
void jadeseal_gcm_free(struct jadeseal_gcm *gcm);

// The cause of this thread's latest failure, or "". It stays valid until the thread's next call
// that returns a status, and never quotes a secret.
const char *jadeseal_last_error(void);

// The rule that this thread's latest failure broke, such as "revoked" or "expired", or else "". The
// manual lists them. It stays valid as long as jadeseal_last_error().
const char *jadeseal_last_rule(void);

// The library's version, such as "0.1.0".
const char *jadeseal_version(void);

// Sets `*name` to that of the arithmetic in use, such as "avx512". The string is static.
JADESEAL_MUST_USE enum jadeseal_status jadeseal_backend(const char **name);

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

// Reads a public key or a certificate in PEM, DER, base64 or hex. It refuses private keys and derives
// nothing from a password, so it suits whatever another party sends. A certificate is not validated.
JADESEAL_MUST_USE
enum jadeseal_status jadeseal_public_key_read(jadeseal_curve curve,
                                              const uint8_t *data,
                                              size_t data_len,
                                              struct jadeseal_public_key **key);

// Like jadeseal_public_key_read, which is the safer call, but also takes the public half of a private
// key. A bare number is read as one, with JADESEAL_WARNING_BARE_NUMBER. `password` may be NULL.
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

// Makes a copy with a table of the key's multiples, which speeds up every verification and encryption
// that takes it. The table repays its making after about a dozen uses.
JADESEAL_MUST_USE
enum jadeseal_status jadeseal_public_key_prepare(const struct jadeseal_public_key *key,
                                                 struct jadeseal_public_key **prepared);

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

// Wipes and frees it.
void jadeseal_blob_free(struct jadeseal_blob *blob);

// Makes enveloped data of up to 256 MiB in DER, with SM2 and SM4-CBC. Every one of `recipients` can
// open it, and must allow encryption; none is validated.
JADESEAL_MUST_USE
enum jadeseal_status jadeseal_pkcs7_encrypt(const struct jadeseal_certificates *recipients,
                                            const struct jadeseal_envelope_options *options,
                                            const uint8_t *content,
                                            size_t content_len,
                                            struct jadeseal_blob **message);

// Opens enveloped data. The format does not authenticate its content: a service that tells senders
// whether this failed lets them decrypt other messages, so check a signature over the envelope first.
JADESEAL_MUST_USE
enum jadeseal_status jadeseal_pkcs7_decrypt(const struct jadeseal_private_key *key,
                                            const uint8_t *message,
                                            size_t message_len,
                                            struct jadeseal_blob **content);

// Like jadeseal_pkcs7_decrypt. The decrypter is given the recipients' entries in turn.
JADESEAL_MUST_USE
enum jadeseal_status jadeseal_pkcs7_decrypt_with(const struct jadeseal_decrypter *decrypter,
                                                 const uint8_t *message,
                                                 size_t message_len,
                                                 struct jadeseal_blob **content);

// Opens the encryption key in a GB/T 35276 envelope or in signed-and-enveloped data, with the holder's
// signing key. Anyone can make a delivery, so give what vouches for it, though each may be NULL. If
// `trust` has anchors, it must be signed under one; one of `certificates` must be for its key.
JADESEAL_MUST_USE
enum jadeseal_status jadeseal_pkcs7_unwrap_key(const struct jadeseal_private_key *key,
                                               const struct jadeseal_trust *trust,
                                               const struct jadeseal_certificates *certificates,
                                               const uint8_t *delivery,
                                               size_t delivery_len,
                                               struct jadeseal_private_key **delivered);

// Like jadeseal_pkcs7_unwrap_key, with a decrypter for the signing key.
JADESEAL_MUST_USE
enum jadeseal_status jadeseal_pkcs7_unwrap_key_with(const struct jadeseal_decrypter *decrypter,
                                                    const struct jadeseal_trust *trust,
                                                    const struct jadeseal_certificates *certificates,
                                                    const uint8_t *delivery,
                                                    size_t delivery_len,
                                                    struct jadeseal_private_key **delivered);

// Puts an SM2 key into a GB/T 35276 envelope for the holder of `to`.
JADESEAL_MUST_USE
enum jadeseal_status jadeseal_pkcs7_wrap_key(const struct jadeseal_private_key *key,
                                             const struct jadeseal_public_key *to,
                                             struct jadeseal_blob **delivery);

// Puts a message's DER into a PKCS7 block of PEM. Every call that reads a message takes either, and
// base64 and hex too.
JADESEAL_MUST_USE
enum jadeseal_status jadeseal_pkcs7_to_pem(const uint8_t *message,
                                           size_t message_len,
                                           struct jadeseal_blob **pem);

// Makes signed data in DER. `certificates` go into it; one must be the signer's, and allow signing.
// Attached content is limited to 256 MiB.
JADESEAL_MUST_USE
enum jadeseal_status jadeseal_pkcs7_sign(const struct jadeseal_signer *signer,
                                         const struct jadeseal_certificates *certificates,
                                         const struct jadeseal_pkcs7_options *options,
                                         const uint8_t *content,
                                         size_t content_len,
                                         struct jadeseal_blob **message);

// The same for content that `read` gives. Detached, it may have any size.
JADESEAL_MUST_USE
enum jadeseal_status jadeseal_pkcs7_sign_stream(const struct jadeseal_signer *signer,
                                                const struct jadeseal_certificates *certificates,
                                                const struct jadeseal_pkcs7_options *options,
                                                jadeseal_read_function read,
                                                void *context,
                                                struct jadeseal_blob **message);

// Makes a request in DER for a stamp of the content, with a random nonce. Sending it to an authority
// is up to the caller. `policy` is an OID in dots, or NULL.
JADESEAL_MUST_USE
enum jadeseal_status jadeseal_timestamp_request(jadeseal_hash hash,
                                                const char *policy,
                                                const uint8_t *content,
                                                size_t content_len,
                                                struct jadeseal_blob **request);

// Returns JADESEAL_OK only if a trusted authority's response, or its token, stamps `content` and
// answers `request`. One of those two may be NULL, and is then not checked.
JADESEAL_MUST_USE
enum jadeseal_status jadeseal_timestamp_verify(const struct jadeseal_trust *trust,
                                               const uint8_t *response,
                                               size_t response_len,
                                               const uint8_t *content,
                                               size_t content_len,
                                               const uint8_t *request,
                                               size_t request_len,
                                               struct jadeseal_timestamp **stamp);

// Frees it.
void jadeseal_timestamp_free(struct jadeseal_timestamp *stamp);

// Checks signed data that has its content attached. Returns JADESEAL_OK only if every signature holds
// and each signer has a valid path to an anchor. `flags` is 0 or JADESEAL_PKCS7_SIGNATURES_ONLY.
JADESEAL_MUST_USE
enum jadeseal_status jadeseal_pkcs7_verify(const struct jadeseal_trust *trust,
                                           uint32_t flags,
                                           const uint8_t *message,
                                           size_t message_len,
                                           struct jadeseal_verified **verified);

// The same for a detached signature.
JADESEAL_MUST_USE
enum jadeseal_status jadeseal_pkcs7_verify_detached(const struct jadeseal_trust *trust,
                                                    uint32_t flags,
                                                    const uint8_t *message,
                                                    size_t message_len,
                                                    const uint8_t *content,
                                                    size_t content_len,
                                                    struct jadeseal_verified **verified);

// The same for a detached signature of content that `read` gives, which may have any size.
JADESEAL_MUST_USE
enum jadeseal_status jadeseal_pkcs7_verify_stream(const struct jadeseal_trust *trust,
                                                  uint32_t flags,
                                                  const uint8_t *message,
                                                  size_t message_len,
                                                  jadeseal_read_function read,
                                                  void *context,
                                                  struct jadeseal_verified **verified);

// Frees it.
void jadeseal_verified_free(struct jadeseal_verified *verified);

// jadeseal_aead_encrypt for each record. Short GCM records share the vector lanes. `aads` may be
// NULL. The result and `statuses` are as in jadeseal_batch_sm2_decrypt.
JADESEAL_MUST_USE
enum jadeseal_status jadeseal_batch_aead_encrypt(const struct jadeseal_aead *aead,
                                                 size_t count,
                                                 const struct jadeseal_bytes *nonces,
                                                 const struct jadeseal_bytes *aads,
                                                 const struct jadeseal_bytes *plaintexts,
                                                 struct jadeseal_buffer *ciphertexts,
                                                 enum jadeseal_status *statuses);

// jadeseal_aead_decrypt for each record, likewise. Nothing is written for one whose tag fails.
JADESEAL_MUST_USE
enum jadeseal_status jadeseal_batch_aead_decrypt(const struct jadeseal_aead *aead,
                                                 size_t count,
                                                 const struct jadeseal_bytes *nonces,
                                                 const struct jadeseal_bytes *aads,
                                                 const struct jadeseal_bytes *ciphertexts,
                                                 struct jadeseal_buffer *plaintexts,
                                                 enum jadeseal_status *statuses);

// Starts a file that the holder of any of 1 to 256 SM2 keys can open.
JADESEAL_MUST_USE
enum jadeseal_status jadeseal_sealer_to_keys(size_t count,
                                             const struct jadeseal_public_key *const *keys,
                                             struct jadeseal_sealer **sealer);

// Starts a file that a password opens. `iterations` of PBKDF2 is best left at 0, the default.
JADESEAL_MUST_USE
enum jadeseal_status jadeseal_sealer_with_password(const uint8_t *password,
                                                   size_t password_len,
                                                   uint32_t iterations,
                                                   struct jadeseal_sealer **sealer);

// Takes the next plaintext, and points `out` at what is ready to be written, which may be nothing.
// Those bytes last until the next call on the sealer.
JADESEAL_MUST_USE
enum jadeseal_status jadeseal_sealer_update(struct jadeseal_sealer *sealer,
                                            const uint8_t *data,
                                            size_t data_len,
                                            struct jadeseal_bytes *out);

// Points `out` at the last bytes, without which the file does not open.
JADESEAL_MUST_USE
enum jadeseal_status jadeseal_sealer_finish(struct jadeseal_sealer *sealer,
                                            struct jadeseal_bytes *out);

// Wipes and frees it.
void jadeseal_sealer_free(struct jadeseal_sealer *sealer);

// Tells whether a password opens a file, rather than a key. Give the file's first 64 KiB, or all of
// a shorter one.
JADESEAL_MUST_USE
enum jadeseal_status jadeseal_sealed_needs_password(const uint8_t *start,
                                                    size_t start_len,
                                                    bool *needs_password);

// Starts to open a file that is sealed to this key.
JADESEAL_MUST_USE
enum jadeseal_status jadeseal_unsealer_with_key(const struct jadeseal_private_key *key,
                                                struct jadeseal_unsealer **unsealer);

// Starts to open a file that is sealed to the decrypter's key, and shares the decrypter.
JADESEAL_MUST_USE
enum jadeseal_status jadeseal_unsealer_with_decrypter(const struct jadeseal_decrypter *decrypter,
                                                      struct jadeseal_unsealer **unsealer);

// Starts to open a file that is sealed with this password.
JADESEAL_MUST_USE
enum jadeseal_status jadeseal_unsealer_with_password(const uint8_t *password,
                                                     size_t password_len,
                                                     struct jadeseal_unsealer **unsealer);

// Takes the file's next bytes, and points `out` at the plaintext of each chunk that they complete,
// which lasts until the next call on the unsealer. Once the file proves bad, every call fails.
JADESEAL_MUST_USE
enum jadeseal_status jadeseal_unsealer_update(struct jadeseal_unsealer *unsealer,
                                              const uint8_t *data,
                                              size_t data_len,
                                              struct jadeseal_bytes *out);

// Points `out` at the last plaintext. Only its success shows that the file was not cut short.
JADESEAL_MUST_USE
enum jadeseal_status jadeseal_unsealer_finish(struct jadeseal_unsealer *unsealer,
                                              struct jadeseal_bytes *out);

// Wipes and frees it.
void jadeseal_unsealer_free(struct jadeseal_unsealer *unsealer);

// Reads a share in PEM, DER, base64 or hex. `password` may be NULL.
JADESEAL_MUST_USE
enum jadeseal_status jadeseal_share_load(const uint8_t *data,
                                         size_t data_len,
                                         const uint8_t *password,
                                         size_t password_len,
                                         struct jadeseal_share **share);

// Writes the share in JADESEAL_FORMAT_PEM or JADESEAL_FORMAT_DER.
JADESEAL_MUST_USE
enum jadeseal_status jadeseal_share_export(const struct jadeseal_share *share,
                                           jadeseal_format format,
                                           jadeseal_protection protection,
                                           const uint8_t *password,
                                           size_t password_len,
                                           struct jadeseal_blob **file);

// Makes the public key, which no refresh changes.
JADESEAL_MUST_USE
enum jadeseal_status jadeseal_share_public(const struct jadeseal_share *share,
                                           struct jadeseal_public_key **public_key);

// Fills `facts`.
JADESEAL_MUST_USE
enum jadeseal_status jadeseal_share_describe(const struct jadeseal_share *share,
                                             struct jadeseal_share_facts *facts);

// Wipes and frees it.
void jadeseal_share_free(struct jadeseal_share *share);

// Makes a signer that asks the server, through `link`, to sign digests with the client's share.
// `context` must outlive the signer, which threads may share only if `link` can bear that.
JADESEAL_MUST_USE
enum jadeseal_status jadeseal_signer_from_share(const struct jadeseal_share *share,
                                                jadeseal_link_function link,
                                                void *context,
                                                struct jadeseal_signer **signer);

// Like jadeseal_signer_from_share, for a key that decrypts.
JADESEAL_MUST_USE
enum jadeseal_status jadeseal_decrypter_from_share(const struct jadeseal_share *share,
                                                   jadeseal_link_function link,
                                                   void *context,
                                                   struct jadeseal_decrypter **decrypter);

// Makes a signer with its own copy of the key.
JADESEAL_MUST_USE
enum jadeseal_status jadeseal_signer_from_key(const struct jadeseal_private_key *key,
                                              struct jadeseal_signer **signer);

// Makes a signer for a key that is held elsewhere, such as in a token. `flags` is JADESEAL_SIG_RAW if
// `sign` writes r and s, or 0 for DER. Each signature is verified with `key` before it is used.
// `context` must outlive the signer, which threads may share only if `sign` can bear that.
JADESEAL_MUST_USE
enum jadeseal_status jadeseal_signer_from_function(const struct jadeseal_public_key *key,
                                                   uint32_t flags,
                                                   jadeseal_sign_function sign,
                                                   void *context,
                                                   struct jadeseal_signer **signer);

// Like jadeseal_sign, but the signer chooses its own nonce and s. A size query signs nothing.
JADESEAL_MUST_USE
enum jadeseal_status jadeseal_signer_sign(const struct jadeseal_signer *signer,
                                          const struct jadeseal_signature_options *options,
                                          const uint8_t *message,
                                          size_t message_len,
                                          uint8_t *out,
                                          size_t *out_len);

// Wipes and frees it.
void jadeseal_signer_free(struct jadeseal_signer *signer);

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

// Writes the 32 bytes of e, the value that is signed: SM3 of Z and the message, or SHA-256 of the
// message for ECDSA. A key that is held elsewhere signs this.
JADESEAL_MUST_USE
enum jadeseal_status jadeseal_message_digest(const struct jadeseal_public_key *key,
                                             const struct jadeseal_signature_options *options,
                                             const uint8_t *message,
                                             size_t message_len,
                                             uint8_t *digest);

// Writes the 32 bytes of Z, the hash of the signer ID and an SM2 key. For a message that comes in
// pieces, e is jadeseal_sm3_digest of Z and then each piece.
JADESEAL_MUST_USE
enum jadeseal_status jadeseal_sm2_z(const struct jadeseal_public_key *key,
                                    const struct jadeseal_signature_options *options,
                                    uint8_t *z);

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

// Starts to encrypt or decrypt in JADESEAL_SM4_CFB or JADESEAL_SM4_OFB with 8 bits of feedback.
JADESEAL_MUST_USE
enum jadeseal_status jadeseal_sm4_bytewise_new(jadeseal_sm4_mode mode,
                                               bool encrypt,
                                               const uint8_t *key,
                                               size_t key_len,
                                               const uint8_t *iv,
                                               size_t iv_len,
                                               struct jadeseal_sm4_bytewise **cipher);

// Encrypts or decrypts the next bytes in place.
JADESEAL_MUST_USE
enum jadeseal_status jadeseal_sm4_bytewise_update(struct jadeseal_sm4_bytewise *cipher,
                                                  uint8_t *data,
                                                  size_t data_len);

// Wipes and frees it.
void jadeseal_sm4_bytewise_free(struct jadeseal_sm4_bytewise *cipher);

// Wraps a key of a multiple of 8 bytes, from 16, as in RFC 3394, which adds 8. A NULL `iv` is the
// standard's check value.
JADESEAL_MUST_USE
enum jadeseal_status jadeseal_sm4_wrap(const uint8_t *key,
                                       size_t key_len,
                                       const uint8_t *iv,
                                       size_t iv_len,
                                       const uint8_t *data,
                                       size_t data_len,
                                       uint8_t *out,
                                       size_t *out_len);

// Writes the wrapped key only if the check value holds.
JADESEAL_MUST_USE
enum jadeseal_status jadeseal_sm4_unwrap(const uint8_t *key,
                                         size_t key_len,
                                         const uint8_t *iv,
                                         size_t iv_len,
                                         const uint8_t *data,
                                         size_t data_len,
                                         uint8_t *out,
                                         size_t *out_len);

// Signs a message. `flags` is 0 for DER, or JADESEAL_SIG_RAW.
JADESEAL_MUST_USE
enum jadeseal_status jadeseal_sm9_sign(const struct jadeseal_sm9_user_key *key,
                                       uint32_t flags,
                                       const uint8_t *message,
                                       size_t message_len,
                                       uint8_t *out,
                                       size_t *out_len);

// Checks that the user with this identity signed the message. `flags` is as for signing.
JADESEAL_MUST_USE
enum jadeseal_status jadeseal_sm9_verify(const struct jadeseal_sm9_master_public_key *key,
                                         const struct jadeseal_sm9_identity *signer,
                                         uint32_t flags,
                                         const uint8_t *message,
                                         size_t message_len,
                                         const uint8_t *signature,
                                         size_t signature_len);

// Encrypts a message of 1 byte to 256 MiB to the user with this identity.
JADESEAL_MUST_USE
enum jadeseal_status jadeseal_sm9_encrypt(const struct jadeseal_sm9_master_public_key *key,
                                          const struct jadeseal_sm9_identity *recipient,
                                          jadeseal_sm9_cipher cipher,
                                          jadeseal_sm9_layout layout,
                                          const uint8_t *message,
                                          size_t message_len,
                                          struct jadeseal_blob **ciphertext);

// Decrypts a ciphertext in any layout. Nothing authenticates the cipher that DER names, so give the
// cipher whenever you know it.
JADESEAL_MUST_USE
enum jadeseal_status jadeseal_sm9_decrypt(const struct jadeseal_sm9_user_key *key,
                                          const struct jadeseal_sm9_identity *recipient,
                                          jadeseal_sm9_cipher cipher,
                                          const uint8_t *ciphertext,
                                          size_t ciphertext_len,
                                          struct jadeseal_blob **message);

// Fills `shared` with a fresh key, and writes the 65 bytes from which the recipient recovers it.
JADESEAL_MUST_USE
enum jadeseal_status jadeseal_sm9_encapsulate(const struct jadeseal_sm9_master_public_key *key,
                                              const struct jadeseal_sm9_identity *recipient,
                                              uint8_t *shared,
                                              size_t shared_len,
                                              uint8_t *point);

// Fills `shared` from the sender's point. Nothing confirms it: a wrong identity gives another key.
JADESEAL_MUST_USE
enum jadeseal_status jadeseal_sm9_decapsulate(const struct jadeseal_sm9_user_key *key,
                                              const struct jadeseal_sm9_identity *recipient,
                                              const uint8_t *point,
                                              size_t point_len,
                                              uint8_t *shared,
                                              size_t shared_len);

// Starts an exchange, and writes the 65 bytes of the point to send.
JADESEAL_MUST_USE
enum jadeseal_status jadeseal_sm9_initiator_new(const struct jadeseal_sm9_user_key *key,
                                                const struct jadeseal_sm9_identity *own,
                                                const struct jadeseal_sm9_identity *peer,
                                                uint8_t *point,
                                                struct jadeseal_sm9_initiator **initiator);

// Checks the responder's confirmation of 32 bytes, fills `shared`, and writes the 32 bytes to send
// back to `reply`.
JADESEAL_MUST_USE
enum jadeseal_status jadeseal_sm9_initiator_finish(struct jadeseal_sm9_initiator *initiator,
                                                   const uint8_t *point,
                                                   size_t point_len,
                                                   const uint8_t *confirmation,
                                                   uint8_t *shared,
                                                   size_t shared_len,
                                                   uint8_t *reply);

// Fills `shared`, for protocols that leave out the confirmations.
JADESEAL_MUST_USE
enum jadeseal_status jadeseal_sm9_initiator_finish_unconfirmed(struct jadeseal_sm9_initiator *initiator,
                                                               const uint8_t *point,
                                                               size_t point_len,
                                                               uint8_t *shared,
                                                               size_t shared_len);

// Wipes and frees it.
void jadeseal_sm9_initiator_free(struct jadeseal_sm9_initiator *initiator);

// Starts an exchange, and writes the 65 bytes of the point to send.
JADESEAL_MUST_USE
enum jadeseal_status jadeseal_sm9_responder_new(const struct jadeseal_sm9_user_key *key,
                                                const struct jadeseal_sm9_identity *own,
                                                const struct jadeseal_sm9_identity *peer,
                                                uint8_t *point,
                                                struct jadeseal_sm9_responder **responder);

// Fills `shared`, and writes the 32 bytes to send with this side's point to `confirmation`.
JADESEAL_MUST_USE
enum jadeseal_status jadeseal_sm9_responder_respond(struct jadeseal_sm9_responder *responder,
                                                    const uint8_t *point,
                                                    size_t point_len,
                                                    uint8_t *shared,
                                                    size_t shared_len,
                                                    uint8_t *confirmation);

// Checks the initiator's reply of 32 bytes, which shows that it has the same key.
JADESEAL_MUST_USE
enum jadeseal_status jadeseal_sm9_responder_confirm(struct jadeseal_sm9_responder *responder,
                                                    const uint8_t *reply);

// Wipes and frees it.
void jadeseal_sm9_responder_free(struct jadeseal_sm9_responder *responder);

// Makes a master key for one of JADESEAL_ROLE_*. One for encryption also serves key exchange.
JADESEAL_MUST_USE
enum jadeseal_status jadeseal_sm9_master_key_generate(jadeseal_role role,
                                                      struct jadeseal_sm9_master_key **key);

// Reads any of the formats, in binary, PEM, hex or base64. Only a bare number needs `role`, which
// may otherwise be 0. `password` may be NULL.
JADESEAL_MUST_USE
enum jadeseal_status jadeseal_sm9_master_key_load(jadeseal_role role,
                                                  const uint8_t *data,
                                                  size_t data_len,
                                                  const uint8_t *password,
                                                  size_t password_len,
                                                  struct jadeseal_sm9_master_key **key);

// Writes the key. GmSSL reads PEM with JADESEAL_PROTECT_SM4.
JADESEAL_MUST_USE
enum jadeseal_status jadeseal_sm9_master_key_export(const struct jadeseal_sm9_master_key *key,
                                                    jadeseal_sm9_format format,
                                                    jadeseal_protection protection,
                                                    const uint8_t *password,
                                                    size_t password_len,
                                                    struct jadeseal_blob **out);

// Makes the key to publish.
JADESEAL_MUST_USE
enum jadeseal_status jadeseal_sm9_master_key_public(const struct jadeseal_sm9_master_key *key,
                                                    struct jadeseal_sm9_master_public_key **public_key);

// Makes the key of the user with this identity. It is the same each time.
JADESEAL_MUST_USE
enum jadeseal_status jadeseal_sm9_master_key_issue(const struct jadeseal_sm9_master_key *key,
                                                   const struct jadeseal_sm9_identity *user,
                                                   struct jadeseal_sm9_user_key **user_key);

// Wipes and frees it.
void jadeseal_sm9_master_key_free(struct jadeseal_sm9_master_key *key);

// Reads any of the formats, in binary, PEM, hex or base64, and refuses private keys.
JADESEAL_MUST_USE
enum jadeseal_status jadeseal_sm9_master_public_key_read(const uint8_t *data,
                                                         size_t data_len,
                                                         struct jadeseal_sm9_master_public_key **key);

// Writes the key.
JADESEAL_MUST_USE
enum jadeseal_status jadeseal_sm9_master_public_key_export(const struct jadeseal_sm9_master_public_key *key,
                                                           jadeseal_sm9_format format,
                                                           struct jadeseal_blob **out);

// Tells what it, its master key and its users' keys are for.
JADESEAL_MUST_USE
enum jadeseal_status jadeseal_sm9_master_public_key_role(const struct jadeseal_sm9_master_public_key *key,
                                                         jadeseal_role *role);

// Frees it.
void jadeseal_sm9_master_public_key_free(struct jadeseal_sm9_master_public_key *key);

// Reads any of the formats, in binary, PEM, hex or base64. A bare point needs `master`; otherwise
// that is NULL or the file's own. `password` may be NULL.
JADESEAL_MUST_USE
enum jadeseal_status jadeseal_sm9_user_key_load(const struct jadeseal_sm9_master_public_key *master,
                                                const uint8_t *data,
                                                size_t data_len,
                                                const uint8_t *password,
                                                size_t password_len,
                                                struct jadeseal_sm9_user_key **key);

// Writes the key. PEM and DER include the master public key.
JADESEAL_MUST_USE
enum jadeseal_status jadeseal_sm9_user_key_export(const struct jadeseal_sm9_user_key *key,
                                                  jadeseal_sm9_format format,
                                                  jadeseal_protection protection,
                                                  const uint8_t *password,
                                                  size_t password_len,
                                                  struct jadeseal_blob **out);

// Makes the public key of the centre that issued it.
JADESEAL_MUST_USE
enum jadeseal_status jadeseal_sm9_user_key_master_public(const struct jadeseal_sm9_user_key *key,
                                                         struct jadeseal_sm9_master_public_key **public_key);

// Checks that it was issued for this identity.
JADESEAL_MUST_USE
enum jadeseal_status jadeseal_sm9_user_key_check(const struct jadeseal_sm9_user_key *key,
                                                 const struct jadeseal_sm9_identity *user);

// Wipes and frees it.
void jadeseal_sm9_user_key_free(struct jadeseal_sm9_user_key *key);

// Starts the client's side of making a key. Its share comes at the end.
JADESEAL_MUST_USE
enum jadeseal_status jadeseal_split_generate(jadeseal_split_purpose purpose,
                                             struct jadeseal_split **exchange);

// Starts the client's side of signing. The server sees the message, of at most 1 MiB, unless the
// options have JADESEAL_SIG_DIGEST.
JADESEAL_MUST_USE
enum jadeseal_status jadeseal_split_sign(const struct jadeseal_share *share,
                                         const struct jadeseal_signature_options *options,
                                         const uint8_t *message,
                                         size_t message_len,
                                         struct jadeseal_split **exchange);

// Starts the client's side of decrypting.
JADESEAL_MUST_USE
enum jadeseal_status jadeseal_split_decrypt(const struct jadeseal_share *share,
                                            jadeseal_layout layout,
                                            const uint8_t *ciphertext,
                                            size_t ciphertext_len,
                                            struct jadeseal_split **exchange);

// Starts the client's side of replacing both shares. Its new one comes before the end. A client must
// not have two refreshes of one key open at once.
JADESEAL_MUST_USE
enum jadeseal_status jadeseal_split_refresh(const struct jadeseal_share *share,
                                            struct jadeseal_split **exchange);

// Reads any message of a client, so that the server can decide whether to answer it.
JADESEAL_MUST_USE
enum jadeseal_status jadeseal_split_request_read(const uint8_t *message,
                                                 size_t message_len,
                                                 struct jadeseal_split_request **request);

// Frees it, with its key.
void jadeseal_split_request_free(struct jadeseal_split_request *request);

// Starts the server's side, for a first message that its policy allows. `share` is NULL to make a key.
JADESEAL_MUST_USE
enum jadeseal_status jadeseal_split_answer(const struct jadeseal_share *share,
                                           const uint8_t *message,
                                           size_t message_len,
                                           struct jadeseal_split **exchange);

// Takes the other side's next message. Any failure ends the exchange, and wipes its secrets.
JADESEAL_MUST_USE
enum jadeseal_status jadeseal_split_receive(struct jadeseal_split *exchange,
                                            const uint8_t *message,
                                            size_t message_len);

// Gives a share to store, durably and in place of the revision before it, or else NULL. If storing
// it fails, free the exchange.
JADESEAL_MUST_USE
enum jadeseal_status jadeseal_split_take_share(struct jadeseal_split *exchange,
                                               struct jadeseal_share **share);

// Points `*message` at what to send now, which lasts until the exchange next receives or is freed.
JADESEAL_MUST_USE
enum jadeseal_status jadeseal_split_outgoing(const struct jadeseal_split *exchange,
                                             struct jadeseal_bytes *message);

// Whether it has succeeded, and awaits no more messages. NULL has not.
bool jadeseal_split_is_finished(const struct jadeseal_split *exchange);

// Points `*result` at the client's signature or plaintext, which lasts until the exchange is freed.
JADESEAL_MUST_USE
enum jadeseal_status jadeseal_split_result(const struct jadeseal_split *exchange,
                                           struct jadeseal_bytes *result);

// Wipes and frees it.
void jadeseal_split_free(struct jadeseal_split *exchange);

// A fixed description of a status.
const char *jadeseal_status_message(int status);

// Opens the key that a pkcs11: or sdf: URI names. A URI names a library to load and run, so never take
// one from another party. `pin` may be NULL. A wrong one is JADESEAL_ERR_PASSWORD, and this process
// never sends it to the token again. After JADESEAL_ERR_TOKEN for a lost session, open the key anew.
JADESEAL_MUST_USE
enum jadeseal_status jadeseal_token_key_open(const char *uri,
                                             const uint8_t *pin,
                                             size_t pin_len,
                                             struct jadeseal_token_key **key);

// Reads only the public key that a URI names. It needs `pin` only if the token hides that.
JADESEAL_MUST_USE
enum jadeseal_status jadeseal_token_read_public(const char *uri,
                                                const uint8_t *pin,
                                                size_t pin_len,
                                                struct jadeseal_public_key **public_key);

// Gives its public key.
JADESEAL_MUST_USE
enum jadeseal_status jadeseal_token_key_public(const struct jadeseal_token_key *key,
                                               struct jadeseal_public_key **public_key);

// Gives its own certificates in the token, not validated. If there are none, it is JADESEAL_ERR_KEY.
JADESEAL_MUST_USE
enum jadeseal_status jadeseal_token_key_certificates(const struct jadeseal_token_key *key,
                                                     struct jadeseal_certificates **certificates);

// Makes a signer that shares the key's session. Each signature is verified before it is used.
JADESEAL_MUST_USE
enum jadeseal_status jadeseal_signer_from_token(const struct jadeseal_token_key *key,
                                                struct jadeseal_signer **signer);

// Makes a decrypter that shares the key's session.
JADESEAL_MUST_USE
enum jadeseal_status jadeseal_decrypter_from_token(const struct jadeseal_token_key *key,
                                                   struct jadeseal_decrypter **decrypter);

// Frees it. The session ends once whatever was made from it has been freed too.
void jadeseal_token_key_free(struct jadeseal_token_key *key);

// Sends the warnings of every thread to `handler`. With NULL, as at the start, each is a line on
// standard error.
void jadeseal_set_warning_handler(jadeseal_warning_handler handler);

// Reads every certificate, at least one, from PEM, DER, base64 or hex, or out of a PKCS#7 message, a
// PKCS#12 store or a CFCA file. None is validated. `password` may be NULL.
JADESEAL_MUST_USE
enum jadeseal_status jadeseal_certificates_load(const uint8_t *data,
                                                size_t data_len,
                                                const uint8_t *password,
                                                size_t password_len,
                                                struct jadeseal_certificates **certificates);

// How many there are, and 0 for NULL.
size_t jadeseal_certificates_count(const struct jadeseal_certificates *certificates);

// Makes a list of the one at `index`.
JADESEAL_MUST_USE
enum jadeseal_status jadeseal_certificates_pick(const struct jadeseal_certificates *certificates,
                                                size_t index,
                                                struct jadeseal_certificates **picked);

// Makes a list of the one that ends a chain, whatever the chain's order.
JADESEAL_MUST_USE
enum jadeseal_status jadeseal_certificates_leaf(const struct jadeseal_certificates *chain,
                                                jadeseal_role wanted,
                                                struct jadeseal_certificates **leaf);

// Makes a list of the first one's certificates and then the second one's.
JADESEAL_MUST_USE
enum jadeseal_status jadeseal_certificates_join(const struct jadeseal_certificates *first,
                                                const struct jadeseal_certificates *second,
                                                struct jadeseal_certificates **joined);

// Writes them all as JADESEAL_FORMAT_PEM, or a list of one as JADESEAL_FORMAT_DER.
JADESEAL_MUST_USE
enum jadeseal_status jadeseal_certificates_export(const struct jadeseal_certificates *certificates,
                                                  jadeseal_format format,
                                                  struct jadeseal_blob **file);

// Describes the one at `index`.
JADESEAL_MUST_USE
enum jadeseal_status jadeseal_certificates_describe(const struct jadeseal_certificates *certificates,
                                                    size_t index,
                                                    struct jadeseal_certificate_info **info);

// Frees it.
void jadeseal_certificate_info_free(struct jadeseal_certificate_info *info);

// Makes the key that the one at `index` certifies.
JADESEAL_MUST_USE
enum jadeseal_status jadeseal_certificates_public_key(const struct jadeseal_certificates *certificates,
                                                      size_t index,
                                                      struct jadeseal_public_key **key);

// Checks that one of `issuers` signed the one at `index`, or with NULL that it signed itself. Dates,
// usages and trust are left to jadeseal_trust_verify. A NULL ID is "1234567812345678".
JADESEAL_MUST_USE
enum jadeseal_status jadeseal_certificates_check_signature(const struct jadeseal_certificates *certificates,
                                                           size_t index,
                                                           const struct jadeseal_certificates *issuers,
                                                           const uint8_t *id,
                                                           size_t id_len);

// Frees it.
void jadeseal_certificates_free(struct jadeseal_certificates *certificates);

// Reads every CRL, at least one, from PEM, DER, base64 or hex, or out of a PKCS#7 message.
JADESEAL_MUST_USE
enum jadeseal_status jadeseal_crls_load(const uint8_t *data,
                                        size_t data_len,
                                        struct jadeseal_crls **crls);

// How many there are, and 0 for NULL.
size_t jadeseal_crls_count(const struct jadeseal_crls *crls);

// Makes a list of the first one's CRLs and then the second one's.
JADESEAL_MUST_USE
enum jadeseal_status jadeseal_crls_join(const struct jadeseal_crls *first,
                                        const struct jadeseal_crls *second,
                                        struct jadeseal_crls **joined);

// Writes them all as JADESEAL_FORMAT_PEM, or a list of one as JADESEAL_FORMAT_DER.
JADESEAL_MUST_USE
enum jadeseal_status jadeseal_crls_export(const struct jadeseal_crls *crls,
                                          jadeseal_format format,
                                          struct jadeseal_blob **file);

// Describes the one at `index`.
JADESEAL_MUST_USE
enum jadeseal_status jadeseal_crls_describe(const struct jadeseal_crls *crls,
                                            size_t index,
                                            struct jadeseal_crl_info **info);

// Frees it.
void jadeseal_crl_info_free(struct jadeseal_crl_info *info);

// Checks that one of `issuers` signed the one at `index`, and nothing else. A NULL ID is
// "1234567812345678".
JADESEAL_MUST_USE
enum jadeseal_status jadeseal_crls_check_signature(const struct jadeseal_crls *crls,
                                                   size_t index,
                                                   const struct jadeseal_certificates *issuers,
                                                   const uint8_t *id,
                                                   size_t id_len);

// Frees it.
void jadeseal_crls_free(struct jadeseal_crls *crls);

// Makes a request for a certificate for the signer's key.
JADESEAL_MUST_USE
enum jadeseal_status jadeseal_request_new(const struct jadeseal_signer *signer,
                                          const struct jadeseal_request_options *options,
                                          struct jadeseal_request **request);

// Makes a list of one new certificate, for the signer's own key and signed by it.
JADESEAL_MUST_USE
enum jadeseal_status jadeseal_certificates_self_sign(const struct jadeseal_signer *signer,
                                                     const struct jadeseal_certificate_options *options,
                                                     struct jadeseal_certificates **certificate);

// Makes a list of one new certificate with a random serial number. `ca` holds the signer's own.
JADESEAL_MUST_USE
enum jadeseal_status jadeseal_certificates_issue(const struct jadeseal_signer *signer,
                                                 const struct jadeseal_certificates *ca,
                                                 const struct jadeseal_certificate_options *options,
                                                 struct jadeseal_certificates **certificate);

// Makes a list of one new, full CRL. `ca` holds the signer's certificate. `options` may be NULL.
JADESEAL_MUST_USE
enum jadeseal_status jadeseal_crls_issue(const struct jadeseal_signer *signer,
                                         const struct jadeseal_certificates *ca,
                                         const struct jadeseal_crl_options *options,
                                         struct jadeseal_crls **crl);

// Opens a PFX, or whatever else jadeseal_private_key_load reads, and makes two objects: the key, and
// the certificates beside it. The key's own come first, none is validated, and a plain key file gives
// an empty list. `options` may be NULL.
JADESEAL_MUST_USE
enum jadeseal_status jadeseal_pkcs12_load(const struct jadeseal_pkcs12_options *options,
                                          const uint8_t *data,
                                          size_t data_len,
                                          struct jadeseal_private_key **key,
                                          struct jadeseal_certificates **certificates);

// Writes a PKCS#12 store of the key and `certificates`, among which is its own. `protection` is
// JADESEAL_PROTECT_AES or JADESEAL_PROTECT_SM4. `iterations` is best left at 0, the default.
JADESEAL_MUST_USE
enum jadeseal_status jadeseal_pkcs12_export(const struct jadeseal_private_key *key,
                                            const struct jadeseal_certificates *certificates,
                                            jadeseal_protection protection,
                                            const uint8_t *password,
                                            size_t password_len,
                                            uint32_t iterations,
                                            struct jadeseal_blob **file);

// The same for up to 4 keys, such as the two of a pair.
JADESEAL_MUST_USE
enum jadeseal_status jadeseal_pkcs12_export_keys(size_t count,
                                                 const struct jadeseal_private_key *const *keys,
                                                 const struct jadeseal_certificates *certificates,
                                                 jadeseal_protection protection,
                                                 const uint8_t *password,
                                                 size_t password_len,
                                                 uint32_t iterations,
                                                 struct jadeseal_blob **file);

// Reads one from PEM, DER, base64 or hex. Its signature is not checked.
JADESEAL_MUST_USE
enum jadeseal_status jadeseal_request_load(const uint8_t *data,
                                           size_t data_len,
                                           struct jadeseal_request **request);

// Writes it as JADESEAL_FORMAT_PEM or JADESEAL_FORMAT_DER.
JADESEAL_MUST_USE
enum jadeseal_status jadeseal_request_export(const struct jadeseal_request *request,
                                             jadeseal_format format,
                                             struct jadeseal_blob **file);

// Describes it.
JADESEAL_MUST_USE
enum jadeseal_status jadeseal_request_describe(const struct jadeseal_request *request,
                                               struct jadeseal_request_info **info);

// Frees it.
void jadeseal_request_info_free(struct jadeseal_request_info *info);

// Makes the key that it asks to have certified.
JADESEAL_MUST_USE
enum jadeseal_status jadeseal_request_public_key(const struct jadeseal_request *request,
                                                 struct jadeseal_public_key **key);

// Checks that its own key signed it. A NULL ID is "1234567812345678".
JADESEAL_MUST_USE
enum jadeseal_status jadeseal_request_check_signature(const struct jadeseal_request *request,
                                                      const uint8_t *id,
                                                      size_t id_len);

// Frees it.
void jadeseal_request_free(struct jadeseal_request *request);

// Trusts `anchors`, whose own dates and constraints still apply; NULL trusts nobody. It keeps copies
// of all that it is given. `options` may be NULL.
JADESEAL_MUST_USE
enum jadeseal_status jadeseal_trust_new(const struct jadeseal_certificates *anchors,
                                        const struct jadeseal_trust_options *options,
                                        struct jadeseal_trust **trust);

// Returns JADESEAL_OK only if a valid path leads to an anchor from the certificate that ends `chain`,
// in whatever order that is; of a pair, the purpose chooses. The path starts with that certificate:
// take the key from there, and check the name unless the trust does. `path` may be NULL.
JADESEAL_MUST_USE
enum jadeseal_status jadeseal_trust_verify(const struct jadeseal_trust *trust,
                                           const struct jadeseal_certificates *chain,
                                           jadeseal_purpose purpose,
                                           struct jadeseal_certificates **path);

// Frees it.
void jadeseal_trust_free(struct jadeseal_trust *trust);

// Writes the 16 bytes of IV that make ZUC-128's cipher 128-EEA3. The bearer is at most 31, and the
// direction is 0 for uplink or 1 for downlink.
JADESEAL_MUST_USE
enum jadeseal_status jadeseal_zuc_eea3_iv(uint32_t count,
                                          uint32_t bearer,
                                          uint32_t direction,
                                          uint8_t *iv);

// Writes the 16 bytes of IV that make ZUC-128's MAC 128-EIA3.
JADESEAL_MUST_USE
enum jadeseal_status jadeseal_zuc_eia3_iv(uint32_t count,
                                          uint32_t bearer,
                                          uint32_t direction,
                                          uint8_t *iv);

// Encrypts or decrypts a message in place. The key and IV are 16 bytes each, or for ZUC-256 are 32
// and 23 or 25; they must never serve two messages. `unused_bits`, usually 0, counts the low bits
// of the last byte that are past the message's end. They are cleared.
JADESEAL_MUST_USE
enum jadeseal_status jadeseal_zuc_apply(const uint8_t *key,
                                        size_t key_len,
                                        const uint8_t *iv,
                                        size_t iv_len,
                                        uint8_t *data,
                                        size_t data_len,
                                        uint32_t unused_bits);

// Writes a message's tag. `tag_len` is 4, or with ZUC-256 also 8 or 16.
JADESEAL_MUST_USE
enum jadeseal_status jadeseal_zuc_mac(const uint8_t *key,
                                      size_t key_len,
                                      const uint8_t *iv,
                                      size_t iv_len,
                                      const uint8_t *data,
                                      size_t data_len,
                                      uint32_t unused_bits,
                                      uint8_t *tag,
                                      size_t tag_len);

// Returns JADESEAL_ERR_TAG unless the tag is the message's. Take `tag_len` from your protocol, never
// from the sender, who could choose the shortest.
JADESEAL_MUST_USE
enum jadeseal_status jadeseal_zuc_verify(const uint8_t *key,
                                         size_t key_len,
                                         const uint8_t *iv,
                                         size_t iv_len,
                                         const uint8_t *data,
                                         size_t data_len,
                                         uint32_t unused_bits,
                                         const uint8_t *tag,
                                         size_t tag_len);

// Starts to encrypt or decrypt a message in pieces.
JADESEAL_MUST_USE
enum jadeseal_status jadeseal_zuc_new(const uint8_t *key,
                                      size_t key_len,
                                      const uint8_t *iv,
                                      size_t iv_len,
                                      struct jadeseal_zuc **cipher);

// Encrypts or decrypts the next bytes in place.
JADESEAL_MUST_USE
enum jadeseal_status jadeseal_zuc_update(struct jadeseal_zuc *cipher,
                                         uint8_t *data,
                                         size_t data_len);

// Wipes and frees it.
void jadeseal_zuc_free(struct jadeseal_zuc *cipher);

// Starts the MAC of a message in pieces.
JADESEAL_MUST_USE
enum jadeseal_status jadeseal_zuc_mac_new(const uint8_t *key,
                                          size_t key_len,
                                          const uint8_t *iv,
                                          size_t iv_len,
                                          size_t tag_len,
                                          struct jadeseal_zuc_mac_state **mac);

// Takes the next bytes.
JADESEAL_MUST_USE
enum jadeseal_status jadeseal_zuc_mac_update(struct jadeseal_zuc_mac_state *mac,
                                             const uint8_t *data,
                                             size_t data_len);

// Ends the message, and writes its tag of the length that was chosen at the start.
JADESEAL_MUST_USE
enum jadeseal_status jadeseal_zuc_mac_final(struct jadeseal_zuc_mac_state *mac,
                                            uint8_t *tag);

// Ends the message, and returns JADESEAL_ERR_TAG unless this is its tag.
JADESEAL_MUST_USE
enum jadeseal_status jadeseal_zuc_mac_verify(struct jadeseal_zuc_mac_state *mac,
                                             const uint8_t *tag,
                                             size_t tag_len);

// Wipes and frees it.
void jadeseal_zuc_mac_free(struct jadeseal_zuc_mac_state *mac);

// Encrypts or decrypts each packet in place, up to 16 at a time. Packets may differ in length and
// must not overlap. A failure changes none.
JADESEAL_MUST_USE
enum jadeseal_status jadeseal_batch_zuc_apply(size_t count,
                                              const struct jadeseal_bytes *keys,
                                              const struct jadeseal_bytes *ivs,
                                              const struct jadeseal_buffer *data);

// Writes `tag_len` bytes for each message to `tags`.
JADESEAL_MUST_USE
enum jadeseal_status jadeseal_batch_zuc_mac(size_t count,
                                            const struct jadeseal_bytes *keys,
                                            const struct jadeseal_bytes *ivs,
                                            const struct jadeseal_bytes *messages,
                                            uint8_t *tags,
                                            size_t tag_len);

// Returns JADESEAL_OK only if every message has its tag of `tag_len` bytes, and JADESEAL_ERR_TAG if
// some have not. `valid` tells which have; after any other failure, it is all false.
JADESEAL_MUST_USE
enum jadeseal_status jadeseal_batch_zuc_verify(size_t count,
                                               const struct jadeseal_bytes *keys,
                                               const struct jadeseal_bytes *ivs,
                                               const struct jadeseal_bytes *messages,
                                               const struct jadeseal_bytes *tags,
                                               size_t tag_len,
                                               bool *valid);

#ifdef __cplusplus
} // extern "C"
#endif // __cplusplus

#endif /* JADESEAL_H */
