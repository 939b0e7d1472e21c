; SPDX-License-Identifier: MIT-0
; The memory of a game that includes paged-game.asm. No code.

FIRE_KEYS               equ 1           ; for runtime.asm
        if defined ITEM_KEYS
GAME_CONTROLS           equ 3Fh         ; the moves, fire and the item key
        else
GAME_CONTROLS           equ 1Fh         ; the moves and fire
        endif

; The two display files differ in one bit of their address. The RAM after each is the game's.
first_page              equ 7800h
PAGE_BIT                equ 2           ; of the high byte
second_page             equ first_page + (256 << PAGE_BIT)
PAGE_SIZE               equ 1 + SCREEN_ROWS * SCREEN_STRIDE

; The game adds its own variables to this region, and ends it.
        begin_region printer_buffer, PRBUFF, PRBUFF_END
        variable ready_ticks, 1         ; ticks until play starts; 0 waits for a key
        variable ignored_controls, 1    ; keys still held from the title screen
        variable tick_input, 1
        variable tick_count, 1
        variable drawing_page, 2        ; the hidden display file
        variable message, 2             ; points to the message, as a packed screen
        variable stale_messages, 1      ; how many pages still show an older message
        variable stale_statuses, 1
        variable pace_variables, 4
