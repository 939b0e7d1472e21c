; SPDX-License-Identifier: MIT-0
; An ANTIC 4 field between a message and a status panel: its display list, its colours, and
; an interrupt above each row of characters.
.include "layout.inc"

.export _field_start, _field_color_row, _field_shown, _row_colors
.export row_address_low, row_address_high
.export field_cut_rows, field_show, make_changes, field_list_table_size: abs
.exportzp shown_lists
.import _colors, display_list_build
.import change_channel, change_clock, change_color, change_next
.importzp tmp1, tmp2

FRAME_COLOR   = $04
DMA_BLANK     = $3C
DMA_NARROW    = $3D
DMA_NORMAL    = $3E

.zeropage
next_row:       .res 1          ; the ring row below the next interrupt
last_row:       .res 1
shown_lists:    .res 2          ; points to the lists' heads; field_show offsets it by ring row

.bss
_field_shown:   .res 1
field_dma:      .res 1
field_cut_rows: .res 1          ; which the engine has taken out of the end of the display list
_row_colors:    .res 4

; Indexed by ring row. ring_colors is four tables: COLBK, then COLPF0 to COLPF2.
ring_colors:    .res 4 * 2 * RING_ROWS
ring_handlers:  .res 2 * RING_ROWS

.rodata
field_art:
.if FIELD_HAS_FONT
; The linker fills these in. tile_codes has every tile's first character, then every second, etc.
.export tile_set, _tile_codes
tile_set:       .res $400
_tile_codes:    .res TILE_ROWS * TILE_COLUMNS * N_TILES
.endif

.export field_art_size: abs
field_art_size = * - field_art + FIGURE_LINES * N_SHAPES

list_table:
        .byte TOP_BLANKS, BLANK_8
        .byte 1, MODE_E | LOAD_ADDRESS, 1, <BITMAP_UPPER, 1, >BITMAP_UPPER
        .byte MESSAGE_LINES - 2, MODE_E
        .byte 1, MODE_E | INTERRUPT
        .byte 1, (BAR_LINES + GAP_LINES - 1) << 4
        .byte 1, FIRST_ROW | INTERRUPT, 1, <RING, 1, >RING
        .byte FIELD_ROWS - 1, MODE_4 | SCROLLED | INTERRUPT
        .byte 1, MODE_4
        .byte 1, (GAP_LINES - 1) << 4 | INTERRUPT
        .byte 1, (BAR_LINES - 1) << 4
        .byte 1, MODE_E | LOAD_ADDRESS, 1, <STATUS, 1, >STATUS
        .byte STATUS_LINES - 1, MODE_E
        .byte 1, JUMP_AND_WAIT, 1, <DISPLAY_LIST, 1, >DISPLAY_LIST
        .byte 0
field_list_table_size = * - list_table
.export field_list_table := list_table

row_address_low:
        .repeat RING_ROWS + 2, row
        .byte <(RING + row * ROW_BYTES)
        .endrepeat
row_address_high:
        .repeat RING_ROWS + 2, row
        .byte >(RING + row * ROW_BYTES)
        .endrepeat

; Display list interrupts. Each sets only the low byte of the next one's address. Clobbers: nothing.
.segment "PAGE"

above_field:
        pha
        lda #FRAME_COLOR
        sta WSYNC
        sta COLBK
        tya
        pha
        lda field_dma
        sta DMACTL
        ldy next_row
        .repeat 3, color
        lda ring_colors + (1 + color) * 2 * RING_ROWS,y
        sta COLPF0 + color
        .endrepeat
        lda ring_colors,y
        .repeat BAR_LINES
        sta WSYNC
        .endrepeat
        sta COLBK
        bit FIELD_ADDRESS - 1
        bmi finish_row
        inc next_row            ; only one line of the top row shows: no time for its interrupt
        iny
        .repeat GAP_LINES
        sta WSYNC
        .endrepeat
        jmp change_colors

below_field:
        pha
        lda #FRAME_COLOR
        sta WSYNC
        sta COLBK
        lda #DMA_NORMAL
        sta DMACTL
        .repeat 3, color
        on_pal {lda a:matched_colors + COLPF0 - COLPM0 + color}
        lda _colors + COLPF0 - COLPM0 + color
        sta COLPF0 + color
        .endrepeat
        on_pal {lda a:matched_colors + COLBK - COLPM0}
        lda _colors + COLBK - COLPM0
        .repeat BAR_LINES
        sta WSYNC
        .endrepeat
        sta COLBK
        pla
        rti

