// Every call, with published values and wrong input. Run under AddressSanitizer.
#include <jadeseal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define EXPECT(condition) expect(condition, #condition, __LINE__)
#define OK(call) EXPECT((call) == JADESEAL_OK)
#define FAILS(kind, call) EXPECT((call) == JADESEAL_ERR_##kind)
#define TEXT(literal) (const uint8_t *)(literal), sizeof(literal) - 1
#define COUNT 19

static void expect(bool holds, const char *what, int line) {
    if (!holds) {
        fprintf(stderr, "line %d: %s (last error: %s)\n", line, what, jadeseal_last_error());
        exit(EXIT_FAILURE);
    }
}

static bool spells(const uint8_t *bytes, size_t len, const char *hex) {
    char written[513] = "";
    for (size_t i = 0; i < len && i < 256; i++) {
        snprintf(written + 2 * i, 3, "%02x", bytes[i]);
    }
    return strcmp(written, hex) == 0;
}

static void make_pair(jadeseal_curve curve, jadeseal_private_key **key, jadeseal_public_key **pub) {
    OK(jadeseal_private_key_generate(curve, key));
    OK(jadeseal_private_key_public(*key, pub));
}

// GB/T 32918.5, annex A.
static void standard_signature(void) {
    static const uint8_t signature[] =
        "\xf5\xa0\x3b\x06\x48\xd2\xc4\x63\x0e\xea\xc5\x13\xe1\xbb\x81\xa1"
        "\x59\x44\xda\x38\x27\xd5\xb7\x41\x43\xac\x7e\xac\xee\xe7\x20\xb3"
        "\xb1\xb6\xaa\x29\xdf\x21\x2f\xd8\x76\x31\x82\xbc\x0d\x42\x1c\xa1"
        "\xbb\x90\x38\xfd\x1f\x7f\x42\xd4\x84\x0b\x69\xc4\x85\xbb\xc1\xaa";
    jadeseal_public_key *pub;
    OK(jadeseal_public_key_load(
        JADESEAL_CURVE_ANY,
        TEXT("3945208F7B2144B13F36E38AC6D39F95889393692860B51A42FB81EF4DF7C5B8\r\n"), NULL, 0,
        &pub));
    jadeseal_signature_options raw = {.flags = JADESEAL_SIG_RAW};
    OK(jadeseal_verify(pub, &raw, TEXT("message digest"), signature, 64));
    FAILS(SIGNATURE, jadeseal_verify(pub, NULL, TEXT("message digest"), signature, 64));
    raw.id = (const uint8_t *)"";
    FAILS(SIGNATURE, jadeseal_verify(pub, &raw, TEXT("message digest"), signature, 64));
    raw.flags = 1U << 20;
    FAILS(ARGUMENT, jadeseal_verify(pub, &raw, TEXT("message digest"), signature, 64));
    FAILS(ARGUMENT, jadeseal_verify(pub, NULL, NULL, 5, signature, 64));
    FAILS(ARGUMENT, jadeseal_verify(pub, NULL, signature, SIZE_MAX, signature, 64));
    FAILS(ARGUMENT, jadeseal_verify(NULL, NULL, NULL, 0, signature, 64));
    jadeseal_public_key_free(pub);
}

// RFC 6979, A.2.5.
static void deterministic_ecdsa(void) {
    jadeseal_private_key *key;
    OK(jadeseal_private_key_load(
        JADESEAL_CURVE_P256,
        TEXT("C9AFA9D845BA75166B5C215767B1D6934E50C3DB36E89B127B8A622B120F6721"), NULL, 0, &key));
    jadeseal_signature_options options = {.flags = JADESEAL_SIG_RAW | JADESEAL_SIG_DETERMINISTIC};
    uint8_t signature[64];
    size_t len = sizeof signature;
    OK(jadeseal_sign(key, &options, TEXT("sample"), signature, &len));
    EXPECT(spells(signature, len,
                  "efd48b2aacb6a8fd1140dd9cd45e81d69d2c877b56aaf991c34d0ea84eaf3716"
                  "f7cb1c942d657c41d436c7a1b6e29f65f3e900dbb9aff4064dc4ab2f843acda8"));
    FAILS(KEY, jadeseal_sm2_decrypt(key, JADESEAL_LAYOUT_ANY, signature, len, NULL, &len));
    jadeseal_private_key_free(key);
}

