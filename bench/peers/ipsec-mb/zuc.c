/* The Intel ipsec-mb peer: 16 packets in place, each under its own key and a new IV. The library
 * has two interfaces for that, and this prints the rate of the one that the build names. */
#include <intel-ipsec-mb.h>

#include "../timer.h"

#define STREAMS 16

static IMB_MGR *manager;
static _Alignas(64) unsigned char data[STREAMS][8192 + 64], keys[STREAMS][16], ivs[STREAMS][16];
static uint32_t tags[STREAMS];
static uint32_t size;
static int authenticates;

static int completed(const IMB_JOB *job) {
    REQUIRE(!job || job->status == IMB_STATUS_COMPLETED);
    return job != NULL;
}

static void by_jobs(size_t number) {
    int done = 0;
    for (int i = 0; i < STREAMS; i++) {
        memcpy(ivs[i], &number, sizeof number);
        IMB_JOB *job = IMB_GET_NEXT_JOB(manager);
        job->cipher_direction = IMB_DIR_ENCRYPT;
        job->chain_order = IMB_ORDER_CIPHER_HASH;
        job->cipher_mode = authenticates ? IMB_CIPHER_NULL : IMB_CIPHER_ZUC_EEA3;
        job->hash_alg = authenticates ? IMB_AUTH_ZUC_EIA3_BITLEN : IMB_AUTH_NULL;
        job->src = job->dst = data[i];
        job->enc_keys = job->u.ZUC_EIA3._key = keys[i];
        job->iv = job->u.ZUC_EIA3._iv = ivs[i];
        job->key_len_in_bytes = job->iv_len_in_bytes = 16;
        job->cipher_start_src_offset_in_bytes = job->hash_start_src_offset_in_bytes = 0;
        job->msg_len_to_cipher_in_bytes = size;
        job->msg_len_to_hash_in_bits = 8 * size;
        job->auth_tag_output = (uint8_t *)&tags[i];
        job->auth_tag_output_len_in_bytes = sizeof *tags;
        done += completed(IMB_SUBMIT_JOB(manager));
    }
    while (completed(IMB_FLUSH_JOB(manager))) done++;
    REQUIRE(done == STREAMS);
}

static void by_one_call(size_t number) {
    const void *key_of[STREAMS], *iv_of[STREAMS], *inputs[STREAMS];
    void *outputs[STREAMS];
    uint32_t lengths[STREAMS], *tag_of[STREAMS];
    for (int i = 0; i < STREAMS; i++) {
        memcpy(ivs[i], &number, sizeof number);
        key_of[i] = keys[i];
        iv_of[i] = ivs[i];
        inputs[i] = outputs[i] = data[i];
        lengths[i] = authenticates ? 8 * size : size;
        tag_of[i] = &tags[i];
    }
    if (authenticates) {
        IMB_ZUC_EIA3_N_BUFFER(manager, key_of, iv_of, inputs, lengths, tag_of, STREAMS);
    } else {
        IMB_ZUC_EEA3_N_BUFFER(manager, key_of, iv_of, inputs, outputs, lengths, STREAMS);
    }
    REQUIRE(!imb_get_errno(manager));
}

int main(int argc, char **argv) {
    REQUIRE(argc == 3 && strstr(argv[2], "batch"));
    size = strstr(argv[2], "-64") ? 64 : strstr(argv[2], "-1500") ? 1500 : 8000;
    authenticates = strstr(argv[2], "mac") != NULL;
    for (int i = 0; i < STREAMS; i++) memset(keys[i], i, sizeof *keys);
    REQUIRE((manager = alloc_mb_mgr(0)));
    init_mb_mgr_auto(manager, NULL);
    return report(atof(argv[1]), STREAMS * size, JOBS ? by_jobs : by_one_call);
}
