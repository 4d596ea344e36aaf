/* A QEMU plugin that watches an AArch64 program between marks. A mark is `movz xN, #0x5a5a`; the
 * first starts a stretch on its thread, and the next ends it.
 *
 *   words=FILE    each instruction executed, as 4 bytes. The closing mark ends a stretch.
 *   digest=FILE   a running hash of the instructions' addresses and of those that they read or
 *                 write, as a line every 65,536 of them and at the end of a stretch.
 */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Version 1 of the interface, as in QEMU 7 and 8. Debian ships no header for it. */
const int qemu_plugin_version = 1;
enum { NO_REGISTERS = 0, READS_AND_WRITES = 3 };
void qemu_plugin_register_vcpu_tb_trans_cb(uint64_t id, void (*)(uint64_t id, void *block));
size_t qemu_plugin_tb_n_insns(const void *block);
void *qemu_plugin_tb_get_insn(const void *block, size_t index);
uint64_t qemu_plugin_insn_vaddr(const void *instruction);
const void *qemu_plugin_insn_data(const void *instruction);
void qemu_plugin_register_vcpu_insn_exec_cb(void *instruction, void (*)(unsigned, void *), int flags,
                                            void *data);
void qemu_plugin_register_vcpu_mem_cb(void *instruction, void (*)(unsigned, uint32_t, uint64_t, void *),
                                      int flags, int accesses, void *data);

struct instruction {
    uint64_t address;
    uint32_t word;
};

enum { NOBODY = -1 };
static _Atomic long watched = NOBODY;
static FILE *words, *digest;
static uint64_t hash, events, latest;

static void report(void) {
    fprintf(digest, "%" PRIu64 " events, to %#" PRIx64 ": %016" PRIx64 "\n", events, latest, hash);
}

static void absorb(uint64_t address) {
    hash = (hash ^ address) * 0x9e3779b97f4a7c15;
    hash ^= hash >> 29;
    if (++events % 65536 == 0 && digest) report();
}

static void executed(unsigned thread, void *data) {
    const struct instruction *instruction = data;
    if (thread != watched) return;
    latest = instruction->address;
    absorb(latest);
    if (words) fwrite(&instruction->word, 4, 1, words);
}

static void marked(unsigned thread, void *data) {
    if (watched == NOBODY) {
        watched = thread;
    } else if (thread == watched) {
        executed(thread, data);
        if (digest) report();
        fflush(NULL);
        watched = NOBODY;
    }
}

static void accessed(unsigned thread, uint32_t kind, uint64_t address, void *data) {
    (void)kind, (void)data;
    if (thread == watched) absorb(address);
}

static void translated(uint64_t id, void *block) {
    (void)id;
    for (size_t i = 0; i < qemu_plugin_tb_n_insns(block); i++) {
        void *handle = qemu_plugin_tb_get_insn(block, i);
        struct instruction *instruction = malloc(sizeof *instruction);
        if (!instruction) abort();
        instruction->address = qemu_plugin_insn_vaddr(handle);
        memcpy(&instruction->word, qemu_plugin_insn_data(handle), 4);
        int is_mark = (instruction->word & ~31u) == 0xd28b4b40;
        qemu_plugin_register_vcpu_insn_exec_cb(handle, is_mark ? marked : executed, NO_REGISTERS, instruction);
        if (digest) qemu_plugin_register_vcpu_mem_cb(handle, accessed, NO_REGISTERS, READS_AND_WRITES, NULL);
    }
}

int qemu_plugin_install(uint64_t id, const void *info, int count, char **options) {
    (void)info;
    for (int i = 0; i < count; i++) {
        if (!strncmp(options[i], "words=", 6)) words = fopen(options[i] + 6, "wb");
        if (!strncmp(options[i], "digest=", 7)) digest = fopen(options[i] + 7, "w");
    }
    qemu_plugin_register_vcpu_tb_trans_cb(id, translated);
    return !words && !digest;
}
