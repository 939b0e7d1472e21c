; SPDX-License-Identifier: MIT-0
; A mode E screen of 160 x 185 pixels. It is in two parts, as ANTIC cannot cross a 4K boundary.
.include "hardware.inc"

.export _bitmap_start, _bitmap_clear, _bitmap_put, _bitmap_column, _bitmap_line
.export bitmap_line_low, bitmap_line_high
.import display_list_build, display_list_builder_size, popptr1
.importzp ptr1, ptr2, tmp1

UPPER       = BITMAP_UPPER
LOWER       = BITMAP_LOWER
UPPER_LINES = BITMAP_UPPER_LINES
LOWER_LINES = 90
LINE_BYTES  = BITMAP_LINE_BYTES

BLANK_8       = $70
MODE_E        = $0E
LOAD_ADDRESS  = $40
JUMP_AND_WAIT = $41

; The address of each line. These tables use the spare page at the end of each 4K part.
bitmap_line_low  := UPPER + $F00
bitmap_line_high := LOWER + $F00

.bss
_bitmap_column:         .res 1
_bitmap_line:           .res 1

.rodata
list_table:
        .byte 3, BLANK_8
        .byte 1, MODE_E | LOAD_ADDRESS, 1, <UPPER, 1, >UPPER
        .byte UPPER_LINES - 1, MODE_E
        .byte 1, MODE_E | LOAD_ADDRESS, 1, <LOWER, 1, >LOWER
        .byte LOWER_LINES - 1, MODE_E
        .byte 1, JUMP_AND_WAIT, 1, <DISPLAY_LIST, 1, >DISPLAY_LIST
        .byte 0
display_list_table_size = * - list_table
.export display_list_table_size: abs, bitmap_list_table := list_table
.assert display_list_table_size + display_list_builder_size < 100, lderror, "The list's builder has grown"

.code

; Builds the display list and the table of lines. Clobbers: A, X, Y, ptr1, tmp1.
_bitmap_start:
        ldx #0
        lda #<UPPER
        ldy #>UPPER
@line:  cpx #UPPER_LINES
        bne :+
        lda #<LOWER
        ldy #>LOWER
:       sta bitmap_line_low,x
        tya
        sta bitmap_line_high,x
        lda bitmap_line_low,x
        clc
        adc #LINE_BYTES
        bcc :+
        iny
:       inx
        cpx #UPPER_LINES + LOWER_LINES
        bne @line
        lda #<list_table
        ldx #>list_table
        jmp display_list_build

; Clobbers: A, X.
_bitmap_clear:
        lda #0
        tax
@byte:  .repeat >(UPPER_LINES * LINE_BYTES) + 1, page
        sta UPPER + page * $100,x
        sta LOWER + page * $100,x
        .endrepeat
        inx
        bne @byte
        rts

; In: A = the height; on the C stack, the strip. Clobbers: A, X, Y, ptr1, ptr2, tmp1.
_bitmap_put:
        sta tmp1
        jsr popptr1
        ldx _bitmap_line
@line:  lda bitmap_line_low,x
        sta ptr2
        lda bitmap_line_high,x
        sta ptr2+1
        ldy #0
        lda (ptr1),y
        ldy _bitmap_column
        sta (ptr2),y
        inc ptr1
        bne :+
        inc ptr1+1
:       inx
        dec tmp1
        bne @line
        inc _bitmap_column
        rts
