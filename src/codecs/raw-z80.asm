; SPDX-License-Identifier: MIT-0
        include "decoder-z80.inc"

; Copies one level. Runs at any address, at 21 clocks a cell.
; In: HL = stream, DE = grid, BC = cells. Out: HL = the next level's stream. Clobbers: F, BC, DE.
unpack_raw:
        ldir
        ret
