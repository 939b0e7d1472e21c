; SPDX-License-Identifier: MIT-0
; The dungeon for a 16K ZX81: its lives and room changes, around the rulebook.
; engine.c fills in the parameters, and appends the screens. The linker appends the rooms.

ITEM_KEYS               equ 1           ; for runtime.asm
PASSWORDS               equ 1           ; for paged-game.asm

        include "hardware.asm"
        include "layout.asm"
        include "rules.asm"
        include "counting.asm"
        include "flow.asm"
        include "pages.asm"
        include "state.asm"

LAST_MOMENT_TICKS       equ 16

        public dungeon, outcome, lives, level_loaded, first_lives, world
        public level_directory, decoder_scratch, cell_art, shot_art, gauge_art, art_end
        public STATUS_ROW, KEYS_COLUMN, LIVES_COLUMN, NOTES_END
        public item_looks, arrow_art, giant_looks, monster_art
        public ITEM_LOOK_SIZE, GIANT_LOOK_SIZE, BAR_FULL, FIRST_PASSWORD_LETTER, UNTYPED_LETTER

        org CODE_ADDRESS

        include "paged-game.asm"

start_game:
        set_up_game lives, lives_end
        call dungeon_start_game
        call ask_password
        ld de,CUE_INTRODUCTION
        call tell_story
level_loaded:                           ; once a game, so other lives jump past it
        nop
life_loaded:
        call show_card
        ld hl,256
        ld (is_hero_dying),hl           ; and is_first_room
        call paint_scenery
        jp begin_life

start_life:
        call dungeon_start_life
        jr life_loaded

play_tick:
        ld a,(leaving)
        cp NO_DIRECTION
        jr nz,change_room
        ld a,(tick_input)
        ld c,a
        xor a
        ld (events),a
        call quest_tick                 ; which, in an adventure, plays the tick and does not return
        call dungeon_play
tick_played:
        ld hl,tick_count
        inc (hl)
        ld a,(outcome)
        dec a
        jr z,level_beaten
        jp p,life_lost

; A tick that began two frames late is not drawn, but two ticks in a row are never skipped.
        ld hl,(ticks_per_second)
        ld a,(time_credit)
        srl a
        cp l
        ld hl,may_skip_picture
        ld a,(hl)
        ld (hl),1
        jp c,next_tick
        or a
        jp z,next_tick
        dec (hl)
skip_picture:
        call wait_tick
        jp tick_is_due

; The old room stays in view until the new one is drawn. The game does not catch up the lost time.
; In: A = leaving.
change_room:
        call go_through_door
        ld a,DUNGEON_EVENT_ROOM
        ld (events),a
        ld hl,tick_count
        inc (hl)
        call show_card
        xor a
        ld (is_first_room),a
        call paint_scenery
        call draw_picture
        call flip_pages
        ld h,0
        call forget_time
        jp next_tick

level_beaten:
        call show_last_moment
        jp game_won

show_death:
        ld hl,is_hero_dying
        inc (hl)

; Shows the end of a life or the game. Nothing moves, but a puff of smoke is still animated.
show_last_moment:
        ld b,LAST_MOMENT_TICKS
show_last_tick:
        push bc
        call show_next_picture
        pop bc
        ld hl,tick_count
        inc (hl)
        djnz show_last_tick
        ret

        include "rooms.asm"
        include "hero.asm"
        include "monsters.asm"
        include "scenery.asm"
        include "drawing.asm"
        include "memory.asm"
        include "runtime.asm"
        include "pace.asm"
        include "screens.asm"
        include "unpacking.asm"

; The parameter block.
        include "settings.asm"
first_values:
first_lives:            db 0
world:                  dw 0
item_looks:             dw 0            ; these three are for an adventure: see quest-drawing.asm
arrow_art:              dw 0
giant_looks:            dw 0

; The sheets, in their order.
cell_art:               ds (PICTURE_SHUT + 1) * FRAME_SIZE
item_art:               ds 3 * FRAME_SIZE
monster_art:            ds DUNGEON_MONSTER_TYPES * 2 * FRAME_SIZE
hero_art:               ds 4 * 2 * FRAME_SIZE
sword_art:              ds 4 * FRAME_SIZE
puff_art:               ds 2 * FRAME_SIZE
shot_art:               db 0, 0
boomerang_art:          db 0, 0
gauge_art:              ds 3 * FRAME_SIZE       ; an empty heart, a half and a whole
art_end:

        public core_end
core_end:
        include "text.asm"
        include "story.asm"
        include "missiles.asm"
        begin_part quest
        include "script.asm"
        include "quest.asm"
        include "quest-drawing.asm"
        end_part quest
        include "shots.asm"
        include "giants.asm"
        include "password.asm"
        include "animated-cells.asm"
        include "characters.asm"
; For add-ons/sound.asm.
test_for_boss macro
        local first_is_no_boss, boss_tested
        ld hl,monster_state
        ld a,(monster_type)
        cp BOSS_TYPE
        jr nz,first_is_no_boss
        or (hl)
        jr nz,boss_tested
first_is_no_boss:
        ld a,(giant)
        or a
        jr z,boss_tested
        dec a
        add a,l
        ld l,a
        ld a,(hl)
        or a
boss_tested:
        endm

        include "add-ons/add-ons.asm"
