; SPDX-License-Identifier: MIT-0
; The player's turn.

; In: A = the controls held. Clobbers: everything.
move_player:
        push af
        xor a
        ld (guard_mask),a
        ld iy,player
        call figure_cell
        ld (player_cell),hl
        pop bc
        ld c,(iy+FIGURE_POSE)
        ld a,(dig_ticks)
        or a
        jr nz,dig
        call must_fall
        jp c,fall

        ; Do the first of the requested moves that is possible.
        ld c,MOVE_DIG_LEFT
        bit CONTROL_ACTION_LEFT_BIT,b
        call nz,dig
        ret c
        inc c
        bit CONTROL_ACTION_RIGHT_BIT,b
        call nz,dig
        ret c
        ld c,MOVE_UP
        bit CONTROL_UP_BIT,b
        call nz,try_climb
        ret c
        inc c
        bit CONTROL_DOWN_BIT,b
        call nz,try_player_move
        ret c
        ld c,MOVE_LEFT
        bit CONTROL_LEFT_BIT,b
        call nz,try_player_move
        ret c
        inc c
        bit CONTROL_RIGHT_BIT,b
        call nz,try_player_move
        ret c
        ld (iy+FIGURE_POSE),MOVE_NONE
        jp draw_figure

; As try_player_move, if he has a ladder to go up.
try_climb:
        ld a,(hl)
        and CELL_TERRAIN
        cp TERRAIN_LADDER
        jr z,try_player_move
        ld a,RUNNER_CENTRE
        cp (iy+FIGURE_STEP_Y)
        ret nc
        call cell_below
        and CELL_TERRAIN
        xor TERRAIN_LADDER
        ret nz

; As try_move, but keeps B.
try_player_move:
        push bc
        call try_move
        pop bc
        ret

; Begins a dig or goes on with one.
; In: IY = the player, HL = his cell, C = MOVE_DIG_LEFT or MOVE_DIG_RIGHT.
; Out: no carry if it cannot be done, which ends it. Clobbers: A, DE.
dig:
        push hl
        inc c                           ; cell_beside takes odd for left
        call cell_beside
        dec c
        ld de,dig_ticks
        ld a,(hl)
        and CELL_GUARD | CELL_TERRAIN
        cp TERRAIN_GOLD
        jr c,dig_is_clear
        sub TERRAIN_HOLE
        cp TERRAIN_HOLE_NEARLY_SHUT - TERRAIN_HOLE + 1
        jr nc,stop_digging
dig_is_clear:
        call cell_below
        and CELL_TERRAIN
        cp TERRAIN_BRICK
        jr c,stop_digging
        inc l
        ld a,(de)
        or a
        jr nz,dig_on
        raise_event_keeping_hl EVENT_DIG
dig_on:
        inc a
        ld (de),a
        cp RUNNER_DIG_TICKS
        jr z,open_hole
        dec a
        srl a
        srl a
        add a,TERRAIN_BRICK_CHIPPED
dig_shows:
        call set_terrain
        pop hl
        ld (iy+FIGURE_POSE),c
        call centre_x
        call centre_y
        jp settle

stop_digging:
        inc l
        ld a,(de)
        or a
        ld a,TERRAIN_BRICK
        call nz,set_terrain
        xor a
        ld (de),a
        pop hl
        ret

open_hole:
        xor a
        ld (de),a
        push hl
        ld hl,hole_ticks - 1
find_hole_slot:
        inc hl
        cp (hl)
        jr nz,find_hole_slot
        ld (hl),RUNNER_HOLE_TICKS
        ld de,RUNNER_MAX_HOLES
        add hl,de
        ld a,c                          ; the column: -1 for a dig to the left, 1 to the right
        add a,a
        sub MOVE_DIG_LEFT + MOVE_DIG_RIGHT
        add a,(iy+FIGURE_X)
        ld (hl),a
        add hl,de
        ld a,(iy+FIGURE_Y)
        inc a
        ld (hl),a
        pop hl
        ld a,TERRAIN_HOLE
        jr dig_shows

; Clobbers: AF, BC, HL.
show_ladders:
        raise_event EVENT_LADDERS
        ld hl,ladders_shown
        inc (hl)
        ld hl,first_cell
        if defined SIZED                ; for_each_cell would make this tick late
        ld a,(n_columns)
        ld c,a
show_next_column:
        ld a,(n_rows)
        ld b,a
        else
        ld bc,256 * (RUNNER_CELLS & 0FFh) + RUNNER_CELLS / 256 + 1 ; for DJNZ, then DEC C
        endif
show_next_ladder:
        ld a,(hl)
        and CELL_TERRAIN
        dec a                           ; a hidden ladder?
        jr z,show_ladder
ladder_shown:
        inc hl
        djnz show_next_ladder
        if defined SIZED
        call next_column
        dec c
        jr nz,show_next_column
        else
        dec c
        jr nz,show_next_ladder
        endif
        ret
show_ladder:
        ld a,TERRAIN_LADDER
        call set_terrain
        push hl
        call flag_surroundings
        pop hl
        jr ladder_shown
