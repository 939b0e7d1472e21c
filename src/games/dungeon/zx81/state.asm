; SPDX-License-Identifier: MIT-0
; The memory above the rooms. No code.

N_WALKERS               equ HERO + 1
N_ITEMS                 equ REWARD + 1

; Of a direction.
HORIZONTAL_BIT          equ EAST_BIT
OPPOSITE_BIT            equ SOUTH_BIT
OPPOSITE                equ SOUTH

        variable lives, 1               ; BCD
        variable lives_end, 0
        variable is_hero_dying, 1
        variable is_first_room, 1       ; of this life, where monsters do not come as puffs
        variable may_skip_picture, 1
        variable stale_sceneries, 1     ; how many pages still show an older one
        variable painted_doors, 2       ; the locked_sides and closed_sides in it
        variable shown_half_hearts, 1
        variable shown_keys, 2          ; with most_half_hearts
        variable type, MONSTER_SIZE     ; a copy of the definition of the monster whose turn it is
        end_region printer_buffer

; The room without its sprites, laid out like the top of a display file. It is repainted after each
; room is unpacked, so the decoder can use it as scratch memory.
scenery                 equ first_page - 300h
decoder_scratch         equ scenery

; The state's cells are 256-byte aligned, so the low byte of a cell's address is its number. The rooms
; must end below the state. The tape's own display file may lie here, because it is abandoned at
; start-up.
FLAG_BYTES              equ QUEST_MAX_FLAGS / 8
        begin_region beside_state, ((scenery - DUNGEON_STATE_SIZE + FLAG_BYTES) & 0FF00h) - FLAG_BYTES, scenery
        variable dungeon, DUNGEON_STATE_SIZE
        end_region beside_state
        place_state dungeon
        require (high room) = (high events), the_state_from_room_on_must_lie_in_one_page

; Offsets from IY, which holds `walkers` plus a walker's number.
walkers                 equ x
WALKER_X                equ x - walkers
WALKER_Y                equ y - walkers
WALKER_FACING           equ facing - walkers
WALKER_HEADING          equ heading - walkers
WALKER_HALF_HEARTS      equ half_hearts - walkers
WALKER_HURT             equ hurt - walkers
WALKER_KNOCK            equ knock - walkers
MONSTER_STATE           equ monster_state - walkers
MONSTER_TYPE            equ monster_type - walkers
MONSTER_TIMER           equ monster_timer - walkers
MONSTER_AIM             equ monster_aim - walkers
MONSTER_PACE            equ monster_pace - walkers
MONSTER_STRIDES         equ monster_strides - walkers
MISSILE_STATE           equ missile_state - walkers
MISSILE_X               equ missile_x - walkers
MISSILE_Y               equ missile_y - walkers
MISSILE_HEADING         equ missile_heading - walkers
MISSILE_RANGE           equ missile_range - walkers

hero                    equ walkers + HERO
hero_x                  equ x + HERO
hero_y                  equ y + HERO
hero_facing             equ facing + HERO
hero_half_hearts        equ half_hearts + HERO
hero_hurt               equ hurt + HERO

items                   equ item
ITEM_CELL               equ item_cell - items   ; from `items` plus an item's number

; The start of the world, copied into one 256-byte page, between the display files.
world_start             equ second_page - WORLD_ROOMS
tile_walks              equ world_start + WORLD_TILES
monster_types           equ world_start + WORLD_MONSTERS

; After each display file come drawing.asm's notes: two bytes for each sprite, and two zeros.
N_OTHER_SPRITES         equ 6           ; the blade, the hero's shot, and the quarters of a large boss
NOTES_END               equ PAGE_SIZE + 2 * (N_ITEMS + N_WALKERS + N_OTHER_SPRITES + DUNGEON_MAX_MONSTERS) + 2
        begin_region below_stack, second_page + PAGE_SIZE, STACK_LIMIT
        variable second_notes, NOTES_END - PAGE_SIZE
        end_region below_stack

; Out: E and D = the walker's x and y.
stand_at_walker macro
        ld e,(iy + WALKER_X)
        ld d,(iy + WALKER_Y)
        endm

; Sets carry if the hero's `coordinate` is within `reach` of `register`. Clobbers: A.
in_line_with macro coordinate, register, reach
        ld a,(coordinate)
        sub register
        add a,reach
        cp 2 * reach + 1
        endm

; Sets carry if the hero is within `reach` of E and D on both axes. Clobbers: A.
near_hero macro reach
        local judged
        in_line_with hero_x, e, reach
        jr nc,judged
        in_line_with hero_y, d, reach
judged:
        endm

; Calls `routine` with IY at each of `count` addresses from `first`, where (IY + field) is not 0.
; It is given that value in A. Clobbers: AF, B, IY, and whatever that does.
for_each macro first, count, field, routine
        local next, skipped
        ld iy,first
        ld b,count
next:
        ld a,(iy + field)
        or a
        jr z,skipped
        push bc
        call routine
        pop bc
skipped:
        inc iy
        djnz next
        endm
