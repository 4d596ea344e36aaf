// Does what test_exchange.py asks of every package, in the current folder.

#include <jadeseal.h>
#include <stdio.h>
#include <stdlib.h>

enum { ROOM = 1 << 20 };

static void require(bool holds, const char *otherwise) {
    if (!holds) {
        fprintf(stderr, "%s\n", otherwise);
        exit(1);
    }
}

static void check(jadeseal_status status) { require(status == JADESEAL_OK, jadeseal_last_error()); }

static size_t load(const char *name, uint8_t *bytes) {
    FILE *file = fopen(name, "rb");
    require(file != NULL, name);
    size_t len = fread(bytes, 1, ROOM, file);
    require(fclose(file) == 0, name);
    return len;
}

static void append(const char *name, const uint8_t *bytes, size_t len) {
    FILE *file = fopen(name, "ab");
    require(file != NULL && fwrite(bytes, 1, len, file) == len && fclose(file) == 0, name);
}

static uint8_t message[ROOM], in[ROOM], out[ROOM];

static void open_given(const jadeseal_private_key *key, const jadeseal_public_key *peer,
                       size_t len) {
    size_t in_len = load("given.sig", in), out_len = ROOM;
    check(jadeseal_verify(peer, NULL, message, len, in, in_len));
    if (jadeseal_verify(peer, NULL, message + 1, len - 1, in, in_len) != JADESEAL_OK) {
        puts("refused");
    }
    check(jadeseal_sm2_decrypt(key, JADESEAL_LAYOUT_ANY, in, load("given.enc", in), out, &out_len));
    append("decrypted", out, out_len);

    jadeseal_unsealer *unsealer;
    jadeseal_bytes piece;
    check(jadeseal_unsealer_with_key(key, &unsealer));
    check(jadeseal_unsealer_update(unsealer, in, load("given.sealed", in), &piece));
    append("unsealed", piece.data, piece.len);
    check(jadeseal_unsealer_finish(unsealer, &piece));
    append("unsealed", piece.data, piece.len);
    jadeseal_unsealer_free(unsealer);
}

static void make_own(const jadeseal_private_key *key, const jadeseal_public_key *peer, size_t len) {
    size_t out_len = ROOM;
    check(jadeseal_sign(key, NULL, message, len, out, &out_len));
    append("made.sig", out, out_len);
    out_len = ROOM;
    check(jadeseal_sm2_encrypt(peer, JADESEAL_LAYOUT_DER, message, len, out, &out_len));
    append("made.enc", out, out_len);

    jadeseal_sealer *sealer;
    jadeseal_bytes piece;
    check(jadeseal_sealer_to_keys(1, &peer, &sealer));
    check(jadeseal_sealer_update(sealer, message, len, &piece));
    append("made.sealed", piece.data, piece.len);
    check(jadeseal_sealer_finish(sealer, &piece));
    append("made.sealed", piece.data, piece.len);
    jadeseal_sealer_free(sealer);
}

int main(void) {
    jadeseal_private_key *key;
    jadeseal_public_key *peer;
    const char *backend;
    check(jadeseal_private_key_load(JADESEAL_CURVE_SM2, in, load("key.pem", in), NULL, 0, &key));
    check(jadeseal_private_key_public(key, &peer));
    size_t len = load("message", message);
    open_given(key, peer, len);
    make_own(key, peer, len);
    check(jadeseal_backend(&backend));
    puts(backend);
    jadeseal_public_key_free(peer);
    jadeseal_private_key_free(key);
    return 0;
}
