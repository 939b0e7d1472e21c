; SPDX-License-Identifier: MIT-0
; One tick of the rulebook, and its timers. This and the files it calls mirror rules.c.

; In: A = the controls held; the outcome must be OUTCOME_PLAYING. Clobbers: everything.
runner_tick:
        ld hl,0
        ld (points),hl                  ; and events
        call move_player
        ld a,(outcome)
        or a
        ret nz
        ld hl,(gold_left)
        or h
        or l
        jr nz,level_goes_on
        ld a,(ladders_shown)
        or a
        call z,show_ladders
        ld a,(player + FIGURE_STEP_Y)
        sub RUNNER_CENTRE
        or (iy+FIGURE_Y)
        jr nz,level_goes_on
        ld a,OUTCOME_WON
        ld (outcome),a
        ld a,POINTS_LEVEL
        jp add_points

level_goes_on:
        ld hl,respawn_guard
        call for_each_guard
        ld hl,cycle
        inc (hl)
        if defined SIZED
        ld a,(n_columns)
        sub (hl)
        else
        ld a,(hl)
        sub RUNNER_WIDTH
        endif
        jr nz,cycle_counted
        ld (hl),a
cycle_counted:
        ld hl,hole_ticks
        ld b,RUNNER_MAX_HOLES
age_next_hole:
        ld a,(hl)
        or a
        call nz,age_hole
        inc hl
        djnz age_next_hole
        jp move_guards

; Calls a routine with IY = each guard in turn, A = its respawn timer and Z set if that is 0.
; In: HL = the routine, which must keep BC. Clobbers: AF, B, DE, IY.
for_each_guard:
        ld a,(n_guards)
        or a
        ret z
        ld b,a
        ld iy,guards
visit_guard:
        push hl
        ld a,(iy+FIGURE_RESPAWN)
        or a
        call call_hl
        pop hl
        ld de,FIGURE_SIZE
        add iy,de
        djnz visit_guard
        ret

call_hl:
        jp (hl)

; For for_each_guard. Searches one row a tick, so that a level with no room cannot hang the game.
; Clobbers: AF, DE, HL.
respawn_guard:
        ret z
        call figure_cell
        ld a,(iy+FIGURE_RESPAWN)
        cp RUNNER_RESPAWN_TICKS
        jr nz,hatch
find_room:
        call cell_at
        and CELL_NOT_EMPTY
        jr z,found_room
        inc d
        if defined SIZED
        ld a,(n_columns)
        sub d
        else
        ld a,d
        sub RUNNER_WIDTH
        endif
        jr nz,find_room
        ld (iy+FIGURE_X),a
        if defined SIZED
        inc e
        ld a,(n_rows)
        sub e
        jr z,row_chosen
        ld a,e
row_chosen:
        else
        ld a,e
        inc a
        and ROW_MASK
        endif
        ld (iy+FIGURE_Y),a
        ret
found_room:
        ld (iy+FIGURE_X),d
hatch:
        dec (iy+FIGURE_RESPAWN)
        jr z,hatched
        call is_occupied
        ret nz
        jp draw_hatching
hatched:
        inc (iy+FIGURE_RESPAWN)
        call is_occupied
        ret nz
        dec (iy+FIGURE_RESPAWN)
        set CELL_GUARD_BIT,(hl)
        raise_event_keeping_hl EVENT_RESPAWNED
        jp draw_figure

; In: HL = a hole's timer, which is running. Clobbers: AF, C, DE, IY.
age_hole:
        dec (hl)
        ld c,TERRAIN_BRICK
        jr z,change_hole
        ld c,TERRAIN_HOLE_CLOSING
        cp HOLE_CLOSING_TICKS + 1
        jr z,change_hole
        inc c
        cp HOLE_NEARLY_SHUT_TICKS + 1
        ret nz
change_hole:
        push hl
        push bc
        push hl
        pop iy
        ld d,(iy+RUNNER_MAX_HOLES)
        ld e,(iy+2*RUNNER_MAX_HOLES)
        call cell_at
        ld a,c
        cp TERRAIN_BRICK
        push af
        call z,close_hole
        pop af
        call set_terrain
        pop bc
        pop hl
        ret

; In: HL = the hole, D = its column, E = its row. Clobbers: AF, BC, DE, IY.
close_hole:
        raise_event_keeping_hl EVENT_HOLE_SHUT
        call kill_player_here
        bit CELL_GUARD_BIT,(hl)
        ret z
        res CELL_GUARD_BIT,(hl)
        ld iy,guards - FIGURE_SIZE
        ld bc,FIGURE_SIZE
find_buried_guard:
        add iy,bc
        ld a,(iy+FIGURE_X)
        xor d
        or (iy+FIGURE_RESPAWN)
        jr nz,find_buried_guard
        ld a,(iy+FIGURE_Y)
        xor e
        jr nz,find_buried_guard
        call lose_gold
        push hl
        push iy
        pop hl
        xor a
        call fill
        ld (hl),RUNNER_RESPAWN_TICKS    ; the last field
        raise_event EVENT_BURIED
        pop hl
        ld a,(cycle)
        ld d,a
        ld e,1
        call place_figure
        ld a,POINTS_GUARD
        jp add_points
