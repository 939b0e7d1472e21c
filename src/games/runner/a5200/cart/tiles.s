; SPDX-License-Identifier: MIT-0
; Draws cells. A cell's five pixels always span two bytes, at one of four offsets (its phase).

.export _select_tile_line, _draw_tile, _tile_column, tile_art, tile_art_end
.import bitmap_line_low, bitmap_line_high
.importzp tmp1, tmp2

CELL_WIDTH  = 5
CELL_HEIGHT = 11
WALL_LEFT   = 5
N_TILES     = 16
N_PHASES    = 4
SECOND_BYTE = N_PHASES * N_TILES
LINE_SIZE   = 2 * SECOND_BYTE

.ifdef RUNNER_SIZED
.import _field
field_left  = _field
cell_height = _field + 1
.endif

kept      = tmp1
kept_next = tmp2

.zeropage
lines:          .res 2 * CELL_HEIGHT

.bss
_tile_column:   .res 1

.rodata
; The host fills this in, by line, byte, phase and tile.
tile_art:       .res CELL_HEIGHT * LINE_SIZE
tile_art_end:

; Masks that keep the neighbouring cells' pixels, by phase.
kept_in_first:  .byte %00000000, %11000000, %11110000, %11111100
kept_in_second: .byte %00111111, %00001111, %00000011, %00000000
first_of_phase: .byte 0, N_TILES, 2 * N_TILES, 3 * N_TILES

.code

; In: A = the top line of the cells to be drawn. Clobbers: A, X, Y.
_select_tile_line:
        tay
        ldx #0
:       lda bitmap_line_low,y
        sta lines,x
        lda bitmap_line_high,y
        sta lines+1,x
.ifdef RUNNER_SIZED
        txa                     ; a shorter cell's last line is drawn again and again
        lsr
        adc #1
        cmp cell_height
        bcs @kept
        iny
@kept:
.else
        iny
.endif
        inx
        inx
        cpx #2 * CELL_HEIGHT
        bne :-
        rts

; In: A = the tile, _tile_column. Clobbers: A, X, Y, tmp1, tmp2.
_draw_tile:
        pha
        lda _tile_column
        asl
        asl
        adc _tile_column
.ifdef RUNNER_SIZED
        adc field_left
        sbc #CELL_WIDTH - 1     ; with the carry clear
.else
        adc #WALL_LEFT
.endif
        tay
        and #N_PHASES - 1
        tax
        tya
        lsr
        lsr
        tay
        lda kept_in_first,x
        sta kept
        lda kept_in_second,x
        sta kept_next
        pla
        ora first_of_phase,x
        tax
        jsr draw_strip
        lda kept_next
        sta kept
        txa
        ora #SECOND_BYTE
        tax
        iny
        ; falls through

; In: X = the offset in a line of tile_art, Y = the byte of the screen, kept. Clobbers: A.
draw_strip:
        .repeat CELL_HEIGHT, line
        lda (lines + 2 * line),y
        and kept
        ora tile_art + line * LINE_SIZE,x
        sta (lines + 2 * line),y
        .endrepeat
        rts
