; SPDX-License-Identifier: MIT-0
; The deep rules for the ship, as in rules-arms.inc: its gun, its bomb and its power-ups.

        require FIELD_LEFT = FIELD_TOP, steer_needs_one_low_edge

; In: A = a coordinate, B = the speed, H = its limit, C = its two controls in the lowest bits.
; Out: A, and C rotated past them. Clobbers: F.
steer:
        rrc c
        jr nc,steered_back
        sub b
        cp FIELD_LEFT
        jr nc,steered_back
        ld a,FIELD_LEFT
steered_back:
        rrc c
        ret nc
        add a,b
        cp h
        ret c
        ld a,h
        ret

; In: C = the input. Clobbers: AF, BC, DE, HL, IY.
move_ship:
        ld a,(is_fast)
        add a,a                         ; FAST_SHIP_SPEED is 2 more
        add a,SHIP_SPEED
        ld b,a
        ld de,(ship_x)
        ld a,e
        ld h,LAST_X
        call steer
        ld e,a
        ld a,d
        ld h,LAST_Y
        call steer
        ld d,a
        ld (ship_x),de
        ld hl,shield
        call count_down
        inc l                           ; reload
        call count_down
        call move_bomb

        ld a,(gun)
        ld b,SCROLLER_SHOT_SLOTS
        or a
        jr nz,gun_known
        ld b,SCROLLER_MAX_SHOTS
        inc a
gun_known:
        rrc c                           ; SCROLLER_FIRE_BIT
        ld c,a                          ; the shots to fire
        ld a,(reload)
        jr nc,hold_fire
        or a
        jr z,move_shots
hold_fire:
        ld c,0
move_shots:
        ld iy,shot_x
move_shot:
        ld a,(iy + SHOT_Y)
        or a
        jr z,offer_shot
        sub SHOT_SPEED
        ld d,a
        ld a,(iy + SHOT_X)
        add a,(iy + SHOT_DX)
        ld (iy + SHOT_X),a
        ld e,a
        within FIELD_LEFT, FIELD_RIGHT
        jr nc,shot_is_spent
        ld a,d
        cp FIELD_TOP
        jr c,shot_is_spent
        call find_terrain
        bit TILE_BREAKS_TO_SHOTS_BIT,a
        jr z,shot_moved
        call break_tile
shot_is_spent:
        ld d,0
shot_moved:
        ld (iy + SHOT_Y),d
next_shot:
        inc iy
        djnz move_shot
        ret

; A volley takes the free slots in order: the middle shot, the left one, then the right one.
offer_shot:
        or c
        jr z,next_shot
        ld hl,(gun)                     ; and gun_reload in H
        ld e,0
        ld a,l
        cp GUN_TWIN
        jr c,shot_placed
        ld a,c
        cp GUN_TWIN
        ld e,GUN_SPACING
        jr c,shot_placed
        ld e,-GUN_SPACING
        jr z,shot_placed
        ld e,0
shot_placed:
        ld a,(ship_x)
        add a,MIDDLE
        add a,e
        ld (iy + SHOT_X),a
        sra e
        ld a,l
        cp GUN_FAN
        jr z,shot_aimed
        ld e,0
shot_aimed:
        ld (iy + SHOT_DX),e
        or a
        ld a,h
        jr nz,reload_known
        ld a,SHIP_RELOAD_TICKS
reload_known:
        ld (reload),a
        raise_event SCROLLER_EVENT_SHOT
        dec c
        ld a,(ship_y)
        ld d,a
        jr shot_moved

; In: E and D = the ship's x and y, bit 1 of C = the bomb's control. Clobbers: AF, B, DE, HL.
move_bomb:
        ld hl,bomb_timer
        ld a,(hl)
        or a
        jr nz,let_bomb_fall
        bit SCROLLER_BOMB_BIT - SCROLLER_FIRE_BIT,c
        ret z
        call find_sight
        ret c
        ld (bomb_x),de
        ld a,BOMB_TICKS
        ld (bomb_timer),a
        ld a,SOUND_BOMB
        jr make_sound
