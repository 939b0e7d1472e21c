; SPDX-License-Identifier: MIT-0
; Draws the objects, and lists their changes, in whichever of two buffers is not being shown.
.include "games/scroller/a5200/cart/layout.inc"

.export _sprites_start, sprites_show, sprites_draw, shape_art, shape_art_end
.export change_channel, change_clock, change_register, change_color, change_next
.import _sprites_order_start, make_changes
.import object_clock, object_shape, object_color, object_channel, object_list, streak
.importzp object_line, shown_lists

N_SHAPES      = 66
FIRST_MISSILE = 4               ; as a channel
FIRST_BULLET  = N_FIGURES + N_SHOTS
LEAST_CLOCK   = FIELD_CLOCK - 16

.zeropage
page:           .res 2          ; of sprite memory; the low byte stays 0
drawn_lists:    .res 2
change:         .res 1
object:         .res 1
bits:           .res 1

.bss
buffer:         .res 1          ; 0 or 1: the one being drawn
lists:          .res 2 * N_LISTS
changes_end:    .res 2

; N_OBJECTS for each buffer
change_channel: .res 2 * N_OBJECTS
change_clock:   .res 2 * N_OBJECTS
change_register: .res 2 * N_OBJECTS ; of its colour, from COLPM0
change_color:   .res 2 * N_OBJECTS
change_next:    .res 2 * N_OBJECTS
change_line:    .res 2 * N_OBJECTS
change_page:    .res 2 * N_OBJECTS

.rodata
; The host fills this in: the first line of every shape, then the second.
shape_art:      .res FIGURE_LINES * N_SHAPES
shape_art_end:

; By buffer
memory_page:    .hibytes SPRITE_MEMORY, SPRITE_MEMORY_2
first_change:   .byte 0, N_OBJECTS
lists_low:      .lobytes lists, lists + N_LISTS
lists_high:     .hibytes lists, lists + N_LISTS

; By channel
channel_page:   .byte 4, 5, 6, 7, 3, 3, 3, 3
channel_register: .byte 0, 1, 2, 3, 7, 7, 7, 7
shot_bits:      .byte $02, $08, $20, $80
bullet_bits:    .byte $03, $0C, $30, $C0

; By clock: the part of a figure that is over the field.
edge_mask:
        .res 8, 0
        .repeat 8, shown
        .byte (1 << shown) - 1
        .endrepeat
        .res FIELD_WIDTH - 7, $FF
        .repeat 8, hidden
        .byte <($FF << (hidden + 1))
        .endrepeat
        .res 8, 0

.code

; Clobbers: A, X.
_sprites_start:
        jsr _sprites_order_start
        lda #0
        tax
@byte:  .repeat 5, section
        sta SPRITE_MEMORY_2 + (3 + section) * $100,x
        .endrepeat
        inx
        bne @byte
        rts

; Swaps the buffers, and places the first object of each channel.
; Out: shown_lists. Clobbers: A, X, Y.
sprites_show:
        ldx buffer
        lda memory_page,x
        sta PMBASE
        lda lists_low,x
        sta shown_lists
        lda lists_high,x
        sta shown_lists+1
        txa
        eor #1
        sta buffer
        lda first_change,x
        cmp changes_end,x
        bcs @done
        ldy #0
        lda (shown_lists),y
        jmp make_changes
@done:  rts

; Clobbers: A, X, Y.
sprites_draw:
        jsr clear_buffer
        ldx #N_OBJECTS - 1
@object:
        lda object_line,x
        cmp #UNSEEN
        beq @next
        lda object_channel,x
        bpl @shown
        lda #0
        sta streak,x
        beq @next
@shown: lda streak,x
        bmi :+
        inc streak,x
:       stx object
        jsr add_change
        ldx object
@next:  dex
        bpl @object
        ldx buffer
        lda change
        sta changes_end,x
        rts

; Out: drawn_lists, and change = the first. Clobbers: A, X, Y.
clear_buffer:
        ldy buffer
        lda lists_low,y
        sta drawn_lists
        lda lists_high,y
        sta drawn_lists+1
        lda first_change,y
        sta change
        ldx changes_end,y
@change:
        cpx change
        beq @lists
        bcc @lists
        dex
        lda change_page,x
        sta page+1
        ldy change_line,x
        lda change_channel,x
        cmp #FIRST_MISSILE
        bcs @missile
        jsr erase_figure
        jmp @change
@missile:
        lda #0
        jsr erase_missile
        jmp @change
@lists: lda #UNSEEN
        ldy #N_LISTS - 1
        .repeat N_LISTS
        sta (drawn_lists),y
        dey
        .endrepeat
        rts

; In: page, Y = the line. Clobbers: A, Y.
erase_figure:
        lda #0
        .repeat FIGURE_LINES - SHOT_LINES
        sta (page),y
        iny
        .endrepeat

; In: page, Y = the line, A = 0. Clobbers: Y.
erase_missile:
        .repeat SHOT_LINES
        sta (page),y
        iny
        .endrepeat
        rts

; Puts an object at the head of its list, and draws it. In: X = object. Clobbers: A, X, Y.
add_change:
        ldy object_list,x
        lda (drawn_lists),y
        pha
        lda change
        sta (drawn_lists),y
        tay
        inc change
        pla
        sta change_next,y
        lda object_clock,x
        sta change_clock,y
        lda object_color,x
        sta change_color,y
        lda object_line,x
        sta change_line,y
        lda object_channel,x
        sta change_channel,y
        tax
        lda channel_register,x
        sta change_register,y
        lda channel_page,x
        ldx buffer
        ora memory_page,x
        sta change_page,y
        sta page+1
        ldx object
        cpx #N_FIGURES
        bcc draw_figure
        ; falls through

; In: page, X = the object. Clobbers: A, Y.
draw_missile:
        ldy object_channel,x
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

; Only what is over the field. In: page, X = the object. Clobbers: A, X, Y.
draw_figure:
        ldy object_clock,x
        lda edge_mask - LEAST_CLOCK,y
        sta bits
        ldy object_line,x
        lda object_shape,x
        tax
        .repeat FIGURE_LINES, line
        lda shape_art + line * N_SHAPES,x
        and bits
        sta (page),y
        iny
        .endrepeat
        cpy #FIELD_LINE + FIGURE_LINES
        bcs :+
        ldy #FIELD_LINE - FIGURE_LINES
        jmp erase_figure
:       cpy #FIELD_END + 1
        bcc :+
        ldy #FIELD_END
        jmp erase_figure
:       rts
