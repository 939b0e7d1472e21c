; SPDX-License-Identifier: MIT-0
; Double-buffers the room's characters. A sprite that gets no hardware player is drawn into them as
; a "stamp", which borrows glyphs that the room does not use and takes the fifth colour.
.include "layout.inc"

.export _cell, _put_picture, _spare_glyphs, _n_spare_glyphs, _stamp_x, _stamp_y
.export _forget_stamps, _erase_stamps, _stamp, decoder_scratch := DECODER_SCRATCH
.export _stamp_from, _font := FONT, _picture_codes := DECODER_SCRATCH
.export _is_shown := DECODER_SCRATCH + $100, _is_used := DECODER_SCRATCH + $180
.import shape_art, row_address_low, row_address_high
.importzp ptr1, ptr2, ptr3, tmp1, tmp2, tmp3

MOST_SPARE_GLYPHS = 64
FIFTH_COLOR       = $80
STRIP_PITCH       = FIGURE_LINES + 8
TO_BARE_ROOM      = >(BARE_ROOM - RING)

place  = ptr1                   ; in a buffer
source = ptr2
glyph  = ptr3

.zeropage
buffer:         .res 1
buffer_page:    .res 1          ; added to the first buffer's
n_rows:         .res 1
n_columns:      .res 1
rows_left:      .res 1
strip:          .res 1          ; where the current column's first character begins

.bss
_cell:          .res 1
_stamp_x:       .res 1
_stamp_y:       .res 1

; The first buffer borrows the even entries of _spare_glyphs, and the second buffer the odd ones.
_n_spare_glyphs: .res 1
_spare_glyphs:  .res MOST_SPARE_GLYPHS
lent_low:       .res MOST_SPARE_GLYPHS  ; where the glyph is shown, as a first-buffer address
lent_high:      .res MOST_SPARE_GLYPHS
next_spare:     .res 2          ; by buffer

; A sprite's three columns of bytes, with blank lines before and after each.
                .res 8
strips:         .res 3 * STRIP_PITCH

.rodata
; Tables indexed by a shift to the right and four bits of a shape. `kept` gives the pixels that stay
; in their own byte, and `spilt` those that move into the next.
.macro shifted_pixels shift
        .repeat 4 * 16, i
        .byte <(((i & 8) * 24 + (i & 4) * 12 + (i & 2) * 6 + (i & 1) * 3) << (8 - i / 16 * 2) >> shift)
        .endrepeat
.endmacro
kept:   shifted_pixels 8
spilt:  shifted_pixels 0

.code

; Draws a cell, behind any stamps. In: A = the picture, cell. Clobbers: A, X, Y, ptr1-ptr3.
_put_picture:
        tax
        lda _cell
        and #$F0
        lsr
        lsr
        lsr
        tay
        lda _cell
        and #$0F
        asl
        ora row_address_low,y
        sta ptr1
        sta ptr2
        sta ptr3
        lda row_address_high,y
        sta ptr1+1
        adc #BUFFER_PAGES
        sta ptr2+1
        adc #TO_BARE_ROOM - BUFFER_PAGES
        sta ptr3+1
        .repeat 4, character
        ldy #character / 2 * ROW_BYTES + (character & 1)
        lda _picture_codes + character * N_TILES,x
        jsr put_character
        .endrepeat
        rts

; In: A = the code; Y; ptr1 and ptr2 in the buffers, ptr3 in the bare room. Clobbers: A.
put_character:
        sta (ptr3),y
        lda (ptr1),y
        bmi :+
        lda (ptr3),y
        sta (ptr1),y
:       lda (ptr2),y
        bmi :+
        lda (ptr3),y
        sta (ptr2),y
:       rts

; Frees every borrowed glyph. Call it after clearing both buffers. Clobbers: X.
_forget_stamps:
        ldx #0
        stx next_spare
        inx
        stx next_spare + 1
        rts

; Selects the buffer to stamp on, and erases the stamps that it holds.
; In: A = 0 or 1. Clobbers: A, X, Y, ptr1, ptr2.
_erase_stamps:
        sta buffer
        tay
        beq :+
        lda #BUFFER_PAGES
:       sta buffer_page
        ldx next_spare,y
        tya
        sta next_spare,y
        ldy #0
        beq @more
