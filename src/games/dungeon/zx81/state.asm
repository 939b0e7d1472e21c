; SPDX-License-Identifier: MIT-0
; The rulebook's constants, its DungeonState laid out exactly as in rules.h, and the rest of the
; memory above the rooms. No code.

ROOM_COLUMNS            equ 16
ROOM_ROWS               equ 11
ROOM_CELLS              equ ROOM_COLUMNS * ROOM_ROWS
N_TILES                 equ 32
N_MONSTER_TYPES         equ 12
MAX_ROOMS               equ 128
MAX_MONSTERS            equ 6
MAX_KEYS                equ 9
N_WALKERS               equ MAX_MONSTERS + 1
REWARD                  equ 5                   ; its place among the items
N_ITEMS                 equ REWARD + 1

; In eighths of a cell.
CELL_SIZE               equ 8
STRIDE_BIT              equ 2
STRIDE                  equ 1 << STRIDE_BIT
LAST_X                  equ (ROOM_COLUMNS - 1) * CELL_SIZE
LAST_Y                  equ (ROOM_ROWS - 1) * CELL_SIZE
MISSILE_SPEED           equ 3
BLADE_REACH             equ 6
BODY_REACH              equ 5
MISSILE_REACH           equ 3
ITEM_REACH              equ 4

HERO_SPEED              equ 10
HALF_HEARTS_AT_FIRST    equ 6
HALF_HEARTS_AT_MOST     equ 16
KNOCK_STRIDES           equ 3
MOST_FURY               equ 15
CHASERS_URGE            equ 12
NO_FACING_DOOR_COST     equ 32

SWING_TICKS             equ 6
SWING_RECOVERY_TICKS    equ 2
HERO_HURT_TICKS         equ 24
MONSTER_HURT_TICKS      equ 6
BOSS_HURT_TICKS         equ 14
APPEARING_TICKS         equ 14
DYING_TICKS             equ 6
AIMING_TICKS            equ 7
RELOAD_TICKS            equ 40
BOOMERANG_TICKS         equ 14

NORTH                   equ 0
EAST                    equ 1
SOUTH                   equ 2
WEST                    equ 3
NO_DIRECTION            equ 4
HORIZONTAL_BIT          equ 0
OPPOSITE_BIT            equ 1                   ; set in south and west
NO_DIRECTION_BIT        equ 2
OPPOSITE                equ 1 << OPPOSITE_BIT

CELL_TILE               equ 1Fh
CELL_WALK               equ 0E0h
CELL_WALL               equ 20h
CELL_LOW_WALL           equ 40h
DOOR_BIT                equ 7
CELL_DOOR               equ 1 << DOOR_BIT
CELL_OVER_EDGE          equ 1
EDGE_BYTES              equ 8

WORLD_TILES             equ 2
WORLD_MONSTERS          equ WORLD_TILES + N_TILES
TYPE_SIZE               equ 4
WORLD_ROOMS             equ WORLD_MONSTERS + N_MONSTER_TYPES * TYPE_SIZE
RECORD_N_MONSTERS       equ 6

SPECIAL_REWARD          equ 07h
SPECIAL_SHUT            equ 08h
BEHAVIOUR_CHASE         equ 1
BEHAVIOUR_SHOOT         equ 2
ITEM_HEART              equ 2
MONSTER_APPEARING       equ 1
MONSTER_ALIVE           equ 2
MONSTER_DYING           equ 3
MISSILE_SHOT            equ 1
MISSILE_THROWN          equ 2
MISSILE_RETURNING       equ 3
PICTURE_LOCKED          equ N_TILES
PICTURE_SHUT            equ N_TILES + 1

; The low byte of a cell's address is its number. The rooms must end below it; the tape's own
; display file, which is given up at once, may lie here.
dungeon                 equ 7200h
cells                   equ dungeon
blocked_edges           equ cells + ROOM_CELLS
slain                   equ blocked_edges + EDGE_BYTES
taken                   equ slain + MAX_ROOMS
unlocked                equ taken + MAX_ROOMS
room                    equ unlocked + MAX_ROOMS        ; from here on, all is in one 256-byte page
entry_cell              equ room + 1
links                   equ entry_cell + 1
special                 equ links + 4
anger                   equ special + 1
fury                    equ anger + 1
n_alive                 equ fury + 1
locked_sides            equ n_alive + 1
closed_sides            equ locked_sides + 1
keys                    equ closed_sides + 1
most_half_hearts        equ keys + 1
held                    equ most_half_hearts + 1
wanted                  equ held + 1
swing                   equ wanted + 1
leaving                 equ swing + 1
is_crossing             equ leaving + 1
random                  equ is_crossing + 1
walkers                 equ random + 1

; From `walkers` plus a walker's number, which is what IY holds.
WALKER_X                equ 0
WALKER_Y                equ N_WALKERS
WALKER_FACING           equ 2 * N_WALKERS
WALKER_HEADING          equ 3 * N_WALKERS
WALKER_HALF_HEARTS      equ 4 * N_WALKERS
WALKER_HURT             equ 5 * N_WALKERS
WALKER_KNOCK            equ 6 * N_WALKERS
MONSTER_STATE           equ 7 * N_WALKERS
MONSTER_TYPE            equ MONSTER_STATE + MAX_MONSTERS        ; 0 is the boss
MONSTER_TIMER           equ MONSTER_TYPE + MAX_MONSTERS
MONSTER_AIM             equ MONSTER_TIMER + MAX_MONSTERS
MONSTER_PACE            equ MONSTER_AIM + MAX_MONSTERS
MONSTER_STRIDES         equ MONSTER_PACE + MAX_MONSTERS
MISSILE_STATE           equ MONSTER_STRIDES + MAX_MONSTERS
MISSILE_X               equ MISSILE_STATE + MAX_MONSTERS
MISSILE_Y               equ MISSILE_X + MAX_MONSTERS
MISSILE_HEADING         equ MISSILE_Y + MAX_MONSTERS
MISSILE_RANGE           equ MISSILE_HEADING + MAX_MONSTERS

hero                    equ walkers + MAX_MONSTERS
hero_x                  equ hero + WALKER_X
hero_y                  equ hero + WALKER_Y
hero_facing             equ hero + WALKER_FACING
hero_half_hearts        equ hero + WALKER_HALF_HEARTS
hero_hurt               equ hero + WALKER_HURT

items                   equ walkers + MISSILE_RANGE + MAX_MONSTERS
ITEM_CELL               equ N_ITEMS             ; from `items` plus an item's number
outcome                 equ items + 2 * N_ITEMS
dungeon_end             equ outcome + 1         ; a machine with no sound keeps no events

; The rules' scratch: a copy of the definition of the monster whose turn it is.
type_half_hearts        equ dungeon_end
type_damage             equ type_half_hearts + 1
type_speed              equ type_half_hearts + 2
type_behaviour          equ type_half_hearts + 3

; The room without its figures, laid out like the top of a display file. It is painted afresh after
; each unpacking, so the decoder can work there.
scenery                 equ 7500h
decoder_scratch         equ scenery

; The start of the world, copied into one 256-byte page, between the display files.
world_start             equ second_page - WORLD_ROOMS
tile_walks              equ world_start + WORLD_TILES
monster_types           equ world_start + WORLD_MONSTERS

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
