; Unpacks the first level to 5000h three times under the ROM's own display driver, in SLOW mode.
; Then it writes 55h at 51C0h, and returns to BASIC.
GRID    equ 5000h
DONE    equ 51C0h

        include "head.inc"
        xor a
        ld (DONE),a
        ld b,3
again:  push bc
        ld hl,(ts_levels_pointers)
        ld de,GRID
        ld bc,ts_cells
        call ts_unpack
        pop bc
        djnz again
        ld a,55h
        ld (DONE),a
        ret

        include "levels.asm"
        include "tail.inc"
