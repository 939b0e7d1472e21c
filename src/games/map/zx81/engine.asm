; SPDX-License-Identifier: MIT-0
; The map viewer for a 16K ZX81. The linker fills in `viewing`, and appends the art and the pieces.

FIRE_KEYS               equ 1           ; these two are for runtime.asm
ITEM_KEYS               equ 1

        include "hardware.asm"
        include "layout.asm"
        include "rules.asm"

; Two display files. Scrolling reads one row beyond each, so there is a spare row at either end.
PAGE_SIZE               equ 1 + SCREEN_ROWS * SCREEN_STRIDE
PAGES_SIZE              equ 2 * PAGE_SIZE + 2 * SCREEN_STRIDE
pages                   equ STACK_LIMIT - PAGES_SIZE
first_page              equ pages + SCREEN_STRIDE
second_page             equ first_page + PAGE_SIZE

; What drawing.asm knows about each axis, in characters. The view is the part of the screen that the
; piece fills.
AXIS_FIGURE             equ 0           ; word: from the piece's edge to the figure
AXIS_CAMERA             equ 2           ; word: from the piece's edge to the view
AXIS_LAST_CAMERA        equ 4           ; word: the most that can be
AXIS_VIEW               equ 6           ; the view's size
AXIS_MARGIN             equ 7           ; from the screen's edge to the view
AXIS_LEAD               equ 8           ; from the view's edge to a figure in its middle
AXIS_SEEN_AT            equ 9           ; from the view's edge to the figure
AXIS_SHIFT              equ 10          ; how far the camera has just moved
AXIS_SIZE               equ 11

        begin_region printer_buffer, PRBUFF, PRBUFF_END
        variable walker, WALKER_SIZE
        variable record, PIECE_SIZE     ; a copy of the walker's Piece
        variable record_end, 2          ; where the original ends
        variable across, AXIS_SIZE
        variable down, AXIS_SIZE
        variable pace_variables, 4
        variable tick_input, 1
        variable tick_count, 1
        variable last_input, 1          ; walking.asm needs these four in this order
        variable newly_pressed, 1       ; since the figure last stood in a cell
        variable repeat_delay, 1
        variable steps_left, 1          ; characters to the cell that the figure is entering
        variable heading, 1
        variable is_ghost, 1
        variable hidden_page, 2
        end_region printer_buffer

        place_state walker

        public walker, viewing, grid, pages, core_end
        public level_loaded, level_ready, tick_begins, tick_input

        org CODE_ADDRESS

        ld sp,STACK_TOP
        call install_display
        xor a
        ld hl,PRBUFF
        ld bc,PRBUFF_END - PRBUFF
        call fill
        call set_up_pages
        ld hl,viewing + VIEWING_FIRST_PIECE
        ld de,walker
        ld bc,WALKER_SIZE
        ldir
level_loaded:
        ld de,(piece)
        call find_piece
        call enter_piece
level_ready:
        call start_pacing
next_tick:
        call wait_tick
        ld (tick_input),a
tick_begins:
        call play_tick
        ld hl,tick_count
        inc (hl)
        call draw_tick
        jr next_tick

; Out: HL = the Piece whose number is DE, and Z set; or Z clear if there is none. Clobbers: AF, BC.
find_piece:
        ld hl,(viewing + VIEWING_PIECES)
compare_piece:
        ld a,(hl)
        inc hl
        ld b,(hl)
        dec hl
        cp e
        jr nz,other_piece
        ld a,b
        cp d
        ret z
other_piece:
        ld bc,PIECE_SIZE
        add hl,bc
        call is_past_pieces
        jr nz,compare_piece
        or 1
        ret

; Out: Z set if HL is just after the last Piece. Clobbers: AF, BC.
is_past_pieces:
        ld bc,(viewing + VIEWING_PIECES_END)
        or a
        sbc hl,bc
        add hl,bc
        ret

; Goes to the Piece after the walker's, or to the first. Clobbers: everything.
enter_next_piece:
        ld hl,(record_end)
        call is_past_pieces
        jr nz,enter_piece
        ld hl,(viewing + VIEWING_PIECES)

; Unpacks and shows the Piece at HL. A walker who is beyond its far edges is put just inside them.
; The game does not catch up the time that this takes. Clobbers: everything.
enter_piece:
        ld de,record
        ld bc,PIECE_SIZE
        ldir
        ld (record_end),hl
        ld hl,(record + PIECE_NUMBER)
        ld (piece),hl
        ld hl,cell
        ld a,(record + PIECE_EXTENT)
        call keep_inside
        inc hl
        ld a,(record + PIECE_EXTENT + 1)
        call keep_inside
        call unpack_piece
        call draw_piece
        ld h,0
        jp forget_time

; Makes the byte at HL less than A. Clobbers: AF.
keep_inside:
        dec a
        cp (hl)
        ret nc
        ld (hl),a
        ret

; A slow decoder runs several times as fast with the display stopped. Clobbers: as the decoder.
unpack_piece:
        ld a,(viewing + VIEWING_DECODER_IS_SLOW)
        or a
        jr z,call_decoder
        call wait_frame                 ; the NMI that ends a margin would wait for ever for the next
        out (PORT_NMI_OFF),a
        in a,(PORT_KEYS)                ; holds the signal at the sync level
        call call_decoder
        out (PORT_NMI_ON),a
        ret
call_decoder:
        ld hl,(viewing + VIEWING_DECODER)
        push hl
        ld hl,(record + PIECE_STREAM)
        ld de,(grid)
        ld bc,(viewing + VIEWING_GRID_CELLS)
        ret

; Adds A times DE to HL. Clobbers: AF, DE.
add_product:
        srl a
        jr nc,product_bit_done
        add hl,de
product_bit_done:
        ret z
        ex de,hl
        add hl,hl
        ex de,hl
        jr add_product

        include "walking.asm"
        include "drawing.asm"
        include "memory.asm"
        include "runtime.asm"
        include "pace.asm"

viewing:                ds VIEWING_SIZE
grid:                   dw 0            ; where a piece is unpacked, just below the pages
ticks_per_second        equ viewing + VIEWING_TICKS_PER_SECOND
core_end:
