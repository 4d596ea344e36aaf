/* The BBC micro:bit's memory, which also fits QEMU's mps2-an386. */
MEMORY {
    BOOT (rx) : ORIGIN = 0x00000000, LENGTH = 128K
    SLOT (r)  : ORIGIN = 0x00020000, LENGTH = 128K
    RAM (rw)  : ORIGIN = 0x20000000, LENGTH = 16K
}

update_slot = ORIGIN(SLOT);
update_slot_end = ORIGIN(SLOT) + LENGTH(SLOT);
stack_top = ORIGIN(RAM) + LENGTH(RAM);

ENTRY(reset)
SECTIONS {
    .text : { KEEP(*(.vectors)) *(.text* .rodata*) . = ALIGN(4); } > BOOT
    .ARM.exidx : { *(.ARM.exidx*) } > BOOT
    .data : ALIGN(4) { data_start = .; *(.data*) data_end = .; } > RAM AT > BOOT
    data_image = LOADADDR(.data);
    .bss : { bss_start = .; *(.bss* COMMON) bss_end = .; . = ALIGN(8); end = .; } > RAM
    /DISCARD/ : { *(.init* .fini*) }
}
