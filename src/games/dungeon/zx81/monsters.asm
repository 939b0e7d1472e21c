; SPDX-License-Identifier: MIT-0
; The rulebook's monsters. IY is the monster whose turn it is.
; Unless it says otherwise, a routine here clobbers AF, BC, DE and HL.

; Out: A = the number. Clobbers: F, HL.
next_random:
        ld hl,random
        ld a,(hl)
        add a,a
        add a,a
        add a,(hl)
        inc a
        ld (hl),a
        ret

; Copies the monster's definition to `type`.
find_type:
        ld a,(iy + MONSTER_TYPE)
        add a,a
        add a,a
        add a,low monster_types
        ld l,a
        ld h,high monster_types
        ld de,type
        rept MONSTER_SIZE
        ldi
        endm
        ret

; In: E and D = x and y. Out: A = the way to the hero. Clobbers: F, BC, L.
towards_hero:
        ld a,(hero_x)
        sub e
        ld b,EAST
        jr nc,across_measured
        neg
        ld b,WEST
across_measured:
        ld c,a
        ld a,(hero_y)
        sub d
        ld l,SOUTH
        jr nc,down_measured
        neg
        ld l,NORTH
down_measured:
        cp c
        ld a,b
        ret c
        ld a,l
        ret

; The monster hurts the hero, and knocks him away from itself.
hurt_hero:
        stand_at_walker

; The same, for the damage in `type`. In: E and D = the point that he is knocked away from.
hurt_hero_from:
        ld a,(hero_hurt)
        ld hl,outcome
        or (hl)
        ret nz
        ld a,(type + MONSTER_DAMAGE)
        or a
        ret z
        raise_event DUNGEON_EVENT_HURT
        ld hl,hero_half_hearts
        sub (hl)
        jr nc,kill_hero
        neg
        ld (hl),a
        ld a,HERO_HURT_TICKS
        ld (hero_hurt),a
        xor a
        ld (swing),a
        call towards_hero
        push iy
        ld iy,hero
        call start_knock
        pop iy
        ret
kill_hero:
        ld (hl),0
        ld a,OUTCOME_LOST
        ld (outcome),a
        ret

strike_with_sword:
        ld a,(strength)

; In: A = the damage less 1.
strike_monster:
        cpl
        add a,(iy + WALKER_HALF_HEARTS)
        jr nc,kill_monster
        jr z,kill_monster
        ld (iy + WALKER_HALF_HEARTS),a
        raise_event DUNGEON_EVENT_HIT
        ld a,(iy + MONSTER_TYPE)
        or a
        jr z,strike_boss
        ld (iy + WALKER_HURT),MONSTER_HURT_TICKS
        ld (iy + MONSTER_AIM),0
        ld (iy + MONSTER_STRIDES),0
        ld a,(hero_facing)
        jp start_knock
strike_boss:
        ld (iy + WALKER_HURT),BOSS_HURT_TICKS
        ld a,(anger)
        or a
        ret z
        ld a,1
        jp add_fury

kill_monster:
        raise_event DUNGEON_EVENT_KILL
        ld (iy + WALKER_HALF_HEARTS),0
        ld (iy + MONSTER_STATE),MONSTER_DYING
        ld (iy + MONSTER_TIMER),DYING_TICKS
        ld (iy + MISSILE_STATE),0
        ld hl,slain
        ld c,low walkers
        call find_memory
        or (hl)
        ld (hl),a
        ld a,(anger)
        call add_fury
        ld hl,outcome
        ld a,(iy + MONSTER_TYPE)
        or (hl)
        jr nz,count_death
        ld (hl),OUTCOME_WON
count_death:
        ld hl,n_alive
        dec (hl)
        ret nz
        call offer_reward
        ld a,(special)
        and SPECIAL_SHUT
        ret z
        raise_event DUNGEON_EVENT_DOORS
        jp update_doors

choose_heading:
        ld a,(type + MONSTER_BEHAVIOUR)
        cp BEHAVIOUR_CHASE
        jr z,urge_judged
        ld a,(iy + MONSTER_TYPE)
        or a
