; SPDX-License-Identifier: MIT-0
; Plays a game's sounds on an AY, which cannot be detected. It runs only while the game is waiting,
; so it costs no speed. It works in BC', DE' and HL', which no game needs then.
;
; The game defines the macro test_for_boss, which clobbers AF, DE and HL, and leaves NZ if a boss
; is there.

MOST_FRAMES             equ 16          ; to catch up on
EXTRA_AT_50HZ           equ 47          ; 256ths of a sixtieth: the ZX81 makes 50.65 frames a second

        begin_part ay

sound_table:            dw 0            ; the linker fills this in: an address for each sound, or 0

heard_frame:            db 0
heard_tick:             db 0
extra_time:             db 0

        include "add-ons/ay-player.asm"

; Stops every sound, and starts the one whose number follows the call. Clobbers: nothing.
play_jingle:
        exx
        pop hl
        ld c,(hl)
        inc hl
        push hl
        push af
        call stop_tune
        rept N_CHANNELS, channel
        ld (channels + channel * CHANNEL_SIZE),a
        endm
        inc a
        ld (is_sounding),a
        ld a,0C9h                       ; ret: the game's events are stale
        jr start_and_return

; Clobbers: nothing.
begin_listening:
        exx
        push af
level_tunes_begin:
        call left_out
        xor a                           ; nop
        ld (heard_tick),a
        ld c,SOUND_READY
start_and_return:
        ld (hear_events),a
        ld a,c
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
        ld a,(is_sounding)
        or a
        jp nz,write_channels
        ret

; In: B = how many.
pass_frames:
        ld a,(MARGIN)
        cp MARGIN_50HZ
        jr nz,pass_frame
        ld hl,extra_time
        ld a,(hl)
        add a,EXTRA_AT_50HZ
        ld (hl),a
        call c,pass_sixtieth
pass_frame:
        call pass_sixtieth
        djnz pass_frames
        ret

; Starts the sounds of the last tick's events.
hear_events:
        ret                             ; a nop while a level is being played
        ld hl,heard_tick
        ld a,(tick_count)
        cp (hl)
        ret z
        ld (hl),a
level_tunes_play:
        call left_out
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
        endif
        ret z

; In: A = a sound's number.
start_sound:
        add a,a
        ld e,a
        ld d,0
        ld hl,(sound_table)
        add hl,de
        jp start_sound_at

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

; Plays each level's tune, or its boss's.
        begin_part level_tunes

; The linker fills this in. An entry is the first level of a run, its tune, and its boss's.
level_tunes_table:      dw 0
level_tune:             db 0            ; its number; 0 before the level's first tick

begin_level_tunes:
        xor a
        ld (level_tune),a

find_level_tunes:
        if defined room
        ld a,(room)
        ld e,a
        ld d,0
        else
        ld hl,(level_number)
        ld d,l
        ld e,h
        endif
        ld hl,(level_tunes_table)
find_level_entry:
        ld a,e
        sub (hl)
        inc hl
        ld a,d
        sbc a,(hl)
        inc hl
        ld c,(hl)
        inc hl
        ld b,(hl)
        inc hl
        jr c,find_level_entry
        ld (found_tunes + 1),bc
        ret

; Starts the level's tune once no other is playing, or at once if it has changed.
play_level_tune:
        if defined room
        call find_level_tunes
        endif
        test_for_boss
found_tunes:
        ld bc,0
        jr z,level_tune_chosen
        ld c,b
level_tune_chosen:
        ld hl,level_tune
        ld a,(hl)
        ld (hl),c
        or a
        jr z,start_unless_busy
        cp c
        call nz,stop_tune
start_unless_busy:
        ld a,(level_tune_is_on)
        rept N_CHANNELS, channel
        ld hl,channels + channel * CHANNEL_SIZE + VOICE_STEPS
        or (hl)
        endm
        ret nz
        ld a,c
        call start_sound
        ld hl,level_tune_is_on
        inc (hl)
        ret

        begin_hooks level_tunes
        hook_call level_tunes_begin, begin_level_tunes
        hook_call level_tunes_play, play_level_tune
        end_part level_tunes
