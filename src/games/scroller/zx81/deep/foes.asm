; SPDX-License-Identifier: MIT-0
; The deep rules for enemies, as in rules-foes.inc: waves, large bosses, damage, and what they leave.
; IY, E, D and `type` are as in enemies.asm.

; Out: HL = the current enemy's extras, A = its traits. Clobbers: F.
find_traits:
        ld a,(iy + ENEMY_TYPE)
        add a,a
        add a,low (definitions + DEFINITIONS_EXTRAS)
        ld l,a
        adc a,high (definitions + DEFINITIONS_EXTRAS)
        sub l
        ld h,a
        ld a,(hl)
        ret

; Clobbers: AF, BC, HL.
read_wave:
        ld a,(walk_skip)
        ld hl,(place_walk)
        ld bc,(stage)
        add hl,bc
        or (hl)                         ; WALK_WAVE
        ret nz
        inc hl
        push de
        push bc
        ld de,wave_type
        ldi
        ld a,(hl)
        ld (de),a
        inc e
        ldi
        ldi
        pop bc
        pop de
        sbc hl,bc
        ld (place_walk),hl
        ld hl,enemy_leaves
        ld b,SCROLLER_MAX_ENEMIES
leave_old_wave:
        res LEAVES_IN_WAVE_BIT,(hl)
        inc l
        djnz leave_old_wave
        ret

; In: C = a new enemy's type. Out: D = LEAVES_IN_WAVE if it belongs to the wave, or else 0.
; Clobbers: AF, HL.
join_wave:
        ld d,0
        ld hl,wave_type
        ld a,(hl)
        cp c
        ret nz
        inc l                           ; wave_to_come
        call count_down
        ret z
        ld d,LEAVES_IN_WAVE
        ret

; Puts the current enemy, which is a part, in its place. Out: E and D. Clobbers: AF, HL.
follow_core:
        push iy
        pop hl
        add hl,hl
        ld de,part_places - 2 * enemies
        add hl,de
        ld a,(enemy_x)
        add a,(hl)
        ld e,a
        inc hl
        ld a,(enemy_y)
        add a,(hl)
        ld d,a
        ret

part_places:
        db 0, 0, -SPRITE_SIZE, 0, SPRITE_SIZE, 0
        db -SPRITE_SIZE, SPRITE_SIZE, 0, SPRITE_SIZE, SPRITE_SIZE, SPRITE_SIZE

; The core stops short of the edges by the width of a part. Clobbers: AF, BC, HL.
fly_core:
        ld hl,boss_entrance
        call count_down
        jr z,move_core
        inc d
        ret
move_core:
        call follow_path
        ld a,e
        within FIELD_LEFT + SPRITE_SIZE, LAST_X - SPRITE_SIZE + 1
        jr c,core_x_kept
        ld e,(iy + ENEMY_X)
core_x_kept:
        ld a,d
        within FIELD_TOP, LAST_Y - 2 * SPRITE_SIZE + 1
        ret c
        ld d,(iy + ENEMY_Y)
        ret

; Clobbers: AF, BC, DE, HL, IY.
enter_boss:
        ld iy,enemies
        ld (iy + ENEMY_X),BOSS_START_X
        ld (iy + ENEMY_Y),BOSS_START_Y
        ld (iy + ENEMY_MIRRORED),0
        ld hl,boss
        inc (hl)                        ; to BOSS_PRESENT
        inc l
        ld c,(hl)                       ; boss_type
        call begin_enemy

; Starts a phase, with its entrance. In: IY = slot 0, in which a core of type C has just begun.
; Clobbers: AF, BC, DE, HL.
build_body:
        ld a,c
        call find_type
        ld de,TYPE_PATH
        add hl,de
        ld e,(hl)
        inc hl
        ld d,(hl)
        ld hl,-1
        ld (boss_health),hl
        ld hl,definitions - BODY_SIZE
        add hl,de
        ld de,boss_entrance
        ld bc,BODY_PARTS
        ldir
        ld b,BOSS_PARTS
build_part:
        inc iy
        ld c,(hl)
        inc hl
        push hl
        dec c
        jp m,part_built
        call begin_enemy
        call follow_core
        ld (iy + ENEMY_X),e
        ld (iy + ENEMY_Y),d
part_built:
        pop hl
        djnz build_part
        ld iy,enemies
        ret

; The current enemy's explosion has just ended. Clobbers: AF, BC, DE, HL.
leave_remains:
        call place_enemy
        call remove_enemy
        ld a,(iy + ENEMY_LEAVES)
        and LEAVES_IN_WAVE - 1
        ret z
        ld c,a
        dec c
        call begin_enemy
        cp HABITAT_LARGE_BOSS
        ret nz
        call build_body
        xor a
        ld (boss_entrance),a
        ret

