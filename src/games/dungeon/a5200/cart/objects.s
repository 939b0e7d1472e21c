; SPDX-License-Identifier: MIT-0
; Describes the sprites and missiles to the playfield code, and reserves hardware players.
.include "layout.inc"

.export object_lines, clock_offset, line_offset, first_motion_y, draw_missile
.export _missile_spins, _widen_missiles, _free_players, _reserve_player
.import _scene_y, target_y, _frame_count
.importzp page, bits, object_line, tmp1

DOUBLE_WIDTH  = $55
SPARE_PLAYERS = 3               ; besides the hero's
HELD_ROWS     = 4               ; rows from a sprite's top until its player is free again
N_ROWS        = (2 * FIELD_ORIGIN + FIELD_END - FIELD_LINE) / 8 + HELD_ROWS
LEFT          = %10101010
RIGHT         = %01010101

.macro for_each_object figure, missile
        .res N_FIGURES, figure
        .res N_MONSTERS, missile
.endmacro

.bss
_missile_spins: .res N_MONSTERS
players_held:   .res N_ROWS

.rodata
object_lines:   for_each_object FIGURE_LINES, MISSILE_LINES
clock_offset:   for_each_object ORIGIN_CLOCK, ORIGIN_CLOCK + 2
line_offset:    for_each_object ORIGIN_LINE, ORIGIN_LINE + 4
first_motion_y: for_each_object STILL, STILL

channel_bits:   .byte $03, $0C, $30, $C0

; A boomerang is three quarters of a square, turning.
upper_half:     .byte LEFT | RIGHT, LEFT | RIGHT, RIGHT, LEFT
lower_half:     .byte LEFT, RIGHT, LEFT | RIGHT, LEFT | RIGHT

.code

; Clobbers: A.
_widen_missiles:
        lda #DOUBLE_WIDTH
        sta SIZEM
        rts

; In: page, X = the object, A = its channel. Clobbers: A, Y.
draw_missile:
        tay
        lda channel_bits - FIRST_MISSILE,y
        ldy _missile_spins - N_FIGURES,x
        bne @boomerang
        and #LEFT
        ldy object_line,x
        iny
        iny
        bne @half
@boomerang:
        sta bits
        lda _frame_count
        lsr
        lsr
        and #3
        tay
        lda lower_half,y
        and bits
        pha
        lda upper_half,y
        and bits
        ldy object_line,x
        jsr @half
        pla
@half:  sta bits
        .repeat MISSILE_LINES / 2
        lda (page),y
        ora bits
        sta (page),y
        iny
        .endrepeat
        rts

; Cancels every reservation. Call it before a scene's sprites get players. Clobbers: A, X.
_free_players:
        lda #0
        ldx #N_ROWS - 1
:       sta players_held,x
        dex
        bpl :-
        rts

; Reserves a player for every row that a sprite crosses between the last scene and this one.
; In: A = the object. Out: A = 0 if there is none; X = 0. Clobbers: Y, tmp1.
_reserve_player:
        tax
        ldy _scene_y,x
        lda target_y,x
        bne :+
        tya
:       cmp _scene_y,x
        bcc :+
        tay
        lda _scene_y,x
:       lsr                     ; A is the higher of the two places, and Y the lower
        lsr
        tax
        tya
        lsr
        lsr
        clc
        adc #HELD_ROWS
        sta tmp1
        txa
        tay
@check: lda players_held,y
        eor #SPARE_PLAYERS
        beq @done
        iny
        cpy tmp1
        bne @check
@hold:  inc players_held,x
        inx
        cpx tmp1
        bne @hold
@done:  ldx #0
        rts