let_bomb_fall:
        dec (hl)
        ld b,a
        dec l
        ld a,(scroll)
        add a,(hl)
        ld (hl),a
        ld a,b
        cp BLAST_TICKS + 1
        ret nz
        ld a,SOUND_BLAST
        ld (sound),a
        ld de,(bomb_x)
        call find_terrain
        bit TILE_BREAKS_TO_BOMBS_BIT,a
        ret z

; Only the first tile in a tick breaks. In: HL and A as from find_terrain. Clobbers: AF, DE, HL.
break_tile:
        ld e,a
        ld a,(broken_cell)
        or a
        ret nz
        ld a,l
        sub +(low rows) - 1
        ld (broken_cell),a
        neg
        and ROW_SIZE - 1
        ld d,a                          ; how far it is to the row's crash bits
        ld a,e
        rept TILE_REMAINS_SHIFT
        rra
        endm
        and SCROLLER_TILES - 1
        ld (hl),a
        ld e,1 << SCROLLER_COLUMNS
find_crash_bit:
        inc l
        rrc e
        dec d
        jr nz,find_crash_bit
        call find_tile_rule
        rra                             ; TILE_CRASHES_BIT
        sbc a,a
        xor (hl)
        and e
        xor (hl)
        ld (hl),a
        ld a,SOUND_BREAK
make_sound:
        ld (sound),a
        ret

; Out: E and D = where a bomb would land, or carry if none can be dropped. Clobbers: A, HL.
find_sight:
        ld a,(definitions + DEFINITIONS_HAS_BOMB)
        cp 1
        ret c
        ld hl,(ship_x)
        ld a,h
        ld de,257 * MIDDLE - 256 * SIGHT_DISTANCE
        add hl,de
        ex de,hl
        cp FIRST_BOMBING_Y
        ret

; In: E and D = x and y. Out: HL = that cell of `rows`, A = its tile's rule. Clobbers: F.
find_terrain:
        ld hl,(newest_row)              ; and newest_top in H
        ld a,d
        sub h
        inc l
find_terrain_row:
        dec l
        sub TILE_HEIGHT
        jr nc,find_terrain_row
        ld a,e
        sub FIELD_LEFT
        add a,a                         ; the column is in the top three bits
        xor l
        and -KEPT_ROWS
        xor l
        and 0E0h + KEPT_ROWS - 1
        rlca
        rlca
        rlca
        add a,low rows
        ld l,a
        ld h,high rows
        ld a,(hl)

; In: A = a tile. Out: A = its rule. Clobbers: F.
find_tile_rule:
        push hl
        add a,low definitions
        ld l,a
        adc a,high definitions
        sub l
        ld h,a
        ld a,(hl)
        pop hl
        ret

; IY, E, D and `type` are as in enemies.asm. Clobbers: AF, BC, HL.
offer_power_up:
        ld bc,256 * POWER_UP_REACH + 2 * POWER_UP_REACH + 1
        ld hl,(ship_x)
        call is_near
        ret nc
        call remove_enemy
        ld a,(type + TYPE_SCORE)
        call add_points
        ld a,SOUND_PICKUP
        ld (sound),a
        ld bc,(type + TYPE_WEAPON)      ; and its reload in B
        ld a,c
        or a
        ret z
        sub GIFT_SPEED
        jr c,take_gun
        ld hl,is_fast
        jr z,take_gift
        inc l                           ; armour
        dec a
        jr z,take_gift
        raise_event SCROLLER_EVENT_LIFE
        ret
take_gift:
        ld (hl),1
        ret
take_gun:
        ld (gun),bc
        ld a,(type + TYPE_HIT_POINTS)
        ld (gun_damage),a
        ret

; In: E and D, and L and H = two places; B = a reach, C = twice that and 1.
; Out: carry if they are within it. Clobbers: A.
is_near:
        ld a,e
        sub l
        add a,b
        cp c
        ret nc
        ld a,d
        sub h
        add a,b
        cp c
        ret

; The armour takes a hit, unless the ship is invulnerable. Clobbers: AF.
hit_ship:
        ld a,(shield)
        or a
        ret nz
        ld a,(armour)
        sub 1
        jr c,lose_ship
        ld (armour),a
        ld a,SHIELD_TICKS
        ld (shield),a
        ld a,SOUND_SHIELD_LOST
        ld (sound),a
        ret
lose_ship:
        ld a,OUTCOME_LOST
        ld (outcome),a
        ret
