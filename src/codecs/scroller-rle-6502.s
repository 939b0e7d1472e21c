; SPDX-License-Identifier: MIT-0
.include "decoder-6502.inc"

spawn = decoder_spare
tile  = decoder_spare + 1

; Unpacks one row of a stage, which starts at the bottom and ends where a row would begin with $FF.
; The grid gets the row's tiles, and then for each cell an enemy type plus one, or zero.
; It takes about 70 cycles a cell.
; In: decoder_stream, decoder_grid, decoder_cells = cells in a row.
; Out: decoder_stream = the next row's stream.
; Clobbers: A, X, Y, decoder_grid, decoder_cells+1, and two bytes from decoder_spare.
unpack_row:
        lda decoder_cells
        sta decoder_cells+1
        ldy #0
note_spawn:
        sty spawn
run:    ldy #0
        lda (decoder_stream),y
        and #7
        tax
        lda (decoder_stream),y
        increment decoder_stream
        lsr
        lsr
        lsr
        sta tile
        tay
        iny
        cpx #7
        beq note_spawn
cell:   lda spawn
        ldy decoder_cells
        sta (decoder_grid),y
        ldy #0
        sty spawn
        lda tile
        sta (decoder_grid),y
        increment decoder_grid
        dec decoder_cells+1
        beq return
        dex
        bpl cell
        bmi run
return: rts