; In: C = the damage so far. Out: C = that of a bomb, if it is near. Clobbers: AF, B, HL.
feel_blast:
        ld a,(type + TYPE_HABITAT)
        cp HABITAT_GROUND
        ret nz
        ld hl,(bomb_x)
        ld bc,256 * (BOMB_REACH + MIDDLE) + 2 * BOMB_REACH + 1
        call is_near
        sbc a,a
        and BOMB_DAMAGE
        ld c,a
        ret

; Only one of the basic gun's shots hits an enemy in a tick. In: HL = the y of a shot that is level
; with the enemy. In and out: B = the y to compare the rest with, C = the damage. Clobbers: AF.
take_shot:
        ld a,l
        sub SCROLLER_SHOT_SLOTS
        push hl
        ld l,a
        ld a,(hl)
        sub e
        cp SPRITE_SIZE
        jr nc,shot_passed
        call find_traits
        and TRAIT_BOMBS_ONLY
        jr nz,shot_passed
        pop hl
        ld (hl),a
        ld a,(gun_damage)
        scf
        adc a,c
        ld c,a
        ld a,(gun)
        or a
        ret nz
        ld b,FIELD_BOTTOM               ; which no shot is level with
        ret
shot_passed:
        pop hl
        ret

; Out: carry if the enemy was destroyed. Clobbers: A, BC, HL.
take_shots:
        ld c,0
        ld a,(bomb_timer)
        cp BLAST_TICKS
        call z,feel_blast
        ld hl,shot_y
        ld b,d
        rept SCROLLER_SHOT_SLOTS
        ld a,(hl)                       ; a free slot's 0 is above any enemy
        sub b
        cp SPRITE_SIZE + SCROLL_SPEED
        call c,take_shot
        inc l
        endm
        ld a,(type + TYPE_HABITAT)
        sub HABITAT_LARGE_BOSS
        ld b,a                          ; 0 for a core, and 1 for a part
        ld a,c
        jr z,wound_core
        or a
        ret z
        call find_traits
        and TRAIT_ARMOURED
        jr z,take_damage
clink:
        ld a,SOUND_CLINK
        ld (sound),a
        xor a
        ret

wound_core:
        or a
        jr z,add_wound
        call find_traits
        and TRAIT_ARMOURED
        ld hl,boss_guards
        or (hl)
        ld a,c
        call nz,clink
add_wound:
        ld hl,boss_wound
        add a,(hl)
        ld (hl),b
        or a
        ret z
        ld c,a
take_damage:
        ld (iy + ENEMY_FLASH),FLASH_TICKS
        raise_event SCROLLER_EVENT_HIT
        call find_traits
        and TRAIT_WEAK_POINT
        jr nz,pass_damage_on
        dec b                           ; the bar counts the core, and its parts if they guard it
        jr nz,take_hit_point
        ld a,(boss_guards)
        or a
        jr z,take_hit_point
        dec b
take_hit_point:
        inc b
        jr nz,bar_lowered
        push de
        ld hl,(boss_health)
        ld de,(boss_step)
        or a
        sbc hl,de
        ld (boss_health),hl
        pop de
        ld a,SOUND_BOSS_HIT
        ld (sound),a
bar_lowered:
        dec b
        scf
        dec (iy + ENEMY_HIT_POINTS)
        ret z
        dec c
        jr nz,take_hit_point
        or a
        ret
pass_damage_on:
        ld hl,boss_wound
        ld a,(hl)
        add a,c
        ld (hl),a
        or a
        ret

; Clobbers: AF, BC, HL.
count_kill:
        bit LEAVES_IN_WAVE_BIT,(iy + ENEMY_LEAVES)
        jr z,wave_counted
        ld hl,wave_left
        dec (hl)
        jr nz,wave_counted
        inc l
        ld a,(hl)                       ; wave_prize
        ld (iy + ENEMY_LEAVES),a
wave_counted:
        ld a,(type + TYPE_HABITAT)
        ld c,a
        cp HABITAT_LARGE_BOSS
        call z,destroy_body
        call find_traits
        rla                             ; TRAIT_LASTS_BIT
        ret c
        ld hl,boss_guards
        ld a,c
        cp HABITAT_PART
        jp z,count_down
        cp HABITAT_BOSS
        jr z,count_boss
        sub HABITAT_LARGE_BOSS
        ret nz
        ld (boss),a
        ld (scroll_lag),a
count_boss:
        ld hl,n_bosses
        dec (hl)
        ret

; Everything on the screen goes up with a core, and leaves nothing. Clobbers: AF, B.
destroy_body:
        push iy
        ld iy,enemies
        ld b,BOSS_PARTS
destroy_part:
        inc iy
        ld a,(iy + ENEMY_STATE)
        or a
        jr z,part_destroyed
        ld (iy + ENEMY_STATE),ENEMY_EXPLODING
        ld (iy + ENEMY_TIMER),EXPLOSION_TICKS
        ld (iy + ENEMY_LEAVES),0
part_destroyed:
        djnz destroy_part
        pop iy
        ret
