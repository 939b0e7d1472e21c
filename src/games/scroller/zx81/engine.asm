; SPDX-License-Identifier: MIT-0
; The scroller for a 16K ZX81: its title, lives and score, around the rulebook.
; engine.c fills in the parameters, and appends the definitions and the screens.
;
; A tick's picture is drawn on the hidden page, and shown as the next tick begins. That moment comes
; from FRAMES, so the scrolling is as even with a crowd on the screen as without.

        include "hardware.asm"
        include "counting.asm"
        include "state.asm"

FIRE_KEYS               equ 1           ; for runtime.asm
FIRE_CONTROL            equ 1 << FIRE_BIT
GAME_CONTROLS           equ 1Fh         ; that and the moves

STATUS_ROW              equ 23
SCORE_COLUMN            equ 2
LIVES_COLUMN            equ 16
LEVEL_COLUMN            equ 26

DYING_TICKS             equ 16
LEAVING_TICKS           equ 24
DEAF_MESSAGE_TICKS      equ 20          ; for a player who is still firing
MESSAGE_TICKS           equ 90

; Numbers are in BCD, high byte first, in the order that they are shown.
score                   equ rules_scratch_end   ; 3 bytes
lives                   equ score + 3
level_number            equ lives + 1           ; 2 bytes
levels_left             equ level_number + 2
stage                   equ levels_left + 1     ; word
ready_ticks             equ stage + 2           ; until play goes on; 0 waits for the player
ignored_controls        equ ready_ticks + 1     ; held ever since they started the game
tick_input              equ ignored_controls + 1
tick_count              equ tick_input + 1
drawing_page            equ tick_count + 1      ; word: the hidden display file
message                 equ drawing_page + 2    ; word: the packed line above the field
stale_messages          equ message + 2         ; how many pages still show an older one
stale_statuses          equ stale_messages + 1
ship_lift               equ stale_statuses + 1  ; how far above its place it is drawn
ship_sprite             equ ship_lift + 1
clipped_frame           equ ship_sprite + 1     ; 9 bytes
pace_variables          equ clipped_frame + 9   ; 4 bytes
variables_end           equ pace_variables + 4

        public scroller, scroller_end, score, lives, level_number, tick_input, tick_count
        public level_loaded, level_ready, tick_begins, game_won
        public first_lives, first_level_number, n_levels, skip_title, ticks_per_second
        public first_level, title_screen, game_screen, ready_message, paused_message
        public title_message, cleared_message, game_over_message, ending_message
        public tile_art, sprite_art, shot_art
        public shadow, first_page, second_page, variables_end
        public FIELD_COLUMN, FIELD_ROW, STATUS_ROW, SCORE_COLUMN, LIVES_COLUMN, LEVEL_COLUMN

        org CODE_ADDRESS

        ld sp,RAM_END
        call install_display
        ld hl,first_page
        ld (drawing_page),hl
        call copy_shown_page
        call show_on_both_pages

title:
        ld a,(skip_title)
        dec a
        jr z,new_game
        ld hl,(title_screen)
        call draw_screen
        call show_on_both_pages
wait_for_start:
        call read_controls
        and FIRE_CONTROL
        jr z,wait_for_start

; In: A = the controls that started it.
new_game:
        ld (ignored_controls),a
        ld hl,first_values
        ld de,score
        ld bc,ignored_controls - score
        ldir
        ld hl,(game_screen)
        call draw_screen

next_level:
        call scroller_start_stage
level_loaded:
        ld hl,256 * SPRITE_SHIP
        ld (ship_lift),hl
        call paint_whole_shadow
        call change_status
        ld hl,(ready_message)
        call change_message
        call draw_picture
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
        ld hl,(title_message)
        call change_message
        ld a,c

; In: A = the controls.
play_tick:
        and GAME_CONTROLS
        ld (tick_input),a
tick_begins:
        ld a,(tick_input)
        call scroller_tick
        call add_score
        ld hl,tick_count
        inc (hl)
        call update_shadow
        ld a,(outcome)
        dec a
        jr z,level_won
        jp p,life_lost
        call show_next_picture
        call obey_controls
        jr play_tick

; Pauses or gives up, if that was asked. In and out: A and E as from wait_tick.
; Clobbers: F, BC, D, HL, IY.
obey_controls:
        bit CONTROL_GIVE_UP_BIT,e
        jr nz,life_lost
        bit CONTROL_PAUSE_BIT,e
        ret z
        ld hl,(message)
        push hl
        ld hl,(paused_message)
        call show_message
paused:
        call wait_tick
        bit CONTROL_GIVE_UP_BIT,e
        jr nz,life_lost
        bit CONTROL_PAUSE_BIT,e
        jr z,paused
        pop hl
        call show_message
        call start_pacing
        call wait_tick
        jr obey_controls

