; SPDX-License-Identifier: MIT-0
; The figure walks from cell to cell, a character in each tick. zx81/walking.asm is the same.
.include "viewer.inc"

.zeropage
runs:           .res 2

.bss
last_input:     .res 1
newly_pressed:  .res 1          ; since the figure last stood in a cell
repeat_delay:   .res 1
steps_left:     .res 1          ; to the cell that the figure is entering; draw_step takes them
heading:        .res 1
directions:     .res 1          ; those still to try
is_ghost:       .res 1
target:         .res 2          ; a cell

.code

; In: tick_input. Clobbers: everything.
play_tick:
        lda last_input
        eor #$FF
        and tick_input
        ora newly_pressed
        sta newly_pressed
        tay
        lda tick_input
        sta last_input
        lda repeat_delay
        beq :+
        dec repeat_delay
:       lda steps_left
        bne return
        sta newly_pressed
        tya
        and #rules::WALK_TO_NEXT_PIECE
        beq :+
        jmp enter_next_piece
:       tya
        and #rules::WALK_ANY_WAY
        beq @held
        ldx #rules::REPEAT_TICKS
        stx repeat_delay
        bne choose_heading
@held:  lda repeat_delay
        bne return
        lda tick_input
        and #rules::WALK_ANY_WAY
        beq return

; The first direction that is open wins, so the figure slides along walls. A figure that is in a
; wall can go anywhere, or it might never get out. In: A = the directions.
choose_heading:
        sta directions
        copy_word target, cell
        lda tick_input
        and #rules::WALK_THROUGH_WALLS
        bne :+
        jsr is_blocked
:       sta is_ghost
        lda #rules::HEADING_LEFT
        sta heading
@next:  lsr directions
        bcc @tried
        jsr try_heading
        beq return
@tried: inc heading
        lda directions
        bne @next
return: rts

; In: heading. Out: Z set if the figure has set off that way. Clobbers: everything.
try_heading:
        copy_word target, cell
        lda heading
        lsr
        tax
        inc target,x
        bcs :+
        dec target,x
        dec target,x
:       lda target,x
        cmp record + rules::PIECE_EXTENT,x
        bcs try_leaving
        lda is_ghost
        bne :+
        jsr is_blocked
        bne return
:       lda target,x
        sta cell,x
        lda tile_extent,x
        .assert STEPS_PER_CHARACTER = 4, error
        asl
        asl
        sta steps_left
        lda #0
        rts

; In: heading, X = its axis. Out: as try_heading.
try_leaving:
        lda is_ghost
        bne @open
        txa
        eor #1
        tay
        lda cell,y
        jsr set_product
        lda heading
        jsr read_run_bit
        eor #1
        bne return
@open:  lda heading
        asl
        tay
        lda record + rules::PIECE_NEIGHBOURS,y
        ldx record + rules::PIECE_NEIGHBOURS + 1,y
        jsr find_piece
        bne return
        lda heading
        lsr
        tax
        lda #$FF                ; as far as enter_piece allows, or else the near edge
        adc #0
        sta cell,x
        jsr enter_piece
        lda #0
        rts

; In: A. Clobbers: A.
set_product:
        sta product
        lda #0
        sta product+1
        rts

; In: target. Out: A = 1 if it blocks the figure; else 0, and Z set.
; Clobbers: Y, product, factor.
is_blocked:
        lda target
        jsr set_product
        lda target+1
        ldy viewing + rules::VIEWING_GRID_WIDTH
        jsr add_product
        set_word factor, GRID
        add_word factor, product
        ldy #0
        lda (factor),y
        tay
        copy_word factor, viewing + rules::VIEWING_WALLS
        lda (factor),y
        pha
        lda #rules::N_HEADINGS
        jsr read_run_bit
        sta factor
        pla
        eor factor
        rts

; In: product = a place in the piece's runs, after A edges. Out: A = its bit.
; Clobbers: Y, product, factor.
read_run_bit:
        ldy viewing + rules::VIEWING_EDGE_LENGTH
        jsr add_product
        copy_word runs, record + rules::PIECE_RUNS
        ldy #0
        sty factor
@run:   lda (runs),y
        cmp #rules::RUN_TO_THE_END
        beq @found
        lda product
        sec
        sbc (runs),y
        sta product
        bcs :+
        dec product+1
        bmi @found
:       lda (runs),y
        cmp #rules::RUN_GOES_ON
        beq :+
        inc factor
:       iny
        bne @run
        inc runs+1
        bne @run
@found: lda factor
        and #1
        rts
