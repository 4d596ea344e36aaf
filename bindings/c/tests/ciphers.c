// ZUC, FF1 and batches of SM4 records.
#include "check.h"

static void test_zuc(void) {
    // The first sets of ETSI/SAGE's test data for 128-EEA3, and the second for 128-EIA3.
    const jadeseal_bytes ck = unhex("173d14ba5003731d7a60049470f00a29");
    const jadeseal_bytes ik = unhex("47054125561eb2dda94059da05097850");
    const jadeseal_bytes plain = unhex("6cf65340735552ab0c9752fa6f9025fe0bd675d9005875b200");
    const char *const encrypted = "a6c85fc66afb8533aafc2518dfe784940ee1e4b030238cc800";
    uint8_t iv[16], data[25], zeros[12] = {0}, tag[4], whole[4];
    OK(jadeseal_zuc_eea3_iv(0x66035492, 15, 0, iv));
    memcpy(data, BYTES(plain));
    FAILS(ARGUMENT, jadeseal_zuc_apply(BYTES(ck), iv, 16, data, 25, 8));
    FAILS(ARGUMENT, jadeseal_zuc_apply(BYTES(ck), iv, 16, NULL, 0, 1));
    OK(jadeseal_zuc_apply(BYTES(ck), iv, 16, data, 25, 7));
    EXPECT(spells(data, 25, encrypted));

    jadeseal_zuc *cipher;
    OK(jadeseal_zuc_new(BYTES(ck), iv, 16, &cipher));
    OK(jadeseal_zuc_update(cipher, data, 5));
    OK(jadeseal_zuc_update(cipher, data + 5, 19));
    EXPECT(same(data, 25, BYTES(plain)));
    jadeseal_zuc_free(cipher);
    FAILS(ARGUMENT, jadeseal_zuc_new(BYTES(ck), iv, 15, &cipher));
    EXPECT(error_has("IV is 16 bytes"));

    FAILS(ARGUMENT, jadeseal_zuc_eia3_iv(0, 32, 0, iv));
    OK(jadeseal_zuc_eia3_iv(0x561eb2dd, 20, 0, iv));
    OK(jadeseal_zuc_mac(BYTES(ik), iv, 16, zeros, 12, 6, tag, 4));
    EXPECT(spells(tag, 4, "6719a088"));
    OK(jadeseal_zuc_verify(BYTES(ik), iv, 16, zeros, 12, 6, tag, 4));
    FAILS(TAG, jadeseal_zuc_verify(BYTES(ik), iv, 16, zeros, 12, 5, tag, 4));

    OK(jadeseal_zuc_mac(BYTES(ik), iv, 16, data, 25, 0, whole, 4));
    for (int way = 0; way < 3; way++) {
        jadeseal_zuc_mac_state *mac;
        OK(jadeseal_zuc_mac_new(BYTES(ik), iv, 16, 4, &mac));
        OK(jadeseal_zuc_mac_update(mac, data, 20));
        OK(jadeseal_zuc_mac_update(mac, data + 20, 5));
        if (way == 0) {
            FAILS(ARGUMENT, jadeseal_zuc_mac_final(mac, NULL));
            OK(jadeseal_zuc_mac_final(mac, tag));
            EXPECT(same(tag, 4, whole, 4));
        } else if (way == 1) {
            OK(jadeseal_zuc_mac_verify(mac, whole, 4));
        } else {
            FAILS(TAG, jadeseal_zuc_mac_verify(mac, whole, 3));
        }
        FAILS(ARGUMENT, jadeseal_zuc_mac_update(mac, data, 1));
        jadeseal_zuc_mac_free(mac);
    }
}

enum { PACKETS = 19, LONGEST = 40 * PACKETS };

