; SPDX-License-Identifier: MIT-0
; The layout of the dungeon's playfield, and its scene objects (which cart.h also lists).
.include "rules.inc"

TOP_BLANKS     = 2
STATUS_LINES   = 10
FIELD_SCROLLS  = 0
FIELD_ROWS     = 21
FIELD_CLOCK    = 64
FIELD_WIDTH    = 128
N_TILES        = 37
TILE_ROWS      = 2
TILE_COLUMNS   = 2
FIELD_HAS_FONT = 1
STEPS_PER_TICK = 3

.define ANIMATION_SEGMENT "PART_8"
TICKS_PER_TILE_FRAME = 5

N_MONSTERS     = rules::DUNGEON_MAX_MONSTERS
N_FIGURES      = 2 + N_MONSTERS ; with the hero and the sword
N_OBJECTS      = N_FIGURES + N_MONSTERS
N_SHAPES       = 38
FIGURE_LINES   = 16
MISSILE_LINES  = 8

.include "machines/a5200/runtime/field/field.inc"

; A copy of the room's characters without stamps, in a part of the bitmap that play does not show.
BARE_ROOM      = FONT + $400
DECODER_SCRATCH = BARE_ROOM + $400 ; and, once the room is unpacked, its pictures' codes
BUFFER_PAGES   = >(RING_ROWS * ROW_BYTES)
