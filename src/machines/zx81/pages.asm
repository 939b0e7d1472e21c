; SPDX-License-Identifier: MIT-0
; The memory of a game that includes paged-game.asm. No code.

FIRE_KEYS               equ 1           ; for runtime.asm
GAME_CONTROLS           equ 1Fh         ; the moves and fire

; The two display files differ in one bit of their address. The 231 bytes after the first are the
; game's. So is whatever the variables and the stack leave after the second.
first_page              equ 7800h
PAGE_BIT                equ 2           ; of the high byte
second_page             equ first_page + (256 << PAGE_BIT)
PAGE_SIZE               equ 1 + SCREEN_ROWS * SCREEN_STRIDE

; In BASIC's printer buffer. The game's own variables can follow.
ready_ticks             equ PRBUFF              ; until play goes on; 0 waits for the player
ignored_controls        equ ready_ticks + 1     ; held ever since they started the game
tick_input              equ ignored_controls + 1
tick_count              equ tick_input + 1
drawing_page            equ tick_count + 1      ; word: the hidden display file
message                 equ drawing_page + 2    ; word: the packed line
stale_messages          equ message + 2         ; how many pages still show an older one
stale_statuses          equ stale_messages + 1
pace_variables          equ stale_statuses + 1  ; 4 bytes
paged_variables_end     equ pace_variables + 4
