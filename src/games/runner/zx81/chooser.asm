; SPDX-License-Identifier: MIT-0
; The optional part that lets the player choose the first level, on the title.

CHOOSER_ROW             equ 21
REPEAT_DELAY_FRAMES     equ 18
REPEAT_FRAMES           equ 4
LARGE_STEP              equ 10
MOVE_CONTROLS           equ 0Fh
BACK_CONTROLS           equ 09h         ; left and down

        begin_part chooser

; Returns when the player starts. Right and left step by one level, and up and down by ten.
; Out: the choice in first_level_index, and NZ. Clobbers: A, BC, DE, HL.
choose_level:
        ld hl,(chooser_message)
        call draw_screen
        call show_choice
await_step:
        ld bc,256 + REPEAT_DELAY_FRAMES ; B counts frames to the next step, and C is the wait after it
step_held:
        call wait_frame
poll_for_choice:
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
        ld c,a                          ; going back one is going forward by all but one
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
        call set_first_values
        ld de,1 + CHOOSER_ROW * SCREEN_STRIDE + NUMBER_COLUMN
        jp draw_level_number

        end_part chooser
