; SPDX-License-Identifier: MIT-0
; Plays sounds on an AY, which cannot be detected. It runs only while the game is waiting, so it
; costs no speed. It works in BC', DE' and HL', which no game needs then.
;
; A sound is one or two voices and then NO_VOICE. A voice is its channel's offset, steps, and a zero.
; A step is four bytes: its length in sixtieths of a second, to which FADING may be added; a word
; with the period in bits 0 to 9, NOISE_BIT, and the volume in the top four; and the period's change
; in each sixtieth. For noise, the period is eight times the chip's.

PORT_AY_REGISTER        equ 0CFh
PORT_AY_VALUE           equ 0Fh
AY_NOISE_PERIOD         equ 6
AY_MIXER                equ 7
AY_VOLUMES              equ 8

NO_VOICE                equ 0FFh
FADING                  equ 80h
NOISE_BIT               equ 3           ; of the word's high byte
STEP_SIZE               equ 4
JUST_STARTED            equ 2
N_CHANNELS              equ 3
CHANNEL_SIZE            equ STEP_SIZE + 2       ; the step that is playing, and the next one's address
MOST_FRAMES             equ 12          ; to catch up on

        begin_part ay

sound_table:            dw 0            ; the linker fills this in: an address for each sound, or 0

channels:               ds N_CHANNELS * CHANNEL_SIZE
is_sounding:            db 0            ; 1, or JUST_STARTED if the chip has not been told yet
is_deaf:                db 1            ; the game's events are stale
heard_frame:            db 0
heard_tick:             db 0
frames_to_extra:        db 1            ; at 50 Hz, every fifth frame counts twice

; The chip's volumes are logarithmic.
ay_volumes:             db 0, 7, 9, 10, 11, 12, 12, 13, 13, 13, 14, 14, 14, 15, 15, 15

; Stops every sound, and starts the one whose number follows the call. Clobbers: nothing.
play_jingle:
        exx
        pop hl
        push af
        ld a,1
        ld (is_deaf),a
        ld (is_sounding),a
        xor a
        rept N_CHANNELS, channel
        ld (channels + channel * CHANNEL_SIZE),a
        endm
        ld c,(hl)
        inc hl
        pop af
        push hl
        push af
        ld a,c
        jr start_and_return

; Clobbers: nothing.
begin_listening:
        exx
        push af
        xor a
        ld (is_deaf),a
        ld (heard_tick),a
        ld a,SOUND_READY
start_and_return:
        call start_sound
        jr sound_returns

; Catches up with the frames that have passed. Clobbers: nothing.
play_sounds:
        exx
        push af
        ld hl,heard_frame
        ld a,(FRAMES)
        ld b,a
        ld a,(hl)
        ld (hl),b
        sub b
        call nz,play_frames
sound_returns:
        pop af
        exx
        ret

; The routines from here on clobber AF, BC, DE and HL.

; In: A = a sound's number.
start_sound:
        add a,a
        ld e,a
        ld d,0
        ld hl,(sound_table)
        add hl,de
        ld a,(hl)
        inc hl
        ld h,(hl)
        ld l,a
        or h
        ret z
        ld a,JUST_STARTED
        ld (is_sounding),a
start_voice:
        ld a,(hl)
        cp NO_VOICE
        ret z
        inc hl
        ex de,hl
        ld hl,channels
        ld c,a
        ld b,0
        add hl,bc
        push de
        call load_step
        pop hl
        ld c,STEP_SIZE
        xor a
skip_step:
        add hl,bc
        cp (hl)
        jr nz,skip_step
        inc hl
        jr start_voice

; Starts the sounds of the last tick's events.
hear_events:
        ld a,(is_deaf)
        or a
        ret nz
        ld hl,heard_tick
        ld a,(tick_count)
        cp (hl)
        ret z
        ld (hl),a
        ld a,(events)
        ld c,FIRST_EVENT_SOUND
hear_event:
        srl a
        push af
        push bc
        ld a,c
        call c,start_sound
        pop bc
        inc c
        pop af
        jr nz,hear_event
        if defined sound
        ld a,(sound)
        or a
        jr nz,start_sound
        endif
        ret

; In: A = how many.
play_frames:
        cp MOST_FRAMES
        jr c,frames_limited
        ld a,MOST_FRAMES
frames_limited:
        ld b,a
        ld a,(is_sounding)
        dec a
        call z,pass_frames
        call hear_events
        ld hl,is_sounding
        ld a,(hl)
        or a
        ret z
        ld (hl),0
        ld hl,channels + (N_CHANNELS - 1) * CHANNEL_SIZE
        ld de,N_CHANNELS - 1            ; D gathers the mixer's bits, which are 0 for on
write_channel:
        ld bc,0
        ld a,(hl)
        and FADING - 1
        jr z,channel_read
        ld a,1
        ld (is_sounding),a
        inc hl
        ld c,(hl)
        inc hl
        ld b,(hl)
        dec hl
        dec hl
channel_read:
        push hl
        call write_step
        pop hl
        ld bc,-CHANNEL_SIZE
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

; In: BC = a step's word, E = its channel, D = the mixer's bits so far. Out: D. Keeps E.
write_step:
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
        and 3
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

; In: B = how many.
pass_frames:
        ld a,(MARGIN)
        cp MARGIN_50HZ
        jr nz,pass_frame
        ld hl,frames_to_extra
        dec (hl)
        jr nz,pass_frame
        ld (hl),5
        call pass_sixtieth
pass_frame:
        call pass_sixtieth
        djnz pass_frames
        ret

; Keeps B.
pass_sixtieth:
        push bc
        rept N_CHANNELS, channel
        ld hl,channels + channel * CHANNEL_SIZE
        call advance_channel
        endm
        pop bc
        ret

; In: HL = the channel.
advance_channel:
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
        ld bc,STEP_SIZE
        add hl,bc
        ld e,(hl)
        inc hl
        ld d,(hl)
        pop hl

; In: HL = a channel, DE = the step. Out: B = 0.
load_step:
        ex de,hl
        ld bc,STEP_SIZE
        ldir
        ex de,hl
        ld (hl),e
        inc hl
        ld (hl),d
        ret

        begin_hooks ay
        hook_before wait_frame, play_sounds
        hook_call tick_is_not_due, play_sounds
        hook_before poll_for_start, play_sounds
        hook_before level_ready, begin_listening
        hook_with title_is_due, play_jingle, SOUND_TITLE
        hook_with start_game, play_jingle, SOUND_MUSIC_ON       ; which is silence here
        hook_with life_lost, play_jingle, SOUND_DEATH
        hook_with level_beaten, play_jingle, SOUND_WIN
        hook_with game_lost, play_jingle, SOUND_GAME_OVER
        hook_with game_won, play_jingle, SOUND_ENDING
        end_part ay
