// SM3 and SM4.
#include "check.h"

// GB/T 32905, example 1; the HMAC is OpenSSL's.
static void hashing(void) {
    const char *abc = "66c7f0f462eeedd9d1f2d46bdc10e4e24167c4875cf2f7a2297da02b8f4ba8e0";
    uint8_t digests[64];
    OK(jadeseal_sm3_hash(TEXT("abc"), digests));
    EXPECT(spells(digests, 32, abc));
    jadeseal_bytes messages[] = {{NULL, 0}, {TEXT("abc")}};
    OK(jadeseal_batch_sm3(2, messages, digests));
    EXPECT(spells(digests + 32, 32, abc));
    jadeseal_sm3 *hash;
    OK(jadeseal_sm3_new(&hash));
    OK(jadeseal_sm3_update(hash, TEXT("a")));
    OK(jadeseal_sm3_digest(hash, digests));
    OK(jadeseal_sm3_update(hash, TEXT("bc")));
    OK(jadeseal_sm3_digest(hash, digests));
    EXPECT(spells(digests, 32, abc));
    jadeseal_sm3_free(hash);
    OK(jadeseal_sm3_hmac(TEXT("key"), TEXT("abc"), digests));
    EXPECT(spells(digests, 32, "28e63256e7c5a087b1f073265dc53092163f7b82729735d06f28f10af9d52393"));
    OK(jadeseal_sm3_hmac_verify(TEXT("key"), TEXT("abc"), digests, 32));
    FAILS(TAG, jadeseal_sm3_hmac_verify(TEXT("key"), TEXT("abd"), digests, 32));
    FAILS(TAG, jadeseal_sm3_hmac_verify(TEXT("key"), TEXT("abc"), digests, 31));
}

