; SPDX-License-Identifier: MIT-0
; The optional part for monsters that shoot or throw a boomerang. IY is the monster whose turn it is.
; Unless it says otherwise, a routine here clobbers AF, BC, DE and HL.

        begin_part missiles

take_aim:
        ld a,(iy + MISSILE_STATE)
        or a
        ret nz
        or (iy + MONSTER_TIMER)
        jr z,look_for_hero
        dec (iy + MONSTER_TIMER)
        ret
look_for_hero:
        stand_at_walker
        in_line_with hero_x, e, MISSILE_REACH
        jr c,aim_at_hero
        in_line_with hero_y, d, MISSILE_REACH
        ret nc
aim_at_hero:
        call towards_hero
        ld (iy + WALKER_FACING),a
        ld (iy + MONSTER_AIM),AIMING_TICKS
        ret

; Fires once it has aimed for long enough.
hold_aim:
        dec (iy + MONSTER_AIM)
        ret nz
        raise_event DUNGEON_EVENT_MISSILE
        ld a,(type + MONSTER_BEHAVIOUR)
        sub BEHAVIOUR_SHOOT - MISSILE_SHOT
        ld (iy + MISSILE_STATE),a
        stand_at_walker
        ld (iy + MISSILE_X),e
        ld (iy + MISSILE_Y),d
        ld a,(iy + WALKER_FACING)
        ld (iy + MISSILE_HEADING),a
        ld (iy + MISSILE_RANGE),BOOMERANG_TICKS
        ld a,RELOAD_TICKS
        ld hl,fury
        sub (hl)
        sub (hl)
        ld (iy + MONSTER_TIMER),a
        ret

; In: C = where a returning missile is on one axis, B = where its monster is.
; Out: A = where it is next. Clobbers: F.
approach:
        ld a,c
        sub b
        add a,MISSILE_SPEED
        cp 2 * MISSILE_SPEED + 1
        ld a,b
        ret c
        cp c
        ld a,c
        jr c,approach_from_above
        add a,2 * MISSILE_SPEED
approach_from_above:
        sub MISSILE_SPEED
        ret

; In: E and D = where the missile is.
return_missile:
        ld c,e
        ld b,(iy + WALKER_X)
        call approach
        ld e,a
        xor b
        ld l,a
        ld c,d
        ld b,(iy + WALKER_Y)
        call approach
        ld d,a
        xor b
        or l
        jr nz,missile_moved
        ld (iy + MISSILE_STATE),a
        ld (iy + MISSILE_X),e
        ld (iy + MISSILE_Y),d
        ret

; In: A = the state of its missile, which is in the air.
move_missile:
        ld e,(iy + MISSILE_X)
        ld d,(iy + MISSILE_Y)
        cp MISSILE_RETURNING
        jr z,return_missile
        ld c,a
        ld b,(iy + MISSILE_HEADING)
        ld a,MISSILE_SPEED
        call move_point
        ld a,LAST_X
        cp e
        jr c,stop_missile
        ld a,LAST_Y
        cp d
        jr c,stop_missile
        ld hl,257 * STRIDE
        add hl,de
        push de
        ex de,hl
        call cell_at
        pop de
        ld a,(hl)
        and CELL_WALK
        jp m,stop_missile               ; CELL_DOOR
        cp CELL_WALL
        jr z,stop_missile
        dec c                           ; MISSILE_SHOT
        jr z,missile_moved
        dec (iy + MISSILE_RANGE)
        jr z,stop_missile
missile_moved:
        ld (iy + MISSILE_X),e
        ld (iy + MISSILE_Y),d
        near_hero MISSILE_REACH
        ret nc
        call is_shielded
        jr nz,missile_hits
        raise_event DUNGEON_EVENT_MISSILE
missile_hits:
        call nz,hurt_hero
stop_missile:
        ld a,(iy + MISSILE_STATE)
        dec a                           ; MISSILE_SHOT
        jr z,missile_stopped
        ld a,MISSILE_RETURNING
missile_stopped:
        ld (iy + MISSILE_STATE),a
        ret

; Out: Z set if the shield stops the missile. Clobbers: A, HL.
is_shielded:
        ld a,(iy + MISSILE_STATE)
        cp MISSILE_RETURNING
        jr z,not_shielded
        ld a,(iy + MONSTER_TYPE)
        or a
        jr z,not_shielded
        ld a,(hero_facing)
        xor (iy + MISSILE_HEADING)
        xor OPPOSITE
        ld hl,swing
        or (hl)
        ret
not_shielded:
        inc a
        ret

; Also clobbers IY.
draw_missiles:
        for_each walkers, DUNGEON_MAX_MONSTERS, MONSTER_STATE, draw_missile
        ret

; A monster that is aiming holds its missile out, to show which way it will go.
; In: A = the state of the monster at IY.
draw_missile:
        cp MONSTER_ALIVE
        ret nz
        ld a,(iy + MISSILE_STATE)
        or a
        jr nz,draw_flying_missile
        or (iy + MONSTER_AIM)
        ret z
        ld a,CELL_SIZE - STRIDE / 2
        call reach_out
        ret c
        push de
        call find_type
        pop de
        ld a,(type + MONSTER_BEHAVIOUR)
        sub BEHAVIOUR_SHOOT - MISSILE_SHOT
        jr draw_missile_at
draw_flying_missile:
        ld e,(iy + MISSILE_X)
        ld d,(iy + MISSILE_Y)

; In: A = a missile's state, E and D = its x and y.
draw_missile_at:
        ld hl,shot_art
        dec a
        jr z,missile_art_chosen
        ld hl,boomerang_art
missile_art_chosen:
        ld a,(tick_count)
        and 2
        jr z,missile_frame_chosen
        inc hl
missile_frame_chosen:
        ld c,(hl)
        inc e                           ; to its middle
        inc e
        inc d
        inc d
        call take_place
        ld (hl),c
        ret

        end_part missiles
