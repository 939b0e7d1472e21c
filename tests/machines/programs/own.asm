; Unpacks the first level to 5000h, as docs/own-engine.md shows, and then writes 55h at 51C0h.
; With --equ REBUILT it has three more bytes of code.
GRID    equ 5000h
DONE    equ 51C0h

        include "head.inc"
        if defined REBUILT
        ld hl,0
        endif
        out (0FDh),a            ; stop the display, for speed
        xor a
        ld (DONE),a
        ld hl,(ts_levels_pointers)
        ld de,GRID
        ld bc,ts_cells
        call ts_unpack
        ld a,55h
        ld (DONE),a
idle:   jr idle

        include "levels.asm"
        ds ts_levels + 600 - $  ; the room
        include "tail.inc"
