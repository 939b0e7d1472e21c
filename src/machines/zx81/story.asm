; SPDX-License-Identifier: MIT-0
; The optional part that shows story screens (machines/text-codes.h). Each one's picture is a whole
; packed screen.

STORY_FRAMES            equ STORY_SECONDS * 55

; Shows what has been drawn. Clobbers: AF, BC, DE, HL.
show_drawing macro
        if defined first_page
        call show_on_both_pages
        endif
        endm

        begin_part story

; Shows each screen that has a cue, and then the game's empty screen if there was any.
; In: DE = the cue. Clobbers: AF, BC, DE, HL.
tell_story:
        ld hl,(stories)
        ld b,0                          ; becomes 1 once a screen has been shown
find_story_screen:
        ld a,(hl)
        or a
        jr z,story_told
        ld c,a
        inc hl
        ld a,(hl)
        inc hl
        xor e
        jr nz,story_screen_judged
        ld a,(hl)
        xor d
story_screen_judged:
        inc hl
        push de
        push hl
        call z,show_story_screen
        pop hl
        pop de
        inc hl
        inc hl
        jr find_story_screen
story_told:
        dec b
        ret nz
await_last_release:
        read_start_key
        jr nz,await_last_release
        ld hl,(game_screen)
        call draw_screen
        show_drawing
        ret

; Shows a screen until the start key is pressed, or for STORY_SECONDS.
; In: C = its page, HL = the address of its picture's address. Out: B = 1. Clobbers: AF, C, DE, HL.
show_story_screen:
        ld a,(hl)
        inc hl
        ld h,(hl)
        ld l,a
        push bc
draw_story_picture:
        call draw_screen
        pop bc
        ld hl,(drawing_page)
        ld de,2 + ZX81_STORY_ROW * SCREEN_STRIDE
        add hl,de
        ex de,hl
        ld a,c
        ld c,0
        call write_page
        show_rows SCREEN_ROWS
        show_drawing
        ld bc,STORY_FRAMES
await_release:
        call count_story_frame
        jr nz,await_release
await_press:
        call count_story_frame
        jr z,await_press
        ld b,1
        ret

; In and out: BC = the frames left. Out: NZ if the start key is held. When none are left, it returns
; from its caller with B = 1. Clobbers: A, DE, HL.
count_story_frame:
        call wait_frame
        dec bc
        ld a,b
        or c
        jr z,story_time_is_up
        read_start_key
        ret
story_time_is_up:
        pop hl
        inc b
        ret

        end_part story
