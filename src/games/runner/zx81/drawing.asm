; SPDX-License-Identifier: MIT-0
; Shows the map, one character a cell. Each cell is written once with its final character, so
; nothing flickers.

        if ! defined SIZED
        public FIELD_COLUMN, FIELD_ROW
FIELD_COLUMN            equ 2
FIELD_ROW               equ 3
        endif

; A figure's art is two characters for each move, then two for hanging from a rope.
POSE_HANGING            equ MOVE_DIG_RIGHT + 1
FIGURE_ART_SIZE         equ 2 * (POSE_HANGING + 1)

; In: IY = a guard that is about to respawn, HL = its cell. Clobbers: AF.
draw_hatching:
        ld a,(iy+FIGURE_RESPAWN)
        cp RUNNER_RESPAWN_TICKS / 2
        ld a,(hatching_art)
        jr nc,draw_character
        ld a,(hatching_art + 1)
        jr draw_character

; For for_each_guard. Clobbers: AF, DE, HL.
draw_guard:
        ret nz
        call figure_cell

; In: IY = a figure, HL = its cell. Clobbers: AF.
draw_figure:
        push hl
        push bc
        ld b,(iy+FIGURE_POSE)
        ld a,(hl)
        and CELL_TERRAIN
        cp TERRAIN_ROPE
        jr nz,pose_chosen
        ld a,b
        cp MOVE_UP
        jr nc,pose_chosen
        ld b,POSE_HANGING
pose_chosen:
        bit CELL_GUARD_BIT,(hl)
        ld hl,player_art
        jr z,art_chosen
        ld hl,guard_art
art_chosen:
        ld a,(iy+FIGURE_STEP_X)         ; the frame changes twice a cell
        add a,(iy+FIGURE_STEP_Y)
        rra
        rra
        ld a,b
        adc a,a
        pop bc
        jr draw_from_table

; In: HL = a cell. Clobbers: AF.
draw_terrain:
        push hl
        ld a,(hl)
        and CELL_TERRAIN
        ld hl,terrain_art
draw_from_table:
        call look_up
        pop hl

; In: HL = a cell, A = a character. Clobbers: AF.
draw_character:
        push hl
        push de
        push af
        ld a,l
        and ROW_MASK
        ld e,a
        rept 8 - RUNNER_COLUMN_SIZE_BIT ; so that H counts columns
        add hl,hl
        endm
        ld a,h
        sub (first_cell / RUNNER_COLUMN_SIZE) & 0FFh
        add a,e
        ld l,e
        ld h,0
        ld d,h
        ld e,a
        add hl,hl                       ; row * 33 + column
        add hl,hl
        add hl,hl
        add hl,hl
        add hl,hl
        add hl,de
        ld de,(field_address)
        add hl,de
        pop af
        ld (hl),a
        pop de
        pop hl
        ret

; Draws whatever the state holds. Clobbers: everything.
draw_level:
        ld hl,(D_FILE)
        if defined SIZED
        ld de,(field_offset)
        add hl,de
        ld (field_address),hl
        ld hl,draw_terrain
        call for_each_cell
        else
        ld de,1 + FIELD_ROW * SCREEN_STRIDE + FIELD_COLUMN
        add hl,de
        ld (field_address),hl
        ld hl,first_cell
        ld bc,RUNNER_CELLS
draw_next_cell:
        call draw_terrain
        cpi
        jp pe,draw_next_cell
        endif
        ld hl,draw_guard
        call for_each_guard

; Out: IY = the player, HL = his cell. Clobbers: AF, DE.
draw_player:
        ld iy,player
        call figure_cell
        ld a,(outcome)
        cp OUTCOME_NO_PLAYER
        ret z
        jp draw_figure
