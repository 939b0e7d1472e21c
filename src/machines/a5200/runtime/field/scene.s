; SPDX-License-Identifier: MIT-0
; The game's clock. For each tick the main program supplies a scene: the sprites and the scroll
; position. The vertical blank handler interpolates towards that scene in STEPS_PER_TICK steps.
.include "layout.inc"

.export game_vblank
.export _scene_x, _scene_y, _scene_shape, _scene_color, _scene_top, _scene_scrolls, _scene_due
.export _scene_set_rate
.export _scene_start, _wait_for_scene, _wait_until_due_in, _clear_scene, _shown_top, target_y
.export object_line, object_clock, object_shape, object_color
.exportzp top_line
.import field_show, sprites_start, sprites_show, sprites_assign, sprites_draw
.import clock_offset, line_offset, first_motion_y, _frames_per_second
.importzp tmp1

.zeropage
steps_left:     .res 1
top_line:       .res 1          ; the ring's line at the field's top, in the frame being drawn
object_line:    .res N_OBJECTS

.bss
_scene_x:       .res N_OBJECTS
_scene_y:       .res N_OBJECTS
_scene_shape:   .res N_FIGURES
_scene_color:   .res N_FIGURES + 1
_scene_top:     .res 1
_scene_scrolls: .res 1
_scene_due:     .res 1
_shown_top:     .res 1

steps_per_second: .res 1
credit:         .res 1
target_top:     .res 1
scroll_mask:    .res 1
target_x:       .res N_OBJECTS
target_y:       .res N_OBJECTS
motion_x:       .res N_OBJECTS
motion_y:       .res N_OBJECTS
object_clock:   .res N_OBJECTS
object_shape:   .res N_FIGURES
object_color:   .res N_FIGURES + 1

.ifdef HAS_TOWERS
.export _scene_tail, object_tail
.import object_lines
_scene_tail:    .res N_FIGURES
object_tail:    .res N_FIGURES
.endif

.rodata
; How far short of its target an object is, in colour clocks and in lines.
lag_x:  .repeat 4 * (2 * LONGEST_MOVE + 1), i
        .byte <((i / 4 - LONGEST_MOVE) * (i & 3) / STEPS_PER_TICK)
        .endrepeat
lag_y:  .repeat 4 * (2 * LONGEST_MOVE + 1), i
        .byte <((i / 4 - LONGEST_MOVE) * (i & 3) * 2 / STEPS_PER_TICK)
        .endrepeat

.code

; Starts the clock. In: A = ticks a second. Clobbers: A, X, tmp1.
_scene_start:
        pha
        jsr sprites_start
        pla

; Changes the clock's rate. In: A = scenes a second. Clobbers: A, tmp1.
_scene_set_rate:
        sta tmp1
        lda #0
        clc
        .repeat STEPS_PER_TICK
        adc tmp1
        .endrepeat
        sta steps_per_second
        rts

; Clobbers: A.
_wait_for_scene:
        lda _scene_due
        bne _wait_for_scene
        rts

; Waits until a new scene is needed in fewer than A steps. Clobbers: A, X, tmp1.
_wait_until_due_in:
        sta tmp1
@wait:  ldx _scene_due
        lda steps_left
        cpx _scene_due
        bne @wait
        dex
        bmi :+
        clc
        adc #STEPS_PER_TICK
:       cmp tmp1
        bcs @wait
        rts

; Hides objects and stops any scrolling. In: A = the first object to hide. Clobbers: A, X.
_clear_scene:
        tax
        lda #0
        sta _scene_scrolls
:       sta _scene_y,x
        inx
        cpx #N_OBJECTS
        bne :-
        rts

; Shows the frame that the last call drew, and draws the next. Does nothing before scene_start.
; Clobbers: A, X, Y.
game_vblank:
        lda steps_per_second
        bne :+
        rts
:       lda object_color + N_FIGURES
        sta COLPF0 + 3
        jsr sprites_show
        lda top_line
        sta _shown_top
        jsr field_show
        lda credit
        clc
        adc steps_per_second
@spend: sta credit
        cmp _frames_per_second
        bcc @draw
        jsr advance
        lda credit
        sec
        sbc _frames_per_second
        bcs @spend
@draw:  lda steps_left
        and scroll_mask
        .ifdef FIELD_SLOWS
        ldx scroll_mask
        cpx #<-2
        bne :+
        lsr
:
        .endif
        clc
        adc target_top
        sta top_line
        jsr place_objects
        jsr sprites_assign
        jmp sprites_draw

; Advances the interpolation by one step, unless the next scene is late. Clobbers: A, X.
advance:
        lda steps_left
        beq :+
        dec steps_left
        rts
:       lda _scene_due
        bne take_scene
        rts

; Clobbers: A, X.
take_scene:
        ldx #N_OBJECTS - 1
@object:
        lda _scene_y,x
        beq @place
        sec
        sbc target_y,x
        clc
        adc #LONGEST_MOVE
        cmp #2 * LONGEST_MOVE + 1
        bcs @new
        asl
        asl
        sta motion_y,x
        lda target_y,x
        beq @new
        lda _scene_x,x
        sec
        sbc target_x,x
        clc
        adc #LONGEST_MOVE
        cmp #2 * LONGEST_MOVE + 1
        bcs @new
        asl
        asl
        bcc @moved
@new:   lda first_motion_y,x
        sta motion_y,x
        lda #STILL
@moved: sta motion_x,x
        lda _scene_x,x
        sta target_x,x
        lda _scene_y,x
@place: sta target_y,x
        dex
        bpl @object
        ldx #N_FIGURES - 1
@figure:
        lda _scene_shape,x
        sta object_shape,x
        load_color {lda _scene_color,x}
        sta object_color,x
        .ifdef HAS_TOWERS
        lsr
        lda #FIGURE_LINES
        bcc :+
        lda _scene_tail,x
        sta object_tail,x
        lda #2 * FIGURE_LINES
:       sta object_lines,x
        .endif
        dex
        bpl @figure
        load_color {lda _scene_color + N_FIGURES}
        sta object_color + N_FIGURES
        lda _scene_top
        sta target_top
        lda #0
        sta _scene_due
        sec
        sbc _scene_scrolls
        sta scroll_mask
        lda #STEPS_PER_TICK - 1
        sta steps_left
        rts

; Sets each object's scan line and colour clock for this step. Clobbers: A, X, Y.
place_objects:
        ldx #N_OBJECTS - 1
@object:
        lda target_y,x
        beq @unseen
        lda motion_x,x
        ora steps_left
        tay
        lda target_x,x
        clc
        adc clock_offset,x
        sec
        sbc lag_x,y
        sta object_clock,x
        lda motion_y,x
        ora steps_left
        tay
        lda target_y,x
        asl
        adc line_offset,x
        sec
        sbc lag_y,y
        cmp #FIELD_LINE - FIGURE_LINES + 1
        bcs @store
@unseen:
        lda #UNSEEN
@store: sta object_line,x
        dex
        bpl @object
        rts
