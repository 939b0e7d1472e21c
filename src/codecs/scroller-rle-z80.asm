; SPDX-License-Identifier: MIT-0
        include "decoder-z80.inc"

; Unpacks one row of a stage, which starts at the bottom and ends where a row would begin with FFh.
; The grid gets the row's tiles, and then for each cell an enemy type plus one, or zero.
; It takes about 110 clocks a cell.
; In: HL = stream, DE = grid, C = cells in a row. Out: HL = the next row's stream.
; Clobbers: AF, BC, DE, IY.
unpack_row:
        ld b,0
        push de
        pop iy
        add iy,bc
next_run:
        ld (iy+0),0
read_code:
        ld a,(hl)
        and 7
        ld b,a
        xor (hl)
        inc hl
        rrca
        rrca
        rrca
        inc b
        bit 3,b
        jr z,put_tile
        inc a
        ld (iy+0),a
        jr read_code
next_cell:
        ld (iy+0),0
put_tile:
        ld (de),a
        inc de
        inc iy
        dec c
        ret z
        djnz next_cell
        jr next_run
