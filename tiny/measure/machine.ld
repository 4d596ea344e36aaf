/* The memory of machine.py. */
SECTIONS {
    .text 0 : { *(.text* .rodata* .srodata* .sdata*) }
    .bss 0x20000000 (NOLOAD) : { *(.bss* .sbss* COMMON) }
    /DISCARD/ : { *(.ARM.exidx*) }
}
