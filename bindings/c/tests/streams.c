// GCM in pieces, and sealed files.
#include "check.h"

#define CHUNK ((size_t)65536)

// RFC 8998, appendix A.1.
static void gcm_in_pieces(void) {
    jadeseal_bytes key = unhex("0123456789abcdeffedcba9876543210");
    jadeseal_bytes nonce = unhex("00001234567800000000abcd");
    jadeseal_bytes aad = unhex("feedfacedeadbeeffeedfacedeadbeefabaddad2");
    jadeseal_bytes plain =
        unhex("aaaaaaaaaaaaaaaabbbbbbbbbbbbbbbbccccccccccccccccdddddddddddddddd"
              "eeeeeeeeeeeeeeeeffffffffffffffffeeeeeeeeeeeeeeeeaaaaaaaaaaaaaaaa");
    jadeseal_aead *aead;
    jadeseal_gcm *gcm;
    uint8_t data[64], tag[16];
    size_t tag_len;
    OK(jadeseal_aead_new_gcm(BYTES(key), 16, &aead));
    OK(jadeseal_gcm_new_encryptor(aead, BYTES(nonce), &gcm));
    OK(jadeseal_gcm_add_aad(gcm, aad.data, 3));
    OK(jadeseal_gcm_add_aad(gcm, aad.data + 3, 17));
    OK(jadeseal_gcm_update(gcm, plain.data, 21, data));
    FAILS(ARGUMENT, jadeseal_gcm_add_aad(gcm, aad.data, 1));
    FAILS(ARGUMENT, jadeseal_gcm_update(gcm, plain.data, 1, NULL));
    OK(jadeseal_gcm_update(gcm, NULL, 0, NULL));
    OK(jadeseal_gcm_update(gcm, plain.data + 21, 43, data + 21));
    OK(jadeseal_gcm_finish(gcm, NULL, &tag_len));
    OK(jadeseal_gcm_finish(gcm, tag, &tag_len));
    EXPECT(spells(data + 48, 16, "a56834cbcf98c397b4024a2691233b8d"));
    EXPECT(spells(tag, tag_len, "83de3541e4c2b58177e065a9bf7b62ec"));
    uint8_t late[1] = {7};
    FAILS(ARGUMENT, jadeseal_gcm_update(gcm, plain.data, 1, late));
    EXPECT(late[0] == 0);
    jadeseal_gcm_free(gcm);

    for (size_t checked = 15; checked <= 16; checked++) {
        uint8_t opened[64];
        memcpy(opened, data, 64);
        OK(jadeseal_gcm_new_decryptor(aead, BYTES(nonce), &gcm));
        OK(jadeseal_gcm_add_aad(gcm, BYTES(aad)));
        OK(jadeseal_gcm_update(gcm, opened, 64, opened));
        EXPECT((jadeseal_gcm_verify(gcm, tag, checked) == JADESEAL_OK) == (checked == 16));
        EXPECT(same(opened, 64, BYTES(plain)));
        jadeseal_gcm_free(gcm);
    }
    OK(jadeseal_gcm_new_decryptor(aead, BYTES(nonce), &gcm));
    FAILS(TAG, jadeseal_gcm_verify(gcm, tag, 16));
    jadeseal_gcm_free(gcm);
    jadeseal_aead_free(aead);

    OK(jadeseal_aead_new_ccm(BYTES(key), 16, &aead));
    FAILS(ARGUMENT, jadeseal_gcm_new_encryptor(aead, BYTES(nonce), &gcm));
    jadeseal_aead_free(aead);
}

static uint8_t plaintext[CHUNK + 100];

// Feeds the file in pieces, frees the unsealer, and counts the bytes that match `plaintext`.
static jadeseal_status unseal(jadeseal_unsealer *unsealer, jadeseal_bytes file, size_t *opened) {
    jadeseal_status status = JADESEAL_OK;
    *opened = 0;
    for (size_t at = 0, piece = 1; status == JADESEAL_OK && piece != 0; at += piece) {
        jadeseal_bytes out;
        piece = file.len - at < 100 ? file.len - at : 100;
        status = piece != 0 ? jadeseal_unsealer_update(unsealer, file.data + at, piece, &out)
                            : jadeseal_unsealer_finish(unsealer, &out);
        EXPECT(memcmp(out.data, plaintext + *opened, out.len) == 0);
        *opened += out.len;
    }
    jadeseal_unsealer_free(unsealer);
    return status;
}

