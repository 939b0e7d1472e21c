; SPDX-License-Identifier: MIT-0
; The viewer's memory, and what its files share. A pair of bytes is across, then down.
.include "machines/a5200/runtime/hardware.inc"
.include "machines/a800/patches.inc"
.include "rules.inc"

FRAMES          = $1200         ; see screen.s
FONT            = $1400
DECODER_SCRATCH = $1800
GRID            = $1C00         ; drawing reads up to a row and a cell beyond a piece
GRID_END        = GRID + rules::MOST_PIECE_CELLS + $100
RING            = $3000         ; see drawing.s

RING_ROWS       = 32
RING_PAGES      = 16

STEPS_PER_CHARACTER = 4

.globalzp record, product, factor
.global viewing, walker, tick_input, steps_left, heading
.global play_tick, find_piece, enter_piece, enter_next_piece, add_product, add_to_product
.global draw_piece, draw_step, figure_low, camera_low, margin, row_colours, row_has_band
.global set_up_screen, hide_screen, show_frame, screen_size
.global _screen_shown, _colors, _wait_frame

piece = walker
cell  = walker + 2
tile_extent = viewing + rules::VIEWING_TILE_EXTENT

; Clobbers: A.
.macro  copy_word destination, source
        lda source
        sta destination
        lda source+1
        sta destination+1
.endmacro

; Clobbers: A.
.macro  set_word destination, value
        lda #<(value)
        sta destination
        lda #>(value)
        sta destination+1
.endmacro

; Clobbers: A.
.macro  add_word destination, source
        clc
        lda destination
        adc source
        sta destination
        lda destination+1
        adc source+1
        sta destination+1
.endmacro

; Adds A to a word. Clobbers: A.
.macro  add_a_to destination
        clc
        adc destination
        sta destination
        lda destination+1
        adc #0
        sta destination+1
.endmacro
