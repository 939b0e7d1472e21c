; SPDX-License-Identifier: MIT-0
; The entry point, title, lives and pause of a game that draws on a hidden display file.
; Include it at CODE_ADDRESS, after hardware.asm, layout.asm, counting.asm, flow.asm and pages.asm.
;
; A tick's picture is drawn on the hidden display file, or "page", and shown as the next tick
; begins. FRAMES times the swap, so movement is even however many sprites there are.
;
; The game defines `lives`, and these, which may clobber everything:
;   start_game    jumped to from the title; goes on to begin_life
;   play_tick     jumped to with tick_input set; goes on to next_tick, life_lost or game_won
;   show_death    called when a life is lost
;   start_life    jumped to if a life is left; goes on to begin_life
;   draw_picture  called to draw the state on the hidden page; ends with draw_captions
;   draw_status   called by draw_captions

BANNER_TICKS            equ 90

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

        public level_ready, tick_begins, game_won, tick_input, tick_count, first_page, second_page

        ld sp,STACK_TOP
stack_is_set:
        call install_display
        ld hl,first_page
        ld (drawing_page),hl
        call copy_shown_page
        call show_on_both_pages
title:
        ld a,(skip_title)
        dec a
        jr z,title_passed
title_is_due:
        ld hl,(title_screen)
draw_title:
        call show_screen
poll_for_start:
        read_start_key
        jr z,poll_for_start
title_passed:
        ld h,a
        ld l,0
        ld (ready_ticks),hl             ; and ignored_controls
        jp start_game

begin_life:
        call change_status
        ld hl,(ready_message)
        call change_message
        call draw_picture
        show_rows PLAYING_ROWS
        call show_on_both_pages
level_ready:
        call start_pacing
        xor a
        ld (tick_count),a
get_ready:
        call wait_tick
        call obey_controls
        ld c,a
        ld hl,ready_ticks
        ld a,(hl)
        or a
        jr z,wait_for_move
        dec (hl)
        jr nz,get_ready
        jr start_playing
wait_for_move:
        ld hl,ignored_controls
        ld a,c
        and (hl)
        ld (hl),a
        xor c
        and GAME_CONTROLS
        jr z,get_ready
start_playing:
        call clear_message
        ld a,c
        jr begin_tick

next_tick:
        call show_next_picture

; In: A and E as from wait_tick.
tick_is_due:
        call obey_controls
begin_tick:
        and GAME_CONTROLS
        ld (tick_input),a
tick_begins:
        jp play_tick

; Handles the pause and give-up keys. In and out: A and E as from wait_tick.
; Clobbers: what draw_picture does.
obey_controls:
        bit CONTROL_GIVE_UP_BIT,e
        jr nz,life_lost
        bit CONTROL_PAUSE_BIT,e
        ret z
        ld hl,(message)
        push hl
        ld hl,(paused_message)
        call show_message
        wait_while_paused life_lost
        pop hl
        call show_message
        call start_pacing
        call wait_tick
        jr obey_controls

life_lost:
        ld sp,STACK_TOP
        call clear_message
        call show_death
        call go_on_unasked
        lose_life
        jp nz,start_life
game_lost:
        ld hl,(game_over_message)
        jr game_ends
game_won:
        ld hl,(ending_message)
game_ends:
        push hl
        call change_status
        call clear_message
        call draw_picture
        pop hl
        call show_screen
        if defined PASSWORDS
        call hold_password
        endif
        wait_at_banner BANNER_TICKS
        show_rows SCREEN_ROWS
        ld de,CUE_ENDING
        ld a,(lives)
        or a
        call nz,tell_story
game_is_over:
        jp title

; Makes the next begin_life start after one second, without waiting for a key. Clobbers: A.
go_on_unasked:
        ld a,(ticks_per_second)
        ld (ready_ticks),a
        ret

; Draws the state, and shows it when the next tick is due.
; Out: A and E as from wait_tick. Clobbers: what draw_picture does.
show_next_picture:
        call draw_picture
picture_drawn:
        call wait_tick
        jr flip_pages

; In: HL = the message, as a packed screen. Clobbers: what draw_picture does.
show_message:
        call change_message
        call draw_picture
        call wait_frame

; Shows the hidden page. The display reads D_FILE once a frame and cannot interrupt the store, so
; each frame is wholly of one page. Clobbers: F, HL.
flip_pages:
        ld hl,(drawing_page)
        ld (D_FILE),hl
        bit PAGE_BIT,h
        ld h,high first_page
        jr nz,pages_flipped
        ld h,high second_page
pages_flipped:
        ld (drawing_page),hl
        ret

; In: HL = a packed screen, to draw first.
show_screen:
        call draw_screen

; Shows the hidden page from the next frame on, and makes the other one the same.
; All three clobber: AF, BC, DE, HL.
show_on_both_pages:
        call wait_frame
        call flip_pages
copy_shown_page:
        ld hl,(D_FILE)
        ld de,(drawing_page)
        ld bc,PAGE_SIZE
        ldir
        ret

; Clobbers: A, HL.
clear_message:
        ld hl,(title_message)

; Marks the message for redrawing on both pages. In: HL = the new message, packed. Clobbers: A.
change_message:
        ld (message),hl
        ld a,2
        ld (stale_messages),a
        ret

; Marks the status row for redrawing on both pages. Clobbers: A.
change_status:
        ld a,2
        ld (stale_statuses),a
        ret

; Brings the hidden page's message and status up to date. Clobbers: AF, BC, DE, HL.
draw_captions:
        ld hl,stale_messages
        call count_down
        ld hl,(message)
        call nz,draw_screen
        ld hl,stale_statuses
        call count_down
        ret z
        jp draw_status

; Takes one from the byte at HL, unless it is 0. Out: A = what it was, and Z set if that is 0.
count_down:
        ld a,(hl)
        or a
        ret z
        dec (hl)
        or a
        ret
