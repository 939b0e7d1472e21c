; SPDX-License-Identifier: MIT-0
; Six sprites that never flicker: four are hardware players, and two are pairs of missiles.
.include "machines/a5200/runtime/hardware.inc"

.export game_vblank, _sprite_x, _sprite_y, _sprite_shape, _sprites_due, shape_art, shape_art_end

N_SPRITES     = 6
N_PLAYERS     = 4
HEIGHT        = 11
N_SHAPES      = 93
MISSILE_WIDTH = 2

.zeropage
page:           .res 2          ; the low byte stays 0
mask:           .res 1
sprite:         .res 1

.bss
_sprite_x:      .res N_SPRITES
_sprite_y:      .res N_SPRITES
_sprite_shape:  .res N_SPRITES
_sprites_due:   .res 1
drawn_y:        .res N_SPRITES
drawn_shape:    .res N_SPRITES  ; shape 0 is blank, as sprite memory is at first

.rodata
; The host fills this in, by line and shape. A guard is in both halves of the byte.
shape_art:      .res HEIGHT * N_SHAPES
shape_art_end:

pages:  .byte >PLAYERS, >PLAYERS + 1, >PLAYERS + 2, >PLAYERS + 3, >MISSILES, >MISSILES
masks:  .byte $FF, $F0, $F0, $F0, $F0, $0F

.code

; Even with all six changed, this ends before the first line of the screen. Clobbers: A, X, Y.
game_vblank:
        lda _sprites_due
        beq @done
        ldx #N_SPRITES - 1
:       jsr redraw
        dex
        bpl :-
        ldx #N_PLAYERS - 1
:       lda _sprite_x,x
        sta HPOSP0,x
        dex
        bpl :-
        lda _sprite_x + N_PLAYERS
        sta HPOSM0 + 3
        clc
        adc #MISSILE_WIDTH
        sta HPOSM0 + 2
        lda _sprite_x + N_PLAYERS + 1
        sta HPOSM0 + 1
        clc
        adc #MISSILE_WIDTH
        sta HPOSM0
        dec _sprites_due
@done:  rts

; In: X = the sprite. Clobbers: A, Y.
redraw: lda _sprite_y,x
        cmp drawn_y,x
        bne @changed
        lda _sprite_shape,x
        cmp drawn_shape,x
        bne @changed
        rts
@changed:
        lda pages,x
        sta page+1
        lda masks,x
        sta mask
        jsr toggle
        lda _sprite_y,x
        sta drawn_y,x
        lda _sprite_shape,x
        sta drawn_shape,x
        ; falls through

; Draws or erases a sprite, sparing the other pair of missiles.
; In: X = the sprite, page, mask. Clobbers: A, Y.
toggle: stx sprite
        ldy drawn_y,x
        lda drawn_shape,x
        tax
        .repeat HEIGHT, line
        lda shape_art + line * N_SHAPES,x
        and mask
        eor (page),y
        sta (page),y
        iny
        .endrepeat
        ldx sprite
        rts
