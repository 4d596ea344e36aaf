/* The timing loop of the C peers. */
#ifndef BENCH_TIMER_H
#define BENCH_TIMER_H

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

/* The exit code of a peer that this CPU cannot run. */
#define UNSUPPORTED 3

#define REQUIRE(condition)                                                      \
    do {                                                                        \
        if (!(condition)) {                                                     \
            fprintf(stderr, "%s:%d: failed: %s\n", __FILE__, __LINE__, #condition); \
            exit(1);                                                            \
        }                                                                       \
    } while (0)

static double now(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec + (double)time.tv_nsec / 1e9;
}

/* Prints the best rate over slices of about a millisecond; a call does `units` operations or bytes. */
static int report(double seconds, double units, void (*operation)(size_t)) {
    double best = 0, end = now() + seconds;
    for (size_t number = 0, calls = 1; best == 0 || now() < end;) {
        double start = now();
        for (size_t i = 0; i < calls; i++) operation(number++);
        double took = now() - start;
        if (took < 5e-4) {
            calls *= 2;
        } else if ((double)calls / took > best) {
            best = (double)calls / took;
        }
    }
    printf("%.0f\n", best * units);
    return 0;
}

#endif
