; SPDX-License-Identifier: MIT-0
; On a computer, the joystick's one button digs on both sides.
.include "machines/a5200/runtime/controls.inc"

.export read_button
.import _facing

.segment "PATCHES"

        .addr _start_buttons
        .byte 1, LOWER_BUTTON | TOP_BUTTON

.segment "RESIDENT"

; Digs the way that the stick is pushed, or else the way that the runner faces.
; In: `held` = the stick. Out: A = the 5200's button. Clobbers: X.
read_button:
        .assert STICK_LEFT = 1 && STICK_RIGHT = 2, error
        lda held
        lsr
        bcs @left
        lsr
        bcs @right
        ldx _facing             ; the runner's, which is 0 for right
        bne @left
@right: lda #TOP_BUTTON
        rts
@left:  lda #LOWER_BUTTON
        rts
