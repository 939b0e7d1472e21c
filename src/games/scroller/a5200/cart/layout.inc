; SPDX-License-Identifier: MIT-0
; The layout of the scroller's playfield, and its scene objects (which cart.h also lists).
.include "rules.inc"

TOP_BLANKS     = 3
STATUS_LINES   = 19
FIELD_SCROLLS  = 1
FIELD_ROWS     = 19
FIELD_CLOCK    = 72
FIELD_WIDTH    = 112
N_TILES        = rules::SCROLLER_TILES
TILE_ROWS      = 3
TILE_COLUMNS   = 4
FIELD_HAS_FONT = 0
STEPS_PER_TICK = 4

.define ANIMATION_SEGMENT "PART_5"
TICKS_PER_TILE_FRAME = 4

N_ENEMIES      = rules::SCROLLER_MAX_ENEMIES
N_BULLETS      = rules::SCROLLER_MAX_BULLETS
.ifdef SCROLLER_DEEP
N_SHOTS        = rules::SCROLLER_SHOT_SLOTS
N_FIGURES      = 1 + N_ENEMIES + 2 ; with the sight and the bomb
N_SHAPES       = 70
FIELD_SLOWS    = 1
HAS_TOWERS     = 1
.else
N_SHOTS        = rules::SCROLLER_MAX_SHOTS
N_FIGURES      = 1 + N_ENEMIES
N_SHAPES       = 66
.endif
N_OBJECTS      = N_FIGURES + N_SHOTS + N_BULLETS
FIGURE_LINES   = 20
MISSILE_LINES  = 8

.include "machines/a5200/runtime/field/field.inc"
