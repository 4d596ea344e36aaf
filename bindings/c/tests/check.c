#include "check.h"

void expect(bool holds, const char *what, const char *file, int line) {
    if (!holds) {
        fprintf(stderr, "%s:%d: %s (last error: %s)\n", file, line, what, jadeseal_last_error());
        _Exit(EXIT_FAILURE);
    }
}

bool broke(jadeseal_status status, const char *rule) {
    return status == JADESEAL_ERR_REJECTED && strcmp(jadeseal_last_rule(), rule) == 0;
}

bool error_has(const char *words) { return strstr(jadeseal_last_error(), words) != NULL; }

bool same(const uint8_t *first, size_t first_len, const uint8_t *second, size_t second_len) {
    return first_len == second_len && memcmp(first, second, first_len) == 0;
}

static uint8_t pool[1 << 18];
static size_t pool_used;

jadeseal_bytes unhex(const char *hex) {
    jadeseal_bytes bytes = {pool + pool_used, strlen(hex) / 2};
    EXPECT(bytes.len <= sizeof pool - pool_used);
    for (size_t i = 0; i < bytes.len; i++) {
        const char digits[] = {hex[2 * i], hex[2 * i + 1], '\0'};
        pool[pool_used++] = (uint8_t)strtoul(digits, NULL, 16);
    }
    return bytes;
}

bool spells(const uint8_t *bytes, size_t len, const char *hex) {
    jadeseal_bytes wanted = unhex(hex);
    return same(bytes, len, BYTES(wanted));
}

jadeseal_bytes read_file(const char *path) {
    FILE *file = fopen(path, "rb");
    expect(file != NULL, path, __FILE__, __LINE__);
    jadeseal_bytes bytes = {pool + pool_used, 0};
    bytes.len = fread(pool + pool_used, 1, sizeof pool - pool_used, file);
    pool_used += bytes.len;
    EXPECT(feof(file) && fclose(file) == 0);
    return bytes;
}

void write_file(const char *path, jadeseal_blob *blob) {
    FILE *file = fopen(path, "wb");
    EXPECT(file != NULL && fwrite(blob->data, 1, blob->len, file) == blob->len &&
           fclose(file) == 0);
    jadeseal_blob_free(blob);
}

void make_pair(jadeseal_curve curve, jadeseal_private_key **key, jadeseal_public_key **pub) {
    OK(jadeseal_private_key_generate(curve, key));
    OK(jadeseal_private_key_public(*key, pub));
}

party make_party(jadeseal_curve curve, const party *ca, jadeseal_certificate_options options) {
    party one;
    make_pair(curve, &one.key, &one.pub);
    OK(jadeseal_signer_from_key(one.key, &one.signer));
    options.size = sizeof options;
    if (ca == NULL) {
        OK(jadeseal_certificates_self_sign(one.signer, &options, &one.certificate));
    } else {
        options.key = one.pub;
        OK(jadeseal_certificates_issue(ca->signer, ca->certificate, &options, &one.certificate));
    }
    return one;
}

void free_party(party one) {
    jadeseal_certificates_free(one.certificate);
    jadeseal_signer_free(one.signer);
    jadeseal_public_key_free(one.pub);
    jadeseal_private_key_free(one.key);
}

bool bears(const jadeseal_certificates *list, size_t index, const char *subject) {
    jadeseal_certificate_info *info;
    OK(jadeseal_certificates_describe(list, index, &info));
    bool matches = strcmp(info->subject, subject) == 0;
    jadeseal_certificate_info_free(info);
    return matches;
}
