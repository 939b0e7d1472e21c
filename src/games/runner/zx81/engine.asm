; SPDX-License-Identifier: MIT-0
; The runner game for a 16K ZX81: its title, lives and score, around the rulebook.
; engine.c fills in the parameters, and appends the screens. The linker appends the levels.
; With SIZED defined, this is the build for levels of any size (../builds.h).

        include "hardware.asm"
        include "layout.asm"
        if defined SIZED
        include "sized-rules.asm"
        else
        include "rules.asm"
        endif
        include "counting.asm"
        include "flow.asm"
        include "state.asm"

        if defined SIZED
STATUS_ROW              equ SCREEN_ROWS - 1
        else
STATUS_ROW              equ 21
        endif
NUMBER_COLUMN           equ 16          ; of a level's four digits, in the chooser and on its card

BLINK_TICKS             equ 16
BLINK_VISIBLE_TICKS     equ 11
DYING_TICKS             equ 32
BANNER_TICKS            equ 150
GAME_CONTROLS           equ 3Fh         ; the moves and the digs
drawing_page            equ D_FILE

        public runner, level_tiles, score, lives, level_number, tick_input, tick_count
        public level_loaded, level_ready, tick_begins
        public first_lives, first_level_number, n_levels, level_directory, decoder_scratch
        public chooser_message, level_card, CHOOSER_ROW, CARD_ROW, NUMBER_COLUMN
        public terrain_art, player_art, guard_art, hatching_art, dying_art, art_end
        public STATUS_ROW

        org CODE_ADDRESS

        ld sp,STACK_TOP
stack_is_set:
        call install_display

title:
        call start_pacing
        ld a,(skip_title)
        or a
        jr nz,start_game
title_is_due:
        ld hl,(title_screen)
draw_title:
        call draw_screen
        xor a
        call choose_level
wait_for_start:
        jr nz,start_game
poll_for_start:
        read_start_key
        jr wait_for_start

title_passed:
start_game:
        call set_first_values
        ld a,(decoder_is_slow)
        or a
        call z,draw_game_screen
        ld de,CUE_INTRODUCTION
        call tell_story

next_level:
        ld de,(level_index)
        ld d,0
        inc de
        call tell_story
        ld a,(decoder_is_slow)
        or a
        push af
        call nz,announce_level
        ld a,(level_index)
        ld c,a
        ld b,0
        if defined SIZED
        ld hl,level_tiles_end
        ld de,(level_cells)
        or a
        sbc hl,de
        dec hl
        ld (hl),a                       ; the partner of an odd cell
        inc hl
        ex de,hl
        else
        ld de,unpacked_tiles
        endif
        call unpack_level
        ld hl,level_tiles_end - 1
        ld d,h
        ld e,l
        if defined SIZED
        ld bc,(level_cells)
        inc bc
        srl b
        rr c
        else
        ld bc,level_tiles_end - level_tiles
        endif
pair_tiles:
        ld a,(hl)
        dec hl
        rld
        ldd
        jp pe,pair_tiles
        pop af
        call nz,draw_game_screen

next_life:
        call runner_load
level_loaded:
        call draw_status
        call draw_level
        ld hl,(ready_message)
        call draw_screen
level_ready:
        call start_pacing
        xor a
        ld (tick_count),a
        ld b,a

; The player blinks until the first move. B counts the ticks.
wait_for_move:
        ld a,b
        inc a
        and BLINK_TICKS - 1
        ld b,a
        call z,draw_player
        ld a,b
        cp BLINK_VISIBLE_TICKS
        call z,hide_player
        call wait_tick
        bit CONTROL_GIVE_UP_BIT,e
        jr nz,life_lost
        and GAME_CONTROLS
        jr z,wait_for_move
        ld hl,outcome
        bit 0,(hl)                      ; OUTCOME_NO_PLAYER
        jr nz,wait_for_move
        push af
        call draw_player
        call clear_message
        ld h,0
        call forget_time                ; a late first tick would leave no time for its sound
        pop af

play_tick:
        and GAME_CONTROLS
        ld (tick_input),a
tick_begins:
        ld a,(tick_input)
        call runner_tick
        ld hl,tick_count
        inc (hl)
        ld a,(points)
        ld b,a
        ld a,(outcome)
        dec a
        jr z,level_won
        push af
        inc b
        dec b
        call nz,add_score
        pop af
        jp p,life_lost
