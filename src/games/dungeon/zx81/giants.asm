; SPDX-License-Identifier: MIT-0
; The optional part for large bosses, as in adventure/giants.c. The core draws the boss as a monster
; whose frames are blank, and this part draws its body and its health bar.
; Unless it says otherwise, a routine here clobbers AF, BC, DE, HL and IY.
;
; For each type of large boss, giant_looks has the type, the length of its bar, the half hearts that
; each character of that stands for, and then the four quarters of each of its two frames.

GIANT_LOOK_SIZE         equ 3 + 2 * 4 * FRAME_SIZE
BAR_COLUMN              equ 10
BAR_FULL                equ 97h         ; a white star

        begin_part giants

; The instruction OP_GIANT. In: E = the monster's index.
do_giant:
        ld a,e
        inc a
        ld (giant),a
        call find_giant
        dec a                           ; MONSTER_APPEARING
        ret nz
        set GIANT_OVERHANG_BIT,(iy + WALKER_X)
        set GIANT_OVERHANG_BIT,(iy + WALKER_Y)
remember_place:
        stand_at_walker
        ld (giant_x),de
        ret

; In: A = `giant`. Out: IY = the boss, A = its state, and Z set if it is absent. Clobbers: HL.
find_giant:
        dec a
        jp find_monster

; In: A = `giant`, which is not 0.
play_giant:
        call find_giant
        ld a,(iy + WALKER_HURT)
        or a
        jr nz,giant_unstruck
        ld a,(swing)
        cp SWING_RECOVERY_TICKS + 1
        jr c,giant_unstruck
        ld a,CELL_SIZE
        call point_ahead
        ld c,BLADE_REACH
        call reaches
        call c,strike_with_sword
giant_unstruck:
        xor a
        cp (iy + WALKER_KNOCK)
        jr z,giant_is_steady
        ld (iy + WALKER_KNOCK),a
        ld (iy + WALKER_HURT),BOSS_HURT_TICKS
giant_is_steady:
        cp (iy + MONSTER_STATE)
        ret z
        call keep_out_of_walls
        call find_type
        call stand_at_hero
        ld c,BODY_REACH
        call reaches
        ret nc
        jp hurt_hero

; Tries the points whose middles are at the edges and the middle of the body. Keeps IY.
keep_out_of_walls:
        ld b,-CELL_SIZE
try_giant_row:
        ld c,-CELL_SIZE
try_giant_point:
        ld a,(iy + WALKER_X)
        add a,c
        ld e,a
        ld a,(iy + WALKER_Y)
        add a,b
        ld d,a
        call find_cell
        jr nz,turn_giant
        ld a,c
        call next_giant_offset
        ld c,a
        jr nz,try_giant_point
        ld a,b
        call next_giant_offset
        ld b,a
        jr nz,try_giant_row
        ld a,(iy + WALKER_X)
        or (iy + WALKER_Y)
        and STRIDE - 1
        ret nz
        jr remember_place
turn_giant:
        ld de,(giant_x)
        ld (iy + WALKER_X),e
        ld (iy + WALKER_Y),d
        ld a,(iy + WALKER_HEADING)
        inc a
        and 3
        ld (iy + WALKER_HEADING),a
        ld (iy + MONSTER_STRIDES),GIANT_DETOUR_STRIDES
        ret

; Goes from -8 to 0 to 7. In and out: A = the offset. Out: Z set if it was the last.
next_giant_offset:
        cp 1
        sbc a,-CELL_SIZE
        cp 2 * CELL_SIZE - 1
        ret

; In: A = `giant`, which is not 0.
draw_giant:
        call find_giant
        ret z
        cp MONSTER_DYING
        jp z,scenery_changed            ; to rub out the bar
        ld hl,(giant_looks)
        ld de,GIANT_LOOK_SIZE
        ld a,(iy + MONSTER_TYPE)
find_giant_look:
        cp (hl)
        jr z,draw_bar
        add hl,de
        jr find_giant_look
draw_bar:
        inc hl
        ld b,(hl)
        inc hl
        ld c,(hl)
        inc hl
        push hl
        ld hl,(drawing_page)
        ld l,1 + BAR_COLUMN
        ld a,(iy + WALKER_HALF_HEARTS)
        dec a
draw_bar_character:
        ld (hl),INVERSE_SPACE
        or a
        jp m,bar_character_drawn
        ld (hl),BAR_FULL
        sub c
bar_character_drawn:
        inc l
        djnz draw_bar_character
        pop hl
        bit BLINK_BIT,(iy + WALKER_HURT)
        ret nz
        ld a,(tick_count)
        and 4
        add a,a
        add a,a
        call look_up
        ld b,h
        ld c,l
        ld a,(iy + WALKER_Y)
        sub GIANT_OVERHANG
        call draw_giant_half
        ld a,(iy + WALKER_Y)
        add a,GIANT_OVERHANG

; In: A = its y, BC = its left quarter. Out: BC = the quarter after its right one. Keeps IY.
draw_giant_half:
        ld d,a
        ld a,(iy + WALKER_X)
        sub GIANT_OVERHANG
        ld e,a
        push de
        call draw_figure
        inc bc
        pop de
        ld a,e
        add a,CELL_SIZE
        ld e,a
        call draw_figure
        inc bc
        ret

        end_part giants
