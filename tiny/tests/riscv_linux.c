/* Just enough of a C library for runner.c under qemu-riscv32, which answers Linux's calls. */
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { OPENAT = 56, CLOSE = 57, READ = 63, WRITE = 64, EXIT = 93 };
enum { CURRENT_FOLDER = -100, CREATE_AND_TRUNCATE = 01101 };

/* The call's number goes in a7, which the embedded base set lacks; there QEMU reads t0. */
#ifdef __riscv_32e
#define NUMBER_REGISTER "t0"
#else
#define NUMBER_REGISTER "a7"
#endif

intptr_t linux_call(intptr_t a, intptr_t b, intptr_t c, intptr_t d, int number);
__asm__(".text\n"
        ".globl linux_call, _start\n"
        "linux_call: mv " NUMBER_REGISTER ", a4\n ecall\n ret\n"
        "_start: .option push\n .option norelax\n la gp, __global_pointer$\n .option pop\n"
        "call main\n tail exit\n");

void exit(int status) {
    for (;;) {
        linux_call(status, 0, 0, 0, EXIT);
    }
}

void abort(void) {
    exit(EXIT_FAILURE);
}

/* A FILE pointer holds the descriptor. */
FILE *fopen(const char *name, const char *mode) {
    const int flags = *mode == 'w' ? CREATE_AND_TRUNCATE : 0;
    const intptr_t descriptor = linux_call(CURRENT_FOLDER, (intptr_t)name, flags, 0644, OPENAT);
    return descriptor < 0 ? NULL : (FILE *)descriptor; /* NOLINT(performance-no-int-to-ptr) */
}

static size_t transfer(FILE *file, const void *data, size_t size, size_t count, int number) {
    const intptr_t len = (intptr_t)(size * count);
    return linux_call((intptr_t)file, (intptr_t)data, len, 0, number) == len ? count : 0;
}

size_t fread(void *data, size_t size, size_t count, FILE *file) {
    return transfer(file, data, size, count, READ);
}

size_t fwrite(const void *data, size_t size, size_t count, FILE *file) {
    return transfer(file, data, size, count, WRITE);
}

int fclose(FILE *file) {
    return (int)linux_call((intptr_t)file, 0, 0, 0, CLOSE);
}

/* The runner frees a request's buffers together, so the heap starts afresh at any free. */
static uint32_t heap[1 << 14];
static size_t heap_words;

void *malloc(size_t len) {
    uint32_t *start = heap + heap_words;
    heap_words += (len + 3) / 4;
    return heap_words <= sizeof heap / 4 ? start : NULL;
}

void free(void *allocation) {
    (void)allocation;
    heap_words = 0;
}

int memcmp(const void *a, const void *b, size_t len) {
    int difference = 0;
    for (size_t i = 0; i < len && difference == 0; i++) {
        difference = ((const uint8_t *)a)[i] - ((const uint8_t *)b)[i];
    }
    return difference;
}

int strcmp(const char *a, const char *b) {
    for (; *a && *a == *b; a++) {
        b++;
    }
    return (uint8_t)*a - (uint8_t)*b;
}
