; SPDX-License-Identifier: MIT-0
; Draws the objects, and lists their changes, in whichever of two buffers is not being shown.
.include "layout.inc"

.export sprites_start, sprites_show, sprites_draw, shape_art, _figure_colors
.exportzp page, bits
.export change_channel, change_clock, change_color, change_next
.import sprites_order_start, make_changes, draw_missile
.import object_clock, object_shape, object_color, object_channel, object_list, streak
.importzp object_line, shown_lists
.ifdef HAS_TOWERS
.import object_tail
.endif

LEAST_CLOCK   = FIELD_CLOCK - 16

.zeropage
page:           .res 2          ; of sprite memory; the low byte stays 0
drawn_lists:    .res 2
change:         .res 1
object:         .res 1
first_player:   .res 1          ; the page of player 0's memory
end_of_run:     .res 1
bits:           .res 1

.bss
buffer:         .res 1          ; 0 or 1: the one being drawn
lists:          .res 2 * N_LISTS
missiles_end:   .res 2          ; for each buffer: where the missiles' changes end
changes_end:    .res 2          ; and where the players' changes, which follow them, end

; N_OBJECTS for each buffer
change_channel: .res 2 * N_OBJECTS
change_clock:   .res 2 * N_OBJECTS
change_color:   .res 2 * N_OBJECTS
change_next:    .res 2 * N_OBJECTS
change_line:    .res 2 * N_OBJECTS

.rodata
; The linker fills these in: every shape's first line, then every second, etc.; a colour per pair.
shape_art:      .res FIGURE_LINES * N_SHAPES
_figure_colors: .res N_SHAPES / 2

; Indexed by buffer
memory_page:    .hibytes SPRITE_MEMORY, SPRITE_MEMORY_2
first_change:   .byte 0, N_OBJECTS
lists_low:      .lobytes lists, lists + N_LISTS
lists_high:     .hibytes lists, lists + N_LISTS

; Indexed by colour clock: a mask that clips a sprite to the field's left and right edges.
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

; Sets up the second buffer. Call this before the game's clock starts. Clobbers: A, X.
sprites_start:
        lda #N_OBJECTS
        sta missiles_end + 1
        sta changes_end + 1
        jsr sprites_order_start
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

; Puts an object's change at the head of its list, or goes to `skip` if the object is not drawn.
; In: X = the object. Out: Y = its change, A = its channel.
.macro add_change skip
        lda object_line,x
        cmp #UNSEEN
        beq skip
        ldy change
        sta change_line,y
        lda object_channel,x
        bpl :+
        lda #0
        sta streak,x
        beq skip
:       inc streak,x
        ldy object_list,x
        lda (drawn_lists),y
        sta bits
        lda change
        sta (drawn_lists),y
        tay
        inc change
        lda bits
        sta change_next,y
        lda object_clock,x
        sta change_clock,y
        lda object_channel,x
        sta change_channel,y
.endmacro

; Fills n_lines of sprite memory with A. In: page, Y = the first line. Clobbers: Y.
.macro erase n_lines
        .repeat n_lines - 1
        sta (page),y
        iny
        .endrepeat
        sta (page),y
.endmacro

; Clobbers: A, X, Y.
sprites_draw:
        jsr clear_buffer
        ldx #N_OBJECTS - 1
        bne @missile
@no_missile:
        dex
        cpx #N_FIGURES
        bcc @figures
@missile:
        add_change @no_missile
        jsr draw_missile
        dex
        cpx #N_FIGURES
        bcs @missile
@figures:
        ldy buffer
        lda change
        sta missiles_end,y
@figure:
        add_change @no_figure
        ora first_player
        sta page+1
        lda object_color,x
        sta change_color,y
        stx object
        jsr draw_figure
        ldx object
@no_figure:
        dex
        bpl @figure
        ldx buffer
        lda change
        sta changes_end,x
        rts

; Out: drawn_lists, first_player; change = the first free; page = missile RAM. Clobbers: A, X, Y.
clear_buffer:
        ldy buffer
        lda lists_low,y
        sta drawn_lists
        lda lists_high,y
        sta drawn_lists+1
        lda first_change,y
        sta change
        lda memory_page,y
        ora #>(PLAYERS - SPRITE_MEMORY)
        sta first_player
        lda missiles_end,y
        sta end_of_run
        ldx changes_end,y
        jmp @more_figures
@figure:
        dex
        lda change_channel,x
        ora first_player
        sta page+1
        ldy change_line,x
        jsr erase_figure
        .ifdef HAS_TOWERS
        lda change_color,x
        lsr
        bcc @more_figures
        iny
        jsr erase_figure
        .endif
@more_figures:
        cpx end_of_run
        bne @figure
        ldy first_player
        dey
        sty page+1
        lda #0
        beq @more_missiles
@missile:
        dex
        ldy change_line,x
        erase MISSILE_LINES
@more_missiles:
        cpx change
        bne @missile
        lda #UNSEEN
        ldy #0
        sta (drawn_lists),y
        ldy #GRID_BIAS
        .repeat N_LISTS - GRID_BIAS
        sta (drawn_lists),y
        iny
        .endrepeat
        rts

; In: page, Y = the line. Clobbers: A, Y.
erase_figure:
        lda #0
        erase FIGURE_LINES
        rts

; Draws a sprite, clipped to the field.
; In: page, X and `object` = the object, A = its colour. Clobbers: A, X, Y.
draw_figure:
        .ifdef HAS_TOWERS
        lsr
        bcc @narrow
        lda #$FF                ; a tower is never at an edge
        sta bits
        lda object_line,x
        adc #FIGURE_LINES - 1   ; with the carry
        tay
        lda object_tail,x
        jsr @shape
        ldx object
        bpl @head
@narrow:
        .endif
        ldy object_clock,x
        lda edge_mask - LEAST_CLOCK,y
        sta bits
@head:  ldy object_line,x
        lda object_shape,x
@shape: tax
        .repeat FIGURE_LINES, line
        lda shape_art + line * N_SHAPES,x
        sta (page),y
        iny
        .endrepeat
        lda bits
        cmp #$FF
        beq @ends
        ldx #FIGURE_LINES
@trim:  dey
        lda (page),y
        and bits
        sta (page),y
        dex
        bne @trim
        tya
        adc #FIGURE_LINES       ; the carry is still clear
        tay
@ends:  cpy #FIELD_LINE + FIGURE_LINES
        bcs :+
        ldy #FIELD_LINE - FIGURE_LINES
        jmp erase_figure
:       cpy #FIELD_END + 1
        bcc :+
        ldy #FIELD_END
        jmp erase_figure
:       rts
