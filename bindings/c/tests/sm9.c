// SM9, with the examples of GM/T 0044.5.
#include "check.h"

static const jadeseal_sm9_identity alice = {TEXT("Alice"), 0};
static const jadeseal_sm9_identity bob = {TEXT("Bob"), 0};

static void signatures(void) {
    jadeseal_sm9_master_key *master;
    jadeseal_bytes number =
        unhex("000130e78459d78545cb54c587e02cf480ce0b66340f319f348a1d5b1f2dc5f4");
    FAILS(KEY, jadeseal_sm9_master_key_load(0, BYTES(number), NULL, 0, &master));
    OK(jadeseal_sm9_master_key_load(JADESEAL_ROLE_SIGN, BYTES(number), NULL, 0, &master));
    jadeseal_sm9_master_public_key *pub;
    OK(jadeseal_sm9_master_key_public(master, &pub));
    jadeseal_bytes published =
        unhex("823c4b21e4bd2dfe1ed92c606653e996668563152fc33f55d7bfbb9bd9705adb04"
              "73bf96923ce58b6ad0e13e9643a406d8eb98417c50ef1b29cef9adb48b6d598c85"
              "6712f1c2e0968ab7769f42a99586aed139d5b8b3e15891827cc2aced9baa05");
    OK(jadeseal_sm9_verify(pub, &alice, JADESEAL_SIG_RAW, TEXT("Chinese IBS standard"),
                           BYTES(published)));

    jadeseal_sm9_user_key *key;
    FAILS(ARGUMENT, jadeseal_sm9_master_key_issue(master, &(jadeseal_sm9_identity){0}, &key));
    EXPECT(error_has("identity is empty"));
    OK(jadeseal_sm9_master_key_issue(master, &alice, &key));
    OK(jadeseal_sm9_user_key_check(key, &alice));
    FAILS(KEY, jadeseal_sm9_user_key_check(key, &bob));
    uint8_t signature[JADESEAL_SM9_SIGNATURE_MAX];
    size_t len = sizeof signature;
    OK(jadeseal_sm9_sign(key, 0, TEXT("order"), signature, &len));
    OK(jadeseal_sm9_verify(pub, &alice, 0, TEXT("order"), signature, len));
    FAILS(SIGNATURE, jadeseal_sm9_verify(pub, &bob, 0, TEXT("order"), signature, len));
    FAILS(KEY, jadeseal_sm9_encapsulate(pub, &bob, signature, 16, signature + 16));
    jadeseal_sm9_user_key_free(key);
    jadeseal_sm9_master_public_key_free(pub);
    jadeseal_sm9_master_key_free(master);
}

static void encryption(void) {
    jadeseal_sm9_master_public_key *pub;
    jadeseal_bytes point =
        unhex("04787ed7b8a51f3ab84e0a66003f32da5c720b17eca7137d39abc66e3c80a892ff"
              "769de61791e5adc4b9ff85a31354900b202871279a8c49dc3f220f644c57a7b1");
    OK(jadeseal_sm9_master_public_key_read(BYTES(point), &pub));
    jadeseal_role role;
    OK(jadeseal_sm9_master_public_key_role(pub, &role));
    EXPECT(role == JADESEAL_ROLE_ENCRYPT);
    jadeseal_sm9_user_key *key;
    jadeseal_bytes secret =
        unhex("0494736acd2c8c8796cc4785e938301a139a059d3537b6414140b2d31eecf41683"
              "115bae85f5d8bc6c3dbd9e5342979acccf3c2f4f28420b1cb4f8c0b59a19b1587a"
              "a5e47570da7600cd760a0cf7beaf71c447f3844753fe74fa7ba92ca7d3b55f2753"
              "8a62e7f7bfb51dce08704796d94c9d56734f119ea44732b50e31cdeb75c1");
    OK(jadeseal_sm9_user_key_load(pub, BYTES(secret), NULL, 0, &key));

    jadeseal_blob *ciphertext;
    jadeseal_blob *message;
    jadeseal_bytes published =
        unhex("2445471164490618e1ee20528ff1d545b0f14c8bcaa44544f03dab5dac07d8ff42"
              "ffca97d57cddc05ea405f2e586feb3a6930715532b8000759f13059ed59ac0fd3c"
              "98dd92c44c68332675a370cceede31e0c5cd209c257601149d12b394a2bee05b6f"
              "ac6f11b965268c994f00dba7a8bb00fd60583546cbdf4649250863f10a");
    OK(jadeseal_sm9_decrypt(key, &bob, JADESEAL_SM9_CIPHER_SM4_ECB, BYTES(published), &message));
    EXPECT(same(BLOB(message), TEXT("Chinese IBE standard")));
    jadeseal_blob_free(message);
    OK(jadeseal_sm9_encrypt(pub, &bob, JADESEAL_SM9_CIPHER_SM4_CBC, JADESEAL_SM9_LAYOUT_DER,
                            TEXT("pin"), &ciphertext));
    FAILS(CIPHERTEXT, jadeseal_sm9_decrypt(key, &alice, 0, BLOB(ciphertext), &message));
    OK(jadeseal_sm9_decrypt(key, &bob, JADESEAL_SM9_CIPHER_ANY, BLOB(ciphertext), &message));
    EXPECT(same(BLOB(message), TEXT("pin")));
    jadeseal_blob_free(message);
    jadeseal_blob_free(ciphertext);

    uint8_t sent[65];
    uint8_t shared[2][16];
    OK(jadeseal_sm9_encapsulate(pub, &bob, shared[0], 16, sent));
    OK(jadeseal_sm9_decapsulate(key, &bob, sent, sizeof sent, shared[1], 16));
    EXPECT(same(shared[0], 16, shared[1], 16));
    jadeseal_sm9_user_key_free(key);
    jadeseal_sm9_master_public_key_free(pub);
}

