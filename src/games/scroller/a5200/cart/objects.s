; SPDX-License-Identifier: MIT-0
; Describes the ship, the enemies, the shots and the bullets to the playfield code.
.include "layout.inc"

.export object_lines, clock_offset, line_offset, first_motion_y, draw_missile
.export _copy_positions
.import _scroller, _scene_x, _scene_y
.importzp page, bits, object_line

FIRST_BULLET = N_FIGURES + N_SHOTS
SHOT_LINES   = MISSILE_LINES
BULLET_LINES = 4

.macro for_each_object figure, shot, bullet
        .res N_FIGURES, figure
        .res N_SHOTS, shot
        .res N_BULLETS, bullet
.endmacro

.ifdef HAS_TOWERS
.export _size_objects, _count_missiles

.bss
object_lines:   .res N_OBJECTS  ; scene.s sets the figures'

.code
; Clobbers: A, X.
_size_objects:
        ldx #N_OBJECTS - 1
:       lda usual_lines,x
        sta object_lines,x
        dex
        bpl :-
        rts

; Out: AX = how many shots and bullets the scene has. Clobbers: Y.
_count_missiles:
        ldy #0
        .repeat N_SHOTS + N_BULLETS, missile
        lda _scene_y + N_FIGURES + missile
        beq :+
        iny
:
        .endrepeat
        tya
        ldx #0
        rts
.else
object_lines := usual_lines
.endif

.rodata
usual_lines:    for_each_object FIGURE_LINES, SHOT_LINES, BULLET_LINES

; These centre a sprite in its 3 by 3 characters, and a missile on its position.
clock_offset:   for_each_object ORIGIN_CLOCK + 2, ORIGIN_CLOCK, ORIGIN_CLOCK - 1
line_offset:    for_each_object ORIGIN_LINE + 2, ORIGIN_LINE, ORIGIN_LINE - 2

; A new shot comes out from under the ship.
first_motion_y: for_each_object STILL, RISING, STILL

; By missile
shot_bits:      .byte $02, $08, $20, $80
bullet_bits:    .byte $03, $0C, $30, $C0

.code

; Clobbers: A, X.
_copy_positions:
        .assert N_ENEMIES = N_BULLETS, error, "One loop copies both"
        ldx #N_ENEMIES - 1
:       lda _scroller + rules::ENEMY_X_OFFSET,x
        sta _scene_x + 1,x
        lda _scroller + rules::BULLET_X_OFFSET,x
        sta _scene_x + FIRST_BULLET,x
        lda _scroller + rules::BULLET_Y_OFFSET,x
        sta _scene_y + FIRST_BULLET,x
        dex
        bpl :-
        ldx #N_SHOTS - 1
:       lda _scroller + rules::SHOT_X_OFFSET,x
        sta _scene_x + N_FIGURES,x
        lda _scroller + rules::SHOT_Y_OFFSET,x
        sta _scene_y + N_FIGURES,x
        dex
        bpl :-
        rts

; In: page, X = the object, A = its channel. Clobbers: A, Y.
draw_missile:
        tay
        lda bullet_bits - FIRST_MISSILE,y
        cpx #FIRST_BULLET
        bcs :+
        lda shot_bits - FIRST_MISSILE,y
:       sta bits
        ldy object_line,x
        bcs @bullet
        .repeat SHOT_LINES - BULLET_LINES
        lda (page),y
        ora bits
        sta (page),y
        iny
        .endrepeat
@bullet:
        .repeat BULLET_LINES
        lda (page),y
        ora bits
        sta (page),y
        iny
        .endrepeat
        rts
