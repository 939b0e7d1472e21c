; SPDX-License-Identifier: MIT-0
; Plays a tune, and effects over it, on an AY. docs/internals/sounds.md gives the formats.
; Every routine clobbers AF, BC, DE and HL, unless it says otherwise.

PORT_AY_REGISTER        equ 0CFh
PORT_AY_VALUE           equ 0Fh
AY_NOISE_PERIOD         equ 6
AY_MIXER                equ 7
AY_VOLUMES              equ 8

; From machines/tune-codes.h.
CODE_REST               equ 0C8h
CODE_HOLD               equ 0D0h
CODE_RETURN             equ 0D8h
CODE_JUMP               equ 0DAh
CODE_CALL               equ 0E0h
MAX_LEAP                equ 12
CALLS_SIZE              equ 2 * 4

FADING                  equ 80h         ; in an effect's step's length
NOISE_BIT               equ 3           ; of a sound word's high byte, which has the volume on top
STEP_SIZE               equ 4
JUST_STARTED            equ 2

; A channel begins with its effect's step, which has a length of 0 if there is none, and the next
; step's address. Then comes its voice.
VOICE_LEVEL             equ STEP_SIZE + 2       ; 16 times the volume
VOICE_FALL              equ VOICE_LEVEL + 1     ; then the floor, the attack and the note
VOICE_PERIOD            equ VOICE_FALL + 4
VOICE_STEPS             equ VOICE_PERIOD + 2    ; those left; 0 while the voice is idle
VOICE_CODE              equ VOICE_STEPS + 1     ; the next one's address, then those to return to
CHANNEL_SIZE            equ VOICE_CODE + 2 + CALLS_SIZE
N_CHANNELS              equ 3

channels:               ds N_CHANNELS * CHANNEL_SIZE
is_sounding:            db 0            ; 1, or JUST_STARTED if the chip has not been told yet
level_tune_is_on:       db 0            ; 0 once another tune has been started

; The chip's volumes are logarithmic.
ay_volumes:             db 0, 7, 9, 10, 11, 12, 12, 13, 13, 13, 14, 14, 14, 15, 15, 15

; The octave from C1.
                        dw 3106, 2931, 2767, 2611, 2465, 2327, 2196, 2073, 1956, 1847, 1743, 1645
periods_end:

; Out: A = 0. Clobbers: F.
stop_tune:
        xor a
        rept N_CHANNELS, channel
        ld (channels + channel * CHANNEL_SIZE + VOICE_STEPS),a
        endm
        ld (level_tune_is_on),a
        ret

; In: HL = an entry in the table of sounds.
start_sound_at:
        ld a,(hl)
        inc hl
        ld h,(hl)
        ld l,a
        or h
        ret z
        ld a,JUST_STARTED
        ld (is_sounding),a
        ld c,(hl)
        ld b,0
        bit 7,c
        jr nz,start_tune
        inc hl
        ex de,hl
        ld hl,channels
        add hl,bc

; In: HL = a channel, DE = its effect's step.
load_step:
        ex de,hl
        ld bc,STEP_SIZE
        ldir
        ex de,hl
        ld (hl),e
        inc hl
        ld (hl),d
        ret

; In: HL = the tune, B = 0.
start_tune:
        call stop_tune
        ld (tune_address + 1),hl
        ld c,a
        ld (tune_phase + 1),bc
        inc hl
        ld de,tune_rate + 1
        ldi
        ldi
        ld de,channels + VOICE_LEVEL
        ld b,N_CHANNELS
start_voice:
        push bc
        push de
        ld c,(hl)
        inc hl
        ld a,(hl)
        inc hl
        push hl
        ld h,a
        ld l,c
        or a
        call nz,load_voice
        pop de
        pop hl
        ld bc,CHANNEL_SIZE
        add hl,bc
        ex de,hl
        pop bc
        djnz start_voice
        ret

; In: HL = a packed voice, DE = its VOICE_LEVEL.
load_voice:
        xor a
        ld (de),a
        inc de
        ld bc,VOICE_PERIOD - VOICE_FALL
        ldir
        ex de,hl
        ld c,VOICE_CODE - VOICE_PERIOD
        add hl,bc
        jr go_to_code

; Moves the effects and the tune on by a sixtieth of a second. Keeps B.
pass_sixtieth:
        push bc
        rept N_CHANNELS, channel
        ld hl,channels + channel * CHANNEL_SIZE
        call advance_channel
        endm
tune_phase:
        ld hl,0                         ; a step is taken when it overflows
tune_rate:
        ld de,0
        add hl,de
        ld (tune_phase + 1),hl
        call c,step_voices
        pop bc
        ret

step_voices:
        rept N_CHANNELS - 1, channel
        ld hl,channels + channel * CHANNEL_SIZE + VOICE_STEPS
        call step_voice
        endm
        ld hl,channels + (N_CHANNELS - 1) * CHANNEL_SIZE + VOICE_STEPS

; In: HL = its VOICE_STEPS.
step_voice:
        ld a,(hl)
        or a
        ret z
        dec (hl)
        ret nz
        inc hl
        jr read_codes

; The next four continue read_codes, with A = the code and DE = the address after it.
obey_command:
        ld bc,CALLS_SIZE
        jr z,leave_phrase
        cp CODE_CALL
        jr nc,call_phrase
        cp CODE_JUMP
        jr z,read_address
        jr nc,end_voice
        ld a,(de)
        inc de
        push hl
        ld bc,VOICE_PERIOD - 1 - VOICE_CODE
        add hl,bc
        add a,(hl)
        ld (hl),a
        pop hl
        jr go_to_code

end_voice:
        dec hl
        ld (hl),b
        ret

