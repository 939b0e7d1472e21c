; SPDX-License-Identifier: MIT-0
; Keeps the same time on NTSC and PAL. Sounds and pauses are measured in jiffies, which are
; sixtieths of a second: one in each NTSC frame, and six in five PAL frames.
.include "hardware.inc"

.export clock_start, clock_advance_sound, _wait_jiffy, _jiffy_count, _frames_per_second
.import sound_advance, _wait_frame

NTSC_RATE       = 60
PAL_RATE        = 50
LEAST_PAL_COUNT = 143           ; VCOUNT peaks at 130 on NTSC, and at 155 on PAL
PAL_CYCLE       = 5             ; PAL needs one extra jiffy in this many frames

.bss
_frames_per_second: .res 1
_jiffy_count:   .res 1
sound_phase:    .res 1          ; frames since the last extra jiffy, for sound and for waits
wait_phase:     .res 1

.code

; Finds the rate from the frame's length, since some consoles mix a PAL ANTIC with an NTSC GTIA.
; Interrupts must be off. Clobbers: A, X, Y.
clock_start:
        ldy #NTSC_RATE
        ldx #0
@line:  txa
        cmp #LEAST_PAL_COUNT
        bcs @pal
        ldx VCOUNT
        stx _frames_per_second
        cmp _frames_per_second
        bcc @line
        beq @line
        bcs @found
@pal:   ldy #PAL_RATE
@found: sty _frames_per_second
        rts

; Call once a frame. Plays one jiffy of sound, or two in every fifth PAL frame. Clobbers: A, X, Y.
clock_advance_sound:
        ldx #0
        jsr take_extra_jiffy
        bcc :+
        inc sound_phase         ; count this frame too, which take_extra_jiffy did not
        jsr sound_advance
:       jmp sound_advance

; Waits a jiffy, on average. Clobbers: A, X.
_wait_jiffy:
        inc _jiffy_count
        ldx #wait_phase - sound_phase
        jsr take_extra_jiffy
        bcs :+
        jmp _wait_frame
:       rts

; In: X = the phase's offset. Out: carry if an extra jiffy is due; if not, a frame is counted.
; Clobbers: A.
take_extra_jiffy:
        lda #PAL_RATE
        cmp _frames_per_second
        bcc @done
        inc sound_phase,x
        lda sound_phase,x
        cmp #PAL_CYCLE + 1
        bcc @done
        lda #0
        sta sound_phase,x
@done:  rts