// Frees the sealer. The file lasts until the next call.
static jadeseal_bytes seal(jadeseal_sealer *sealer) {
    static uint8_t file[CHUNK + 1000];
    jadeseal_bytes out;
    FAILS(ARGUMENT, jadeseal_sealer_update(sealer, plaintext, 5, NULL));
    OK(jadeseal_sealer_update(sealer, plaintext, sizeof plaintext, &out));
    size_t len = out.len;
    memcpy(file, out.data, len);
    OK(jadeseal_sealer_finish(sealer, &out));
    memcpy(file + len, out.data, out.len);
    len += out.len;
    FAILS(ARGUMENT, jadeseal_sealer_finish(sealer, &out));
    jadeseal_sealer_free(sealer);
    return (jadeseal_bytes){file, len};
}

static void sealed_to_keys(void) {
    jadeseal_bytes number =
        unhex("2222222222222222222222222222222222222222222222222222222222222222");
    jadeseal_bytes sample = read_file("1-keys.sealed");
    jadeseal_private_key *key, *other;
    jadeseal_public_key *pub, *other_pub;
    jadeseal_unsealer *unsealer;
    size_t opened;
    bool needs_password = true;
    OK(jadeseal_private_key_from_raw(JADESEAL_CURVE_SM2, BYTES(number), &key));
    OK(jadeseal_private_key_public(key, &pub));
    make_pair(JADESEAL_CURVE_SM2, &other, &other_pub);
    OK(jadeseal_sealed_needs_password(BYTES(sample), &needs_password));
    OK(jadeseal_unsealer_with_key(key, &unsealer));
    OK(unseal(unsealer, sample, &opened));
    EXPECT(!needs_password && opened == sizeof plaintext);
    OK(jadeseal_unsealer_with_key(other, &unsealer));
    FAILS(KEY, unseal(unsealer, sample, &opened));

    jadeseal_sealer *sealer;
    FAILS(LIMIT, jadeseal_sealer_to_keys(0, NULL, &sealer));
    OK(jadeseal_sealer_to_keys(2, (const jadeseal_public_key *[]){pub, other_pub}, &sealer));
    jadeseal_bytes file = seal(sealer);
    OK(jadeseal_unsealer_with_key(other, &unsealer));
    OK(unseal(unsealer, file, &opened));
    EXPECT(opened == sizeof plaintext);
    file.len--;
    OK(jadeseal_unsealer_with_key(key, &unsealer));
    FAILS(CIPHERTEXT, unseal(unsealer, file, &opened));
    EXPECT(opened == CHUNK);

    jadeseal_private_key_free(key);
    jadeseal_private_key_free(other);
    jadeseal_public_key_free(pub);
    jadeseal_public_key_free(other_pub);
}

static void sealed_with_a_password(void) {
    jadeseal_sealer *sealer;
    jadeseal_unsealer *unsealer;
    size_t opened;
    bool needs_password = false;
    FAILS(PASSWORD, jadeseal_sealer_with_password(NULL, 0, 0, &sealer));
    OK(jadeseal_sealer_with_password(TEXT("玉玺"), 1000, &sealer));
    jadeseal_bytes file = seal(sealer);
    OK(jadeseal_sealed_needs_password(BYTES(file), &needs_password));
    OK(jadeseal_unsealer_with_password(TEXT("玉玺"), &unsealer));
    OK(unseal(unsealer, file, &opened));
    EXPECT(needs_password && opened == sizeof plaintext);
    OK(jadeseal_unsealer_with_password(TEXT("玉"), &unsealer));
    FAILS(PASSWORD, unseal(unsealer, file, &opened));
    FAILS(FORMAT, jadeseal_sealed_needs_password(plaintext, 1000, &needs_password));
}

void test_streams(void) {
    for (size_t i = 0; i < sizeof plaintext; i++) {
        plaintext[i] = (uint8_t)(i % 251);
    }
    gcm_in_pieces();
    sealed_to_keys();
    sealed_with_a_password();
}
