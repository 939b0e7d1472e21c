; SPDX-License-Identifier: MIT-0
; Follows a tune's three voices, and leaves each one's level and periods for sound.s.
; docs/internals/sounds.md gives the format.
.include "sound.inc"

.importzp ptr1

; From machines/tune-codes.h.
CODE_REST       = $C8
CODE_HOLD       = $D0
CODE_RETURN     = $D8
CODE_JUMP       = $DA
CODE_CALL       = $E0
MAX_LEAP        = 12
MAX_CALL_DEPTH  = 4

; Two bytes for each voice, indexed by its channel.
.macro voice_bytes first, second
first = * - MELODY
.ifnblank second
second = first + 1
.endif
        .res 6
.endmacro

.zeropage
voice_codes:    .res 6
next_code = voice_codes - MELODY        ; its high byte is 0 while the voice is idle
phrases:        .res 2                  ; 256 bytes before the tune, which their addresses precede

.bss
        voice_bytes level, fall         ; the level is 16 times the volume
        voice_bytes floor, attack
        voice_bytes note, steps_left    ; in semitones from C2; after this one
        voice_bytes coarse_period, stack_top
        voice_bytes fine_period
stacks:         .res 3 * 2 * MAX_CALL_DEPTH
rate:           .res 2
phase:          .res 2                  ; a step is taken when it overflows
is_step:        .res 1                  ; in its top bit
octave:         .res 1
_tune_holds:    .res 1

.code

; Out: A = 0.
stop_tune:
        lda #0
        sta next_code+1 + MELODY
        sta next_code+1 + MELODY + 2
        sta next_code+1 + BASS
        rts

; In: ptr1 = the tune. Clobbers: A, X, Y.
start_tune:
        inc _tune_holds
        lda ptr1
        sta phrases
        ldx ptr1+1
        dex
        stx phrases+1
        ldy #1
        lda (ptr1),y
        sta rate
        iny
        lda (ptr1),y
        sta rate+1
        lda #$FF
        sta phase
        sta phase+1
        ldx #MELODY
@voice: iny
        lda (ptr1),y
        sta next_code,x
        iny
        lda (ptr1),y
        sta next_code+1,x
        beq @next
        jsr take_code
        sta fall,x
        jsr take_code
        sta floor,x
        jsr take_code
        sta attack,x
        jsr take_code
        sta note,x
        txa
        asl
        asl
        sta stack_top,x
        lda #0
        sta level,x
        sta steps_left,x
@next:  inx
        inx
        cpx #BASS + 2
        bne @voice
        dec _tune_holds
done:   rts

; Once a jiffy. Clobbers: A, X, Y.
advance_tune:
        lda _tune_holds
        bne done
        clc
        lda phase
        adc rate
        sta phase
        lda phase+1
        adc rate+1
        sta phase+1
        ror is_step
        ldx #BASS
@voice: lda next_code+1,x
        beq @next
        lda level,x
        beq @step
        sec
        sbc fall,x
        bcc @floor
        cmp floor,x
        bcs @fallen
@floor: lda floor,x
@fallen:
        sta level,x
@step:  bit is_step
        bpl @next
        dec steps_left,x
        bpl @next
        jsr read_codes
@next:  dex
        dex
        bne @voice
        rts

; In: X = the channel. Out: A = its next code. Clobbers: flags, but for the carry.
take_code:
        lda (next_code,x)
        inc next_code,x
        bne :+
        inc next_code+1,x
:       rts

stack = stacks - 4 * MELODY

; The next four continue read_codes, with Y = the top of the voice's stack.
call_phrase:
        asl
        pha
        lda next_code,x
        sta stack,y
        lda next_code+1,x
        sta stack+1,y
        inc stack_top,x
        inc stack_top,x
        pla
        tay
        lda (phrases),y
        pha
        iny
        lda (phrases),y
        bne go_to_pushed

leave_phrase:
        dec stack_top,x
        dec stack_top,x
        lda stack-2,y
        pha
        lda stack-1,y
        bne go_to_pushed

obey_command:
        ldy stack_top,x
        cmp #CODE_CALL
        bcs call_phrase
        cmp #CODE_RETURN
        beq leave_phrase
        cmp #CODE_JUMP
        beq jump
        bcs end_voice
        jsr take_code
        adc note,x
        sta note,x
        jmp read_codes

end_voice:
        lda #0
        sta next_code+1,x
        rts

jump:   jsr take_code
        pha
        jsr take_code
go_to_pushed:
        sta next_code+1,x
        pla
        sta next_code,x

; Reads on to the voice's next note, rest or hold. In: X = the channel. Clobbers: A, Y.
read_codes:
        jsr take_code
        cmp #CODE_RETURN
        bcs obey_command
        tay
        and #7
        sta steps_left,x
        cpy #CODE_HOLD
        bcs @done
        lda #0
        cpy #CODE_REST
        bcs @level
        tya
        lsr
        lsr
        lsr
        clc
        adc note,x
        sbc #MAX_LEAP - 1       ; the carry is clear
        sta note,x

        ldy #$FF
@divide:
        iny
        sbc #12
        bcs @divide
        sty octave
        tay
        lda low_periods + 12 - 256,y
        sta fine_period,x
        lda high_periods + 12 - 256,y
        sta fine_period+1,x
        lda coarse_periods + 12 - 256,y
        ldy octave
        beq @round
        bne @count
@halve: lsr
@count: dey
        bne @halve
@round: adc #$FF                ; AUDF is the period less 1
        sta coarse_period,x
@fine:  dec octave
        bmi @attack
        lsr fine_period+1,x
        ror fine_period,x
        jmp @fine
@attack:
        lda attack,x
@level: sta level,x
@done:  rts

; The octave from C2 in CPU cycles, and that from C3 in ticks of the 64 kHz clock.
.define FINE_PERIODS 13682, 12914, 12189, 11505, 10859, 10250, 9675, 9132, 8619, 8135, 7679, 7248
low_periods:    .lobytes FINE_PERIODS
high_periods:   .hibytes FINE_PERIODS
coarse_periods: .byte 244, 231, 218, 205, 194, 183, 173, 163, 154, 145, 137, 129
