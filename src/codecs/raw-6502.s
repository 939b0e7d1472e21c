; SPDX-License-Identifier: MIT-0
.include "decoder-6502.inc"

; Copies one level. Runs at any address, at about 45 cycles a cell.
; In: decoder_stream, decoder_grid, decoder_cells. Out: decoder_stream = the next level's stream.
; Clobbers: A, Y, decoder_grid, decoder_cells.
unpack_raw:
        ldy #0
cell:   lda (decoder_stream),y
        increment decoder_stream
        put_cell
        bne cell
        rts
