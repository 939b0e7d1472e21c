; SPDX-License-Identifier: MIT-0
; The first controller, polled once a frame.
.include "controls.inc"
.include "hardware.inc"

.export _controls_take, _key_take

POWER_AND_FIRST_KEYPAD = $04
SCAN_WITHOUT_DEBOUNCE  = $02    ; debounce would hide every key
IRQ_KEY         = $40
SKSTAT_KEY      = $04
SKSTAT_TOP      = $08
TO_LOW          = 1
TO_HIGH         = 2

; A stick is only guaranteed a range of 160 within 1-228, so it rests within 34 of CENTRE and can
; reach at least 46 from CENTRE. There is no calibration: a stick held part of the way over reads
; like another stick at rest, and a wrong guess would make the hero walk by himself.
CENTRE          = 114
PUSH_DISTANCE   = 44
HOLD_DISTANCE   = 40            ; hysteresis, so that jitter does not end a push
SETTLING_FRAMES = 2             ; the first pot readings are cut short, or made without power
RELEASE_FRAMES  = 3             ; frames with no report before a key counts as released

.bss
held:           .res 1
latched:        .res 1
settling:       .res 1
direction:      .res 2          ; for each axis
key_down:       .res 1
key_timer:      .res 1
_key_pressed:   .res 1

.rodata
_start_buttons: .byte LOWER_BUTTON

.code

; Clobbers: A.
controls_start:
        lda #POWER_AND_FIRST_KEYPAD
        sta CONSOL
        lda #SCAN_WITHOUT_DEBOUNCE
        sta SKCTL
        lda #IRQ_KEY
        sta IRQEN
        lda #SETTLING_FRAMES
        sta settling
        rts

; Once a frame. Clobbers: A, X, Y.
controls_scan:
        lda settling
        beq @stick
        dec settling
        bpl @buttons
@stick: ldx #1
        jsr read_axis
        dex
        jsr read_axis
@buttons:
        sta POTGO
        lda direction+1
        asl
        asl
        ora direction
        tax
        lda TRIG0
        lsr
        txa
        bcs :+
        ora #LOWER_BUTTON
:       sta held
        lda SKSTAT
        and #SKSTAT_TOP
        bne :+
        lda #TOP_BUTTON
        ora held
        sta held
:       lda held
        ora latched
        sta latched
        ; falls through

; POKEY reports a held key again and again, so only the first report after a gap is a press.
; Clobbers: A, X.
scan_keypad:
        bit IRQST
        bvc @reported
        lda key_timer
        beq @done
        lda SKSTAT
        and #SKSTAT_KEY
        beq @done
        dec key_timer
        rts
@reported:
        lda #0
        sta IRQEN
        lda #IRQ_KEY
        sta IRQEN
        lda KBCODE
        lsr
        and #$0F
        ldx key_timer
        beq @press
        cmp key_down
        beq @hold
@press: sta key_down
        sta _key_pressed
@hold:  lda #RELEASE_FRAMES
        sta key_timer
@done:  rts

; Sets an axis's direction. In: X = the axis. Clobbers: A, Y.
read_axis:
        lda POT0,x
        ldy #TO_HIGH
        sec
        sbc #CENTRE
        bcs :+
        ldy #TO_LOW
        eor #$FF
        adc #1
:       cmp #PUSH_DISTANCE
        bcs @pushed
        cmp #HOLD_DISTANCE
        bcs @between
        ldy #0
@between:
        tya
        and direction,x
        tay
@pushed:
        tya
        sta direction,x
        rts
controls_scan_end:

; Out: A = every direction and button held since the last call, X = 0.
_controls_take:
        ldx #0
        lda latched
        stx latched
        ora held
        rts

; Out: A = the key pressed since the last call, or 0; X = 0.
_key_take:
        ldx #0
        lda _key_pressed
        beq :+
        stx _key_pressed
:       rts
