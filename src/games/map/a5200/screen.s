; SPDX-License-Identifier: MIT-0
; Shows drawing.s's ring in ANTIC mode 2, 4 or 5, with fine scrolling, colour bands and the figure.
; A "frame" is a display list and the values that go with it. There are two, 128 bytes apart: one is
; shown while the other is made.
.include "viewer.inc"

.export game_vblank, screen_kind, screen_kind_end

OTHER_FRAME     = $80
TOP_LINE        = 32
FIRST_ROW       = DISPLAY_LIST + 3      ; after three instructions of blank lines
ROW_SIZE        = 3
BLANK_LINES     = $70
INTERRUPT       = $80
SCROLLS_DOWN    = $20
SCROLLING_ROW   = $70                   ; with an address, and both kinds of scrolling
WAIT_FOR_FRAME  = $41
INVERSE_VIDEO   = $02
STRIDE          = 8                     ; the bit of the figure's position that picks its picture
BODY            = PLAYERS
OUTLINE         = PLAYERS + $100

band_rows       = FRAMES                ; where in the ring each band below the top row begins
band_counts     = band_rows + RING_ROWS ; and the VCOUNT two lines above it. A zero ends them
top_row         = band_counts + RING_ROWS
fine_across     = top_row + 1
fine_down       = top_row + 2
figure_across   = top_row + 3
figure_down     = top_row + 4
figure_offset   = top_row + 5           ; of its picture

.zeropage
hidden:         .res 1          ; the offset of the frame that is not shown
row_address:    .res 2
rows_left:      .res 1
n_bands:        .res 1          ; from `hidden`
row_count:      .res 1
is_chained:     .res 1          ; the row above has a band

shape:          .res 2          ; the rest are the interrupts'
lines_left:     .res 1
first_colour:   .res 1
third_colour:   .res 1
saved_stack:    .res 1
next_band:      .res 1
band_count:     .res 1

.bss
is_ready:       .res 1          ; the hidden frame is complete
figure_line:    .res 1          ; where it was last drawn

.rodata

; A ScreenLook, which engine.c fills in.
screen_kind:
screen_size:    .res 2          ; in characters
antic_mode:     .res 1
step_lines:     .res 1          ; scan lines in a step down: 2 or 4
figure_colour:  .res 1
figure_left:    .res 1          ; its HPOS and its first scan line in the screen's first cell
figure_top:     .res 1
figure_lines:   .res 1          ; in a picture; each is a byte of body and one of outline
screen_kind_end:

.code

; Clobbers: A.
set_up_screen:
        lda #>FONT
        sta CHBASE
        lda #INVERSE_VIDEO
        sta CHACTL
        lda figure_colour
        sta _colors
        copy_word shape, viewing + rules::VIEWING_FIGURE
        rts

; The next frame is blank, which also leaves the CPU more time. Clobbers: A.
hide_screen:
        lda #0
        sta _screen_shown
        jmp _wait_frame

; Shows the camera and the figure where they now are, from the next frame on. Clobbers: A, X, Y.
show_frame:
        lda #0
        sta is_ready
        jsr build_list
        jsr list_bands
        ldx #0
        jsr find_figure
        clc
        adc figure_left
        ldy hidden
        sta figure_across,y
        inx
        jsr find_figure
        jsr count_lines
        clc
        adc figure_top
        ldy hidden
        sta figure_down,y
        lda figure_low
        eor figure_low+1
        and #STRIDE
        beq :+
        lda figure_lines
        asl
:       sta figure_offset,y
        inc is_ready
        rts

; In: X = an axis. Out: A = steps from the screen's edge to the figure.
find_figure:
        lda margin,x
        asl
        asl
        adc figure_low,x
        sec
        sbc camera_low,x
        rts

; In: A = steps down. Out: A = as many scan lines. Clobbers: Y.
count_lines:
        asl
        ldy step_lines
        cpy #2
        beq :+
        asl
:       rts

; Builds the hidden frame's display list and scrolling. Clobbers: A, X, Y.
build_list:
        lda camera_low+1
        and #STEPS_PER_CHARACTER - 1
        jsr count_lines
        ldy hidden
        sta fine_down,y
        ldx camera_low          ; HSCROL stays high, since that puts off ANTIC's fetching
        dex
        txa
        and #STEPS_PER_CHARACTER - 1
        eor #15
        sta fine_across,y
        txa
        lsr
        lsr
        sta row_address
        lda camera_low+1
        lsr
        lsr
        and #RING_ROWS - 1
        sta top_row,y
        lsr
        sta row_address+1
        lda #0
        ror
        ora row_address
        sta row_address
        lda #BLANK_LINES
        .repeat FIRST_ROW - DISPLAY_LIST, instruction
        sta DISPLAY_LIST + instruction,y
        .endrepeat
        ldx screen_size+1
@row:   lda antic_mode
        ora #SCROLLING_ROW
        sta FIRST_ROW,y
        lda row_address+1
        and #RING_PAGES - 1
        ora #>RING
        sta FIRST_ROW + 2,y
        lda row_address
        sta FIRST_ROW + 1,y
        eor #$80
        sta row_address
        bmi :+
        inc row_address+1
:       .repeat ROW_SIZE
        iny
        .endrepeat
        dex
        bpl @row
        lda #WAIT_FOR_FRAME
        sta FIRST_ROW,y
        lda hidden
        sta FIRST_ROW + 1,y
        lda #>DISPLAY_LIST
        sta FIRST_ROW + 2,y

; The last row shows VSCROL + 1 lines. When none is wanted, blank lines take its place.
        ldx hidden
        lda fine_down,x
        bne @part
        sta FIRST_ROW - 2,y
        sta FIRST_ROW - 1,y
        beq @last
@part:  lda antic_mode
        ora #SCROLLING_ROW & ~SCROLLS_DOWN
@last:  sta FIRST_ROW - ROW_SIZE,y
        rts

; Lists the hidden frame's bands, and marks their interrupts. Clobbers: A, X, Y.
list_bands:
        ldy hidden
        sty n_bands
        ldx screen_size+1
        lda fine_down,y
        bne :+
        dex
:       stx rows_left
        lda #0
        sta is_chained
        lda step_lines
        asl
        asl
        sec
        sbc fine_down,y         ; the top row's lines
        ldx top_row,y
        cmp #2
        bne :+
        inx                     ; that is too soon for a change, so they get the next row's colours
        txa
        and #RING_ROWS - 1
        sta top_row,y
        dec rows_left
        .repeat ROW_SIZE
        iny
        .endrepeat
        lda #2 + 8
:       clc
        adc #TOP_LINE - 2
        lsr
        sta row_count
@row:   inx                     ; Y is the offset of the instruction two rows above this one
        txa
        and #RING_ROWS - 1
        tax
        lda row_has_band,x
        beq @next
        lda is_chained
        bne @list
        lda #BLANK_LINES | INTERRUPT
        cpy hidden
        bne :+
        sta FIRST_ROW - 1,y     ; the top row has only blank lines above it
        beq @list
:       lda DISPLAY_LIST,y
        ora #INTERRUPT
        sta DISPLAY_LIST,y
@list:  txa
        ldx n_bands
        inc n_bands
        sta band_rows,x
        lda row_count
        sta band_counts,x
        lda band_rows,x
        tax
        lda #1
@next:  sta is_chained
        .repeat ROW_SIZE
        iny
        .endrepeat
        lda step_lines
        asl
        adc row_count
        sta row_count
        dec rows_left
        bne @row
        ldx n_bands
        lda #0
        sta band_counts,x
        rts

; Called by the runtime. Clobbers: A, X, Y.
game_vblank:
        lda _screen_shown
        bne :+
        sta HPOSP0
        sta HPOSP0 + 1
        rts
:       lda hidden
        lsr is_ready
        bcc :+
        eor #OTHER_FRAME
        sta hidden
:       eor #OTHER_FRAME
        sta DLISTL
        sta next_band
        tay
        set_word DLI_VECTOR, show_bands
        lda fine_across,y
        sta HSCROL
        lda fine_down,y
        sta VSCROL
        ldx top_row,y
        .repeat rules::N_BAND_REGISTERS - 1, register
        lda row_colours + register * RING_ROWS,x
        sta COLPF0 + register
        .endrepeat
        lda row_colours + (rules::N_BAND_REGISTERS - 1) * RING_ROWS,x
        sta COLBK
        on_pal {jsr keep_matched_border}
        sta _colors + COLBK - COLPM0    ; so that the border stays while the screen is hidden

        lda figure_across,y
        sta HPOSP0
        sta HPOSP0 + 1
        ldx figure_line
        lda figure_lines
        sta lines_left
        lda #0
:       sta BODY,x
        sta OUTLINE,x
        inx
        dec lines_left
        bne :-
        ldx figure_down,y
        stx figure_line
        lda figure_offset,y
        tay
        lda figure_lines
        sta lines_left
:       lda (shape),y
        sta BODY,x
        iny
        lda (shape),y
        sta OUTLINE,x
        iny
        inx
        dec lines_left
        bne :-
        rts

; The display list interrupt. A scrolling row leaves too little time to load four colours, so this
; comes a row early and waits. It also does any bands on the rows straight after.
show_bands:
        pha
        txa
        pha
        tya
        pha
        tsx
        stx saved_stack
@band:  ldy next_band
        lda band_counts,y
        sta band_count
        ldx band_rows,y
        lda row_colours,x
        sta first_colour
        lda row_colours + RING_ROWS,x
        ldy row_colours + 2 * RING_ROWS,x
        sty third_colour
        ldy row_colours + 3 * RING_ROWS,x
        ldx third_colour
        txs                     ; the stack pointer is the quickest place for a fourth value
        tax
:       lda VCOUNT
        cmp band_count
        bcc :-
        sta WSYNC
        lda first_colour
        sta WSYNC
        sta COLPF0
        stx COLPF0 + 1
        sty COLBK
        tsx
        stx COLPF0 + 2
        inc next_band
        ldy next_band
        lda step_lines
        asl
        adc band_count
        cmp band_counts,y
        beq @band
        ldx saved_stack
        txs
        pla
        tay
        pla
        tax
        pla
        rti

.segment "RESIDENT"

; Undoes match_color, since the vertical blank applies that to `colors`. In: A. Clobbers: A.
keep_matched_border:
        cmp #$10
        bcc :+
        adc #$10 - 1
:       sta _colors + COLBK - COLPM0
        rts
