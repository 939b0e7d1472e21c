; SPDX-License-Identifier: MIT-0
; The guards' turns and their choice of move. Throughout, IY = the guard.

; Every three ticks, the guards share n_guards + 1 steps between them.
; Clobbers: everything.
move_guards:
        ld a,(n_guards)
        or a
        ret z
        ld hl,guard_credit
        inc a
        add a,(hl)
        ld (hl),a
        ld a,CELL_GUARD
        ld (guard_mask),a
move_next_guard:
        ld a,(outcome)
        or a
        ret nz
        ld hl,guard_credit
        ld a,(hl)
        sub 3
        ret c
        ld (hl),a
        dec hl                          ; next_guard
        ld a,(hl)
        call select_guard
        inc (hl)
        ld a,(n_guards)
        sub (hl)
        jr nz,guard_selected
        ld (hl),a
guard_selected:
        call watch_controls
        call move_guard
        jr move_next_guard

; Clobbers: AF, BC, DE, HL.
move_guard:
        ld a,(iy+FIGURE_RESPAWN)
        or a
        ret nz
        call figure_cell
        ld a,(iy+FIGURE_TRAPPED)
        or a
        jr nz,struggle
        call must_fall
        jr nc,follow_plan
        call fall
        ld a,(iy+FIGURE_STEP_Y)
        cp RUNNER_CENTRE
        ret nz
        call is_hole
        ret nc
        call lose_gold
        ld (iy+FIGURE_TRAPPED),RUNNER_TRAPPED_STEPS
        raise_event EVENT_TRAPPED
        ld a,POINTS_GUARD
        jp add_points

; A trapped guard lies still, shakes, climbs out, and then cannot fall for a few steps.
; In: A = its steps left, HL = its cell. Clobbers: AF, BC, DE, HL.
struggle:
        dec a
        ld (iy+FIGURE_TRAPPED),a
        cp SHAKE_FIRST_STEP + 1
        ret nc
        sub SHAKE_LAST_STEP
        jr c,climb_out
        push hl
        ld hl,shake_steps
        call look_up
        pop hl
        ld (iy+FIGURE_STEP_X),a
        jp draw_figure
climb_out:
        call is_hole
        jr nc,follow_plan
        ld c,MOVE_UP
        call try_move
        ret c
        inc (iy+FIGURE_TRAPPED)
        ret

shake_steps:
        db 2, 1, 2, 3, 2, 1

; In: HL = its cell. Clobbers: AF, BC, DE, HL.
follow_plan:
        dec (iy+FIGURE_PATIENCE)
        jp p,plan_made
        ld (iy+FIGURE_PATIENCE),RUNNER_STEPS_PER_CELL - 1
        push hl
        call choose_move
        pop hl
plan_made:
        ld a,(iy+FIGURE_PLAN)
        or a
        ret z
        ld c,a
        jp try_move

; Sets the guard's plan. In: HL = its cell. Clobbers: AF, BC, DE, HL.
choose_move:
        ld a,(player + FIGURE_Y)
        ld d,a
        cp (iy+FIGURE_Y)
        jr nz,weigh_routes

        ; On the player's row it heads for him if it sees footing all the way, whatever the walls.
        ld c,MOVE_RIGHT
        ld a,(player + FIGURE_X)
        sub (iy+FIGURE_X)
        jr nc,look_along_row
        dec c
        neg
look_along_row:
        ld b,a
        ld (iy+FIGURE_PLAN),c
        push hl
look_at_next_column:
        call cell_beside
        bit CELL_FOOTING_BIT,(hl)
        jr nz,sees_footing
        call cell_below
        and CELL_TERRAIN
        sub TERRAIN_GOLD
        cp TERRAIN_ROPE - TERRAIN_GOLD + 1
        jr nc,sees_gap
sees_footing:
        djnz look_at_next_column
        pop hl
        ret
sees_gap:
        pop hl

; From here on: B = columns from the guard, C = the move being weighed, D = the player's row,
; E = the lowest cost so far.
weigh_routes:
        ld (iy+FIGURE_PLAN),MOVE_NONE
        ld e,COST_NO_ROUTE
        ld bc,MOVE_DOWN
        bit CELL_ON_FLOOR_BIT,(hl)
        call z,weigh_descent
        dec c
        ld a,(hl)
        and CELL_TERRAIN
        cp TERRAIN_LADDER
        call z,weigh_climb
        push hl
        ld c,MOVE_LEFT
        call weigh_side
        pop hl
        inc c

; Near to far, so that it can stop once distance alone costs more than the best route.
; In: HL = the guard's cell. Clobbers: AF, B, HL.
weigh_side:
        ld b,0
weigh_next_column:
        inc b
        ld a,b
        cp e
        ret nc
        call cell_beside
        ld a,(hl)
        and CELL_TERRAIN
        cp TERRAIN_BLOCK
        ret nc
        cp TERRAIN_LADDER               ; the move is the same, so the order does not matter
        call z,weigh_climb
        bit CELL_ON_FLOOR_BIT,(hl)
        jr nz,weigh_next_column
        call weigh_descent
        bit CELL_FOOTING_BIT,(hl)
        jr nz,weigh_next_column
        ret

; Scores climbing, to the top or to the first side exit level with the player or above him.
; In: HL = a ladder. Out: E and the plan, if this is better. Clobbers: AF.
weigh_climb:
        ld a,l
        and ROW_MASK
        ret z
        push hl
climb_one_row:
        dec l
        ld a,l
        and ROW_MASK
        jr z,weigh_route
        dec a
        cp d
        jr nc,climb_on
        bit CELL_SIDE_EXIT_BIT,(hl)
        jr nz,weigh_route
climb_on:
        ld a,(hl)
        and CELL_TERRAIN
        cp TERRAIN_LADDER
        jr z,climb_one_row
        jr weigh_route

; Scores going down, to the floor or to the first side exit level with the player or below him.
; In: HL = a cell that is not on a floor. Out: E and the plan, if this is better. Clobbers: AF.
weigh_descent:
        push hl
descend_one_row:
        ld a,(hl)
        and CELL_NOT_EMPTY
        jr z,descend_on
        bit CELL_SIDE_EXIT_BIT,(hl)
        jr z,descend_on
        ld a,l
        and ROW_MASK
        cp d
        jr nc,weigh_route
descend_on:
        inc l
        bit CELL_ON_FLOOR_BIT,(hl)
        jr z,descend_one_row

; The end of both: HL = where the route ends, and its start is on the stack.
weigh_route:
        ld a,l
        and ROW_MASK
        pop hl
        sub d
        jr z,ends_level_with_player
        jr nc,ends_below_player
        cpl
        add a,1 + COST_ABOVE_PLAYER - COST_BELOW_PLAYER
ends_below_player:
        add a,COST_BELOW_PLAYER
        jr compare_cost
ends_level_with_player:
        ld a,b
compare_cost:
        cp e
        ret nc
        ld e,a
        ld (iy+FIGURE_PLAN),c
        ret
