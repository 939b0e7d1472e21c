; SPDX-License-Identifier: MIT-0
; Macros for the keys, pause and last banner that every game has. No code.
; The game includes settings.asm. One that defines FIRE_KEYS starts with any of those, not just 0.

FIRE_CONTROL            equ 10h
DEAF_BANNER_TICKS       equ 20          ; fire cannot skip a banner for this long

; Out: Z set unless a key that starts the game is held. Clobbers: as read_controls.
read_start_key macro
        call read_controls
        if defined FIRE_KEYS
        and GAME_CONTROLS & 0F0h
        else
        bit CONTROL_START_BIT,d
        endif
        endm

; A game that defines PLAYING_ROWS shows only that many during play. The program runs while no row
; is being shown, so each one less gives it 7% more time at 50 Hz, and 13% at 60 Hz. Clobbers: A.
show_rows macro count
        if defined PLAYING_ROWS
        ld a,count + 1
        ld (display_rows + 2),a
        endif
        endm

; Waits for the pause key, or jumps to `given_up` on the give-up key. Clobbers: AF, DE, HL.
wait_while_paused macro given_up
        local paused
paused:
        call wait_tick
        bit CONTROL_GIVE_UP_BIT,e
        jr nz,given_up
        bit CONTROL_PAUSE_BIT,e
        jr z,paused
        endm

; Leaves a banner up for so many ticks, or until a start key is pressed and let go.
; Clobbers: AF, B, DE, HL.
wait_at_banner macro ticks
        local waiting, wait_for_release
        call start_pacing
        ld b,ticks
waiting:
        call wait_tick
        if defined FIRE_KEYS
        ld a,b
        cp ticks - DEAF_BANNER_TICKS
        sbc a,a
        and e
        and FIRE_CONTROL
        else
        bit CONTROL_START_BIT,d
        endif
        jr nz,wait_for_release
        djnz waiting
wait_for_release:
        read_start_key
        jr nz,wait_for_release
        endm