urge_judged:
        ld a,(fury)
        jr nz,urge_found
        add a,CHASERS_URGE
urge_found:
        ld c,a
        call next_random
        rrca
        rrca
        rrca
        rrca
        and 0Fh
        cp c
        jr nc,wander
        stand_at_walker
        call towards_hero
        ld (iy + WALKER_HEADING),a
        ld (iy + MONSTER_STRIDES),2
        ret
wander:
        call head_at_random
        ld a,(hl)
        rrca
        rrca
        rrca
        and 6
        add a,2
        ld (iy + MONSTER_STRIDES),a
        ret

; Out: HL = random. Clobbers: AF.
head_at_random:
        call next_random
        rlca
        rlca
        and 3
        ld (iy + WALKER_HEADING),a
        ret

; Goes one unit on, unless it is between strides and blocked.
step_monster:
        ld a,(iy + WALKER_X)
        or (iy + WALKER_Y)
        and STRIDE - 1
        jp nz,step
        or (iy + MONSTER_STRIDES)
        call z,choose_heading
        call look_ahead
        jr z,monster_strides_on
        call head_at_random
        ld (iy + MONSTER_STRIDES),4
        call look_ahead
        ret nz
monster_strides_on:
        dec (iy + MONSTER_STRIDES)
        jp step

; Walks, and then takes aim.
walk_monster:
        ld a,(type + MONSTER_SPEED)
        or a
        jr z,monster_walked
        ld hl,fury
        add a,(hl)
        cp HERO_SPEED
        jr c,pace_found
        ld a,HERO_SPEED
pace_found:
        add a,(iy + MONSTER_PACE)
spend_pace:
        cp HERO_SPEED / 2
        jr c,pace_spent
        push af
        call step_monster
        pop af
        sub HERO_SPEED / 2
        jr spend_pace
pace_spent:
        ld (iy + MONSTER_PACE),a
        ld a,(iy + WALKER_HEADING)
        ld (iy + WALKER_FACING),a
monster_walked:
        ld a,(type + MONSTER_BEHAVIOUR)
        cp BEHAVIOUR_SHOOT
        ret c
        jp take_aim

; Knocked back, aiming, waiting for its boomerang or walking.
move_monster:
        ld a,(iy + WALKER_KNOCK)
        or a
        jp nz,knock_back
        or (iy + MONSTER_AIM)
        jp nz,hold_aim
        ld a,(iy + MISSILE_STATE)
        cp MISSILE_THROWN
        jp c,walk_monster
        ret

; In: A = the monster's state, which is not absent.
play_monster:
        cp MONSTER_ALIVE
        jr z,play_live_monster
        dec (iy + MONSTER_TIMER)
        ret nz
        inc a                           ; from appearing to alive, or from dying to absent
        and 3
        ld (iy + MONSTER_STATE),a
        ld (iy + MONSTER_TIMER),RELOAD_TICKS / 2
        ret
play_live_monster:
        call find_type
        ld a,(iy + WALKER_HURT)
        or a
        jr z,monster_unhurt
        dec (iy + WALKER_HURT)
monster_unhurt:
        call move_monster
        call meet_hero
        ld a,(iy + MISSILE_STATE)
        or a
        ret z
        jp move_missile

; The monster is struck by the blade, or else may touch the hero.
meet_hero:
        ld a,(swing)
        cp SWING_RECOVERY_TICKS + 1
        jr c,blade_missed
        ld a,(iy + WALKER_HURT)
        or a
        jr nz,blade_missed
        stand_at_walker
        ld a,(hero_facing)
        ld b,a
        ld a,-CELL_SIZE
        call move_point
        near_hero BLADE_REACH
        jp c,strike_with_sword
blade_missed:
        stand_at_walker
        near_hero BODY_REACH
        ret nc
        ld a,(iy + WALKER_KNOCK)
        or a
        ret nz
        jp hurt_hero
