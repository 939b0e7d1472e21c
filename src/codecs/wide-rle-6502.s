; SPDX-License-Identifier: MIT-0
.include "decoder-6502.inc"

; Unpacks one level. A byte below 128 is followed by that many tiles and one more. Any other is
; followed by one tile, for that many cells less 126. Runs at any address, at about 45 cycles a cell.
; In: decoder_stream, decoder_grid, decoder_cells. Out: decoder_stream = the next level's stream.
; Clobbers: A, X, Y, decoder_grid, decoder_cells.
unpack_rle:
        ldy #0
next_block:
        lda (decoder_stream),y
        increment decoder_stream
        tax
        bpl next_literal
        and #$7F
        tax
next_repeat:
        lda (decoder_stream),y
        put_cell
        dex
        bpl next_repeat
        inx                     ; the run's last cell is a literal
next_literal:
        lda (decoder_stream),y
        increment decoder_stream
        put_cell
        beq unpacked
        dex
        bpl next_literal
        bmi next_block
unpacked:
        rts
