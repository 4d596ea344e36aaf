/* GCM and CCM. */
#include "ciphers.h"

typedef struct {
    unsigned char key[16], iv[128], aad[MOST], data[MOST], tag[16];
    int iv_length, aad_length, length, tag_length;
} message;

static message random_message(int iv_length, int tag_length) {
    message made = {.iv_length = iv_length, .tag_length = tag_length};
    fill(made.key, 16);
    fill(made.iv, 128);
    fill(made.aad, MOST);
    fill(made.data, MOST);
    made.aad_length = below(3) ? (int)below(MOST) : 0;
    made.length = below(5) ? (int)below(MOST) : 0;
    return made;
}

static void maybe_alter(message *sent) {
    unsigned char *parts[] = {sent->iv, sent->aad, sent->data, sent->tag + sent->tag_length - 1};
    if (below(2)) {
        *parts[below(4)] ^= 1;
    }
}

static void gcm(OSSL_LIB_CTX *library, const char *name) {
    int iv_length = below(2) ? 12 : 1 + (int)below(128), none = 0;
    message m = random_message(iv_length, 1 + (int)below(16));
    EVP_CIPHER_CTX *context = new_cipher(library, name, 1);
    NOTE(EVP_CIPHER_CTX_ctrl(context, EVP_CTRL_AEAD_SET_IVLEN, 129, NULL));
    NOTE(EVP_CIPHER_CTX_ctrl(context, EVP_CTRL_AEAD_GET_TAG, 16, m.tag));
    CHECK(EVP_CIPHER_CTX_ctrl(context, EVP_CTRL_AEAD_SET_IVLEN, m.iv_length, NULL) == 1);
    CHECK(EVP_EncryptInit_ex2(context, NULL, m.key, m.iv, NULL) == 1);
    feed(&context, NULL, m.aad, m.aad_length);
    feed(&context, m.data, m.data, m.length);
    CHECK(EVP_EncryptFinal_ex(context, m.tag, &none) == 1);
    CHECK(EVP_CIPHER_CTX_ctrl(context, EVP_CTRL_AEAD_GET_TAG, m.tag_length, m.tag) == 1);
    note_bytes("ciphertext", m.data, m.length);
    note_bytes("tag", m.tag, m.tag_length);
    /* An IV serves once. */
    CHECK(EVP_EncryptUpdate(context, m.aad, &none, m.aad, 1) == 0);

    maybe_alter(&m);
    CHECK(EVP_DecryptInit_ex2(context, NULL, NULL, m.iv, NULL) == 1);
    feed(&context, NULL, m.aad, m.aad_length);
    feed(&context, m.data, m.data, m.length);
    CHECK(EVP_CIPHER_CTX_ctrl(context, EVP_CTRL_AEAD_SET_TAG, m.tag_length, m.tag) == 1);
    NOTE(EVP_CIPHER_CTX_get_tag_length(context));
    NOTE(EVP_DecryptFinal_ex(context, m.tag, &none));
    note_bytes("plaintext", m.data, m.length);
    EVP_CIPHER_CTX_free(context);
}

/* The calls that CCM needs, which suit GCM too. Gives whether the tag held. */
static int whole(EVP_CIPHER_CTX *context, message *m, int encrypting) {
    int written = 0, ccm = EVP_CIPHER_CTX_get_mode(context) == EVP_CIPH_CCM_MODE;
    CHECK(EVP_CipherInit_ex2(context, NULL, NULL, NULL, encrypting, NULL) == 1);
    CHECK(EVP_CIPHER_CTX_ctrl(context, EVP_CTRL_AEAD_SET_IVLEN, m->iv_length, NULL) == 1);
    if (ccm || !encrypting) {
        unsigned char *tag = encrypting ? NULL : m->tag;
        CHECK(EVP_CIPHER_CTX_ctrl(context, EVP_CTRL_AEAD_SET_TAG, m->tag_length, tag) == 1);
    }
    CHECK(EVP_CipherInit_ex2(context, NULL, m->key, m->iv, -1, NULL) == 1);
    CHECK(!ccm || EVP_CipherUpdate(context, NULL, &written, NULL, m->length) == 1);
    CHECK(EVP_CipherUpdate(context, NULL, &written, m->aad, m->aad_length) == 1);
    return EVP_CipherUpdate(context, m->data, &written, m->data, m->length) == 1 &&
           EVP_CipherFinal_ex(context, m->data + written, &written) == 1 &&
           (!encrypting ||
            EVP_CIPHER_CTX_ctrl(context, EVP_CTRL_AEAD_GET_TAG, m->tag_length, m->tag) == 1);
}

static void ccm(OSSL_LIB_CTX *library, const char *name) {
    int iv_length = 7 + (int)below(7);
    message m = random_message(iv_length, 4 + 2 * (int)below(7));
    EVP_CIPHER_CTX *context = new_cipher(library, name, 1);
    NOTE(EVP_CIPHER_CTX_ctrl(context, EVP_CTRL_AEAD_SET_IVLEN, 14, NULL));
    NOTE(EVP_CIPHER_CTX_ctrl(context, EVP_CTRL_AEAD_SET_TAG, 5, NULL));
    CHECK(whole(context, &m, 1));
    note_bytes("ciphertext", m.data, m.length);
    note_bytes("tag", m.tag, m.tag_length);
    maybe_copy(&context);
    maybe_alter(&m);
    NOTE(whole(context, &m, 0));
    note_bytes("plaintext", m.data, m.length);
    EVP_CIPHER_CTX_free(context);
}

static int unhex(unsigned char *out, const char *hex) {
    size_t length = 0;
    CHECK(OPENSSL_hexstr2buf_ex(out, MOST, &length, hex, 0) == 1);
    return (int)length;
}

/* RFC 8998, appendix A. A tag that is right vouches for the ciphertext. */
static void published(const char *name, const char *tag) {
    message m = {.length = 64, .tag_length = 16};
    unsigned char expected[16], plain[64];
    unhex(m.key, "0123456789ABCDEFFEDCBA9876543210");
    m.iv_length = unhex(m.iv, "00001234567800000000ABCD");
    m.aad_length = unhex(m.aad, "FEEDFACEDEADBEEFFEEDFACEDEADBEEFABADDAD2");
    for (int i = 0; i < 64; i++) {
        m.data[i] = plain[i] = (unsigned char)"\xaa\xbb\xcc\xdd\xee\xff\xee\xaa"[i / 8];
    }
    unhex(expected, tag);
    EVP_CIPHER *cipher = EVP_CIPHER_fetch(ours, name, "provider=jadeseal");
    EVP_CIPHER_CTX *context = EVP_CIPHER_CTX_new();
    CHECK(EVP_EncryptInit_ex2(context, cipher, NULL, NULL, NULL) == 1);
    CHECK(whole(context, &m, 1) && memcmp(m.tag, expected, 16) == 0);
    CHECK(whole(context, &m, 0) && memcmp(m.data, plain, 64) == 0);
    CHECK(!whole(context, &m, 0));
    EVP_CIPHER_CTX_free(context);
    EVP_CIPHER_free(cipher);
}

void test_aead(void) {
    published("SM4-GCM", "83DE3541E4C2B58177E065A9BF7B62EC");
    published("SM4-CCM", "16842D4FA186F56AB33256971FA110F4");
    compare_cipher(gcm, "SM4-GCM", 200);
    compare_cipher(ccm, "SM4-CCM", 200);
}
