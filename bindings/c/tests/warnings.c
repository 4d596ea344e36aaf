// Files that are read with a warning, and the loader that refuses them.
#include "check.h"

#include <unistd.h>

static jadeseal_warning heard;
static bool go_on;

static bool hear(jadeseal_warning warning, const char *message) {
    EXPECT(heard == 0 &&
           strstr(message, warning == JADESEAL_WARNING_NO_MAC ? "MAC" : "half") != NULL);
    heard = warning;
    return go_on;
}

static jadeseal_warning take_heard(void) {
    jadeseal_warning warning = heard;
    heard = 0;
    return warning;
}

// A program that knows of no handler must not stay silent.
static void standard_error_is_the_default(void) {
    FILE *log = fopen("warning.log", "w");
    int original = dup(STDERR_FILENO);
    jadeseal_public_key *key;
    EXPECT(dup2(fileno(log), STDERR_FILENO) >= 0);
    jadeseal_status status =
        jadeseal_public_key_load(JADESEAL_CURVE_ANY, TEXT(STANDARD_X), NULL, 0, &key);
    EXPECT(dup2(original, STDERR_FILENO) >= 0 && close(original) == 0 && fclose(log) == 0);
    OK(status);
    jadeseal_public_key_free(key);

    jadeseal_bytes logged = read_file("warning.log");
    char line[512] = "";
    memcpy(line, logged.data, logged.len % sizeof line);
    EXPECT(strstr(line, "jadeseal: warning: ") == line &&
           strstr(line, "half a public key") != NULL);
}

static void half_a_public_key(void) {
    jadeseal_public_key *pub;
    FAILS(KEY, jadeseal_public_key_read(JADESEAL_CURVE_ANY, TEXT(STANDARD_X), &pub));
    EXPECT(pub == NULL && error_has("half"));

    OK(jadeseal_public_key_load(JADESEAL_CURVE_ANY, TEXT(STANDARD_D), NULL, 0, &pub));
    EXPECT(take_heard() == JADESEAL_WARNING_BARE_NUMBER);
    uint8_t point[65];
    size_t len = sizeof point;
    OK(jadeseal_public_key_export(pub, JADESEAL_FORMAT_RAW, point, &len));
    EXPECT(spells(point, len, "04" STANDARD_X STANDARD_Y));
    jadeseal_public_key_free(pub);

    jadeseal_private_key *key;
    OK(jadeseal_private_key_load(JADESEAL_CURVE_ANY, TEXT(STANDARD_D), NULL, 0, &key));
    OK(jadeseal_public_key_load(JADESEAL_CURVE_ANY, TEXT(STANDARD_X STANDARD_Y), NULL, 0, &pub));
    EXPECT(take_heard() == 0);
    jadeseal_private_key_free(key);
    jadeseal_public_key_free(pub);
}

static void store_without_a_mac(void) {
    jadeseal_bytes store = read_file("openssl-no-mac.pfx");
    jadeseal_private_key *keys[2];
    jadeseal_certificates *lists[2];
    jadeseal_public_key *pub;
    jadeseal_status wanted = go_on ? JADESEAL_OK : JADESEAL_ERR_WARNING;
    EXPECT(jadeseal_private_key_load(JADESEAL_CURVE_ANY, BYTES(store), TEXT("word"), &keys[0]) ==
           wanted);
    EXPECT(take_heard() == JADESEAL_WARNING_NO_MAC);
    EXPECT(jadeseal_public_key_load(JADESEAL_CURVE_ANY, BYTES(store), TEXT("word"), &pub) ==
           wanted);
    EXPECT(take_heard() == JADESEAL_WARNING_NO_MAC);
    EXPECT(jadeseal_certificates_load(BYTES(store), TEXT("word"), &lists[0]) == wanted);
    EXPECT(take_heard() == JADESEAL_WARNING_NO_MAC);
    EXPECT(jadeseal_pkcs12_load(OPENING(TEXT("word"), JADESEAL_CURVE_ANY, 0), BYTES(store),
                                &keys[1], &lists[1]) == wanted);
    EXPECT(take_heard() == JADESEAL_WARNING_NO_MAC);
    for (size_t i = 0; i < 2; i++) {
        EXPECT((keys[i] != NULL) == go_on && (lists[i] != NULL) == go_on);
        jadeseal_private_key_free(keys[i]);
        jadeseal_certificates_free(lists[i]);
    }
    jadeseal_public_key_free(pub);
    FAILS(KEY, jadeseal_public_key_read(JADESEAL_CURVE_ANY, BYTES(store), &pub));
}

void test_warnings(void) {
    standard_error_is_the_default();
    jadeseal_set_warning_handler(hear);
    go_on = true;
    half_a_public_key();
    store_without_a_mac();
    go_on = false;
    store_without_a_mac();
    jadeseal_set_warning_handler(NULL);
    standard_error_is_the_default();
}
