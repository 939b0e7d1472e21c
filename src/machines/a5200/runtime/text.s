; SPDX-License-Identifier: MIT-0
; The optional part that writes packed text (machines/text-codes.h) on the mode E screen. The font
; has five columns for each code. A column's top pixel is bit 0, and a glyph's last has bit 7 set.
.include "hardware.inc"
.include "rules.inc"

.export _write_page, _write_character, _clear_lines, _text_x, _text_ink
.import _settings, _bitmap_line, bitmap_line_low, bitmap_line_high
.importzp ptr1, ptr2, ptr3, tmp1, tmp2

GLYPH_COLUMNS = 5

text_pages = _settings
text_pairs = _settings + 2
text_font  = _settings + 4

codes  = ptr1
table  = ptr2
line   = ptr3
pixels = tmp1
ink    = tmp2

.bss
_text_x:        .res 1
_text_ink:      .res 1          ; in all four pixels of a byte

.segment "PART_1"

pixel_masks:    .byte $C0, $30, $0C, $03

; Writes from text_x and bitmap_line on, and advances them.
; In: A = the page. Clobbers: A, X, Y, ptr1-ptr3, tmp1, tmp2.
_write_page:
        tax
        lda text_pages
        sta codes
        lda text_pages+1
        sta codes+1
@page:  dex
        beq @write
:       jsr next_code
        bne :-
        beq @page
@code:  jsr write_code
@write: jsr next_code
        bne @code
        rts

; Out: A, and Z set if that is TEXT_END. Clobbers: Y.
next_code:
        ldy #0
        lda (codes),y
        inc codes
        bne :+
        inc codes+1
:       cmp #rules::TEXT_END
        rts

; In: A = a character or a pair. Clobbers: A, X, Y, ptr2, ptr3, tmp1, tmp2.
write_code:
        cmp #rules::TEXT_FIRST_PAIR
        bcc _write_character
        asl
        tay
        lda text_pairs
        sta table
        lda text_pairs+1
        adc #0
        sta table+1
        iny
        lda (table),y
        pha
        dey
        lda (table),y
        jsr write_code
        pla
        jmp write_code

; In: A = a code that is not a pair. Clobbers: A, X, Y, ptr2, ptr3, tmp1, tmp2.
_write_character:
        cmp #rules::TEXT_NEWLINE
        bne @glyph
        lda #rules::A5200_TEXT_LEFT
        sta _text_x
        lda _bitmap_line
        adc #rules::A5200_TEXT_PITCH - 1
        sta _bitmap_line
        rts
@glyph: tay
        clc
        adc text_font
        sta table
        lda text_font+1
        adc #0
        sta table+1
        tya
        .assert GLYPH_COLUMNS = 5, error
        asl
        asl
        tay
@column:
        tya
        pha
        lda (table),y
        pha
        jsr draw_column
        pla
        asl
        pla
        tay
        iny
        bcc @column
        inc _text_x
        rts

; In: A = the column. Clobbers: A, X, Y, ptr3, tmp1, tmp2.
draw_column:
        and #$7F
        sta pixels
        lda _text_x
        inc _text_x
        pha
        and #3
        tax
        lda pixel_masks,x
        and _text_ink
        sta ink
        pla
        lsr
        lsr
        tay
        ldx _bitmap_line
@pixel: lsr pixels
        bcc :+
        jsr find_line
        lda (line),y
        ora ink
        sta (line),y
:       inx
        lda pixels
        bne @pixel
        rts

; In: X = a line. Out: `line` at it. Clobbers: A.
find_line:
        lda bitmap_line_low,x
        sta line
        lda bitmap_line_high,x
        sta line+1
        rts

; Clears lines from bitmap_line on, and puts text_x at the margin.
; In: A = how many. Clobbers: A, X, Y, ptr3, tmp1.
_clear_lines:
        sta tmp1
        ldx _bitmap_line
@line:  jsr find_line
        lda #0
        ldy #BITMAP_LINE_BYTES - 1
:       sta (line),y
        dey
        bpl :-
        inx
        dec tmp1
        bne @line
        lda #rules::A5200_TEXT_LEFT
        sta _text_x
        rts
