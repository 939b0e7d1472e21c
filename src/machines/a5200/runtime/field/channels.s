; SPDX-License-Identifier: MIT-0
; Multiplexes the hardware sprites, or "channels": players 0-3 and missiles 4-7. Going down the
; screen, each object takes a channel that an interrupt has had time to free. If none is free, the
; object that has been shown longest without a break skips this frame, so the objects flicker.
; LEADER, the ship or the hero, always gets player 0, which is in front.
;
; Lines here are "grid" lines: scan lines, offset so that character rows begin at multiples of 8.
.include "layout.inc"

.export sprites_order_start, sprites_assign, object_channel, object_list, streak
.import object_lines
.importzp top_line, object_line

N_CHANNELS   = 8

; Scan lines that a row's interrupt needs to make its changes.
.ifdef HAS_TOWERS
CHANGE_LINES = 3
.else
CHANGE_LINES = 2
.endif

.zeropage
grid:           .res 1          ; add this to a scan line to get a grid line
position:       .res 1          ; an index into `order`
group_end:      .res 1
first_channel:  .res 1
last_channel:   .res 1
object:         .res 1
top:            .res 1
free_again:     .res 1          ; the line from which this object's channel can be reused
leader_top:     .res 1          ; UNSEEN once the leader has been given player 0
longest:        .res 1
victim:         .res 1
free_from:      .res N_CHANNELS
order:          .res N_OBJECTS  ; objects sorted by line: those on players, then those on missiles

.bss
holder:         .res N_CHANNELS
object_channel: .res N_OBJECTS
object_list:    .res N_OBJECTS  ; the list that holds the object's change
streak:         .res N_OBJECTS  ; frames since the object was last skipped

.code

; Clobbers: A, X.
sprites_order_start:
        ldx #N_OBJECTS - 1
:       txa
        sta order,x
        dex
        bpl :-
        rts

; Sets object_channel and object_list for each visible object. Clobbers: A, X, Y.
sprites_assign:
        lda top_line
        and #7
        clc
        adc #<(8 * GRID_BIAS - FIELD_LINE)
        sta grid
        lda object_line + LEADER
        cmp #UNSEEN
        beq :+
        adc grid
:       sta leader_top
        lda #0
        .repeat N_CHANNELS, channel
        sta free_from + channel
        .endrepeat
        ldx #0
        ldy #N_FIGURES
        jsr assign_group
        lda #FIRST_MISSILE
        ldx #N_FIGURES
        ldy #N_OBJECTS
        ; falls through

; Assigns the four players or the four missiles.
; In: A = the first channel; X and Y = the group's start and end in `order`. Clobbers: A, X, Y.
assign_group:
        sta first_channel
        ora #3
        sta last_channel
        stx position
        sty group_end
        jsr sort_group
@object:
        ldy position
        ldx order,y
        lda object_line,x
        cmp #UNSEEN
        beq @done
        adc grid
        sta top
        clc
        adc object_lines,x
        adc #8
        and #<~7
        ora #CHANGE_LINES
        sta free_again
        stx object
        txa
        beq @leader
        ldx last_channel
        lda top
        .repeat 3
        cmp free_from,x
        bcs @free
        dex
        .endrepeat
        cmp free_from,x
        bcc @crowded
        txa
        bne @free
        lda leader_top
        cmp free_again
        bcs @free
@crowded:
        jsr displace
        bpl @take
        bmi @next
@leader:
        lda #UNSEEN
        sta leader_top
@free:  lda free_from,x
        lsr
        lsr
        lsr
@take:  ldy object
        sta object_list,y
        lda free_again
        sta free_from,x
        tya
        sta holder,x
        txa
        sta object_channel,y
@next:  inc position
        lda position
        cmp group_end
        bne @object
@done:  rts

; No channel is free, so skips `object` or takes the channel of an object with a longer streak.
; Out: N set if `object` is skipped; otherwise X = its channel, A = its list. Clobbers: Y.
displace:
        ldy object
        lda streak,y
        sta longest
        lda #UNSEEN
        sta victim
        ldx last_channel
@channel:
        ldy holder,x
        lda longest
        cmp streak,y
        bcs :+
        lda streak,y
        sta longest
        stx victim
:       dex
        beq @chosen
        cpx first_channel
        bcs @channel
@chosen:
        lda #UNSEEN
        ldy object
        ldx victim
        bmi @itself
        ldy holder,x
        sta object_channel,y
        lda object_list,y
        rts
@itself:
        sta object_channel,y
        rts

; Insertion sort by line, as the order seldom changes. Clobbers: A, X, Y, object, top, victim.
sort_group:
        ldy position
@follow:
        ldx order,y
        lda object_line,x
@next:  iny
        cpy group_end
        beq @done
        ldx order,y
        cmp object_line,x
        beq @next
        bcs @insert
        lda object_line,x
        bcc @next
@insert:
        sty victim
        stx object
        lda object_line,x
        sta top
@shift: ldx order-1,y
        lda top
        cmp object_line,x
        bcs @put
        stx order,y
        dey
        cpy position
        bne @shift
@put:   ldx object
        stx order,y
        ldy victim
        bne @follow
@done:  rts
