; SPDX-License-Identifier: MIT-0
; The scroller for a 16K ZX81: its title, lives and score, around the rulebook.
; engine.c fills in the parameters, and appends the definitions and the screens. The build in
; deep/ defines DEEP, for the rules of deep.h.

        if defined DEEP
ITEM_KEYS               equ 1           ; for the bomb
STICK_DOES_BOTH         equ 1           ; a joystick has only one button
PLAYING_ROWS            equ 23
STATUS_ROW              equ 22
        else
STATUS_ROW              equ 23
        endif

        include "hardware.asm"
        include "layout.asm"
        include "rules.asm"
        include "counting.asm"
        include "flow.asm"
        include "pages.asm"
        include "state.asm"

DYING_TICKS             equ 16
LEAVING_TICKS           equ 24

        public scroller, score, lives, level_number, level_loaded
        public first_lives, first_level_number, n_levels, first_level, cleared_message
        public tile_art, sprite_art, shot_art, art_end, shadow
        public FIELD_COLUMN, FIELD_ROW, STATUS_ROW

        org CODE_ADDRESS

        include "paged-game.asm"

start_game:
        set_up_game score, ship_lift
        ld de,CUE_INTRODUCTION
        call tell_story
next_level:
        ld a,(n_levels)
        ld hl,levels_left
        sub (hl)
        ld e,a
        ld d,0
        inc de
        call tell_story
stage_begins:
        call scroller_start_stage
level_loaded:
        ld hl,256 * SPRITE_SHIP
        ld (ship_lift),hl
        if defined DEEP
        ld a,l
        ld (bar_length),a
        endif
        call paint_whole_shadow
        jp begin_life

play_tick:
        ld a,(tick_input)
        call scroller_tick
        call add_score
        ld hl,tick_count
        inc (hl)
        call update_shadow
        if defined DEEP
        call show_changes
        endif
        ld a,(outcome)
        dec a
        jp m,next_tick
        jp nz,life_lost
level_beaten:
        ld hl,(cleared_message)
        call change_message
        if defined DEEP
        call add_life
        else
        gain_life
        call change_status
        endif
        ld bc,256 * LEAVING_TICKS + SHIP_SPEED
        call animate_ship
        call go_on_unasked
        ld hl,levels_left
        dec (hl)
        jp z,game_won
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

start_life:
        call scroller_start_life
        jp level_loaded

show_death:
        ld a,SPRITE_EXPLOSION
        ld (ship_sprite),a
        ld bc,256 * DYING_TICKS

; Shows the end of a life or a stage.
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
        jp change_status

; Draws everything on the hidden page. That takes several frames, so it polls the controls too.
; Clobbers: AF, BC, DE, HL, IY.
draw_picture:
        call watch_controls
        call draw_terrain
        call watch_controls
        call draw_figures
        jp draw_captions

        include "stage.asm"
        include "enemies.asm"
        include "tick.asm"
        include "drawing.asm"
        if defined DEEP
        include "deep/arms.asm"
        include "deep/foes.asm"
        include "deep/drawing.asm"

; Clobbers: AF, HL.
add_life:
        gain_life
        jp change_status
        endif
        include "runtime.asm"
        include "pace.asm"
        include "screens.asm"
        include "status.asm"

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

        include "settings.asm"
cleared_message:        dw 0

tile_art:               ds SCROLLER_TILES * TILE_ART_SIZE
sprite_art:             ds N_SPRITES * 2 * FRAME_SIZE
shot_art:               db 0, 0
bullet_art:             db 0, 0
        if defined DEEP
        public sight_art
sight_art:              db 0
bomb_art:               db 0
armour_art:             db 0, 0         ; left and right
health_bar_art:         db 0, 0         ; full and empty
        endif
art_end:

        public core_end
core_end:
definitions:                            ; the first thing that engine.c appends
        include "text.asm"
        include "story.asm"
        include "weapons.asm"
        include "high-scores.asm"
        include "tilesets.asm"
        include "characters.asm"
; For add-ons/sound.asm.
test_for_boss macro
        ld a,(n_bosses)
        or a
        endm

        include "add-ons/add-ons.asm"
