; SPDX-License-Identifier: MIT-0
; A cartridge that plays one sound, for the editor (play/listening.c).
.include "hardware.inc"

.export _settings, left_out: abs := 0       ; cartridge.cfg asks for the second
.import sound_advance, _play_sound

POKEY_RUNNING = 2

.segment "STARTUP"
        sei
        cld
        lda #0
        sta NMIEN
        sta DMACTL
        tax
@clear: sta $00,x
        sta $0200,x
        sta POKEY,x
        inx
        bne @clear
        ldx #POKEY_RUNNING
        stx SKCTL
        jsr _play_sound
@frame: jsr sound_advance
:       lda VCOUNT
        beq :-
:       lda VCOUNT
        bne :-
        beq @frame

.rodata
_settings = * - 6
        .word * + 2
        .word 0                 ; the editor puts the sound's address here
