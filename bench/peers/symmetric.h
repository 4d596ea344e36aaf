/* What the C peers for SM3 and SM4 share. Each timed call is a whole message in place, under a new
 * IV and a prepared key. */
#ifndef BENCH_SYMMETRIC_H
#define BENCH_SYMMETRIC_H

#include "timer.h"

static const unsigned char key[] = "a key of sixteen, and the tweak.";
_Alignas(64) unsigned char data[16384], iv[16], tag[32];
static int size = sizeof data;

/* The work that the arguments name. A final "-64" is taken off, and sets `size`. */
static const char *work_name(int argc, char **argv) {
    REQUIRE(argc == 3);
    char *suffix = strstr(argv[2], "-64");
    if (suffix) {
        *suffix = '\0';
        size = 64;
    }
    return argv[2];
}

static void set_iv(size_t number) { memcpy(iv, &number, sizeof number); }

#endif
