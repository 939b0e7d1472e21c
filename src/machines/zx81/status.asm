; SPDX-License-Identifier: MIT-0
; Shows the game's score, lives and level_number, which follow each other in memory, in its
; STATUS_ROW.

SCORE_COLUMN            equ 2
LIVES_COLUMN            equ 16
LEVEL_COLUMN            equ 26

        public SCORE_COLUMN, LIVES_COLUMN, LEVEL_COLUMN

; Clobbers: AF, BC, DE, HL.
draw_status:
        ld hl,score
        ld de,1 + STATUS_ROW * SCREEN_STRIDE + SCORE_COLUMN
        ld b,3
        call draw_bcd
        ld de,1 + STATUS_ROW * SCREEN_STRIDE + LIVES_COLUMN
        inc b
        call draw_bcd
        ld de,1 + STATUS_ROW * SCREEN_STRIDE + LEVEL_COLUMN
        ld b,2
        jp draw_bcd
