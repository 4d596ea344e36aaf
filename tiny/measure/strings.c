/* What the library needs of a C library on RISC-V, where Debian's compiler comes with none. */
#include <string.h>

/* The volatile keeps the compiler from turning these loops into calls to themselves. */
void *memcpy(void *to, const void *from, size_t len) {
    for (size_t i = 0; i < len; i++) {
        ((volatile char *)to)[i] = ((const char *)from)[i];
    }
    return to;
}

void *memset(void *to, int byte, size_t len) {
    for (size_t i = 0; i < len; i++) {
        ((volatile char *)to)[i] = (char)byte;
    }
    return to;
}
