; SPDX-License-Identifier: MIT-0
; The rulebook's constants and its RunnerState, laid out exactly as in rules.h. No code.

WIDTH                   equ 28
HEIGHT                  equ 16
MAX_GUARDS              equ 5
MAX_ESCAPE_LADDERS      equ 45
MAX_HOLES               equ 14
STEPS_PER_CELL          equ 5
CENTRE                  equ 2
DIG_DURATION            equ 13
HOLE_DURATION           equ 180
HOLE_CLOSING_TICKS      equ 20
HOLE_NEARLY_SHUT_TICKS  equ 10
RESPAWN_DURATION        equ 20
TRAPPED_DURATION        equ 38
SHAKE_FIRST_STEP        equ 12
SHAKE_LAST_STEP         equ 7

POINTS_GOLD             equ 10  ; in units of 25
POINTS_GUARD            equ 3
POINTS_LEVEL            equ 60

TILE_ESCAPE_LADDER      equ 6
TILE_GOLD               equ 7
TILE_GUARD              equ 8

TERRAIN_EMPTY           equ 0
TERRAIN_HIDDEN_LADDER   equ 1
TERRAIN_GOLD            equ 2
TERRAIN_ROPE            equ 4
TERRAIN_LADDER          equ 5
TERRAIN_HOLE            equ 6
TERRAIN_HOLE_CLOSING    equ 7
TERRAIN_HOLE_NEARLY_SHUT equ 8
TERRAIN_FALSE_BRICK     equ 9
TERRAIN_BLOCK           equ 10
TERRAIN_BRICK           equ 11
TERRAIN_BRICK_CHIPPED   equ 12
N_TERRAINS              equ 15

CELL_TERRAIN            equ 0Fh
CELL_NOT_EMPTY          equ 0Eh ; none of these is set in an empty cell or a hidden ladder
GOLD_BIT                equ 1   ; all that gold adds to either of those
GUARD_BIT               equ 4
SIDE_EXIT_BIT           equ 5
ON_FLOOR_BIT            equ 6
FOOTING_BIT             equ 7
CELL_GUARD              equ 1 << GUARD_BIT

MOVE_NONE               equ 0
MOVE_LEFT               equ 1
MOVE_RIGHT              equ 2
MOVE_UP                 equ 3
MOVE_DOWN               equ 4
MOVE_FALL               equ 5
MOVE_DIG_LEFT           equ 6
MOVE_DIG_RIGHT          equ 7

OUTCOME_NO_PLAYER       equ 3

FIGURE_X                equ 0
FIGURE_Y                equ 1
FIGURE_STEP_X           equ 2
FIGURE_STEP_Y           equ 3
FIGURE_POSE             equ 4
FIGURE_PLAN             equ 5
FIGURE_PATIENCE         equ 6
FIGURE_CARRYING         equ 7
FIGURE_TRAPPED          equ 8
FIGURE_RESPAWN          equ 9
FIGURE_SIZE             equ 10

; The map is by column and starts at a multiple of 16. So the low four bits of a cell's address
; are its row, INC L moves down, and adding 16 moves right.
runner                  equ 7CA0h
map                     equ runner
MAP_SIZE                equ (WIDTH + 2) * HEIGHT
first_cell              equ map + HEIGHT
player                  equ map + MAP_SIZE
guards                  equ player + FIGURE_SIZE
hole_ticks              equ guards + MAX_GUARDS * FIGURE_SIZE
gold_left               equ hole_ticks + 3 * MAX_HOLES  ; after the holes' columns and rows
n_guards                equ gold_left + 2
next_guard              equ n_guards + 1
guard_credit            equ next_guard + 1
cycle                   equ guard_credit + 1
dig_ticks               equ cycle + 1
ladders_shown           equ dig_ticks + 1
outcome                 equ ladders_shown + 1
points                  equ outcome + 1
runner_end              equ points + 1  ; a machine with no sound keeps no events

; The level, two tiles to a byte, the first in the high half. The 48 bytes after it are the stack.
level_tiles             equ runner_end
level_tiles_end         equ level_tiles + WIDTH * HEIGHT / 2

; A level is unpacked over the last one's state. The tape must end below that state or, with a codec
; that needs it, below the scratch.
unpacked_tiles          equ level_tiles_end - WIDTH * HEIGHT
decoder_scratch         equ 7B00h

; The rules' scratch, in BASIC's printer buffer. The game's own variables follow it.
player_cell             equ PRBUFF              ; word
guard_mask              equ player_cell + 2     ; CELL_GUARD on a guard's turn, 0 on the player's
escape_ladders_left     equ guard_mask + 1
rules_scratch_end       equ escape_ladders_left + 1