static void test_zuc_batches(void) {
    static uint8_t data[PACKETS][LONGEST], iv[PACKETS][23], tags[PACKETS][8];
    jadeseal_bytes keys[PACKETS], ivs[PACKETS], messages[PACKETS], given[PACKETS];
    jadeseal_buffer buffers[PACKETS];
    bool valid[PACKETS];
    for (size_t i = 0; i < PACKETS; i++) {
        iv[i][0] = (uint8_t)i;
        keys[i] = (jadeseal_bytes){TEXT("a key of thirty-two bytes, no 33")};
        ivs[i] = (jadeseal_bytes){iv[i], 23};
        buffers[i] = (jadeseal_buffer){data[i], 40 * i};
        messages[i] = (jadeseal_bytes){data[i], 40 * i};
        given[i] = (jadeseal_bytes){tags[i], 8};
    }
    ivs[17].len = 16;
    FAILS(ARGUMENT, jadeseal_batch_zuc_apply(PACKETS, keys, ivs, buffers));
    EXPECT(error_has("item 17"));
    ivs[17].len = 23;
    OK(jadeseal_batch_zuc_apply(PACKETS, keys, ivs, buffers));
    OK(jadeseal_batch_zuc_mac(PACKETS, keys, ivs, messages, (uint8_t *)tags, 8));
    for (size_t i = 0; i < PACKETS; i++) {
        uint8_t stream[LONGEST] = {0};
        OK(jadeseal_zuc_apply(BYTES(keys[i]), BYTES(ivs[i]), stream, 40 * i, 0));
        EXPECT(same(stream, LONGEST, data[i], LONGEST));
        OK(jadeseal_zuc_verify(BYTES(keys[i]), BYTES(ivs[i]), stream, 40 * i, 0, tags[i], 8));
    }
    OK(jadeseal_batch_zuc_verify(PACKETS, keys, ivs, messages, given, 8, valid));
    data[5][0] ^= 1;
    FAILS(TAG, jadeseal_batch_zuc_verify(PACKETS, keys, ivs, messages, given, 8, valid));
    for (size_t i = 0; i < PACKETS; i++) {
        EXPECT(valid[i] == (i != 5));
    }
}

static void test_ff1(void) {
    jadeseal_ff1 *ff1;
    char phone[] = "138-0013-8000";
    FAILS(ARGUMENT, jadeseal_ff1_new(TEXT("sixteen byte key"), "00", NULL, &ff1));
    OK(jadeseal_ff1_new(TEXT("sixteen byte key"), NULL, "-", &ff1));
    FAILS(ARGUMENT, jadeseal_ff1_encrypt(ff1, NULL, 0, phone, 6));
    EXPECT(error_has("too short"));
    OK(jadeseal_ff1_encrypt(ff1, TEXT("phone"), phone, strlen(phone)));
    // As the model gives it.
    EXPECT(strcmp(phone, "779-1341-8551") == 0);
    OK(jadeseal_ff1_decrypt(ff1, TEXT("phone"), phone, strlen(phone)));
    EXPECT(strcmp(phone, "138-0013-8000") == 0);
    jadeseal_ff1_free(ff1);
}

static void test_records(void) {
    jadeseal_aead *gcm;
    OK(jadeseal_aead_new_gcm(TEXT("sixteen byte key"), 16, &gcm));
    const jadeseal_bytes nonces[2] = {{TEXT("the first IV")}, {TEXT("a further IV")}};
    const jadeseal_bytes aads[2] = {{TEXT("row 1")}, {TEXT("row 2")}};
    const jadeseal_bytes plain[2] = {{TEXT("6222021234567890")}, {TEXT("13800138000")}};
    uint8_t out[2][32], back[2][16] = {{0}}, single[32];
    jadeseal_buffer sealed[2] = {{out[0], 32}, {out[1], 32}};
    jadeseal_buffer opened[2] = {{back[0], 16}, {back[1], 16}};
    jadeseal_status statuses[2];
    size_t len = sizeof single;
    OK(jadeseal_batch_aead_encrypt(gcm, 2, nonces, aads, plain, sealed, statuses));
    OK(jadeseal_aead_encrypt(gcm, BYTES(nonces[1]), BYTES(aads[1]), BYTES(plain[1]), single, &len));
    EXPECT(same(BYTES(sealed[1]), single, len));

    const jadeseal_bytes stored[2] = {{BYTES(sealed[0])}, {BYTES(sealed[1])}};
    FAILS(TAG, jadeseal_batch_aead_decrypt(gcm, 2, nonces, NULL, stored, opened, statuses));
    out[0][3] ^= 1;
    FAILS(TAG, jadeseal_batch_aead_decrypt(gcm, 2, nonces, aads, stored, opened, statuses));
    EXPECT(statuses[0] == JADESEAL_ERR_TAG && back[0][0] == 0);
    EXPECT(statuses[1] == JADESEAL_OK && same(BYTES(opened[1]), BYTES(plain[1])));
    jadeseal_aead_free(gcm);
}

void test_ciphers(void) {
    test_zuc();
    test_zuc_batches();
    test_ff1();
    test_records();
}
