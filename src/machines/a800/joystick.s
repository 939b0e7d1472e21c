; SPDX-License-Identifier: MIT-0
; A computer's joystick and keys, as patches that take the place of the 5200's controller.
.include "machines/a800/hardware.inc"
.include "machines/a5200/runtime/controls.inc"

.import start_computer, read_button

TRIG0   = COMPUTER_GTIA + $10
CONSOL  = COMPUTER_GTIA + $1F
KBCODE  = COMPUTER_POKEY + $09
SKCTL   = COMPUTER_POKEY + $0F
SKSTAT  = COMPUTER_POKEY + $0F

READ_CONSOLE_KEYS  = $08
SCAN_WITH_DEBOUNCE = $03
SKSTAT_KEY         = $04
SKSTAT_SHIFT       = $08
UNSHIFTED          = $3F
ANY_KEY            = $0F

.segment "SETUP"

; Clobbers: A.
start_controls:
        lda #READ_CONSOLE_KEYS
        sta CONSOL
        lda #SCAN_WITH_DEBOUNCE
        sta SKCTL
        lda #KEY_PAUSE          ; Option may still be held, to switch BASIC off
        sta key_down
        jmp start_computer

.segment "PATCHES"

        .addr controls_start
        .byte 3
        jmp start_controls

        .addr controls_scan
        .byte scan_end - scan
        .assert scan_end - scan <= controls_scan_end - controls_scan, lderror, "No room for the patch"

; This is moved, so it may branch but not jump, and finds its tables through this.
.define MOVED(label) controls_scan + (label - scan)

; Once a frame. Clobbers: A, X, Y.
scan:   lda PORTA
        and #$0F
        tax
        lda MOVED {stick_controls},x
        sta held
        ldx TRIG0
        bne :+
        lda #LOWER_BUTTON
        jsr read_button         ; an engine may have this, to make it the other button
        ora held
        sta held
:       lda SKSTAT
        tax
        and #SKSTAT_SHIFT
        bne :+
        lda #TOP_BUTTON
        ora held
        sta held

:       ldy #0                  ; what the key that is down stands for
        txa
        and #SKSTAT_KEY
        bne @buttons
        lda KBCODE
        and #UNSHIFTED
        ldx #keys_end - keys
@find:  dex
        dex
        bmi @buttons
        cmp MOVED {keys},x
        bne @find
        ldy MOVED {keys + 1},x
@buttons:
        tya
        and #LOWER_BUTTON | TOP_BUTTON
        ora held
        sta held
        ora latched
        sta latched

        lda CONSOL
        and #7
        tax
        lda MOVED {console_keys},x
        bne :+
        tya
        and #ANY_KEY
:       cmp key_down
        beq @done
        sta key_down
        tax
        beq @done
        sta _key_pressed
@done:  rts

; PORTA has up, down, left and right from bit 0, each clear if it is pushed.
stick_controls:
        .repeat 16, port
        .byte (~port >> 2 & 3) | (~port & 3) << 2
        .endrepeat

; CONSOL has Start, Select and Option from bit 0, likewise.
console_keys:
        .byte KEY_START, KEY_HASH, KEY_START, KEY_PAUSE, KEY_START, KEY_HASH, KEY_START, 0

keys:   .byte $17, LOWER_BUTTON ; Z
        .byte $16, TOP_BUTTON   ; X
        .byte $21, TOP_BUTTON   ; Space
        .byte $12, KEY_HASH     ; C
        .byte $25, KEY_STAR     ; M
        .byte $0A, KEY_PAUSE    ; P
        .byte $28, KEY_RESET    ; R
        .byte $1C, KEY_RESET    ; Esc
        .byte $0C, KEY_START    ; Return
keys_end:
scan_end:
