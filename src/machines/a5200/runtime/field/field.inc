; SPDX-License-Identifier: MIT-0
; Where a field is on the screen and in RAM (layout.h and field.h have some of these too).
; An engine's layout.inc defines the following, and then includes this:
;   TOP_BLANKS                  blank rows above the message, of eight scan lines each
;   STATUS_LINES                the last lines of the bitmap, which are shown below the field
;   FIELD_SCROLLS               1 or 0
;   FIELD_ROWS                  character rows, not counting the last, which scrolling cuts short
;   FIELD_CLOCK, FIELD_WIDTH    the field's left edge and width, in colour clocks
;   N_TILES, TILE_ROWS, TILE_COLUMNS
;   FIELD_HAS_FONT              1 if the tiles' font is here, or 0 if the engine loads it
;   ANIMATION_SEGMENT, TICKS_PER_TILE_FRAME   for animation.s
;   STEPS_PER_TICK              frames in a tick at normal speed: at most 4
;   N_FIGURES, N_OBJECTS        the first N_FIGURES objects use players, and the rest use missiles
;   N_SHAPES, FIGURE_LINES, MISSILE_LINES
; It may also define these:
;   FIELD_SLOWS                 scene_scrolls may be 2, for half the speed
;   HAS_TOWERS                  an odd colour makes a figure a "tower": twice as wide, and with a
;                               second shape, its scene_tail, below the first
.include "machines/a5200/runtime/hardware.inc"
.include "machines/a800/patches.inc"

MESSAGE_LINES = 10
STATUS_TOP    = 185 - STATUS_LINES
BAR_LINES     = 2               ; the height of the border above and below the field
GAP_LINES     = 2               ; between border and field, to give the interrupts time

; In scan lines.
FIELD_LINE    = 8 + 8 * TOP_BLANKS + MESSAGE_LINES + BAR_LINES + GAP_LINES
FIELD_END     = FIELD_LINE + 8 * FIELD_ROWS + 8 - 7 * FIELD_SCROLLS

; A scene's unit is one colour clock across and two scan lines down. These place its (0, 0).
FIELD_ORIGIN  = 16
ORIGIN_CLOCK  = FIELD_CLOCK - FIELD_ORIGIN
ORIGIN_LINE   = FIELD_LINE - 2 * FIELD_ORIGIN

; Screen memory is a ring buffer of character rows, stored twice so that ANTIC never has to wrap.
; A field that does not scroll may use the two copies for double buffering.
RING          = $1100
RING_ROWS     = 24
ROW_BYTES     = 32
SPRITE_MEMORY_2 = $1800
FONT          = $2400           ; in a part of the bitmap that is not shown with the field
FIELD_BLANK   = $FF             ; in place of the ring's top line

LEADER        = 0
FIRST_MISSILE = 4               ; channels are hardware sprites: 0-3 players, 4-7 missiles
UNSEEN        = $FF             ; as an object's line or channel, and at the end of a list

; A motion is 4 * (an object's move + LONGEST_MOVE). Add steps_left to index lag_x or lag_y.
LONGEST_MOVE  = 8               ; a longer move means that a new object has reused the slot
STILL         = LONGEST_MOVE * 4
RISING        = 0

; A change gives a hardware sprite a new x position and colour. Each interrupt makes one list of
; changes: list 0 in the vertical blank, and list GRID_BIAS + n above character row n.
GRID_BIAS     = 4
N_LISTS       = GRID_BIAS + FIELD_ROWS + 1

; The display list.
BLANK_8       = $70
MODE_4        = $04
MODE_E        = $0E
SCROLLED      = $20 * FIELD_SCROLLS
LOAD_ADDRESS  = $40
JUMP_AND_WAIT = $41
INTERRUPT     = $80
FIRST_ROW     = MODE_4 | SCROLLED | LOAD_ADDRESS
STATUS        = BITMAP_LOWER + (STATUS_TOP - BITMAP_UPPER_LINES) * BITMAP_LINE_BYTES
FIELD_ADDRESS = DISPLAY_LIST + TOP_BLANKS + 2 + MESSAGE_LINES + 2
