; SPDX-License-Identifier: MIT-0
; Where a field is on the screen and in RAM (layout.h and field.h have some of these too).
; An engine's layout.inc defines the following, and then includes this:
;   TOP_BLANKS                  how many times eight lines are left above the message
;   STATUS_LINES                the last lines of the bitmap, which are shown below the field
;   FIELD_SCROLLS               1 or 0
;   FIELD_ROWS                  of characters, besides the last; if it scrolls, that is cut short
;   FIELD_CLOCK, FIELD_WIDTH    where figures are seen, in colour clocks
;   N_TILES, TILE_ROWS, TILE_COLUMNS
;   STEPS_PER_TICK              frames, at normal speed: at most 4
;   N_FIGURES, N_OBJECTS        figures are players, from the leader; the other objects are missiles
;   N_SHAPES, FIGURE_LINES, MISSILE_LINES
.include "machines/a5200/runtime/hardware.inc"

MESSAGE_LINES = 10
STATUS_TOP    = 185 - STATUS_LINES
BAR_LINES     = 2               ; of the frame, above and below the field
GAP_LINES     = 2               ; inside each bar, where an interrupt has time to spare

; In scan lines.
FIELD_LINE    = 8 + 8 * TOP_BLANKS + MESSAGE_LINES + BAR_LINES + GAP_LINES
FIELD_END     = FIELD_LINE + 8 * FIELD_ROWS + 8 - 7 * FIELD_SCROLLS

; A scene's unit is a clock across and two lines down. These place its point (0, 0).
FIELD_ORIGIN  = 16
ORIGIN_CLOCK  = FIELD_CLOCK - FIELD_ORIGIN
ORIGIN_LINE   = FIELD_LINE - 2 * FIELD_ORIGIN

; The characters are a ring of rows, kept twice so that ANTIC never has to wrap. A field that does
; not scroll may use the two as buffers.
RING          = $1100
RING_ROWS     = 24
ROW_BYTES     = 32
SPRITE_MEMORY_2 = $1800
FONT          = $2400           ; in a part of the bitmap that is not shown with the field
FIELD_BLANK   = $FF             ; in place of the ring's top line

LEADER        = 0
FIRST_MISSILE = 4               ; as a channel
UNSEEN        = $FF             ; as an object's line or channel, and at the end of a list

; A motion is an index into the tables of lag, less the steps that are left.
LONGEST_MOVE  = 8               ; anything farther is a new object in an old one's slot
STILL         = LONGEST_MOVE * 4
RISING        = 0

; A change is a channel's new place and colour. Changes are listed by the row of characters that
; they are made above. The list before the field is 0, and row n's is GRID_BIAS + n.
GRID_BIAS     = 4
N_LISTS       = GRID_BIAS + FIELD_ROWS + 1
