/* Unicorn hooks for skips.py: one picks the instructions to skip, and one ends endless trials. */
#include <stdint.h>
#include <unicorn/unicorn.h>

enum { HALFWORDS = 0x20000 };
enum { CANDIDATE = 1, STARTS_LOOP = 2 };

/* The arrays have an entry for each halfword of flash. */
typedef struct {
    uint32_t counting;        /* a first run only fills `left` */
    uint32_t resuming;        /* the next instruction is the one that it stopped at */
    uint32_t loop_exit;       /* where the outermost loop function returns to, or 0 outside them */
    uint32_t left[HALFWORDS]; /* how often each instruction has yet to run inside them */
    uint8_t marks[HALFWORDS];
} Picker;

int attach_picker(uc_engine *engine, Picker *picker);
int attach_fuel(uc_engine *engine, int64_t *fuel);

/* Stops before each candidate: every time outside the loops, and inside them the last time. */
static void pick(uc_engine *engine, uint64_t address, uint32_t size, void *data) {
    Picker *picker = data;
    const uint64_t at = address / 2;
    (void)size;
    if (picker->resuming) {
        picker->resuming = 0;
        return;
    }
    if (address == picker->loop_exit) {
        picker->loop_exit = 0;
    }
    if (!picker->loop_exit && picker->marks[at] & STARTS_LOOP) {
        uc_reg_read(engine, UC_ARM_REG_LR, &picker->loop_exit);
        picker->loop_exit &= ~1U;
    }
    const uint32_t inside = picker->loop_exit != 0;
    if (picker->counting) {
        picker->left[at] += inside;
        return;
    }
    picker->left[at] -= inside;
    if (picker->marks[at] & CANDIDATE && (!inside || picker->left[at] == 0)) {
        picker->resuming = 1;
        uc_emu_stop(engine);
    }
}

static void burn(uc_engine *engine, uint64_t address, uint32_t size, void *fuel) {
    (void)address;
    if ((*(int64_t *)fuel -= size) < 0) {
        uc_emu_stop(engine);
    }
}

/* These return 0 on success. */
int attach_picker(uc_engine *engine, Picker *picker) {
    uc_hook hook = 0;
    return uc_hook_add(engine, &hook, UC_HOOK_CODE, (void *)pick, picker, 1, 0);
}

/* Fuel is counted in bytes of code run. */
int attach_fuel(uc_engine *engine, int64_t *fuel) {
    uc_hook hook = 0;
    return uc_hook_add(engine, &hook, UC_HOOK_BLOCK, (void *)burn, fuel, 1, 0);
}
