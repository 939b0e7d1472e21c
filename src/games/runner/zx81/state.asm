; SPDX-License-Identifier: MIT-0
; The memory above the tape. No code.

CELL_NOT_EMPTY          equ CELL_TERRAIN - TERRAIN_HIDDEN_LADDER ; all 0 if the cell looks empty
ROW_MASK                equ RUNNER_COLUMN_SIZE - 1
MAP_REACH               equ 64 * RUNNER_COLUMN_SIZE ; cell_at needs the map in one such block
SCRATCH_SIZE            equ 704         ; as in codecs/decoder-z80.inc
PACKED_LEVEL_SIZE       equ RUNNER_MOST_CELLS / 2

; The map is by column, and starts at a multiple of a column's size. So the low bits of a cell's
; address are its row, INC L moves down, and adding that size moves right.
runner                  equ (STACK_LIMIT - PACKED_LEVEL_SIZE - RUNNER_STATE_SIZE) & (0FFFFh - ROW_MASK)
        place_state runner
first_cell              equ map + RUNNER_COLUMN_SIZE
        require map / MAP_REACH = player / MAP_REACH, the_map_is_out_of_reach

        begin_region below_stack, runner + RUNNER_STATE_SIZE, STACK_LIMIT
        variable level_tiles, PACKED_LEVEL_SIZE ; two to a byte, the first in the high half
        variable level_tiles_end, 0
        end_region below_stack

; A level is unpacked over the last one's state. The tape must end below that state or, with a codec
; that needs it, below the decoder's scratch.
unpacked_tiles          equ level_tiles_end - RUNNER_MOST_CELLS
decoder_scratch         equ (unpacked_tiles - SCRATCH_SIZE) & 0FF00h

        begin_region printer_buffer, PRBUFF, PRBUFF_END
        variable player_cell, 2
        variable guard_mask, 1          ; CELL_GUARD on a guard's turn, 0 on the player's
        if defined SIZED
        variable loading_half, 1        ; of a pair of tiles: 0FFh for the low one, 0 for the high
        else
        variable escape_ladders_left, 1
        endif

; Numbers are in BCD, high byte first, in the order that they are shown.
        variable score, 3
        variable lives, 1
        variable level_number, 2
        variable level_index, 1         ; from 0
        variable field_address, 2       ; the top left cell in the display file
        variable tick_input, 1
        variable tick_count, 1
        variable pace_variables, 4
        end_region printer_buffer