// The user's key, after a trip through its file and the master key's.
static jadeseal_sm9_user_key *issued(const jadeseal_blob *master_file,
                                     const jadeseal_sm9_identity *user) {
    jadeseal_sm9_master_key *master;
    jadeseal_sm9_user_key *key;
    jadeseal_sm9_master_public_key *pub;
    jadeseal_blob *file;
    OK(jadeseal_sm9_master_key_load(0, BLOB(master_file), NULL, 0, &master));
    OK(jadeseal_sm9_master_key_issue(master, user, &key));
    OK(jadeseal_sm9_user_key_export(key, JADESEAL_SM9_FORMAT_DER, JADESEAL_PROTECT_NONE, NULL, 0,
                                    &file));
    jadeseal_sm9_user_key_free(key);
    OK(jadeseal_sm9_user_key_load(NULL, BLOB(file), NULL, 0, &key));
    jadeseal_blob_free(file);
    OK(jadeseal_sm9_user_key_master_public(key, &pub));
    OK(jadeseal_sm9_master_public_key_export(pub, JADESEAL_SM9_FORMAT_PEM, &file));
    EXPECT(strstr((const char *)file->data, "SM9 ENC MASTER PUBLIC KEY") != NULL);
    jadeseal_blob_free(file);
    jadeseal_sm9_master_public_key_free(pub);
    jadeseal_sm9_master_key_free(master);
    return key;
}

static void exchange(const jadeseal_sm9_user_key *key_a, const jadeseal_sm9_user_key *key_b,
                     bool confirms) {
    jadeseal_sm9_initiator *initiator;
    jadeseal_sm9_responder *responder;
    uint8_t points[2][65];
    uint8_t shared[2][16];
    uint8_t tags[2][32];
    OK(jadeseal_sm9_initiator_new(key_a, &alice, &bob, points[0], &initiator));
    OK(jadeseal_sm9_responder_new(key_b, &bob, &alice, points[1], &responder));
    OK(jadeseal_sm9_responder_respond(responder, points[0], 65, shared[1], 16, tags[1]));
    if (confirms) {
        OK(jadeseal_sm9_initiator_finish(initiator, points[1], 65, tags[1], shared[0], 16,
                                         tags[0]));
        OK(jadeseal_sm9_responder_confirm(responder, tags[0]));
    } else {
        OK(jadeseal_sm9_initiator_finish_unconfirmed(initiator, points[1], 65, shared[0], 16));
        FAILS(EXCHANGE, jadeseal_sm9_responder_confirm(responder, tags[1]));
    }
    EXPECT(same(shared[0], 16, shared[1], 16));
    jadeseal_sm9_initiator_free(initiator);
    jadeseal_sm9_responder_free(responder);
}

void test_sm9(void) {
    signatures();
    encryption();
    jadeseal_sm9_master_key *master;
    jadeseal_blob *file;
    OK(jadeseal_sm9_master_key_generate(JADESEAL_ROLE_ENCRYPT, &master));
    OK(jadeseal_sm9_master_key_export(master, JADESEAL_SM9_FORMAT_PEM, JADESEAL_PROTECT_NONE, NULL,
                                      0, &file));
    jadeseal_sm9_user_key *key_a = issued(file, &alice);
    jadeseal_sm9_user_key *key_b = issued(file, &bob);
    exchange(key_a, key_b, true);
    exchange(key_a, key_b, false);
    jadeseal_sm9_user_key_free(key_a);
    jadeseal_sm9_user_key_free(key_b);
    jadeseal_blob_free(file);
    jadeseal_sm9_master_key_free(master);
}
