; SPDX-License-Identifier: MIT-0
; Plays effects over the tune, and writes both to POKEY. docs/internals/sounds.md gives the formats.
.include "hardware.inc"
.include "sound.inc"

.export sound_advance, _play_sound, _play_events, _sound_stop, _switch_music
.export level_tune, level_tune_is_on
.importzp ptr1, tmp1, tmp2

N_CHANNELS        = 4
SOUND_MUSIC_ON    = 6           ; these two are from machines/sound-numbers.h
FIRST_EVENT_SOUND = 7
MUSIC_OFF         = $80         ; in _tune_holds
PURE_TONE         = $A0
NOISE             = $80
FINE_OVERHEAD     = 7           ; the cycles that two joined channels add to their period

.zeropage
step:           .res 2

.bss
; Each channel's effect.
next_step:      .res 2 * N_CHANNELS
tone:           .res 2 * N_CHANNELS
change:         .res 2 * N_CHANNELS
pitch       = tone
control     = tone + 1
slide       = change
fading      = change + 1        ; in its top bit
jiffies_left:   .res 2 * N_CHANNELS - 1 ; 0 while there is no effect

; The bytes between those hold these.
joins            = jiffies_left + 1 ; for AUDCTL
level_tune       = jiffies_left + 3 ; the number of the level's tune; 0 before its first tick
level_tune_is_on = jiffies_left + 5 ; 0 once another tune has been started
last_control:   .res 1          ; 0 if the channel before this one is idle

.code

; In: A = a rulebook's events. Clobbers: A, X, Y, ptr1, tmp1, tmp2.
_play_events:
        sta tmp1
        lda #FIRST_EVENT_SOUND - 1
        sta tmp2
@event: inc tmp2
        lsr tmp1
        bcc :+
        lda tmp2
        jsr _play_sound
:       lda tmp1
        bne @event
done:   rts

; Clobbers: A, X, Y, ptr1.
_switch_music:
        lda _tune_holds
        eor #MUSIC_OFF
        sta _tune_holds
        bmi done
        lda #SOUND_MUSIC_ON

; In: A = the sound's number. Clobbers: A, X, Y, ptr1.
_play_sound:
        asl
        tay
        lda sound_table
        sta ptr1
        lda sound_table+1
        sta ptr1+1
        lda (ptr1),y
        tax
        iny
        lda (ptr1),y
        beq done
        stx ptr1
        sta ptr1+1
        ldy #0
        lda (ptr1),y
        bpl @effect
        sty level_tune_is_on
        jmp start_tune
@effect:
        tax
        tya
        sta jiffies_left,x      ; so that the interrupt does not read a half-written pointer
        lda ptr1
        sta next_step,x
        lda ptr1+1
        sta next_step+1,x
        inc jiffies_left,x
        rts

; Stops the tune and every effect. Clobbers: A, X.
_sound_stop:
        jsr stop_tune
        ldx #2 * N_CHANNELS - 2
:       sta jiffies_left,x
        dex
        bpl :-
        rts

; Once a jiffy. Clobbers: A, X, Y.
sound_advance:
        jsr advance_tune
        ldx #0
        stx joins
@channel:
        lda jiffies_left,x
        beq @voice
        jsr advance_effect
        lda pitch,x
        sta AUDF1,x
        lda control,x
        bne @control
@voice: txa
        beq @control            ; the first channel has no voice
        lda next_code+1,x
        beq @control
        lda _tune_holds
        bne @held
        lda fall,x
        lsr
        bcs @drums

; The melody and the bass each join the channel before theirs while it is idle, for a 16-bit period.
        lda join_bits-MELODY,x
        beq @coarse
        ldy last_control
        bne @coarse
        ora joins
        sta joins
        lda fine_period,x
        sbc #FINE_OVERHEAD - 1  ; the carry is clear
        sta AUDF1-2,x
        lda fine_period+1,x
        sbc #0
        bcs @tone
@coarse:
        lda coarse_period,x
@tone:  ldy #PURE_TONE
@sound: sta AUDF1,x
        sty last_control
        lda level,x
        lsr
        lsr
        lsr
        lsr
        ora last_control
@control:
        sta AUDC1,x
        sta last_control
        inx
        inx
        cpx #2 * N_CHANNELS
        bne @channel
        lda joins
        sta AUDCTL
        rts
@held:  lda #0
        beq @control
@drums: lda note,x
        asl
        asl
        ldy #NOISE
        bne @sound

; For each voice: joins two channels, and gives the first the CPU's clock.
join_bits:
        .byte $50, 0, 0, 0, $28

; In: X = the channel, which has an effect. Leaves `control` as 0 at its end. Clobbers: A, Y.
advance_effect:
        dec jiffies_left,x
        beq @step
        lda pitch,x
        clc
        adc slide,x
        sta pitch,x
        lda fading,x
        bpl @done
        lda jiffies_left,x
        lsr
        bcs @done
        lda control,x
        and #$0F
        beq @done
        dec control,x
@done:  rts

; `next_step` points at the byte before the step.
@step:  lda next_step,x
        sta step
        clc
        adc #4
        sta next_step,x
        lda next_step+1,x
        sta step+1
        adc #0
        sta next_step+1,x
        ldy #1
        lda (step),y
        sta fading,x
        and #$7F
        sta jiffies_left,x
        beq @control
        iny
        lda (step),y
        sta pitch,x
        iny
        lda (step),y
        sta slide,x
        iny
        lda (step),y
@control:
        sta control,x
        rts
