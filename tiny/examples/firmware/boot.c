/* Checks the update in flash against the vendor's public key. Where this reports success, a real
 * boot loader would refuse an older version and then start the image. */
#include "jadeseal_tiny_sm2.h"

#include <string.h>
#include <unistd.h>

/* What sign-update writes. The signature covers the image, and through the hash its length. */
typedef struct {
    uint8_t signature[64];
    uint32_t length;
    uint8_t image[];
} Update;

extern const Update update_slot;
extern const uint8_t update_slot_end[];

static const uint8_t vendor_key[64] = {VENDOR_KEY_BYTES};

/* A glitch can skip any one instruction, such as the branch that refuses. So the verdict starts as
 * a refusal, lives in memory, and is tested twice: before start_update, and inside it. */
static volatile int verdict = JST_ERROR_FAULT;

static int report(const char *line, int exit_status) {
    write(STDOUT_FILENO, line, strlen(line));
    return exit_status;
}

__attribute__((noinline)) static int start_update(void) {
    if (verdict != JST_OK) {
        _exit(1);
    }
    return report("update accepted\n", 0);
}

int main(void) {
    const Update *update = &update_slot;
    /* Nothing vouches for the length yet; erased flash reads as all ones. */
    const size_t room = (uintptr_t)update_slot_end - (uintptr_t)update->image;
    if (update->length == 0 || update->length > room) {
        return report("refused: no update, or one too long for the slot\n", 1);
    }
    verdict = jst_sm2_verify(update->signature, vendor_key, JST_SM2_DEFAULT_ID,
                             JST_SM2_DEFAULT_ID_LEN, update->image, update->length);
    if (verdict == JST_ERROR_PUBLIC_KEY) {
        return report("refused: VENDOR_KEY is not an SM2 key\n", 1);
    }
    if (verdict != JST_OK) {
        return report("refused: the signature does not hold\n", 1);
    }
    return start_update();
}
