// A key split between a client and a server, both in this process.
#include "check.h"

typedef struct {
    jadeseal_share *share;
    jadeseal_split *open;
    jadeseal_split_request *first;
    int code;
} server;

static void keep_share(jadeseal_split *exchange, jadeseal_share **kept) {
    jadeseal_share *share;
    OK(jadeseal_split_take_share(exchange, &share));
    if (share != NULL) {
        jadeseal_blob *file;
        OK(jadeseal_share_export(share, JADESEAL_FORMAT_PEM, JADESEAL_PROTECT_NONE, NULL, 0,
                                 &file));
        jadeseal_share_free(share);
        jadeseal_share_free(*kept);
        OK(jadeseal_share_load(BLOB(file), NULL, 0, kept));
        jadeseal_blob_free(file);
    }
}

static int ask(void *context, const uint8_t *message, size_t len, uint8_t *reply, size_t *room) {
    server *far = context;
    jadeseal_split_request *request;
    OK(jadeseal_split_request_read(message, len, &request));
    if (request->operation == JADESEAL_ASK_CONTINUE) {
        EXPECT(same(request->exchange_id, 16, far->first->exchange_id, 16));
        jadeseal_split_request_free(request);
        OK(jadeseal_split_receive(far->open, message, len));
    } else {
        jadeseal_split_request_free(far->first);
        jadeseal_split_free(far->open);
        far->first = request;
        OK(jadeseal_split_answer(far->share, message, len, &far->open));
    }
    keep_share(far->open, &far->share);
    jadeseal_bytes answer;
    OK(jadeseal_split_outgoing(far->open, &answer));
    EXPECT(answer.len <= *room);
    for (*room = 0; *room < answer.len; ++*room) {
        reply[*room] = answer.data[*room];
    }
    return far->code;
}

static void run(jadeseal_split *client, jadeseal_share **kept, server *far) {
    while (!jadeseal_split_is_finished(client)) {
        jadeseal_bytes message;
        uint8_t reply[JADESEAL_SPLIT_REPLY_MAX];
        size_t len = sizeof reply;
        OK(jadeseal_split_outgoing(client, &message));
        EXPECT(ask(far, BYTES(message), reply, &len) == 0);
        OK(jadeseal_split_receive(client, reply, len));
        keep_share(client, kept);
    }
}

static jadeseal_share *new_key(jadeseal_split_purpose purpose, server *far,
                               jadeseal_public_key **pub) {
    jadeseal_split *client;
    jadeseal_share *share = NULL;
    OK(jadeseal_split_generate(purpose, &client));
    run(client, &share, far);
    EXPECT(far->first->operation == JADESEAL_ASK_GENERATE && far->first->purpose == purpose);
    EXPECT(far->first->public_key == NULL);
    jadeseal_split_free(client);
    OK(jadeseal_share_public(share, pub));
    return share;
}

static void free_all(jadeseal_share *share, jadeseal_public_key *pub, server far) {
    jadeseal_share_free(share);
    jadeseal_public_key_free(pub);
    jadeseal_share_free(far.share);
    jadeseal_split_free(far.open);
    jadeseal_split_request_free(far.first);
}

