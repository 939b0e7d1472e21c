; SPDX-License-Identifier: MIT-0
.include "decoder-6502.inc"

; Unpacks one level. A byte is tile * 16 + (length - 1).
; Runs at any address, at about 60 cycles a cell.
; In: decoder_stream, decoder_grid, decoder_cells. Out: decoder_stream = the next level's stream.
; Clobbers: A, X, Y, decoder_grid, decoder_cells.
unpack_rle:
        ldy #0
run:    lda (decoder_stream),y
        and #$0F
        tax
cell:   lda (decoder_stream),y
        lsr
        lsr
        lsr
        lsr
        put_cell
        dex
        bpl cell
        increment decoder_stream
        cmp #0                  ; put_cell left zero in A after the last cell
        bne run
        rts
