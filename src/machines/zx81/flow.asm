; SPDX-License-Identifier: MIT-0
; Macros for the keys, title, pause and last banner that every game has. No code.
; The game includes settings.asm. One that defines FIRE_KEYS starts with any of those, not just 0.

FIRE_CONTROL            equ 10h
DEAF_BANNER_TICKS       equ 20          ; for a player who is still firing

; Remembers taps for the next wait_tick. Clobbers: AF, DE, HL.
note_controls macro
        call read_controls
        ld hl,keys_held
        ld e,(hl)
        ld (hl),a
        or e
        xor e
        inc hl
        or (hl)
        ld (hl),a
        endm

; Out: Z set unless a key that starts the game is held. Clobbers: as read_controls.
read_start_key macro
        call read_controls
        if defined FIRE_KEYS
        and FIRE_CONTROL
        else
        bit CONTROL_START_BIT,d
        endif
        endm

; Shows the title until the game is started, unless skip_title is set.
; Out: with FIRE_KEYS, A = the controls that started it. Clobbers: F, BC, DE, HL.
pass_title macro
        local wait_for_start, title_passed
        ld a,(skip_title)
        dec a
        jr z,title_passed
        ld hl,(title_screen)
        call draw_screen
        if defined PAGE_BIT
        call show_on_both_pages
        endif
wait_for_start:
        read_start_key
        jr z,wait_for_start
title_passed:
        endm

; Copies first_values to the variables from `first` up to `limit`, and draws the game's screen.
; Clobbers: AF, BC, DE, HL.
set_up_game macro first, limit
        ld hl,first_values
        ld de,first
        ld bc,limit - first
        ldir
        ld hl,(game_screen)
        call draw_screen
        endm

; Goes on when the pause key is tapped, or jumps to `given_up`. Clobbers: AF, DE, HL.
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