static void signs_after_a_refresh(void) {
    server far = {0};
    jadeseal_public_key *pub;
    jadeseal_share *old = new_key(JADESEAL_SPLIT_FOR_SIGNING, &far, &pub), *share = NULL;
    jadeseal_split *client, *refused;
    OK(jadeseal_split_refresh(old, &client));
    run(client, &share, &far);
    jadeseal_split_free(client);
    jadeseal_share_facts facts;
    OK(jadeseal_share_describe(far.share, &facts));
    EXPECT(facts.side == JADESEAL_SIDE_SERVER && facts.purpose == JADESEAL_SPLIT_FOR_SIGNING);
    EXPECT(facts.epoch == 1 && facts.revision == 3 && !facts.is_refreshing);

    jadeseal_bytes bytes;
    OK(jadeseal_split_sign(old, NULL, TEXT("order"), &client));
    OK(jadeseal_split_outgoing(client, &bytes));
    FAILS(KEY, jadeseal_split_answer(far.share, BYTES(bytes), &refused));
    EXPECT(refused == NULL && error_has("stale"));
    FAILS(ARGUMENT, jadeseal_split_result(client, &bytes));
    FAILS(EXCHANGE, jadeseal_split_receive(client, TEXT("502 Bad Gateway")));
    FAILS(ARGUMENT, jadeseal_split_outgoing(client, &bytes));
    jadeseal_split_free(client);
    jadeseal_share_free(old);

    jadeseal_signature_options options = {JADESEAL_SIG_RAW, TEXT("alice")};
    OK(jadeseal_split_sign(share, &options, TEXT("order"), &client));
    run(client, &share, &far);
    EXPECT(far.first->operation == JADESEAL_ASK_SIGN && far.first->digest.len == 32);
    EXPECT(same(BYTES(far.first->message), TEXT("order")));
    EXPECT(same(BYTES(far.first->signer_id), TEXT("alice")));
    OK(jadeseal_split_result(client, &bytes));
    OK(jadeseal_verify(far.first->public_key, &options, TEXT("order"), BYTES(bytes)));
    jadeseal_split_free(client);

    jadeseal_signer *signer;
    uint8_t signature[JADESEAL_SIGNATURE_MAX];
    size_t len = sizeof signature;
    FAILS(ARGUMENT, jadeseal_signer_from_share(share, NULL, NULL, &signer));
    OK(jadeseal_signer_from_share(share, ask, &far, &signer));
    OK(jadeseal_signer_sign(signer, NULL, TEXT("order"), signature, &len));
    OK(jadeseal_verify(pub, NULL, TEXT("order"), signature, len));
    EXPECT(far.first->operation == JADESEAL_ASK_SIGN_DIGEST);
    far.code = 503;
    len = sizeof signature;
    FAILS(SIGNER, jadeseal_signer_sign(signer, NULL, TEXT("order"), signature, &len));
    EXPECT(error_has("503"));
    jadeseal_signer_free(signer);
    free_all(share, pub, far);
}

static void decrypts(void) {
    server far = {0};
    jadeseal_public_key *pub;
    jadeseal_share *share = new_key(JADESEAL_SPLIT_FOR_DECRYPTING, &far, &pub);
    uint8_t ciphertext[200], opened[200];
    size_t len = sizeof ciphertext, opened_len = sizeof opened;
    OK(jadeseal_sm2_encrypt(pub, JADESEAL_LAYOUT_C1C2C3, TEXT("secret"), ciphertext, &len));
    jadeseal_split *client;
    jadeseal_bytes plaintext;
    FAILS(KEY, jadeseal_split_sign(share, NULL, TEXT("order"), &client));
    OK(jadeseal_split_decrypt(share, JADESEAL_LAYOUT_ANY, ciphertext, len, &client));
    run(client, &share, &far);
    OK(jadeseal_split_result(client, &plaintext));
    EXPECT(same(BYTES(plaintext), TEXT("secret")) && far.first->operation == JADESEAL_ASK_DECRYPT);
    jadeseal_split_free(client);

    jadeseal_decrypter *decrypter;
    OK(jadeseal_decrypter_from_share(share, ask, &far, &decrypter));
    OK(jadeseal_decrypter_decrypt(decrypter, JADESEAL_LAYOUT_ANY, ciphertext, len, opened,
                                  &opened_len));
    EXPECT(same(opened, opened_len, TEXT("secret")));
    jadeseal_decrypter_free(decrypter);
    free_all(share, pub, far);
}

static void opens_the_sample_share(void) {
    jadeseal_bytes file = read_file("client.share");
    jadeseal_share *share;
    FAILS(PASSWORD, jadeseal_share_load(BYTES(file), NULL, 0, &share));
    OK(jadeseal_share_load(BYTES(file), TEXT("口令 one"), &share));
    jadeseal_share_facts facts;
    OK(jadeseal_share_describe(share, &facts));
    EXPECT(facts.side == JADESEAL_SIDE_CLIENT && facts.epoch == 1);
    jadeseal_share_free(share);
}

void test_split(void) {
    signs_after_a_refresh();
    decrypts();
    opens_the_sample_share();
}
