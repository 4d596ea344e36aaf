/* Unicorn hooks, in C because they run for each of many millions of instructions. */
#include <stdint.h>
#include <unicorn/unicorn.h>

typedef struct {
    uint64_t instructions;
    uint64_t trace; /* a hash of every instruction's address and every data address, in order */
    uint64_t limit; /* where to stop, or 0 */
} Tally;

int attach(uc_engine *engine, Tally *tally, int trace_data);

static void record(Tally *tally, uint64_t event) {
    const uint64_t mixed = (tally->trace ^ event) * 0x9E3779B97F4A7C15U;
    tally->trace = mixed ^ mixed >> 32;
}

static void on_instruction(uc_engine *engine, uint64_t address, uint32_t size, void *data) {
    Tally *tally = data;
    (void)size;
    record(tally, address);
    if (++tally->instructions == tally->limit) {
        uc_emu_stop(engine);
    }
}

static void on_data(uc_engine *engine, uc_mem_type type, uint64_t address, int size, int64_t value,
                    void *tally) {
    (void)engine, (void)size, (void)value;
    record(tally, (uint64_t)type << 32 | address);
}

/* Returns 0 on success. */
int attach(uc_engine *engine, Tally *tally, int trace_data) {
    const int data = UC_HOOK_MEM_READ | UC_HOOK_MEM_WRITE;
    uc_hook hook = 0;
    return uc_hook_add(engine, &hook, UC_HOOK_CODE, (void *)on_instruction, tally, 1, 0) ||
           (trace_data && uc_hook_add(engine, &hook, data, (void *)on_data, tally, 1, 0));
}
