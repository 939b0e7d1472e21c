; SPDX-License-Identifier: MIT-0
        include "decoder-z80.inc"

; Unpacks one level. A byte below 128 is followed by that many tiles and one more. Any other is
; followed by one tile, for that many cells less 126. Runs at any address, at about 50 clocks a cell.
; In: HL = stream, DE = grid, BC = cells. Out: HL = the next level's stream. Clobbers: AF, BC, DE.
unpack_rle:
        ld a,(hl)
        inc hl
        cp 128
        jr nc,unpack_run
next_literal:
        ldi
        ret po
        sub 1
        jr nc,next_literal
        jr unpack_rle
unpack_run:
        sub 127
next_repeat:
        ldi
        dec hl
        dec a
        jr nz,next_repeat
        ldi
        ret po
        jr unpack_rle
