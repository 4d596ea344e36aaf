// Keys, signatures, SM2 encryption, key exchange and batches.
#include "check.h"

#define COUNT 19

// GB/T 32918.5, annex A.
static void standard_signature(void) {
    static const uint8_t signature[] =
        "\xf5\xa0\x3b\x06\x48\xd2\xc4\x63\x0e\xea\xc5\x13\xe1\xbb\x81\xa1"
        "\x59\x44\xda\x38\x27\xd5\xb7\x41\x43\xac\x7e\xac\xee\xe7\x20\xb3"
        "\xb1\xb6\xaa\x29\xdf\x21\x2f\xd8\x76\x31\x82\xbc\x0d\x42\x1c\xa1"
        "\xbb\x90\x38\xfd\x1f\x7f\x42\xd4\x84\x0b\x69\xc4\x85\xbb\xc1\xaa";
    jadeseal_public_key *pub;
    OK(jadeseal_public_key_read(JADESEAL_CURVE_ANY, TEXT(STANDARD_X STANDARD_Y "\r\n"), &pub));
    jadeseal_signature_options raw = {.flags = JADESEAL_SIG_RAW};
    OK(jadeseal_verify(pub, &raw, TEXT("message digest"), signature, 64));
    FAILS(SIGNATURE, jadeseal_verify(pub, NULL, TEXT("message digest"), signature, 64));

    jadeseal_public_key *prepared;
    OK(jadeseal_public_key_prepare(pub, &prepared));
    OK(jadeseal_verify(prepared, &raw, TEXT("message digest"), signature, 64));
    FAILS(SIGNATURE, jadeseal_verify(prepared, &raw, TEXT("message digest."), signature, 64));
    jadeseal_public_key_free(prepared);

    uint8_t hash[32];
    OK(jadeseal_sm2_z(pub, NULL, hash));
    EXPECT(spells(hash, 32, "b2e14c5c79c6df5b85f4fe7ed8db7a262b9da7e07ccb0ea9f4747b8ccda8a4f3"));
    OK(jadeseal_message_digest(pub, NULL, TEXT("message digest"), hash));
    EXPECT(spells(hash, 32, "f0b43e94ba45accaace692ed534382eb17e6ab5a19ce7b31f4486fdfc0d28640"));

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

    // An empty digest stands for the number 0, whose signature anyone can forge.
    static const uint8_t zeros[32];
    jadeseal_public_key *pub;
    OK(jadeseal_private_key_public(key, &pub));
    options.flags = JADESEAL_SIG_RAW | JADESEAL_SIG_DIGEST;
    FAILS(ARGUMENT, jadeseal_sign(key, &options, NULL, 0, signature, &len));
    OK(jadeseal_sign(key, &options, zeros, 32, signature, &len));
    FAILS(ARGUMENT, jadeseal_verify(pub, &options, NULL, 0, signature, len));
    options.flags |= JADESEAL_SIG_DETERMINISTIC;
    FAILS(ARGUMENT, jadeseal_sign(key, &options, NULL, 0, signature, &len));
    jadeseal_public_key_free(pub);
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
    FAILS(KEY, jadeseal_public_key_read(JADESEAL_CURVE_SM2, file, len, &pub_copy));
    len = sizeof file;
    OK(jadeseal_private_key_export(key, JADESEAL_FORMAT_SEC1, JADESEAL_PROTECT_NONE, NULL, 0, file,
                                   &len));
    EXPECT(memcmp(file, "-----BEGIN EC PRIVATE KEY-----", 30) == 0);
    FAILS(KEY, jadeseal_public_key_read(JADESEAL_CURVE_ANY, file, len, &pub_copy));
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

static void batch_of_several_curves_and_ids(void) {
    jadeseal_private_key *sm2, *p256;
    jadeseal_public_key *sm2_pub, *p256_pub;
    make_pair(JADESEAL_CURVE_SM2, &sm2, &sm2_pub);
    make_pair(JADESEAL_CURVE_P256, &p256, &p256_pub);
    const jadeseal_private_key *keys[] = {sm2, p256, sm2};
    const jadeseal_public_key *pubs[] = {sm2_pub, p256_pub, sm2_pub};
    jadeseal_bytes ids[] = {{TEXT("teller")}, {NULL, 0}, {NULL, 0}};
    jadeseal_bytes messages[] = {{TEXT("a")}, {TEXT("b")}, {TEXT("c")}};
    jadeseal_signature made[3];
    OK(jadeseal_batch_sign_with_ids(NULL, 3, keys, ids, messages, made));
    jadeseal_signature_options teller = {0, TEXT("teller")};
    OK(jadeseal_verify(sm2_pub, &teller, TEXT("a"), BYTES(made[0])));

    jadeseal_bytes claimed[] = {{BYTES(made[0])}, {BYTES(made[1])}, {BYTES(made[2])}};
    bool valid[3];
    OK(jadeseal_batch_verify_with_ids(NULL, 3, pubs, ids, messages, claimed, valid));
    FAILS(SIGNATURE, jadeseal_batch_verify(NULL, 3, pubs, messages, claimed, valid));
    EXPECT(!valid[0] && valid[1] && valid[2]);
    jadeseal_private_key_free(sm2);
    jadeseal_private_key_free(p256);
    jadeseal_public_key_free(sm2_pub);
    jadeseal_public_key_free(p256_pub);
}

void test_curves(void) {
    standard_signature();
    deterministic_ecdsa();
    key_files();
    every_layout();
    exchange();
    batches(JADESEAL_CURVE_SM2);
    batches(JADESEAL_CURVE_P256);
    batches(JADESEAL_CURVE_SECP256K1);
    batch_of_several_curves_and_ids();
}