static void key_files(void) {
    jadeseal_private_key *key, *copy;
    jadeseal_public_key *pub, *pub_copy;
    jadeseal_curve curve;
    uint8_t file[512], number[32], again[32];
    size_t len = sizeof file, number_len = 32;
    make_pair(JADESEAL_CURVE_SECP256K1, &key, &pub);
    OK(jadeseal_private_key_export(key, JADESEAL_FORMAT_PEM, JADESEAL_PROTECT_AES, TEXT("pw"), file,
                                   &len));
    FAILS(PASSWORD, jadeseal_private_key_load(JADESEAL_CURVE_ANY, file, len, NULL, 0, &copy));
    EXPECT(copy == NULL && strstr(jadeseal_last_error(), "needs a password") != NULL);
    OK(jadeseal_private_key_load(JADESEAL_CURVE_ANY, file, len, TEXT("pw"), &copy));
    OK(jadeseal_private_key_export(key, JADESEAL_FORMAT_RAW, JADESEAL_PROTECT_NONE, NULL, 0, number,
                                   &number_len));
    OK(jadeseal_private_key_export(copy, JADESEAL_FORMAT_RAW, JADESEAL_PROTECT_NONE, NULL, 0, again,
                                   &number_len));
    EXPECT(memcmp(number, again, 32) == 0);
    jadeseal_private_key_free(copy);
    FAILS(KEY, jadeseal_private_key_from_raw(JADESEAL_CURVE_SM2, number, 31, &copy));
    FAILS(PASSWORD, jadeseal_private_key_export(key, JADESEAL_FORMAT_DER, JADESEAL_PROTECT_SM4,
                                                NULL, 0, file, &len));

    len = 32;
    FAILS(BUFFER, jadeseal_public_key_export(pub, JADESEAL_FORMAT_COMPRESSED, file, &len));
    EXPECT(len == 33);
    OK(jadeseal_public_key_export(pub, JADESEAL_FORMAT_COMPRESSED, file, &len));
    OK(jadeseal_public_key_from_raw(JADESEAL_CURVE_SECP256K1, file, len, &pub_copy));
    OK(jadeseal_public_key_curve(pub_copy, &curve));
    EXPECT(curve == JADESEAL_CURVE_SECP256K1);
    jadeseal_public_key_free(pub_copy);
    len = sizeof file;
    OK(jadeseal_public_key_export(pub, JADESEAL_FORMAT_DER, file, &len));
    FAILS(KEY, jadeseal_public_key_load(JADESEAL_CURVE_SM2, file, len, NULL, 0, &pub_copy));
    FAILS(ARGUMENT, jadeseal_private_key_generate(JADESEAL_CURVE_ANY, &copy));
    jadeseal_private_key_free(NULL);
    jadeseal_private_key_free(key);
    jadeseal_public_key_free(pub);
}

static void every_layout(void) {
    jadeseal_private_key *key;
    jadeseal_public_key *pub;
    make_pair(JADESEAL_CURVE_SM2, &key, &pub);
    for (jadeseal_layout layout = 1; layout <= JADESEAL_LAYOUT_COMPRESSED_C1C2C3; layout++) {
        size_t room, len, plain_len;
        OK(jadeseal_sm2_encrypt(pub, layout, TEXT("hello"), NULL, &room));
        uint8_t *sealed = malloc(room), plain[5];
        len = room;
        OK(jadeseal_sm2_encrypt(pub, layout, TEXT("hello"), sealed, &len));
        EXPECT(len == room || layout == JADESEAL_LAYOUT_DER);
        OK(jadeseal_sm2_decrypt(key, JADESEAL_LAYOUT_ANY, sealed, len, NULL, &plain_len));
        EXPECT(plain_len == 5);
        OK(jadeseal_sm2_decrypt(key, layout, sealed, len, plain, &plain_len));
        EXPECT(memcmp(plain, "hello", 5) == 0);
        FAILS(CIPHERTEXT, jadeseal_sm2_decrypt(key, layout, sealed, len - 1, plain, &plain_len));
        free(sealed);
    }
    jadeseal_private_key_free(key);
    jadeseal_public_key_free(pub);
}