next_tick:
        call wait_tick
        bit CONTROL_GIVE_UP_BIT,e
        jr nz,life_lost
        bit CONTROL_PAUSE_BIT,e
        jr z,play_tick
        ld hl,(paused_message)
        call draw_screen
        wait_while_paused life_lost
        call clear_message
        jr next_tick

life_lost:
        call clear_message
        ld b,DYING_TICKS
dying:
        ld a,b
        rra
        rra
        and 1
        ld hl,dying_art
        call look_up
        push af
        ld iy,player
        call figure_cell
        pop af
        call draw_character
        call wait_tick
        djnz dying
        lose_life
        jp nz,next_life
game_lost:
        ld hl,(game_over_message)
        jr game_ends

; In: B = the points, which are counted up one a frame.
level_won:
        push bc
        ld b,1
        call add_score
        call wait_frame
        pop bc
        djnz level_won
level_beaten:
        gain_life
        ld hl,level_index
        inc (hl)
        ld a,(n_levels)
        cp (hl)
        jr z,game_won
        dec hl
        ld bc,2 * 256 + 1
        call add_bcd
        jp next_level

game_won:
        ld hl,(ending_message)
game_ends:
        call draw_screen
        call draw_status
        wait_at_banner BANNER_TICKS
        ld de,CUE_ENDING
        ld a,(lives)
        or a
        call nz,tell_story
game_is_over:
        jp title

; Sets the score, lives and level of a new game. Clobbers: AF, BC, DE, HL.
set_first_values:
        ld hl,first_values
        ld de,score
        ld bc,field_address - score
        ldir
        dec hl
        ld d,(hl)                       ; first_level_index
        inc d
count_level:
        dec d
        ret z
        ld hl,level_number + 1
        ld bc,2 * 256 + 1
        call add_bcd
        jr count_level

; In: DE = an offset in the display file. Clobbers: AF, BC, DE, HL.
draw_level_number:
        ld hl,level_number
        ld b,2
        jp draw_bcd

; Clobbers: AF, BC, DE, HL.
draw_game_screen:
        ld hl,(game_screen)
        jr draw_this_screen

; Clobbers: AF, DE, HL, IY.
hide_player:
        call draw_player
        ld a,(outcome)
        or a
        ret nz
        jp draw_terrain

; Clobbers: AF, BC, DE, HL.
clear_message:
        ld hl,(title_message)
draw_this_screen:
        jp draw_screen

; In: B = points, in units of 25. The score stops where six digits end. Clobbers: AF, BC, DE, HL.
add_score:
        push bc
        ld hl,score + 2
        ld bc,3 * 256 + 25h
        add_to_score
        pop bc
        djnz add_score

        include "status.asm"            ; add_score runs on into it

        include "map.asm"
        include "movement.asm"
        include "player.asm"
        include "guards.asm"
        include "tick.asm"
        include "drawing.asm"
        include "memory.asm"
        include "runtime.asm"
        include "pace.asm"
        include "screens.asm"
        include "unpacking.asm"

; The parameter block. A new game copies first_values to the variables from score on.
first_values:           ds 3
first_lives:            db 0
first_level_number:     dw 0
first_level_index:      db 0

n_levels:               db 0
        include "settings.asm"
chooser_message:        dw 0
level_card:             dw 0

        if defined SIZED
        public n_rows, n_columns, field_offset
n_rows:                 db 0
n_columns:              db 0
field_offset:           dw 0            ; of the top left cell, in the display file
        endif

terrain_art:            ds N_TERRAINS
player_art:             ds FIGURE_ART_SIZE
guard_art:              ds FIGURE_ART_SIZE
hatching_art:           ds 2
dying_art:              db 0, 0
art_end:

        public core_end
core_end:
        include "text.asm"
        include "story.asm"
        include "chooser.asm"
        include "card.asm"
        include "high-scores.asm"

; All of the runner's glyphs fit the font at once.
more_character_code macro
        endm
more_character_hooks macro
        endm
; For add-ons/sound.asm.
test_for_boss macro
        xor a
        endm

        include "add-ons/add-ons.asm"
