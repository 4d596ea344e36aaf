/* The fast profile's assembly for cores with Thumb-2 and UMAAL. Part of jadeseal_tiny.c.
 * SPDX-License-Identifier: MIT OR Apache-2.0
 */
#define NAKED __attribute__((naked, noinline))
#define IN_REGISTER __attribute__((unused))

/* Runs a formula modulo p that names no constant and inverts nothing. */
NAKED static void run_in_field(IN_REGISTER Work *w, IN_REGISTER const Step *formula){
#include "generated/thumb2_field.inc"
}

/* z = table[index], for an index below 16, reading every entry. Each is multiplied by the lowest
 * bit of lr, where a second bit marks the table's end. */
NAKED static void select_number(IN_REGISTER Number z, IN_REGISTER const Number *table,
                                IN_REGISTER uint32_t index) {
    __asm__(
        ".syntax unified\n push {r0, r4-r11, lr}\n mov r12, r1\n"
        "movs r0, #1\n lsls r0, r2\n orr lr, r0, #0x10000\n"
        "movs r0, #0\n movs r1, #0\n movs r2, #0\n movs r3, #0\n"
        "movs r4, #0\n movs r5, #0\n movs r6, #0\n movs r7, #0\n"
        "1: and r11, lr, #1\n"
        "ldm r12!, {r8-r10}\n mla r0, r8, r11, r0\n mla r1, r9, r11, r1\n mla r2, r10, r11, r2\n"
        "ldm r12!, {r8-r10}\n mla r3, r8, r11, r3\n mla r4, r9, r11, r4\n mla r5, r10, r11, r5\n"
        "ldm r12!, {r8-r9}\n mla r6, r8, r11, r6\n mla r7, r9, r11, r7\n"
        "lsr lr, lr, #1\n cmp lr, #1\n bne 1b\n"
        "pop {r8}\n stm r8, {r0-r7}\n pop {r4-r11, pc}");
}
