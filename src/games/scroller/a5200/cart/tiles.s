; SPDX-License-Identifier: MIT-0
.include "layout.inc"

.export _put_row, _row_tiles
.import _tile_codes, row_address_low, row_address_high
.importzp ptr1, ptr2, tmp1

N_COLUMNS    = rules::SCROLLER_COLUMNS
BORDER_BYTES = 2

.bss
_row_tiles:     .res N_COLUMNS

.code

; Draws row_tiles.
; In: A = the first of its three rows in the ring. Clobbers: A, X, Y, ptr1, ptr2, tmp1.
_put_row:
        tax
        lda row_address_low,x
        sta ptr1
        sta ptr2
        lda row_address_high,x
        sta ptr1+1
        clc
        adc #>(RING_ROWS * ROW_BYTES)
        sta ptr2+1
        ldy #N_COLUMNS - 1
@tile:  sty tmp1
        ldx _row_tiles,y
        tya
        asl
        asl
        adc #BORDER_BYTES
        .repeat 3, row
        tay
        .repeat 4, column
        lda _tile_codes + (4 * row + column) * N_TILES,x
        sta (ptr1),y
        sta (ptr2),y
        iny
        .endrepeat
        tya
        adc #ROW_BYTES - 4
        .endrepeat
        ldy tmp1
        dey
        bmi @done
        jmp @tile
@done:  rts
