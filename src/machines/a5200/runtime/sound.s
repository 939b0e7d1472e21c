; SPDX-License-Identifier: MIT-0
; Plays a sound on each of the four channels. A sound is a channel number, steps, and a zero.
; A step is four bytes: its length in jiffies, AUDF, the change in AUDF per jiffy, and AUDC. If
; FADING is added to the length, the volume falls by 1 every two jiffies.
.include "hardware.inc"

.export sound_advance, _sound_play, _sound_stop, _sound_is_playing
.importzp ptr1

N_CHANNELS = 4
STEP_SIZE  = 4
FADING     = $80

.zeropage
step:           .res 2

.bss
; Indexed by twice the channel, like the registers.
next_step:      .res 2 * N_CHANNELS
tone:           .res 2 * N_CHANNELS
timing:         .res 2 * N_CHANNELS
change:         .res 2 * N_CHANNELS
pitch       = tone
control     = tone + 1
frames_left = timing            ; 0 while the channel is idle
slide       = change
fading      = change + 1

.code

; Starts a sound, cutting off any other on its channel. In: AX = the sound. Clobbers: A, X, Y, ptr1.
_sound_play:
        sta ptr1
        stx ptr1+1
        ldy #0
        lda (ptr1),y
        asl
        tax
        tya
        sta frames_left,x       ; so that the interrupt does not read a half-written pointer
        lda ptr1
        adc #1
        sta next_step,x
        lda ptr1+1
        adc #0
        sta next_step+1,x
        inc frames_left,x
        rts

; Silences every channel. Clobbers: A, X.
_sound_stop:
        lda #0
        ldx #2 * N_CHANNELS - 1
:       sta timing,x
        dex
        bpl :-
        rts

; In: A = the channel. Out: A = 0 if it is idle, X = 0.
_sound_is_playing:
        asl
        tax
        lda frames_left,x
        ldx #0
        rts

; Once a jiffy. Clobbers: A, X, Y.
sound_advance:
        ldx #2 * (N_CHANNELS - 1)
@channel:
        lda frames_left,x
        beq @write
        jsr advance_channel
        lda pitch,x
        sta AUDF1,x
        lda control,x
@write: sta AUDC1,x
        dex
        dex
        bpl @channel
        rts

; In: X = twice the channel, which must be playing. Clobbers: A, Y.
advance_channel:
        dec frames_left,x
        beq begin_step
        lda pitch,x
        clc
        adc slide,x
        sta pitch,x
        lda fading,x
        bpl @done
        lda frames_left,x
        lsr
        bcs @done
        lda control,x
        and #$0F
        beq @done
        dec control,x
@done:  rts

; In: X = twice the channel. Clobbers: A, Y.
begin_step:
        lda next_step,x
        sta step
        clc
        adc #STEP_SIZE
        sta next_step,x
        lda next_step+1,x
        sta step+1
        adc #0
        sta next_step+1,x
        ldy #0
        lda (step),y
        sta fading,x
        and #<~FADING
        sta frames_left,x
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
