// The calls that this recipe uses, as jadeseal.h declares them. PHP cannot read that header, since
// it has no preprocessor. To use another call, copy its declaration here.
typedef struct jadeseal_aead jadeseal_aead;
typedef struct jadeseal_private_key jadeseal_private_key;
typedef struct jadeseal_public_key jadeseal_public_key;
typedef uint32_t jadeseal_curve;
typedef uint32_t jadeseal_layout;

const char *jadeseal_last_error(void);

jadeseal_status jadeseal_private_key_load(jadeseal_curve curve, const uint8_t *data,
                                          size_t data_len, const uint8_t *password,
                                          size_t password_len, jadeseal_private_key **key);
jadeseal_status jadeseal_sign(const jadeseal_private_key *key,
                              const jadeseal_signature_options *options, const uint8_t *message,
                              size_t message_len, uint8_t *out, size_t *out_len);
jadeseal_status jadeseal_sm2_decrypt(const jadeseal_private_key *key, jadeseal_layout layout,
                                     const uint8_t *ciphertext, size_t ciphertext_len, uint8_t *out,
                                     size_t *out_len);
void jadeseal_private_key_free(jadeseal_private_key *key);

jadeseal_status jadeseal_public_key_read(jadeseal_curve curve, const uint8_t *data, size_t data_len,
                                         jadeseal_public_key **key);
jadeseal_status jadeseal_verify(const jadeseal_public_key *key,
                                const jadeseal_signature_options *options, const uint8_t *message,
                                size_t message_len, const uint8_t *signature, size_t signature_len);
jadeseal_status jadeseal_sm2_encrypt(const jadeseal_public_key *key, jadeseal_layout layout,
                                     const uint8_t *plaintext, size_t plaintext_len, uint8_t *out,
                                     size_t *out_len);
void jadeseal_public_key_free(jadeseal_public_key *key);

jadeseal_status jadeseal_aead_new_gcm(const uint8_t *key, size_t key_len, size_t tag_len,
                                      jadeseal_aead **aead);
jadeseal_status jadeseal_aead_encrypt(const jadeseal_aead *aead, const uint8_t *nonce,
                                      size_t nonce_len, const uint8_t *aad, size_t aad_len,
                                      const uint8_t *data, size_t data_len, uint8_t *out,
                                      size_t *out_len);
jadeseal_status jadeseal_aead_decrypt(const jadeseal_aead *aead, const uint8_t *nonce,
                                      size_t nonce_len, const uint8_t *aad, size_t aad_len,
                                      const uint8_t *data, size_t data_len, uint8_t *out,
                                      size_t *out_len);
void jadeseal_aead_free(jadeseal_aead *aead);