static void exchange(void) {
    jadeseal_private_key *a, *b;
    jadeseal_public_key *a_pub, *b_pub;
    make_pair(JADESEAL_CURVE_SM2, &a, &a_pub);
    make_pair(JADESEAL_CURVE_SM2, &b, &b_pub);
    jadeseal_sm2_parties at_a = {a, TEXT("alice"), b_pub, TEXT("bob")};
    jadeseal_sm2_parties at_b = {b, TEXT("bob"), a_pub, TEXT("alice")};
    for (int confirmed = 0; confirmed < 2; confirmed++) {
        jadeseal_sm2_initiator *initiator;
        jadeseal_sm2_responder *responder;
        uint8_t offer[65], answer[65], s_b[32], s_a[32] = {0}, a_key[20], b_key[20];
        OK(jadeseal_sm2_initiator_new(&at_a, offer, &initiator));
        OK(jadeseal_sm2_responder_new(&at_b, answer, &responder));
        FAILS(ARGUMENT, jadeseal_sm2_responder_respond(responder, offer, 65, b_key, 0, s_b));
        OK(jadeseal_sm2_responder_respond(responder, offer, 65, b_key, 20, s_b));
        if (confirmed) {
            OK(jadeseal_sm2_initiator_finish(initiator, answer, 65, s_b, a_key, 20, s_a));
            OK(jadeseal_sm2_responder_confirm(responder, s_a));
        } else {
            OK(jadeseal_sm2_initiator_finish_unconfirmed(initiator, answer, 65, a_key, 20));
            FAILS(EXCHANGE, jadeseal_sm2_responder_confirm(responder, s_a));
        }
        EXPECT(memcmp(a_key, b_key, 20) == 0);
        FAILS(ARGUMENT, jadeseal_sm2_responder_respond(responder, offer, 65, b_key, 20, s_b));
        jadeseal_sm2_initiator_free(initiator);
        jadeseal_sm2_responder_free(responder);
    }
    jadeseal_private_key_free(a);
    jadeseal_private_key_free(b);
    jadeseal_public_key_free(a_pub);
    jadeseal_public_key_free(b_pub);
}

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
        OK(jadeseal_sm4_update(cipher, sealed, sealed_len, plain, &head));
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

static void batch_decryption(const jadeseal_private_key *const *keys, jadeseal_public_key **pubs) {
    uint8_t sealed[3][99], plain[3][2];
    jadeseal_bytes ciphertexts[3];
    jadeseal_buffer plaintexts[3] = {{plain[0], 2}, {plain[1], 2}, {plain[2], 1}};
    jadeseal_status statuses[3];
    for (size_t i = 0; i < 3; i++) {
        ciphertexts[i] = (jadeseal_bytes){sealed[i], sizeof sealed[i]};
        OK(jadeseal_sm2_encrypt(pubs[i], JADESEAL_LAYOUT_C1C2C3, TEXT("hi"), sealed[i],
                                &ciphertexts[i].len));
    }
    sealed[0][98] ^= 1;
    FAILS(CIPHERTEXT, jadeseal_batch_sm2_decrypt(JADESEAL_LAYOUT_ANY, 3, keys, ciphertexts,
                                                 plaintexts, statuses));
    FAILS(CIPHERTEXT, statuses[0]);
    EXPECT(statuses[1] == JADESEAL_OK && memcmp(plain[1], "hi", 2) == 0);
    EXPECT(statuses[2] == JADESEAL_ERR_BUFFER && plaintexts[2].len == 2);
}