@character:
        dex
        dex
        lda lent_low,x
        sta place
        sta source
        lda lent_high,x
        clc
        adc buffer_page
        sta place+1
        lda lent_high,x
        adc #TO_BARE_ROOM
        sta source+1
        lda (source),y
        sta (place),y
@more:  cpx buffer
        bne @character
        rts

; Stamps a sprite, which must be wholly in the room. Clobbers: A, X, Y, ptr1-ptr3, tmp1-tmp3.
; In: A = its shape; stamp_x and stamp_y, in the rulebook's units.
_stamp: tax
        .repeat FIGURE_LINES, line
        lda shape_art + line * N_SHAPES,x
        sta strips + line
        .endrepeat
stamp_strips:
        jsr cut_strips
        lda _stamp_x
        and #3
        cmp #1
        lda #2
        adc #0
        sta n_columns
        lda _stamp_y
        and #3
        tax
        cmp #1
        lda #2
        adc #0
        sta n_rows
        txa
        asl
        eor #$FF
        adc #1 + 8
        sta strip
        lda _stamp_x
        lsr
        lsr
        sta tmp1
@column:
        lda _stamp_y
        lsr
        lsr
        sta tmp2
        lda n_rows
        sta rows_left
        lda strip
        sta tmp3
@row:   ldy tmp2
        lda row_address_low,y
        ora tmp1
        sta place
        lda row_address_high,y
        jsr stamp_character
        lda tmp3
        clc
        adc #8
        sta tmp3
        inc tmp2
        dec rows_left
        bne @row
        lda strip
        adc #STRIP_PITCH
        sta strip
        inc tmp1
        dec n_columns
        bne @column
        rts

; In: the shape in the first of the strips, stamp_x. Out: strips. Clobbers: A, X, Y, tmp1, tmp2.
cut_strips:
        lda _stamp_x
        and #3
        .repeat 4
        asl
        .endrepeat
        sta tmp1
        ldy #FIGURE_LINES - 1
@line:  lda strips,y
        and #$0F
        ora tmp1
        tax
        lda spilt,x
        sta strips + 2 * STRIP_PITCH,y
        lda kept,x
        sta tmp2
        lda strips,y
        .repeat 4
        lsr
        .endrepeat
        ora tmp1
        tax
        lda kept,x
        sta strips,y
        lda spilt,x
        ora tmp2
        sta strips + STRIP_PITCH,y
        dey
        bpl @line
        rts

; In: A = a code. Out: `pointer` at its glyph. Clobbers: A, Y.
.macro find_glyph pointer
        tay
        .repeat 3
        asl
        .endrepeat
        sta pointer
        tya
        .repeat 5
        lsr
        .endrepeat
        and #3
        ora #>FONT
        sta pointer+1
.endmacro

; In: place's low byte, A = its high byte in the first buffer, tmp3 = where its lines are in the
; strips. Clobbers: A, X, Y, place, source, glyph.
stamp_character:
        ldy buffer
        ldx next_spare,y
        pha
        clc
        adc buffer_page
        sta place+1
        ldy #0
        lda (place),y
        bpl @borrow
        find_glyph glyph
        pla
        ldx tmp3
        ldy #0
:       lda (glyph),y
        ora strips - 8,x
        sta (glyph),y
        inx
        iny
        cpy #8
        bne :-
@done:  rts
@borrow:
        find_glyph source
        pla
        cpx _n_spare_glyphs
        bcs @done
        sta lent_high,x
        lda place
        sta lent_low,x
        txa
        adc #2
        ldy buffer
        sta next_spare,y
        lda _spare_glyphs,x
        ora #FIFTH_COLOR
        ldy #0
        sta (place),y
        find_glyph glyph
        ldx tmp3
        ; The scenery's third colour would turn into the fifth here, so it becomes the first.
        .repeat 8, line
        ldy #line
        lda (source),y
        asl
        and #%10101010
        eor #$FF
        and (source),y
        ora strips - 8 + line,x
        sta (glyph),y
        .endrepeat
        rts

.segment "PART_4"

; As stamp, for the shape at AX.
_stamp_from:
        sta source
        stx source+1
        ldy #FIGURE_LINES - 1
:       lda (source),y
        sta strips,y
        dey
        bpl :-
        jmp stamp_strips