// The expected values are OpenSSL's.
static void ciphers(void) {
    static const struct {
        jadeseal_sm4_mode mode;
        const char *ciphertext;
    } cases[] = {
        {JADESEAL_SM4_CBC_PKCS7,
         "b46e4ed3cd27c14a76fffea50d1ca9b1457682af301672793bb99ed42f5e4d27"},
        {JADESEAL_SM4_CFB, "7dfd5109948dfc6ad3dc67b3db7471d76d"},
        {JADESEAL_SM4_OFB, "7dfd5109948dfc6ad3dc67b3db7471d70b"},
        {JADESEAL_SM4_CTR, "7dfd5109948dfc6ad3dc67b3db7471d714"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof cases[0]; i++) {
        jadeseal_sm4 *cipher;
        uint8_t sealed[32], plain[32];
        size_t head, tail, sealed_len;
        OK(jadeseal_sm4_new_encryptor(cases[i].mode, TEXT("sixteen byte key"),
                                      TEXT("sixteen byte IV!"), &cipher));
        FAILS(ARGUMENT, jadeseal_sm4_update(cipher, TEXT("seventeen bytes.."), NULL, &head));
        OK(jadeseal_sm4_update_size(cipher, 17, &head));
        EXPECT(head == (cases[i].mode == JADESEAL_SM4_CBC_PKCS7 ? 16 : 17));
        OK(jadeseal_sm4_update(cipher, TEXT("seventeen bytes.."), sealed, &head));
        OK(jadeseal_sm4_finish(cipher, NULL, &tail));
        OK(jadeseal_sm4_finish(cipher, sealed + head, &tail));
        sealed_len = head + tail;
        EXPECT(spells(sealed, sealed_len, cases[i].ciphertext));
        FAILS(ARGUMENT, jadeseal_sm4_finish(cipher, sealed, &tail));
        jadeseal_sm4_free(cipher);

        head = tail = 17;
        OK(jadeseal_sm4_new_decryptor(cases[i].mode, TEXT("sixteen byte key"),
                                      TEXT("sixteen byte IV!"), &cipher));
        memcpy(plain, sealed, sealed_len);
        OK(jadeseal_sm4_update(cipher, plain, sealed_len, plain, &head));
        OK(jadeseal_sm4_finish(cipher, plain + head, &tail));
        EXPECT(head + tail == 17 && memcmp(plain, "seventeen bytes..", 17) == 0);
        jadeseal_sm4_free(cipher);
    }
    uint8_t tag[16];
    OK(jadeseal_sm4_cmac(TEXT("sixteen byte key"), TEXT("abc"), tag));
    EXPECT(spells(tag, 16, "41d50b1ef6b1fa59552ec1be60dba647"));
    OK(jadeseal_sm4_cmac_verify(TEXT("sixteen byte key"), TEXT("abc"), tag, 16));
    FAILS(TAG, jadeseal_sm4_cmac_verify(TEXT("sixteen byte key"), TEXT("abd"), tag, 16));
}

static void expect_ciphertext(jadeseal_sm4_mode mode, const char *key_hex, const char *iv_hex,
                              const char *plain_hex, const char *ciphertext) {
    jadeseal_bytes key = unhex(key_hex), iv = unhex(iv_hex), plain = unhex(plain_hex);
    jadeseal_sm4 *cipher;
    uint8_t sealed[96];
    size_t head = 64, tail = 32;
    OK(jadeseal_sm4_new_encryptor(mode, BYTES(key), BYTES(iv), &cipher));
    OK(jadeseal_sm4_update(cipher, BYTES(plain), sealed, &head));
    OK(jadeseal_sm4_finish(cipher, sealed + head, &tail));
    EXPECT(spells(sealed, head + tail, ciphertext));
    jadeseal_sm4_free(cipher);
}

// GB/T 32907, example 1, and GB/T 17964's for XTS. The other values are OpenSSL's and Tongsuo's.
static void remaining_modes(void) {
    const char *block = "0123456789abcdeffedcba9876543210";
    expect_ciphertext(JADESEAL_SM4_ECB, block, "", block, "681edf34d206965e86b3e94f536e4246");
    expect_ciphertext(JADESEAL_SM4_ECB_PKCS7, block, "", "", "002a8a4efa863ccad024ac0300bb40d2");
    expect_ciphertext(JADESEAL_SM4_CBC, block, block, block, "2677f46b09c122cc975533105bd4a22a");
    const char *key = "2b7e151628aed2a6abf7158809cf4f3c000102030405060708090a0b0c0d0e0f";
    const char *tweak = "f0f1f2f3f4f5f6f7f8f9fafbfcfdfeff";
    const char *plain = "6bc1bee22e409f96e93d7e117393172aae2d8a571e03ac9c9eb76fac45af8e51";
    expect_ciphertext(JADESEAL_SM4_XTS_GB, key, tweak, plain,
                      "e9538251c71d7b80bbe4483fef497bd12c5c581bd6242fc51e08964fb4f60fdb");
    expect_ciphertext(JADESEAL_SM4_XTS_IEEE, key, tweak, plain,
                      "e9538251c71d7b80bbe4483fef497bd1b3db1a3e60408c575d63ff7db39f8326");
    jadeseal_sm4 *cipher;
    FAILS(ARGUMENT, jadeseal_sm4_new_encryptor(JADESEAL_SM4_GCM, TEXT("sixteen byte key"),
                                               TEXT("twelve bytes"), &cipher));
}

// Pieces of 5 and 9,995 bytes. The hash is that of OpenSSL's ciphertext.
static void long_message(void) {
    static uint8_t plain[10000], sealed[10016];
    for (size_t i = 0; i < sizeof plain; i++) {
        plain[i] = (uint8_t)(i % 251);
    }
    jadeseal_sm4 *cipher;
    size_t len = 0;
    OK(jadeseal_sm4_new_encryptor(JADESEAL_SM4_CBC_PKCS7, TEXT("sixteen byte key"),
                                  TEXT("sixteen byte IV!"), &cipher));
    OK(jadeseal_sm4_update(cipher, plain, 5, sealed, &len));
    FAILS(BUFFER, jadeseal_sm4_update(cipher, plain + 5, 9995, sealed, &len));
    OK(jadeseal_sm4_update(cipher, plain + 5, 9995, sealed, &len));
    EXPECT(len == 10000);
    len = 16;
    OK(jadeseal_sm4_finish(cipher, sealed + 10000, &len));
    jadeseal_sm4_free(cipher);
    uint8_t digest[32];
    OK(jadeseal_sm3_hash(sealed, sizeof sealed, digest));
    EXPECT(spells(digest, 32, "308200a7f678e46a557c17cb1b1c7435141cf301b31c56c50d2e132d04af806a"));
}

// RFC 8998, appendix A, in place.
static void authenticated(bool gcm, const char *tag) {
    static const uint8_t key[] = "\x01\x23\x45\x67\x89\xab\xcd\xef\xfe\xdc\xba\x98\x76\x54\x32\x10";
    static const uint8_t nonce[] = "\x00\x00\x12\x34\x56\x78\x00\x00\x00\x00\xab\xcd";
    static const uint8_t aad[] = "\xfe\xed\xfa\xce\xde\xad\xbe\xef\xfe\xed\xfa\xce\xde\xad\xbe\xef"
                                 "\xab\xad\xda\xd2";
    uint8_t plain[64], data[80];
    for (size_t i = 0; i < 64; i++) {
        plain[i] = (uint8_t) "\xaa\xbb\xcc\xdd\xee\xff\xee\xaa"[i / 8];
    }
    jadeseal_aead *aead;
    size_t len;
    OK((gcm ? jadeseal_aead_new_gcm : jadeseal_aead_new_ccm)(key, 16, 16, &aead));
    OK(jadeseal_aead_encrypt(aead, nonce, 12, aad, 20, plain, 64, NULL, &len));
    FAILS(ARGUMENT, jadeseal_aead_encrypt(aead, nonce, 0, aad, 20, plain, 64, data, &len));
    EXPECT(memcmp(data, (uint8_t[80]){0}, 80) == 0);
    OK(jadeseal_aead_encrypt(aead, nonce, 12, aad, 20, plain, 64, data, &len));
    EXPECT(len == 80 && spells(data + 64, 16, tag));
    FAILS(TAG, jadeseal_aead_decrypt(aead, nonce, 12, aad, 19, data, 80, data, &len));
    FAILS(TAG, jadeseal_aead_decrypt(aead, nonce, 12, aad, 20, data, 15, data, &len));
    FAILS(TAG, jadeseal_aead_decrypt(aead, nonce, 12, aad, 20, data, 16, NULL, &len));
    OK(jadeseal_aead_decrypt(aead, nonce, 12, aad, 20, data, 80, data, &len));
    EXPECT(len == 64 && memcmp(data, plain, 64) == 0);
    jadeseal_aead_free(aead);
}

// The values come from following each standard's steps with OpenSSL's SM4-ECB.
static void rare_modes(void) {
    for (jadeseal_sm4_mode mode = JADESEAL_SM4_CFB; mode <= JADESEAL_SM4_OFB; mode++) {
        const char *ciphertext = mode == JADESEAL_SM4_CFB ? "7ddf2ec04de3938dd136f7cda8fd091f35"
                                                          : "7d1f3bbf69e3a723e080c24d03e40fe3f6";
        uint8_t data[] = "seventeen bytes..";
        for (int encrypt = 1; encrypt >= 0; encrypt--) {
            jadeseal_sm4_bytewise *cipher;
            OK(jadeseal_sm4_bytewise_new(mode, encrypt, TEXT("sixteen byte key"),
                                         TEXT("sixteen byte IV!"), &cipher));
            OK(jadeseal_sm4_bytewise_update(cipher, data, 5));
            OK(jadeseal_sm4_bytewise_update(cipher, data + 5, 12));
            EXPECT(encrypt ? spells(data, 17, ciphertext)
                           : same(data, 17, TEXT("seventeen bytes..")));
            jadeseal_sm4_bytewise_free(cipher);
        }
    }
    uint8_t wrapped[24], key[16];
    size_t len = sizeof wrapped;
    OK(jadeseal_sm4_wrap(TEXT("sixteen byte key"), NULL, 0, TEXT("a key to wrap up"), wrapped,
                         &len));
    EXPECT(spells(wrapped, len, "44ab8fec2d94615efd8137158a2fac0ebafdc7306f47ad36"));
    len = sizeof key;
    FAILS(TAG,
          jadeseal_sm4_unwrap(TEXT("sixteen byte key"), TEXT("other IV"), wrapped, 24, key, &len));
    OK(jadeseal_sm4_unwrap(TEXT("sixteen byte key"), NULL, 0, wrapped, 24, key, &len));
    EXPECT(same(key, len, TEXT("a key to wrap up")));
}

void test_symmetric(void) {
    rare_modes();
    hashing();
    ciphers();
    remaining_modes();
    long_message();
    authenticated(true, "83de3541e4c2b58177e065a9bf7b62ec");
    authenticated(false, "16842d4fa186f56ab33256971fa110f4");
}