life_lost:
        ld sp,RAM_END
        ld hl,(title_message)
        call change_message
        ld a,SPRITE_EXPLOSION
        ld (ship_sprite),a
        ld bc,256 * DYING_TICKS
        call animate_ship
        lose_life
        ld hl,(game_over_message)
        jr z,game_ends
        call scroller_start_life
        jp level_loaded

level_won:
        gain_life
        call change_status
        ld hl,(cleared_message)
        call change_message
        ld bc,256 * LEAVING_TICKS + SHIP_SPEED
        call animate_ship
        ld hl,levels_left
        dec (hl)
        jr z,game_won
        dec hl
        ld bc,2 * 256 + 1
        call add_bcd
        ld de,(stage)
        ld hl,STAGE_SIZE
        add hl,de
        ld a,(hl)
        inc hl
        ld h,(hl)
        ld l,a
        add hl,de
        ld (stage),hl
        jp next_level

game_won:
        ld hl,(ending_message)

; In: HL = the banner.
game_ends:
        push hl
        call change_status
        ld hl,(title_message)
        call change_message
        call draw_picture
        pop hl
        call draw_screen
        call show_on_both_pages
        call start_pacing
        ld b,MESSAGE_TICKS
show_banner:
        call wait_tick
        ld a,b
        cp MESSAGE_TICKS - DEAF_MESSAGE_TICKS
        sbc a,a
        and e
        and FIRE_CONTROL
        jr nz,wait_for_release
        djnz show_banner
wait_for_release:
        call read_controls
        and FIRE_CONTROL
        jr nz,wait_for_release
        jp title

; Shows the end of a life or a stage, after which the game goes on by itself.
; In: B = ticks, C = how far the ship rises in each. Clobbers: AF, BC, DE, HL, IY.
animate_ship:
        push bc
        call show_next_picture
        pop bc
        ld hl,ship_lift
        ld a,(hl)
        add a,c
        ld (hl),a
        djnz animate_ship
        ld a,(ticks_per_second)
        ld (ready_ticks),a
        ret

; Draws the state, and shows it when the next tick is due.
; Out: A and E as from wait_tick. Clobbers: F, BC, D, HL, IY.
show_next_picture:
        call draw_picture
        call wait_tick
        jp flip_pages

; In: HL = the packed line. Clobbers: AF, BC, DE, HL, IY.
show_message:
        call change_message
        call draw_picture
        call wait_frame
        jp flip_pages

; In: HL = the packed line, for the next pictures. Clobbers: A.
change_message:
        ld (message),hl
        ld a,2
        ld (stale_messages),a
        ret

; Adds the last tick's points, which are in units of 50. Clobbers: AF, BC, DE, HL.
add_score:
        ld de,(points)
        ld a,d
        or e
        ret z
        srl d
        rr e
        ld hl,score + 2
        ld bc,3 * 256 + 50h
        call c,add_score_digits
        ex de,hl
        ld de,-100
        ld bc,256 + 0FFh
count_ten_thousands:
        inc c
        add hl,de
        jr c,count_ten_thousands
        sbc hl,de
        ld e,l
        ld hl,score
        call add_score_digits
        ld a,e
        ld c,-10h
count_thousands:
        ld b,a
        ld a,c
        add a,10h
        ld c,a
        ld a,b
        sub 10
        jr nc,count_thousands
        ld a,c
        add a,b
        ld c,a
        ld hl,score + 1
        ld b,2
        call add_score_digits

; Has the next pictures show new numbers. Clobbers: A.
change_status:
        ld a,2
        ld (stale_statuses),a
        ret

; Draws everything on the hidden page. That takes frames, so it watches for taps on the way.
; Clobbers: AF, BC, DE, HL, IY.
draw_picture:
        call watch_controls
        call draw_terrain
        call watch_controls
        call draw_figures
        ld hl,stale_messages
        call count_down
        or a
        ld hl,(message)
        call nz,draw_screen
        ld hl,stale_statuses
        call count_down
        or a
        ret z
        include "status.asm"            ; draw_picture runs on into it

        include "stage.asm"
        include "enemies.asm"
        include "tick.asm"
        include "drawing.asm"
        include "runtime.asm"
        include "pace.asm"
        include "screens.asm"

; Clobbers: AF, DE, HL.
watch_controls:
        note_controls
        ret

; In and clobbers: as add_bcd.
add_score_digits:
        add_to_score
        ret

; The parameter block. A new game copies first_values to the variables from score on.
first_values:           ds 3
first_lives:            db 0
first_level_number:     dw 0
n_levels:               db 0
first_level:            dw 0
                        db 0            ; ready_ticks

skip_title:             db 0
ticks_per_second:       db 0

title_screen:           dw 0
game_screen:            dw 0
ready_message:          dw 0
paused_message:         dw 0
title_message:          dw 0
cleared_message:        dw 0
game_over_message:      dw 0
ending_message:         dw 0

tile_art:               ds N_TILES * TILE_ART_SIZE
sprite_art:             ds N_SPRITES * 2 * FRAME_SIZE
shot_art:               db 0, 0
bullet_art:             db 0, 0

definitions:
