; SPDX-License-Identifier: MIT-0
; Moves a figure, which is the player or a guard. Throughout, IY = the figure and HL = its cell.

; Clobbers: AF.
take_gold:
        ld a,(hl)
        and CELL_NOT_EMPTY
        sub TERRAIN_GOLD
        or (iy+FIGURE_CARRYING)
        ret nz
        ld a,RUNNER_CENTRE
        cp (iy+FIGURE_STEP_X)
        ret nz
        cp (iy+FIGURE_STEP_Y)
        ret nz
        res TERRAIN_GOLD_BIT,(hl)
        bit CELL_GUARD_BIT,(hl)
        jr z,player_takes_gold
        ld a,(cycle)
        inc a
        ld (iy+FIGURE_CARRYING),a
        ret
player_takes_gold:
        raise_event_keeping_hl EVENT_GOLD
        ld a,POINTS_GOLD
        call add_points
        jr count_off_gold

; Out: Z if there was room for it. Clobbers: A.
drop_gold:
        ld a,(hl)
        and CELL_NOT_EMPTY
        ret nz
        set TERRAIN_GOLD_BIT,(hl)
        ld (iy+FIGURE_CARRYING),a
        ret

; Gold that is lost with its guard no longer has to be collected. Clobbers: AF.
lose_gold:
        xor a
        cp (iy+FIGURE_CARRYING)
        ret z
        ld (iy+FIGURE_CARRYING),a
count_off_gold:
        push hl
        ld hl,(gold_left)
        dec hl
        ld (gold_left),hl
        pop hl
        ret

; In: A = points. Clobbers: AF.
add_points:
        push hl
        ld hl,points
        add a,(hl)
        ld (hl),a
        pop hl
        ret

; Each moves the figure one step toward the middle of its cell. Clobbers: AF.
centre_x:
        ld a,(iy+FIGURE_STEP_X)
        call toward_centre
        ld (iy+FIGURE_STEP_X),a
        ret
centre_y:
        ld a,(iy+FIGURE_STEP_Y)
        call toward_centre
        ld (iy+FIGURE_STEP_Y),a
        ret

; In and out: A = a step. Clobbers: F.
toward_centre:
        cp RUNNER_CENTRE
        ret z
        inc a
        ret c
        sub 2
        ret

; Out: carry if the figure must fall. Clobbers: A.
must_fall:
        ld a,(hl)
        and CELL_TERRAIN
        cp TERRAIN_LADDER
        ret z
        cp TERRAIN_ROPE
        ld a,(iy+FIGURE_STEP_Y)
        jr nz,must_fall_unless_standing
        cp RUNNER_CENTRE
        ret z
must_fall_unless_standing:
        cp RUNNER_CENTRE
        ret c
        call cell_below
        and CELL_GUARD | CELL_TERRAIN   ; a guard counts as more than any terrain
        cp TERRAIN_LADDER
        ret z
        cp TERRAIN_BLOCK
        ret

; In: C = a move, from left to fall. Out: D = its change of column, E = of row. Clobbers: AF.
heading:
        ld a,c
        ld de,0FF00h
        dec a
        ret z
        ld d,1
        dec a
        ret z
        ld de,00FFh
        dec a
        ret z
        ld e,1
        ret

; In: C = left, right, up or down. Out: carry if the figure moved; HL = its cell.
; Clobbers: A, B, DE.
try_move:
        call heading
        ld a,(iy+FIGURE_STEP_X)
        bit 0,d
        jr nz,try_move_along
        ld a,(iy+FIGURE_STEP_Y)
try_move_along:
        bit 0,c                         ; left and up are odd, and count their steps down
        jr z,try_move_progress
        cpl
        add a,RUNNER_STEPS_PER_CELL
try_move_progress:
        cp RUNNER_CENTRE
        jr c,take_step
        call add_position
        cp RUNNER_COLUMN_SIZE
        ret nc
        push hl
        call cell_at
        pop hl
        ld b,a
        ld a,(guard_mask)
        or CELL_TERRAIN
        and b
        cp TERRAIN_FALSE_BRICK
        jr c,take_step
        ret nz
        ld a,c
        xor MOVE_DOWN
        jr z,take_step
        ret

; In: D, E = a heading. Out: D, E = the column and row it leads to; A = E. Clobbers: F.
add_position:
        ld a,(iy+FIGURE_X)
        add a,d
        ld d,a
        ld a,(iy+FIGURE_Y)
        add a,e
        ld e,a
        ret

; As take_step, downwards. Clobbers C too.
fall:
        ld c,MOVE_FALL

; In: C = the move. Out: carry; HL = the figure's cell. Clobbers: A, DE.
take_step:
        ld (iy+FIGURE_POSE),c
        call heading
        bit 0,d
        jr z,step_vertically
        call centre_y
        call take_gold
        ld a,(iy+FIGURE_STEP_X)
        add a,d
        call wrap_step
        ld (iy+FIGURE_STEP_X),a
        jr step_taken
step_vertically:
        call centre_x
        call take_gold
        ld a,(iy+FIGURE_STEP_Y)
        add a,e
        call wrap_step
        ld (iy+FIGURE_STEP_Y),a
step_taken:
        jr nc,enter_next_cell

; The end of any move within a cell. Out: carry. Clobbers: A.
settle:
        call take_gold
        call draw_figure
        scf
        ret

; In: A = a step from -1 to 5. Out: A = that step within a cell; no carry if it is the next cell.
wrap_step:
        cp RUNNER_STEPS_PER_CELL
        ret c
        ld a,0
        ret z
        ld a,RUNNER_STEPS_PER_CELL - 1
        ret

; In: C = the move; D, E = its heading. Out: as take_step.
enter_next_cell:
        bit CELL_GUARD_BIT,(hl)
        call nz,guard_leave_cell
        push hl
        call add_position
        ld (iy+FIGURE_X),d
        ld (iy+FIGURE_Y),e
        call cell_at
        ld a,(guard_mask)
        or a
        jr nz,guard_enters
        ld (player_cell),hl
guard_enters:
        or (hl)
        ld (hl),a
        and CELL_GUARD
        call nz,kill_player_here
        call draw_figure                ; before the old cell is cleared, so it never vanishes
        ex (sp),hl
        call draw_terrain
        pop hl
        scf
        ret

; Ends the level if the player is in the cell at HL. Clobbers: AF.
kill_player_here:
        call is_player_here
        ret nz
        ld a,OUTCOME_LOST
        ld (outcome),a
        ret

; In: C = the move. Clobbers: AF.
guard_leave_cell:
        res CELL_GUARD_BIT,(hl)
        xor a
        ld (iy+FIGURE_PATIENCE),a
        cp (iy+FIGURE_CARRYING)
        ret z
        ld a,c
        cp MOVE_FALL
        jr z,carrier_falls
        dec (iy+FIGURE_CARRYING)
        ret nz
        inc (iy+FIGURE_CARRYING)
        jp drop_gold
carrier_falls:
        inc l
        call is_hole
        dec hl                          ; keeps the carry
        ret nc
        call drop_gold
        jp lose_gold
