/* The memory of machine.py. */
SECTIONS {
    .text 0x10000 : { *(.text* .rodata* .srodata* .sdata*) }
    .bss 0x20000000 : { *(.bss* .sbss* COMMON) }
    /DISCARD/ : { *(.ARM.exidx*) }
}
