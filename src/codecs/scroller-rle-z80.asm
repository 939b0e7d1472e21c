; SPDX-License-Identifier: MIT-0
        include "decoder-z80.inc"

; Unpacks one row of a stage, which starts at the bottom and ends where a row would begin with FFh.
; The grid gets the row's tiles, and then for each cell an enemy type plus one, or zero.
; It takes about 110 clocks a cell.
; In: HL = stream, DE = grid, C = cells in a row. Out: HL = the next row's stream.
; Clobbers: AF, BC, DE.
unpack_row:
        push hl                 ; the stream waits on the stack while HL points to the enemies
        ld h,0
        ld l,c
        add hl,de
next_run:
        ld (hl),0
read_code:
        ex (sp),hl
        ld a,(hl)
        and 7
        ld b,a
        xor (hl)
        inc hl
        ex (sp),hl
        rrca
        rrca
        rrca
        inc b
        bit 3,b
        jr z,put_tile
        inc a
        ld (hl),a
        jr read_code
next_cell:
        ld (hl),0
put_tile:
        ld (de),a
        inc de
        inc hl
        dec c
        jr z,row_ended
        djnz next_cell
        jr next_run
row_ended:
        pop hl
        ret
