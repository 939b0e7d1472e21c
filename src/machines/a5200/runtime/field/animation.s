; SPDX-License-Identifier: MIT-0
; Animates tiles by rewriting their glyphs in the font, so the cost does not depend on how many
; cells show them. This is an optional part, whose segment layout.inc names.
;
; A list has four bytes for each glyph that moves: its code, the offset of its last frame, and the
; address of its frames. $FF ends it.
.include "layout.inc"

.export _start_animation, _animate_tiles
.importzp ptr1, ptr2, ptr3, tmp1

GLYPHS_PER_TICK = 16            ; about 3,000 cycles

entry  = ptr1
source = ptr2
glyph  = ptr3

.bss
list:           .res 2
next_entry:     .res 2
frame:          .res 1          ; times 8
ticks_shown:    .res 1

.segment ANIMATION_SEGMENT

; Shows the next frame when that is due, or goes on with this one.
; Clobbers: A, X, Y, ptr1-ptr3, tmp1.
_animate_tiles:
        lda #GLYPHS_PER_TICK
        sta tmp1
        inc ticks_shown
        lda next_entry
        sta entry
        lda next_entry+1
        sta entry+1
        ldy #0
        lda (entry),y
        bpl @glyph
        lda ticks_shown
        cmp #TICKS_PER_TILE_FRAME
        bcc @stop
        sty ticks_shown
        lda frame
        adc #8 - 1
        sta frame
        lda list
        sta entry
        lda list+1
        sta entry+1
@glyph: ldy #0
        lda (entry),y
        bmi @stop
        ldx #>(FONT / 8)
        stx glyph+1
        ora #<(FONT / 8)
        .repeat 3
        asl
        rol glyph+1
        .endrepeat
        sta glyph
        iny
        lda (entry),y
        and frame
        iny
        adc (entry),y
        sta source
        iny
        lda (entry),y
        adc #0
        sta source+1
        ldy #7
:       lda (source),y
        sta (glyph),y
        dey
        bpl :-
        lda entry
        adc #4
        sta entry
        bcc :+
        inc entry+1
:       dec tmp1
        bne @glyph
@stop:  lda entry
        ldx entry+1
        jmp go_on_from

; Call this when the font has been loaded with each glyph's first frame.
; In: AX = the list. Clobbers: Y.
_start_animation:
        ldy #0
        sty frame
        sty ticks_shown
        sta list
        stx list+1
go_on_from:
        sta next_entry
        stx next_entry+1
        rts
