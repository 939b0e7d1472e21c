; SPDX-License-Identifier: MIT-0
; The optional part that plays each level's tune. music.h says how to call it.
.include "sound.inc"

.export _find_level_tunes, _play_level_tune
.import _play_sound, level_tune, level_tune_is_on
.importzp ptr1, tmp1

ENTRY_SIZE = 4                  ; the first level of a run, its tune, and its boss's

.bss
found_tunes:    .res 2

.segment "PART_TUNES"

; In: AX = the level. Clobbers: A, Y, ptr1, tmp1.
_find_level_tunes:
        sta tmp1
        lda level_tunes
        ldy level_tunes+1
        sty ptr1+1
@entry: sta ptr1
        ldy #0
        lda tmp1
        cmp (ptr1),y
        iny
        txa
        sbc (ptr1),y
        bcs @found
        lda ptr1
        adc #ENTRY_SIZE
        bcc @entry
        inc ptr1+1
        bcs @entry
@found: iny
        lda (ptr1),y
        sta found_tunes
        iny
        lda (ptr1),y
        sta found_tunes+1
        rts

; In: A = 0 unless a boss is there. Clobbers: A, X, Y, ptr1.
_play_level_tune:
        ldy found_tunes
        tax
        beq :+
        ldy found_tunes+1
:       ldx level_tune
        sty level_tune
        beq @unless_busy
        txa
        cmp level_tune
        beq @unless_busy
        jsr stop_tune
        sta level_tune_is_on
@unless_busy:
        lda level_tune_is_on
        ora next_code+1 + MELODY
        ora next_code+1 + MELODY + 2
        ora next_code+1 + BASS
        bne @done
        tya
        jsr _play_sound
        inc level_tune_is_on
@done:  rts