above_band:
        pha
        tya
        pha
        ldy next_row
change_colors:
        lda ring_colors,y
        sta WSYNC
        sta COLBK
        .repeat 3, color
        lda ring_colors + (1 + color) * 2 * RING_ROWS,y
        sta COLPF0 + color
        .endrepeat
        jmp finish_row

above_row:
        pha
        tya
        pha
        ldy next_row
finish_row:
        inc next_row
        lda ring_handlers + 1,y
        cpy last_row
        bne :+
        lda #<below_field
:       sta DLI_VECTOR
        lda (shown_lists),y
        bmi @done
        tay
        txa
        pha
        tya
        jsr make_changes
        pla
        tax
@done:  pla
        tay
        pla
        rti

.assert >above_row = >above_field, lderror, "The interrupts must begin in one page"

; In: A = the first change of a list that is not empty. Clobbers: A, X, Y.
make_changes:
        tax
        ldy change_channel,x
        lda change_clock,x
        sta HPOSP0,y
        cpy #FIRST_MISSILE
        bcs :+
        lda change_color,x
        sta COLPM0,y
        .ifdef HAS_TOWERS
        and #1
        sta SIZEP0,y
        .endif
:       lda change_next,x
        bpl make_changes
        rts

.code

; Sets up the coming frame, in the vertical blank.
; In: A = the ring's line at the field's top; shown_lists = the frame's changes. Clobbers: A, X.
field_show:
        ldx _field_shown
        beq @done
        ldx #DMA_NARROW
        cmp #FIELD_BLANK
        bne :+
        ldx #DMA_BLANK
        lda #0
:       stx field_dma
        tax
        and #7
        sta VSCROL
        cmp #7
        lda #FIRST_ROW | INTERRUPT
        bcc :+
        lda #FIRST_ROW
:       sta FIELD_ADDRESS - 1
        txa
        lsr
        lsr
        lsr
        tax
        sta next_row
        clc
        adc #FIELD_ROWS + 1
        sbc field_cut_rows
        sta last_row
        clc
        lda row_address_low,x
        sta FIELD_ADDRESS
        lda row_address_high,x
        sta FIELD_ADDRESS+1
        lda shown_lists
        adc #GRID_BIAS
        bcc :+
        inc shown_lists+1
:       sec
        sbc next_row
        sta shown_lists
        bcs :+
        dec shown_lists+1
:       lda #<above_field
        sta DLI_VECTOR
        lda #>above_field
        sta DLI_VECTOR+1
@done:  rts

; Builds the display list, loads any font of its own and fills the ring with glyph 0. The screen must
; be hidden or the field blank. Clobbers: A, X, Y, ptr1, tmp1.
_field_start:
        lda #>FONT
        sta CHBASE
        ldx #0
        stx CHACTL
        stx field_cut_rows
@byte:  .repeat 4 * FIELD_HAS_FONT, page
        lda tile_set + page * $100,x
        sta FONT + page * $100,x
        .endrepeat
        lda #0
        .repeat >(2 * RING_ROWS * ROW_BYTES), page
        sta RING + page * $100,x
        .endrepeat
        inx
        bne @byte
        lda #<above_row
        ldx #2 * RING_ROWS - 1
:       sta ring_handlers,x
        dex
        bpl :-
        lda #<list_table
        ldx #>list_table
        jsr display_list_build
        lda #1
        sta _field_shown
        rts

; Gives row_colors to a row of tiles. The row below it must have been coloured already.
; In: A = its first row in the ring. Clobbers: A, X, Y, tmp1, tmp2.
_field_color_row:
        sta tmp1
        tax
        lda #<above_row
        sta tmp2
        ldy #0
@color: load_color {lda _row_colors,y}
        .repeat TILE_ROWS, row
        sta ring_colors + row,x
        sta ring_colors + RING_ROWS + row,x
        .endrepeat
        cmp ring_colors + TILE_ROWS,x
        beq :+
        lda #<above_band
        sta tmp2
:       txa
        clc
        adc #2 * RING_ROWS
        tax
        iny
        cpy #4
        bne @color
        ldx tmp1
        lda tmp2
        sta ring_handlers + TILE_ROWS,x
        cpx #RING_ROWS - TILE_ROWS
        beq :+
        sta ring_handlers + RING_ROWS + TILE_ROWS,x
:       rts
