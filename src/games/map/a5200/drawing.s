; SPDX-License-Identifier: MIT-0
; Draws the map's characters and colours for screen.s to show.
;
; The characters are in a ring of 64 columns and 32 rows, so scrolling draws only the new edge. Each
; row is stored twice, side by side, so that ANTIC can start reading it at any column. Positions are
; in steps, which are quarters of a character. The view is the part of the screen that the piece
; fills, with one more column or row where it scrolls.
.include "viewer.inc"

RING_COLUMNS    = 64

.zeropage
source:         .res 2
destination:    .res 2
plane:          .res 2
row_cells:      .res 2          ; the first cell of the row being drawn
row_planes:     .res 2          ; the first plane of that row of a tile's characters
column:         .res 1          ; of the ring
columns_left:   .res 1
cell_offset:    .res 1

.bss
figure_low:     .res 2          ; from the piece's edge to the figure
figure_high:    .res 2
camera_low:     .res 2          ; from the piece's edge to the view
camera_high:    .res 2
last_low:       .res 2          ; the most that the camera can be
last_high:      .res 2
lead:           .res 2          ; from the view's edge to a figure in its middle
view:           .res 2          ; its size, in characters
margin:         .res 2          ; characters from the screen's edge to the view

area_start:     .res 2          ; for draw_area, in characters of the view
area_size:      .res 2
area_cell:      .res 2
area_skipped:   .res 2          ; characters of that cell that are before the area
area_ring:      .res 2
first_plane:    .res 2          ; from row_planes to the plane of the area's first column
planes_in_row:  .res 2
planes:         .res 2
sets_colours:   .res 1

row_colours:    .res rules::N_BAND_REGISTERS * RING_ROWS
row_has_band:   .res RING_ROWS

.code

; Draws and shows a piece that has just been unpacked. Clobbers: everything.
draw_piece:
        jsr load_font
        jsr clear_ring
        ldx #1
@axis:  jsr measure_axis
        jsr follow_figure
        lda #0
        sta area_start,x
        lda view,x
        sta area_size,x
        dex
        bpl @axis
        lda #0
        jsr find_band
        ldx #RING_ROWS - 1
:       jsr colour_row
        lda #0
        sta row_has_band,x
        dex
        bpl :-
        jsr draw_rows
        jsr show_frame
        inc _screen_shown
        rts

; Copies the piece's glyphs to FONT, and finds its planes. Clobbers: A, X, Y.
load_font:
        copy_word source, record + rules::PIECE_ART
        set_word destination, FONT - 1
        ldy #0
        lda (source),y
        tax
@glyph: ldy #8
:       lda (source),y
        sta (destination),y
        dey
        bne :-
        lda #8
        add_a_to source
        lda #8
        add_a_to destination
        dex
        bne @glyph
        copy_word planes, source
        lda #1
        add_a_to planes
        rts

; Glyph 0 is blank in a piece that does not fill the screen. Clobbers: A, X.
clear_ring:
        lda #0
        tax
:       .repeat RING_PAGES, page
        sta RING + page * $100,x
        .endrepeat
        inx
        bne :-
        rts

; In: A = cells, X = an axis. Out: product = as many steps. Clobbers: A, Y, factor.
count_steps:
        tay
        set_word product, 0
        lda tile_extent,x
        asl
        asl
        jmp add_product

; Fills in axis X for a new piece. Clobbers: A, Y, product, factor.
measure_axis:
        lda screen_size,x
        sec
        sbc tile_extent,x
        lsr
        asl
        asl
        sta lead,x
        lda cell,x
        jsr count_steps
        lda product
        sta figure_low,x
        lda product+1
        sta figure_high,x
        lda record + rules::PIECE_EXTENT,x
        jsr count_steps
        lda screen_size,x
        asl
        asl
        sta factor
        cmp product
        lda #0
        sta margin,x
        sbc product+1
        bcs @fits
        lda product
        sec
        sbc factor
        sta last_low,x
        lda product+1
        sbc #0
        sta last_high,x
        ldy screen_size,x
        iny
        tya
        sta view,x
        rts
@fits:  lda #0
        sta last_low,x
        sta last_high,x
        lda product
        lsr
        lsr
        sta view,x
        lda screen_size,x
        sec
        sbc view,x
        lsr
        sta margin,x
        rts

; Moves axis X's camera to keep the figure in the middle, as far as the piece allows.
; Clobbers: A, Y.
follow_figure:
        lda figure_low,x
        sec
        sbc lead,x
        tay
        lda figure_high,x
        sbc #0
        bcs :+
        lda #0
        tay
:       sta camera_high,x
        tya
        sta camera_low,x
        cmp last_low,x
        lda camera_high,x
        sbc last_high,x
        bcc @done
        lda last_low,x
        sta camera_low,x
        lda last_high,x
        sta camera_high,x
@done:  rts

; Moves a walking figure by a step, and draws any edge that comes into view. Clobbers: everything.
draw_step:
        lda steps_left
        beq @done
        dec steps_left
        lda heading
        lsr
        tax
        lda figure_low,x
        bcc @back
        inc figure_low,x
        bne @moved
        inc figure_high,x
        bne @moved
