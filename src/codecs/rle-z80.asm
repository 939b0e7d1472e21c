; SPDX-License-Identifier: MIT-0
        include "decoder-z80.inc"

; Unpacks one level. A byte is tile * 16 + (length - 1).
; Runs at any address, at about 80 clocks a cell.
; In: HL = stream, DE = grid, BC = cells. Out: HL = the next level's stream. Clobbers: AF, BC, DE.
unpack_rle:
        ld a,(hl)
        inc hl
        push hl
        ld l,a
        rrca
        rrca
        rrca
        rrca
        and 0Fh
        ld h,a
        ld a,l
        and 0Fh
        ex de,hl
next_cell:
        ld (hl),d
        inc hl
        dec bc
        sub 1
        jr nc,next_cell
        ex de,hl
        pop hl
        ld a,b
        or c
        jr nz,unpack_rle
        ret
