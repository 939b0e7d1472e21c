; SPDX-License-Identifier: MIT-0
; Unpacks what a5200_canvas_pack() makes. Each piece is an address, high byte first, then runs:
;   1-47      that many bytes follow
;   48-95     copy (this - 47) bytes from the line above
;   96-127    repeat the last byte (this - 95) times
;   128-255   copy (this - 128) bytes of earlier output; the next byte is 256 - their distance
;   0         the end of the piece
; A zero in place of an address ends the picture.

.export _picture_unpack
.importzp ptr1, ptr2, ptr3, tmp1

FIRST_ABOVE  = 48
FIRST_REPEAT = 96
LINE_BYTES   = 40

packed = ptr1
target = ptr2
source = ptr3
length = tmp1

; In: AX = the picture. Clobbers: A, X, Y, ptr1-ptr3, tmp1.
_picture_unpack:
        sta packed
        stx packed+1
        ldx #0
@piece: jsr next_byte
        beq @done
        sta target+1
        jsr next_byte
        sta target
@run:   jsr next_byte
        beq @piece
        bmi @copy
        cmp #FIRST_ABOVE
        bcs @near
        sta length
        ldy #0
:       jsr next_byte
        sta (target),y
        iny
        cpy length
        bne :-
@advance:
        tya
        clc
        adc target
        sta target
        bcc @run
        inc target+1
        bne @run
@near:  ldy #256 - LINE_BYTES
        sbc #FIRST_ABOVE - 1
        cmp #FIRST_REPEAT - FIRST_ABOVE + 1
        bcc :+
        ldy #256 - 1
        sbc #FIRST_REPEAT - FIRST_ABOVE
:       sta length
        tya
        bne @source
@copy:  and #$7F
        sta length
        jsr next_byte
@source:
        clc
        adc target
        sta source
        lda target+1
        adc #$FF
        sta source+1
        ldy #0
:       lda (source),y
        sta (target),y
        iny
        cpy length
        bne :-
        beq @advance
@done:  rts

; In: X = 0. Out: A, with N and Z set by it.
next_byte:
        lda (packed,x)
        inc packed
        bne :+
        inc packed+1
:       ora #0
        rts
