; SPDX-License-Identifier: MIT-0
.include "hardware.inc"

.export display_list_build, display_list_build_from, display_list_builder_size: abs
.importzp ptr1, tmp1

; Builds a display list of up to 256 bytes in RAM.
; In: AX = a table of (count, byte) pairs, ended by a count of 0.
; Clobbers: A, X, Y, ptr1, tmp1.
display_list_build:
        sta ptr1
        stx ptr1+1
        ldx #0

; The same, for the end of a list. In: ptr1 = the table, X = the offset to begin at.
display_list_build_from:
        ldy #0
@run:   lda (ptr1),y
        beq @done
        sta tmp1
        iny
        lda (ptr1),y
        iny
@byte:  sta DISPLAY_LIST,x
        inx
        dec tmp1
        bne @byte
        beq @run
@done:  rts

display_list_builder_size = * - display_list_build
