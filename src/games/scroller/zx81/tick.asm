; SPDX-License-Identifier: MIT-0
; The rulebook's tick: the ship, its shots, the enemies' bullets and the scrolling.

; In: A = the input. Clobbers: AF, BC, DE, HL, IY.
scroller_tick:
        ld c,a
        ld hl,0
        ld (points),hl
        xor a
        ld (events),a
        if defined DEEP
        ld (broken_cell),hl             ; and sound
        ld hl,scroll_lag
        ld a,(newest_top)
        and 1                           ; a slow scroll ends on an even line
        jr nz,scroll_known
        ld a,SCROLL_SPEED
        sub (hl)
scroll_known:
        ld (scroll),a
        endif
        ld a,(outcome)
        or a
        ret nz
        ld (any_enemies),a
        call move_ship
        call move_bullets
        ld iy,enemies
        ld b,SCROLLER_MAX_ENEMIES
tick_enemy:
        ld a,(iy + ENEMY_STATE)
        or a
        jr z,enemy_ticked
        ld (any_enemies),a
        push bc
        call move_enemy
        pop bc
enemy_ticked:
        inc iy
        djnz tick_enemy

        if defined DEEP
        ld hl,any_enemies
        ld a,(boss)
        dec a                           ; BOSS_DUE
        or (hl)
        jr nz,boss_is_not_due
        inc (hl)
        call enter_boss
boss_is_not_due:
        ld a,(scroll)
        else
        ld a,SCROLL_SPEED
        endif
        ld hl,newest_top
        add a,(hl)
        ld (hl),a
        cp FIELD_TOP
        jr nz,scrolled
        ld (hl),HIDDEN_TOP
        call add_row
scrolled:
        call check_terrain
        ld hl,outcome
        ld a,(any_enemies)
        or (hl)
        ret nz
        ld a,(rows_beyond)
        cp FIRST_SCREEN_ROWS
        ret nz
        ld (hl),OUTCOME_WON
        ld a,POINTS_STAGE
        jp add_points

        if ! defined DEEP

; Adds `distance` to A, if C has this bit and A is not yet at the edge.
steer macro control_bit, edge, distance
        local steered
        bit control_bit,c
        jr z,steered
        cp edge
        jr z,steered
        add a,distance
steered:
        endm

; In: C = the input. Clobbers: AF, B, DE, HL, IY.
move_ship:
        ld de,(ship_x)
        ld a,e
        steer SCROLLER_LEFT_BIT, FIELD_LEFT, -SHIP_SPEED
        steer SCROLLER_RIGHT_BIT, LAST_X, SHIP_SPEED
        ld e,a
        ld a,d
        steer SCROLLER_UP_BIT, FIELD_TOP, -SHIP_SPEED
        steer SCROLLER_DOWN_BIT, LAST_Y, SHIP_SPEED
        ld d,a
        ld (ship_x),de
        ld hl,shield
        call count_down
        ld hl,reload
        call count_down

        ld iy,shot_y
        ld b,SCROLLER_MAX_SHOTS
move_shot:
        ld a,(iy + 0)
        or a
        jr z,offer_shot
        sub SHOT_SPEED
        cp FIELD_TOP
        jr nc,shot_moved
no_shot:
        xor a
        jr shot_moved
offer_shot:
        bit SCROLLER_FIRE_BIT,c
        jr z,shot_moved
        or (hl)
        jr nz,no_shot
        ld (hl),SHIP_RELOAD_TICKS
        raise_event_keeping_hl SCROLLER_EVENT_SHOT
        ld a,e
        add a,MIDDLE
        ld (iy - SCROLLER_SHOT_SLOTS),a ; shot_x
        ld a,d
shot_moved:
        ld (iy + 0),a
        inc iy
        djnz move_shot
        ret

        endif

; Clobbers: AF, B, DE, HL, IY.
move_bullets:
        ld hl,(ship_x)
        ld de,257 * (MIDDLE - BULLET_REACH)
        add hl,de                       ; the top left of the ship's hitbox
        ld iy,bullets
        ld b,SCROLLER_MAX_BULLETS
move_bullet:
        ld a,(iy + BULLET_Y)
        or a
        jr z,next_bullet
        add a,(iy + BULLET_DY)
        ld d,a
        ld a,(iy + BULLET_X)
        add a,(iy + BULLET_DX)
        ld (iy + BULLET_X),a
        ld e,a
        within FIELD_LEFT, FIELD_RIGHT
        jr nc,bullet_gone
        ld a,d
        within FIELD_TOP, FIELD_BOTTOM
        jr nc,bullet_gone
        ld a,e
        sub l
        cp 2 * BULLET_REACH + 1
        jr nc,bullet_moved
        ld a,d
        sub h
        cp 2 * BULLET_REACH + 1
        call c,hit_ship
        jr bullet_moved
bullet_gone:
        ld d,0
bullet_moved:
        ld (iy + BULLET_Y),d
next_bullet:
        inc iy
        djnz move_bullet
        ret

; Only the ship's middle touches the terrain. Clobbers: AF, BC, HL.
check_terrain:
        ld bc,(newest_row)              ; and newest_top in B
        ld a,(ship_y)
        add a,MIDDLE
        sub b
        inc c
find_ship_row:
        dec c
        sub TILE_HEIGHT
        jr nc,find_ship_row
        ld a,c
        call find_row
        ld bc,SCROLLER_COLUMNS
        add hl,bc
        ld c,(hl)
        ld a,(ship_x)
        sub FIELD_LEFT - MIDDLE
find_ship_column:
        rrc c
        sub TILE_WIDTH
        jr nc,find_ship_column
        rlc c
        ret nc
        if defined DEEP
        jp hit_ship
        else

; Clobbers: AF.
hit_ship:
        ld a,(shield)
        or a
        ret nz
        ld a,OUTCOME_LOST
        ld (outcome),a
        ret
        endif
