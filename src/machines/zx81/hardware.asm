; SPDX-License-Identifier: MIT-0
; The ZX81's ports, system variables and fixed addresses. No code.

PORT_KEYS       equ 0FEh        ; in: keys in bits 0-4, 50 Hz in bit 6, tape in bit 7
PORT_NMI_ON     equ 0FEh        ; out
PORT_NMI_OFF    equ 0FDh        ; out
PORT_SYNC_OFF   equ 0FFh        ; out; any other OUT also ends the sync

SYSTEM_VARIABLES equ 4000h      ; the ROM keeps this in IY
ERR_SP          equ 4002h       ; word: where the stack starts
RAMTOP          equ 4004h       ; word
VERSN           equ 4009h       ; the first byte of a program file
D_FILE          equ 400Ch       ; word: the NEWLINE before the first row of the picture
E_LINE          equ 4014h       ; word: the first byte after a program file
LAST_K          equ 4025h       ; word: the keys held, as the ROM's driver last saw them
MARGIN          equ 4028h       ; blank lines above and below the picture
NXTLIN          equ 4029h       ; word: the BASIC line to run after loading
FRAMES          equ 4034h       ; word: counts down once a frame
CDFLAG          equ 403Bh       ; bit 6: SLOW mode is wanted; bit 7: the display is running
PRBUFF          equ 403Ch       ; the printer buffer, which is free once a game has left BASIC
PRBUFF_END      equ 407Dh

CODE_ADDRESS    equ 4082h       ; a game's first byte, and its entry point
RAM_END         equ 8000h
STACK_TOP       equ RAM_END - 2 ; a Quicksilva sound board listens at the last two addresses
STACK_LIMIT     equ RAM_END - 48 ; the lowest that a game's stack goes

MARGIN_50HZ     equ 55
MARGIN_60HZ     equ 31

SCREEN_COLUMNS  equ 32
SCREEN_ROWS     equ 24
SCREEN_STRIDE   equ SCREEN_COLUMNS + 1
INVERSE         equ 80h         ; the bit that makes a character white on black
NEWLINE         equ 76h         ; ends each row; it is the opcode of HALT

; Loads R from A, then runs the display file at HL: C scan lines of its first row, and eight of
; each of the other B - 1. The same in every Sinclair ROM.
ROM_DRAW_ROWS   equ 02B5h
