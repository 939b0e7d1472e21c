; SPDX-License-Identifier: MIT-0
; An adventure's speech box: the top of the lower bitmap, in place of the field's last rows and the
; status panel.
.include "layout.inc"

.export _set_speech_box
.import field_cut_rows, display_list_build_from, _wait_frame
.importzp ptr1

CUT_ROWS  = 4
LIST_TAIL = FIELD_ADDRESS + 2 - DISPLAY_LIST

.macro list_tail cut, bitmap
        .byte FIELD_ROWS - 1 - cut, MODE_4 | INTERRUPT
        .byte 1, MODE_4
        .byte 1, (GAP_LINES - 1) << 4 | INTERRUPT
        .byte 1, (BAR_LINES - 1) << 4
        .byte 1, MODE_E | LOAD_ADDRESS, 1, <bitmap, 1, >bitmap
        .byte STATUS_LINES - 1 + 8 * cut, MODE_E
        .byte 1, JUMP_AND_WAIT, 1, <DISPLAY_LIST, 1, >DISPLAY_LIST
        .byte 0
.endmacro

.segment "PART_4"

open_tail:      list_tail CUT_ROWS, BITMAP_LOWER
closed_tail:    list_tail 0, STATUS

; Changes the list at the start of a frame, once the vertical blank has counted the new rows.
; In: A = 1 to open the box, or 0. Clobbers: A, X, Y, ptr1, tmp1.
_set_speech_box:
        asl
        asl
        .assert CUT_ROWS = 4, error
        cmp field_cut_rows
        beq @done
        sta field_cut_rows
        jsr _wait_frame
        lda open_address
        ldx open_address + 1
        ldy field_cut_rows
        bne :+
        lda closed_address
        ldx closed_address + 1
:       sta ptr1
        stx ptr1+1
        ldx #LIST_TAIL
        jmp display_list_build_from
@done:  rts

; Whole words, so that the linker can move them.
open_address:   .word open_tail
closed_address: .word closed_tail
