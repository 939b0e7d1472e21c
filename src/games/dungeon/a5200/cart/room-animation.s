; SPDX-License-Identifier: MIT-0
; The end of the part that field/animation.s begins. The linker appends a word for each room, which
; points to its list.
.include "layout.inc"

.export _start_room_animation
.import _start_animation
.importzp ptr1

.segment ANIMATION_SEGMENT

table_address:  .addr room_lists

; In: A = the room. Clobbers: A, X, Y, ptr1.
_start_room_animation:
        ldx table_address
        stx ptr1
        ldx table_address+1
        asl
        bcc :+
        inx
:       stx ptr1+1
        tay
        lda (ptr1),y
        pha
        iny
        lda (ptr1),y
        tax
        pla
        jmp _start_animation

room_lists:
