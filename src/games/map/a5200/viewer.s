; SPDX-License-Identifier: MIT-0
; The map viewer for the 5200. The linker fills in `viewing`, and appends the art and the pieces.
.include "viewer.inc"
SCRATCH = DECODER_SCRATCH
.include "codecs/decoder-6502.inc"

.export _game_main, sound_advance, level_loaded, level_ready, tick_begins
.export decoder_scratch := DECODER_SCRATCH
.import _controls_take, _frames_per_second

.zeropage
record:         .res rules::PIECE_SIZE  ; a copy of the walker's Piece
product:        .res 2
factor:         .res 2
found:          .res 2                  ; a Piece

.bss
walker:         .res rules::WALKER_SIZE
original:       .res 2                  ; of `record`
tick_input:     .res 1
time_credit:    .res 1                  ; a frame adds the steps a second; a step takes the frame rate
step_count:     .res 1

.rodata
viewing:        .res rules::VIEWING_SIZE

.code

_game_main:
        set_word product, GRID
        lda #0
        tay
        ldx #>(GRID_END - GRID)
@clear: sta (product),y
        iny
        bne @clear
        inc product+1
        dex
        bne @clear
        jsr set_up_screen
        ldx #rules::WALKER_SIZE - 1
:       lda viewing + rules::VIEWING_FIRST_PIECE,x
        sta walker,x
        dex
        bpl :-
level_loaded:
        lda piece
        ldx piece+1
        jsr find_piece
        jsr enter_piece
        jsr _wait_frame
level_ready:
        nop
next_frame:
        jsr _wait_frame
        lda viewing + rules::VIEWING_TICKS_PER_SECOND
        .assert STEPS_PER_CHARACTER = 4, error
        asl
        asl
        adc time_credit
        sta time_credit
next_step:
        lda time_credit
        sec
        sbc _frames_per_second
        bcc next_frame
        sta time_credit
        lda step_count
        inc step_count
        and #STEPS_PER_CHARACTER - 1
        bne tick_is_played
        jsr _controls_take
        sta tick_input
tick_begins:
        jsr play_tick
tick_is_played:
        jsr draw_step
        jmp next_step

; Points `found` at the Piece whose number is in A and X. Out: Z clear if there is none.
; Clobbers: A, X, Y, factor.
find_piece:
        sta factor
        stx factor+1
        copy_word found, viewing + rules::VIEWING_PIECES
@compare:
        ldy #rules::PIECE_NUMBER
        lda (found),y
        cmp factor
        bne @other
        iny
        lda (found),y
        cmp factor+1
        beq return
@other: jsr pass_piece
        bne @compare
        lda #1

; The viewer is silent.
sound_advance:
return: rts

; Moves `found` on. Out: Z set if it has passed the last Piece. Clobbers: A.
pass_piece:
        lda #rules::PIECE_SIZE
        add_a_to found
        lda found
        cmp viewing + rules::VIEWING_PIECES_END
        bne return
        lda found+1
        cmp viewing + rules::VIEWING_PIECES_END + 1
        rts

; Goes to the Piece after the walker's, or to the first. Clobbers: everything.
enter_next_piece:
        copy_word found, original
        jsr pass_piece
        bne enter_piece
        copy_word found, viewing + rules::VIEWING_PIECES

; Unpacks and shows the Piece at `found`. A walker who is beyond its far edges is put just inside
; them. Clobbers: everything.
enter_piece:
        jsr hide_screen
        copy_word original, found
        ldy #rules::PIECE_SIZE - 1
:       lda (found),y
        sta record,y
        dey
        bpl :-
        copy_word piece, record + rules::PIECE_NUMBER
        ldx #1
@axis:  ldy record + rules::PIECE_EXTENT,x
        dey
        tya
        cmp cell,x
        bcs :+
        sta cell,x
:       dex
        bpl @axis
        jsr unpack_piece
        jmp draw_piece

; Clobbers: what the decoder does, and product.
unpack_piece:
        copy_word decoder_stream, record + rules::PIECE_STREAM
        set_word decoder_grid, GRID
        copy_word decoder_cells, viewing + rules::VIEWING_GRID_CELLS
        copy_word product, viewing + rules::VIEWING_DECODER
        jmp (product)

; Adds A times Y to `product`. Clobbers: A, factor.
add_product:
        sty factor
        pha
        lda #0
        sta factor+1
        pla

; Adds A times `factor` to `product`. Clobbers: A, factor.
add_to_product:
        lsr
        pha
        bcc :+
        add_word product, factor
:       asl factor
        rol factor+1
        pla
        bne add_to_product
        rts
