; SPDX-License-Identifier: MIT-0
; Choosing the first level on the title, and announcing each one that takes a while to unpack.

CHOOSER_ROW             equ 21
CARD_ROW                equ 11
NUMBER_COLUMN           equ 16          ; of four digits, in both

REPEAT_DELAY_FRAMES     equ 18
REPEAT_FRAMES           equ 4
LARGE_STEP              equ 10
MOVE_CONTROLS           equ 0Fh
BACK_CONTROLS           equ 09h         ; left and down
CARD_FRAMES             equ 24

; Sets the score, lives and level of a new game. Clobbers: AF, BC, DE, HL.
set_first_values:
        ld hl,first_values
        ld de,score
        ld bc,field_address - score
        ldir
        ld a,(level_index)
        ld d,a
        inc d
count_level:
        dec d
        ret z
        ld hl,level_number + 1
        ld bc,2 * 256 + 1
        call add_bcd
        jr count_level

; Returns when the player starts, with the choice in first_level_index. Right and left step by one
; level, and up and down by ten, round and round. Clobbers: AF, BC, DE, HL.
choose_level:
        ld hl,(chooser_message)
        ld a,(n_levels)
        dec a
        call nz,draw_screen
        call show_choice
await_step:
        ld bc,256 + REPEAT_DELAY_FRAMES ; B counts frames to the next step, and C is the wait after it
step_held:
        call wait_frame
        call read_controls
        bit CONTROL_START_BIT,d
        ret nz
        and MOVE_CONTROLS
        jr z,await_step
        djnz step_held
        push bc
        call step_choice
        pop bc
        ld b,c
        ld c,REPEAT_FRAMES
        jr step_held

; In: A = the controls. Clobbers: AF, BC, DE, HL.
step_choice:
        ld b,1
        cp 1 << CONTROL_UP_BIT
        jr c,step_sized
        ld b,LARGE_STEP
step_sized:
        and BACK_CONTROLS
        ld c,1
        ld a,(n_levels)
        ld e,a
        jr z,step_aimed
        ld c,a                          ; one back is all but one on
        dec c
step_aimed:
        ld a,(first_level_index)
step_once:
        add a,c
        jr c,step_round
        cp e
        jr c,stepped
step_round:
        sub e
stepped:
        djnz step_once
        ld (first_level_index),a

show_choice:
        ld a,(n_levels)
        dec a
        ret z
        call set_first_values
        ld de,1 + CHOOSER_ROW * SCREEN_STRIDE + NUMBER_COLUMN

; In: DE = an offset in the display file. Clobbers: AF, BC, DE, HL.
draw_level_number:
        ld hl,level_number
        ld b,2
        jp draw_bcd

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