static void batches(jadeseal_curve curve) {
    jadeseal_private_key *owned[COUNT];
    jadeseal_public_key *pubs[COUNT];
    const jadeseal_private_key *keys[COUNT];
    const jadeseal_public_key *peers[COUNT];
    jadeseal_bytes messages[COUNT], claimed[COUNT];
    jadeseal_signature signatures[COUNT];
    uint8_t secrets[COUNT][32], secret[32];
    bool valid[COUNT];
    OK(jadeseal_batch_generate(curve, COUNT, owned));
    for (size_t i = 0; i < COUNT; i++) {
        OK(jadeseal_private_key_public(owned[i], &pubs[i]));
        keys[i] = owned[i];
        peers[i] = pubs[i];
        messages[i] = (jadeseal_bytes){(const uint8_t *)"abcdefghijklmnopqrstuvwxyz", i};
    }
    OK(jadeseal_batch_sign(NULL, COUNT, keys, messages, signatures));
    OK(jadeseal_batch_ecdh(COUNT, keys, peers, secrets[0]));
    for (size_t i = 0; i < COUNT; i++) {
        claimed[i] = (jadeseal_bytes){signatures[i].data, signatures[i].len};
        OK(jadeseal_verify(pubs[i], NULL, messages[i].data, i, claimed[i].data, claimed[i].len));
        OK(jadeseal_ecdh(keys[i], pubs[i], secret));
        EXPECT(memcmp(secret, secrets[i], 32) == 0);
    }
    OK(jadeseal_batch_verify(NULL, COUNT, peers, messages, claimed, valid));
    claimed[7].len = 3;
    FAILS(SIGNATURE, jadeseal_batch_verify(NULL, COUNT, peers, messages, claimed, valid));
    for (size_t i = 0; i < COUNT; i++) {
        EXPECT(valid[i] == (i != 7));
    }
    peers[9] = NULL;
    FAILS(ARGUMENT, jadeseal_batch_verify(NULL, COUNT, peers, messages, claimed, valid));
    EXPECT(!valid[0]);
    OK(jadeseal_batch_verify(NULL, 0, NULL, NULL, NULL, NULL));
    if (curve == JADESEAL_CURVE_SM2) {
        batch_decryption(keys, pubs);
    }
    for (size_t i = 0; i < COUNT; i++) {
        jadeseal_private_key_free(owned[i]);
        jadeseal_public_key_free(pubs[i]);
    }
}

int main(int argc, char **argv) {
    const char *backend;
    if (argc == 2 && strcmp(argv[1], "--no-backend") == 0) {
        uint8_t digest[32];
        FAILS(BACKEND, jadeseal_sm3_hash(NULL, 0, digest));
        EXPECT(strstr(jadeseal_last_error(), "JADESEAL_BACKEND") != NULL);
        return EXIT_SUCCESS;
    }
    OK(jadeseal_backend(&backend));
    EXPECT(strcmp(jadeseal_status_message(JADESEAL_ERR_SIGNATURE), "invalid signature") == 0);
    EXPECT(strcmp(jadeseal_status_message(-1), "unknown status") == 0);
    standard_signature();
    deterministic_ecdsa();
    key_files();
    every_layout();
    exchange();
    hashing();
    ciphers();
    long_message();
    authenticated(true, "83de3541e4c2b58177e065a9bf7b62ec");
    authenticated(false, "16842d4fa186f56ab33256971fa110f4");
    batches(JADESEAL_CURVE_SM2);
    batches(JADESEAL_CURVE_P256);
    batches(JADESEAL_CURVE_SECP256K1);
    printf("Jadeseal %s on %s: the C calls pass\n", jadeseal_version(), backend);
    return EXIT_SUCCESS;
}
