; SPDX-License-Identifier: MIT-0
; The rulebook's enemies. Throughout, IY is the current enemy, E and D are its new x and y, and
; `type` is its definition.

; Clobbers: AF, BC, DE, HL.
move_enemy:
        ld a,(iy + ENEMY_TYPE)
        call find_type
        ld de,type
        rept TYPE_SIZE
        ldi
        endm
        ld e,(iy + ENEMY_X)
        ld d,(iy + ENEMY_Y)
        ld a,(iy + ENEMY_FLASH)
        or a
        jr z,flash_counted
        dec (iy + ENEMY_FLASH)
flash_counted:
        ld b,(iy + ENEMY_STATE)
        ld a,(type + TYPE_HABITAT)
        cp HABITAT_GROUND
        jr z,move_ground_enemy
        if defined DEEP
        cp HABITAT_LARGE_BOSS
        jr nc,move_body
        endif
        djnz burn_out                   ; unless ENEMY_ALIVE
        call fly
        jr enemy_moved
        if defined DEEP
move_body:
        jr z,move_body_core
        call follow_core
        djnz burn_out
        jr enemy_moved
move_body_core:
        djnz burn_out
        call fly_core
        jr enemy_moved
        endif
move_ground_enemy:
        if defined DEEP
        ld a,(scroll)
        add a,d
        ld d,a
        else
        rept SCROLL_SPEED
        inc d
        endm
        endif
        djnz burn_out
        ld a,d
        cp FIELD_TOP
        call nc,follow_path
enemy_moved:
        call place_enemy
        ret nc
        if defined DEEP
        ld a,(boss_entrance)
        or a
        jr nz,touch_ship
        ld a,(type + TYPE_HABITAT)
        cp HABITAT_POWER_UP
        jp z,offer_power_up
        endif
        call take_shots
        jr c,explode
        call use_weapon
        ld a,(type + TYPE_HABITAT)
        cp HABITAT_GROUND
        ret z
touch_ship:
        ld hl,(ship_x)
        ld a,e
        sub l
        add a,FLYER_REACH
        cp 2 * FLYER_REACH + 1
        ret nc
        ld a,d
        sub h
        add a,FLYER_REACH
        cp 2 * FLYER_REACH + 1
        ret nc
        jp hit_ship

burn_out:
        dec (iy + ENEMY_TIMER)
        if defined DEEP
        jp z,leave_remains
        else
        call z,remove_enemy
        endif

; Out: carry if it is still on the screen. Clobbers: A.
place_enemy:
        ld (iy + ENEMY_X),e
        ld (iy + ENEMY_Y),d
        ld a,e
        within FIELD_LEFT - SPRITE_SIZE + 1, FIELD_RIGHT
        jr nc,remove_enemy
        ld a,d
        within HIDDEN_TOP, FIELD_BOTTOM
        ret c
        if defined DEEP
        ld a,(boss_entrance)            ; a boss comes in from far above
        add a,0FFh
        ret c
        endif
remove_enemy:
        ld (iy + ENEMY_STATE),ENEMY_ABSENT
        ret

; Clobbers: AF, BC, HL.
explode:
        raise_event SCROLLER_EVENT_KILL
        ld (iy + ENEMY_STATE),ENEMY_EXPLODING
        ld (iy + ENEMY_TIMER),EXPLOSION_TICKS
        if defined DEEP
        call count_kill
        else
        ld a,(type + TYPE_HABITAT)
        cp HABITAT_BOSS
        jr nz,boss_counted
        ld hl,n_bosses
        dec (hl)
boss_counted:
        endif
        ld a,(type + TYPE_SCORE)

; In: A = points. Clobbers: F, BC, HL.
add_points:
        ld c,a
        ld b,0
        ld hl,(points)
        add hl,bc
        ld (points),hl
        ret

; In: A = its habitat. Clobbers: AF, BC, HL.
fly:
        ld b,a
        ld a,(iy + ENEMY_AGE)
        or a
        jr nz,fly_in_view
        ld a,d
        cp FIELD_TOP
        jr nc,fly_in_view
        add a,SCROLL_SPEED
        ld d,a
        ret
fly_in_view:
        ld a,b
        cp HABITAT_BOSS
        jr z,fly_boss
        ld a,(iy + ENEMY_AGE)
        cp FLYER_LIFE_TICKS
        jr nz,fly_on
        ld a,d
        add a,FLYER_LEAVING_SPEED
        ld d,a
        ret
fly_boss:
        ld (iy + ENEMY_AGE),1
        call follow_path
        ld a,e
        within FIELD_LEFT, LAST_X + 1
        jr c,boss_x_kept
        ld e,(iy + ENEMY_X)
boss_x_kept:
        ld a,d
        within FIELD_TOP, LAST_Y + 1
        ret c
        ld d,(iy + ENEMY_Y)
        ret
fly_on:
        inc (iy + ENEMY_AGE)

; Clobbers: AF, BC, HL.
follow_path:
        ld hl,(type + TYPE_PATH)
        ld bc,definitions
        add hl,bc
        ld a,(iy + ENEMY_TRAVEL)
        ld c,a
        srl c
        srl c
        ld b,0
        add hl,bc
        bit PATH_END_BIT,(hl)
        jr z,take_step
        xor a
        sbc hl,bc
take_step:
        ld c,(hl)
        ld hl,type + TYPE_SPEED
        ld b,(hl)
        add a,b
        ld (iy + ENEMY_TRAVEL),a
        ld h,b
        bit 0,(iy + ENEMY_MIRRORED)
        jr z,step_sideways
        xor a
        sub b
        ld h,a
step_sideways:
        ld a,e
        rr c                            ; SCROLLER_LEFT_BIT, and then each of the others
        jr nc,stepped_left
        sub h
stepped_left:
        rr c
        jr nc,stepped_right
        add a,h
stepped_right:
        ld e,a
        ld a,d
        rr c
        jr nc,stepped_up
        sub b
stepped_up:
        rr c
        jr nc,stepped_down
        add a,b
stepped_down:
        ld d,a
        ret

        if ! defined DEEP

; At most one shot hits in a tick. Out: carry if the enemy was destroyed. Clobbers: A, BC, HL.
take_shots:
        ld hl,shot_x
        ld bc,shot_y
take_shot:
        ld a,(hl)
        sub e
        cp SPRITE_SIZE
        jr nc,shot_missed
        ld a,(bc)
        or a
        jr z,shot_missed
        sub d
        cp SPRITE_SIZE + SCROLL_SPEED
        jr c,shot_hit
shot_missed:
        inc c
        inc l
        ld a,l
        cp low (shot_x + SCROLLER_MAX_SHOTS)
        jr nz,take_shot
        ret
shot_hit:
        raise_event SCROLLER_EVENT_HIT
        xor a
        ld (bc),a
        ld (iy + ENEMY_FLASH),FLASH_TICKS
        dec (iy + ENEMY_HIT_POINTS)
        ret nz
        scf
        ret

        endif
