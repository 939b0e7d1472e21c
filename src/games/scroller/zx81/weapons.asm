; SPDX-License-Identifier: MIT-0
; The optional part in which enemies fire. IY, E, D and `type` are as in enemies.asm.

        begin_part weapons

; Clobbers: AF, BC, HL.
use_weapon:
        ld a,(type + TYPE_WEAPON)
        or a
        ret z
        ld a,d
        within FIELD_TOP, LAST_FIRING_Y
        ret nc
        ld a,e
        within FIELD_LEFT, LAST_X + 1
        ret nc
        dec (iy + ENEMY_TIMER)
        if defined DEEP
        jr z,reload_weapon
        ld a,(iy + ENEMY_TIMER)
        ld c,a
        and 0FFh - TRAIT_BURST
        ret nz
        call find_traits
        and TRAIT_BURST
        cp c
        ret c
        jr fire_weapon
        else
        ret nz
        endif
reload_weapon:
        ld a,(type + TYPE_RELOAD_TICKS)
        ld (iy + ENEMY_TIMER),a
fire_weapon:
        call find_free_bullet
        ret nz
        ld bc,256 * BULLET_SPEED
        ld a,(type + TYPE_WEAPON)
        cp WEAPON_AIMED
        jr c,launch_bullet
        jr z,fire_at_ship
        if defined DEEP
        cp WEAPON_SPREAD
        jr nz,spread_at_ship
        endif
        call launch_bullet
        ld c,SPREAD_SPEED
        call launch_bullet
        ld c,-SPREAD_SPEED
        jr launch_bullet

        if defined DEEP
spread_at_ship:
        call fire_at_ship
        ld a,b
        cp BULLET_SPEED
        jr z,spread_sideways
        cp -BULLET_SPEED
        jr z,spread_sideways
        inc b
        call launch_bullet
        dec b
        dec b
        jr launch_bullet
spread_sideways:
        inc c
        call launch_bullet
        dec c
        dec c
        jr launch_bullet
        endif

; Out: C and B = the bullet's dx and dy. Clobbers: AF, HL.
fire_at_ship:
        ld a,(ship_y)
        sub d
        push af
        call c,negate
        ld h,a
        ld a,(ship_x)
        sub e
        push af
        call c,negate
        ld l,a
        ld b,h
        call aim_along
        pop af
        ld a,b
        call c,negate
        ld c,a
        ld a,h
        ld b,l
        call aim_along
        pop af
        ld a,b
        call c,negate
        ld b,a

; In: C and B = its dx and dy. Clobbers: AF, HL.
launch_bullet:
        call find_free_bullet
        ret nz
        push iy
        push hl
        pop iy
        ld a,e
        add a,MIDDLE
        ld (iy - BULLET_Y),a
        ld a,d
        add a,MIDDLE
        ld (hl),a
        ld (iy + BULLET_DX - BULLET_Y),c
        ld (iy + BULLET_DY - BULLET_Y),b
        pop iy
        raise_event SCROLLER_EVENT_BULLET
        ret

; Out: HL = a free bullet's y, if Z is set. Clobbers: A.
find_free_bullet:
        push bc
        ld hl,bullets + BULLET_Y
        ld bc,SCROLLER_MAX_BULLETS
        xor a
        cpir
        dec hl
        pop bc
        ret

; In and out: A. Clobbers: F.
negate:
        neg
        ret

; In: A = the distance along one axis, B = along the other. Out: B = the speed. Clobbers: AF.
aim_along:
        cp b
        jr nc,aim_fully
        srl b
        cp b
        jr nc,aim_mostly
        srl b
        srl b
        inc b
        cp b
        ld b,0
        ret c
        inc b
        ret
aim_mostly:
        ld b,BULLET_SPEED - 1
        ret
aim_fully:
        ld b,BULLET_SPEED
        ret

        end_part weapons