@back:  bne :+
        dec figure_high,x
:       dec figure_low,x
@moved: lda camera_low,x
        pha
        jsr follow_figure
        pla
        eor camera_low,x
        and #STEPS_PER_CHARACTER
        beq :+
        jsr draw_edge
:       jmp show_frame
@done:  rts

; Draws the view's first or last column or row, whichever the figure is heading for.
; In: X = the axis. Clobbers: everything.
draw_edge:
        set_word area_start, 0
        copy_word area_size, view
        lda #1
        sta area_size,x
        and heading
        beq :+
        lda screen_size,x
        sta area_start,x
:       txa
        beq draw_area

; As draw_area, and also gives the rows their colours.
draw_rows:
        lda #1

; Draws the map in part of the view. In: area_start, area_size, A = 0. Clobbers: everything.
draw_area:
        sta sets_colours
        ldx #1
        jsr split_position
        dex
        jsr split_position
        set_word product, GRID
        lda area_cell
        add_a_to product
        lda area_cell+1
        ldy viewing + rules::VIEWING_GRID_WIDTH
        jsr add_product
        copy_word row_cells, product
        lda area_skipped
        jsr measure_planes
        copy_word first_plane, product
        lda tile_extent
        jsr measure_planes
        copy_word planes_in_row, product
        copy_word factor, product
        copy_word product, planes
        lda area_skipped+1
        jsr add_to_product
        copy_word row_planes, product

@row:   lda sets_colours
        beq :+
        jsr note_band
:       jsr draw_row
        inc area_ring+1
        add_word row_planes, planes_in_row
        inc area_skipped+1
        lda area_skipped+1
        cmp tile_extent+1
        bne :+
        lda #0
        sta area_skipped+1
        inc area_cell+1
        copy_word row_planes, planes
        lda viewing + rules::VIEWING_GRID_WIDTH
        add_a_to row_cells
:       dec area_size+1
        bne @row
        rts

; Out: product = the size of A planes. Clobbers: A, factor.
measure_planes:
        pha
        set_word product, 0
        copy_word factor, viewing + rules::VIEWING_N_TILES
        pla
        jmp add_to_product

; Sets area_cell, area_skipped and area_ring for axis X. Clobbers: A, Y, product.
split_position:
        lda camera_high,x
        sta product+1
        lda camera_low,x
        .repeat 2
        lsr product+1
        ror
        .endrepeat
        sta product
        lda area_start,x
        add_a_to product
        lda product
        clc
        adc margin,x
        sta area_ring,x
        lda product+1           ; the quotient is a byte, so this is less than the divisor
        ldy #8
        asl product
@bit:   rol
        cmp tile_extent,x
        bcc :+
        sbc tile_extent,x
:       rol product
        dey
        bne @bit
        sta area_skipped,x
        lda product
        sta area_cell,x
        rts

; Draws one row of the area. Clobbers: A, X, Y.
draw_row:
        lda area_ring+1
        and #RING_ROWS - 1
        lsr
        ora #>RING
        sta destination+1
        sta source+1
        lda #0
        sta cell_offset
        ror
        sta destination
        ora #RING_COLUMNS
        sta source              ; the row's second copy
        clc
        lda row_planes
        adc first_plane
        sta plane
        lda row_planes+1
        adc first_plane+1
        sta plane+1
        lda area_ring
        sta column
        lda area_size
        sta columns_left
        ldx area_skipped
@character:
        ldy cell_offset
        lda (row_cells),y
        tay
        lda (plane),y
        pha
        lda column
        and #RING_COLUMNS - 1
        tay
        pla
        sta (destination),y
        sta (source),y
        dec columns_left
        beq @done
        inc column
        inx
        cpx tile_extent
        beq @cell
        add_word plane, viewing + rules::VIEWING_N_TILES
        jmp @character
@cell:  ldx #0
        inc cell_offset
        copy_word plane, row_planes
        jmp @character
@done:  rts

; Gives the area's next row its colours. Clobbers: A, X, Y.
note_band:
        lda area_ring+1
        and #RING_ROWS - 1
        tax
        lda area_cell+1
        jsr find_band
        ldy #rules::PIECE_BAND_ROW
        lda (source),y
        eor area_cell+1
        ora area_skipped+1
        beq :+
        lda #1
:       eor #1
        sta row_has_band,x

; Gives row X of the ring the colours of the band at `source`. Clobbers: A, Y.
colour_row:
        .repeat rules::N_BAND_REGISTERS, register
        ldy #rules::PIECE_BAND_COLOURS + register
        lda (source),y
        store_color {sta row_colours + register * RING_ROWS,x}
        .endrepeat
        rts

; Points `source` at the band that covers row A of the piece. Clobbers: A, Y, factor.
find_band:
        sta factor
        copy_word source, record + rules::PIECE_BANDS
        ldy #rules::PIECE_BAND_SIZE
@next:  lda (source),y
        cmp #rules::END_OF_BANDS
        beq @found
        lda factor
        cmp (source),y
        bcc @found
        tya
        add_a_to source
        jmp @next
@found: rts
