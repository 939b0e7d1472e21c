; SPDX-License-Identifier: MIT-0
; The optional part that announces a level while a slow codec unpacks it.

CARD_ROW                equ 11
CARD_FRAMES             equ 24

        begin_part card

; Lowers a black curtain with the level's number on it. Clobbers: AF, BC, DE, HL.
announce_level:
        ld hl,(D_FILE)
        ld b,SCREEN_ROWS
lower_curtain:
        push bc
        push hl
        bit 0,b
        call z,wait_frame
        pop hl
        inc hl
        ld bc,SCREEN_COLUMNS
        ld a,INVERSE_SPACE
        call fill
        inc hl
        pop bc
        djnz lower_curtain
        ld hl,(level_card)
        call draw_screen
        ld de,1 + CARD_ROW * SCREEN_STRIDE + NUMBER_COLUMN
        call draw_level_number
        ld b,CARD_FRAMES
hold_card:
        call wait_frame
        djnz hold_card
        ret

        end_part card