leave_phrase:
        push hl
        ld d,h
        ld e,l
        inc hl
        inc hl
        ldir
        pop hl
        jr read_codes

call_phrase:
        push hl
        add hl,bc
        ld d,h
        ld e,l
        inc de
        dec hl
        lddr
        add a,a
        ld c,a
        dec b
tune_address:
        ld hl,0                         ; the phrases' addresses come before it
        add hl,bc
        ex de,hl
        pop hl
read_address:
        ld a,(de)
        ld c,a
        inc de
        ld a,(de)
        ld d,a
        ld e,c
go_to_code:
        ld (hl),e
        inc hl
        ld (hl),d
        dec hl

; Reads on to a voice's next note, rest or hold. In: HL = its VOICE_CODE.
read_codes:
        ld e,(hl)
        inc hl
        ld d,(hl)
        ld a,(de)
        inc de
        ld (hl),d
        dec hl
        ld (hl),e
        cp CODE_RETURN
        jr nc,obey_command
        ld d,a
        and 7
        inc a
        dec hl
        ld (hl),a
        ld a,d
        cp CODE_HOLD
        ret nc
        ld bc,VOICE_LEVEL - VOICE_STEPS
        add hl,bc
        ld (hl),0
        cp CODE_REST
        ret nc
        rept 3
        rrca
        endm
        and 1Fh
        ld d,h
        ld e,l
        inc hl
        ld b,(hl)                       ; the fall
        inc hl
        inc hl
        ldi                             ; from the attack; C is not 0, so B is kept
        add a,(hl)
        sub MAX_LEAP
        ld (hl),a
        inc hl
        rr b
        jr c,strike_drum
        ld b,0
find_octave:
        inc b
        sub 12
        jr nc,find_octave
        push hl
        add a,a
        ld e,a
        ld d,-1
        ld hl,periods_end
        add hl,de
        ld e,(hl)
        inc hl
        ld d,(hl)
        pop hl
halve_period:
        srl d
        rr e
        djnz halve_period
        jr nc,store_period
        inc de
        jr store_period
strike_drum:
        rept 4
        add a,a
        endm
        ld e,a
        ld d,1 shl NOISE_BIT
store_period:
        ld (hl),e
        inc hl
        ld (hl),d
        ret

; Lets the voice's level fall, and moves the effect on. In: HL = the channel.
advance_channel:
        push hl
        ld bc,VOICE_LEVEL
        add hl,bc
        ld a,(hl)
        or a
        jr z,level_fallen
        inc hl
        sub (hl)
        inc hl
        jr c,level_at_floor
        cp (hl)
        jr nc,level_falls
level_at_floor:
        ld a,(hl)
level_falls:
        dec hl
        dec hl
        ld (hl),a
level_fallen:
        pop hl
        ld a,(hl)
        and FADING - 1
        ret z
        dec (hl)
        dec a
        jr z,load_next_step
        ld c,(hl)
        inc hl
        ld e,(hl)
        inc hl
        ld d,(hl)
        inc hl
        ld a,(hl)
        or a
        jp p,slide_period
        dec d
slide_period:
        add a,e
        ld e,a
        adc a,d
        sub e
        ld d,a
        ld a,c
        and FADING + 1
        cp FADING
        jr nz,step_changed
        ld a,d
        sub 10h
        jr c,step_changed
        ld d,a
step_changed:
        dec hl
        ld (hl),d
        dec hl
        ld (hl),e
        ret
load_next_step:
        push hl
        ld c,STEP_SIZE
        add hl,bc
        ld e,(hl)
        inc hl
        ld d,(hl)
        pop hl
        jp load_step

; Tells the chip what each channel is playing, and clears is_sounding if that is nothing.
write_channels:
        xor a
        ld (is_sounding),a
        ld hl,channels
        ld de,N_CHANNELS - 1            ; D gathers the mixer's bits, which are 0 for on
write_channel:
        push hl
        ld a,(hl)
        and FADING - 1
        jr nz,read_word
        ld bc,VOICE_LEVEL
        add hl,bc
        ld a,(hl)
        and 0F0h
        ld c,VOICE_STEPS - VOICE_LEVEL
        add hl,bc
        inc (hl)
        dec (hl)
        jr z,channel_read               ; B is 0, and so is the volume
        dec hl
        or (hl)
        ld b,a
        dec hl
        ld c,(hl)
        jr channel_sounds
read_word:
        inc hl
        ld c,(hl)
        inc hl
        ld b,(hl)
channel_sounds:
        ld a,1
        ld (is_sounding),a
channel_read:
        call write_word
        pop hl
        ld c,CHANNEL_SIZE
        add hl,bc
        dec e
        jp p,write_channel
        ld a,AY_MIXER
        ld c,d

; In: A = a register, C = its value. Clobbers: A.
write_ay:
        out (PORT_AY_REGISTER),a
        ld a,c
        out (PORT_AY_VALUE),a
        ret

; In: BC = a sound word, E = the chip's channel, D = the mixer's bits so far. Out: D, B = 0. Keeps E.
write_word:
        sla d
        bit NOISE_BIT,b
        jr z,write_tone
        inc d
        rept 3
        srl c
        endm
        ld a,AY_NOISE_PERIOD
        jr write_pitch
write_tone:
        set 3,d
        ld a,e
        add a,a
        call write_ay
        ld a,b
        and 7
        ld c,a
        ld a,e
        scf
        rla
write_pitch:
        call write_ay
        ld c,b
        rept 4
        srl c
        endm
        ld b,0
        ld hl,ay_volumes
        add hl,bc
        ld c,(hl)
        ld a,AY_VOLUMES
        add a,e
        jr write_ay
