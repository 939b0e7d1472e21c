; SPDX-License-Identifier: MIT-0
; Where things are on the screen and in RAM, and the objects of a scene (cart.h has these too).
.include "machines/a5200/runtime/hardware.inc"

MESSAGE_LINES = 10
STATUS_TOP    = 166             ; a line of the bitmap
STATUS_LINES  = 19
BAR_LINES     = 2               ; of the frame, above and below the field
GAP_LINES     = 2               ; inside each bar, where an interrupt has time to spare

; The field, in scan lines and colour clocks. Its last row always shows one line.
FIELD_LINE    = 32 + MESSAGE_LINES + BAR_LINES + GAP_LINES
FIELD_ROWS    = 19
FIELD_END     = FIELD_LINE + 8 * FIELD_ROWS + 1
FIELD_CLOCK   = 72
FIELD_WIDTH   = 112

; The characters are a ring of eight rows of tiles, kept twice so that ANTIC never has to wrap.
RING          = $1100
RING_ROWS     = 24
ROW_BYTES     = 32
SPRITE_MEMORY_2 = $1800
FONT          = $2400           ; in a part of the bitmap that is not shown with the field

SHIP          = 0
N_ENEMIES     = 6
N_SHOTS       = 3
N_BULLETS     = 6
N_FIGURES     = 1 + N_ENEMIES   ; these are players, and the rest missiles
N_OBJECTS     = N_FIGURES + N_SHOTS + N_BULLETS
FIGURE_LINES  = 20
SHOT_LINES    = 8
BULLET_LINES  = 4
FIRST_MISSILE = 4               ; as a channel
UNSEEN        = $FF             ; as an object's line or channel, and at the end of a list

; A change is a channel's new place and colour. Changes are listed by the row of characters that
; they are made above. The list before the field is 0, and row n's is GRID_BIAS + n.
GRID_BIAS     = 4
N_LISTS       = GRID_BIAS + FIELD_ROWS + 1

.macro for_each_object ship, enemy, shot, bullet
        .byte ship
        .res N_ENEMIES, enemy
        .res N_SHOTS, shot
        .res N_BULLETS, bullet
.endmacro
