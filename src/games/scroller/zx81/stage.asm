; SPDX-License-Identifier: MIT-0
; The rulebook's reading of the stage at (stage), a row at a time. The names are those of rules.c.

; Both clobber: AF, BC, DE, HL, IY.
scroller_start_stage:
        ld hl,(stage)
        ld e,(hl)
        inc hl
        ld d,(hl)
        ld (checkpoint + place_walk - place),de
        ld hl,STAGE_MAP
        ld (checkpoint + place_map - place),hl
        ld l,h
        ld (checkpoint),hl
        ld (checkpoint + walk_skip - place),hl
scroller_start_life:
        ld hl,checkpoint
        ld de,next_checkpoint
        ld bc,2 * STAGE_PLACE_SIZE      ; runs on from next_checkpoint to place
        ldir
        ld h,d
        ld l,e
        inc de
        ld (hl),b
        ld c,events - points
        ldir
        ld hl,256 * SHIP_START_Y + SHIP_START_X
        ld (ship_x),hl
        ld a,SHIELD_TICKS
        ld (shield),a
        ld a,FIELD_BOTTOM
fill_first_screen:
        sub TILE_HEIGHT
        ld (newest_top),a
        call add_row
        ld a,(newest_top)
        cp FIELD_TOP + 1
        jr nc,fill_first_screen
        ret

; In: A = a place in the ring, in its low three bits. Out: HL = that row. Clobbers: AF.
find_row:
        and KEPT_ROWS - 1
        add a,a
        add a,a
        add a,a
        add a,low rows
        ld l,a
        ld h,high rows
        ret

; Clobbers: AF, BC, DE, HL, IY.
add_row:
        ld hl,newest_row
        ld a,(hl)
        inc a
        and KEPT_ROWS - 1
        ld (hl),a
        call find_row
        ex de,hl
        call find_map
        ld a,(hl)
        inc a                           ; MAP_END
        jr z,repeat_top_row
        push de
        call pass_checkpoints
        pop de
        call unpack_row
        jr count_row
repeat_top_row:
        ld a,(newest_row)
        dec a
        call find_row
        ld bc,ROW_SIZE
        ldir
        ld hl,rows_beyond
        ld a,(hl)
        cp FIRST_SCREEN_ROWS
        adc a,b
        ld (hl),a
count_row:
        ld hl,(place)
        inc hl
        ld (place),hl
        ret

; Out: HL = the next byte of the map stream. Clobbers: F, BC.
find_map:
        ld hl,(place_map)
        ld bc,(stage)
        add hl,bc
        ret

; Clobbers: AF, BC, DE, HL.
pass_checkpoints:
        ld a,(n_bosses)
        or a
        ret nz
        ld hl,place
        ld de,next_checkpoint
        ld a,(hl)
        and SCROLLER_CHECKPOINT_ROWS - 1
        jr z,copy_place
        cp FIRST_SCREEN_ROWS
        ret nz
        ld hl,(checkpoint + STAGE_PLACE_ROW)
        ld de,(next_checkpoint + STAGE_PLACE_ROW)
        sbc hl,de
        ret z
        raise_event SCROLLER_EVENT_CHECKPOINT
        ld hl,next_checkpoint
        ld de,checkpoint
copy_place:
        ld bc,STAGE_PLACE_SIZE
        ldir
        ret

; In: DE = the row to fill. Clobbers: AF, BC, DE, HL, IY.
unpack_row:
        if defined DEEP
        call read_wave
        endif
        call find_map
        ld bc,0                         ; the column, and the crash bits
unpack_code:
        ld a,(hl)
        rrca
        rrca
        rrca
        and SCROLLER_TILES - 1
        ld (de),a
        ld a,(hl)
        inc hl
        push hl
        and MAP_COUNT
        cp MAP_SPAWN
        jr nz,unpack_run
        push bc
        push de
        ld a,(de)
        ld c,a
        call spawn
        pop de
        pop bc
        pop hl
        jr unpack_code
unpack_run:
        push af
        ld a,(de)
        push bc
        ld c,a
        ld b,0
        ld hl,definitions
        add hl,bc
        pop bc
        ld l,(hl)                       ; its rule
        ld h,a
        pop af
        ex de,hl
unpack_tile:
        ld (hl),d
        inc l
        srl c
        bit TILE_CRASHES_BIT,e
        jr z,unpack_crash_known
        set SCROLLER_COLUMNS - 1,c
unpack_crash_known:
        inc b
        dec a
        jp p,unpack_tile
        ex de,hl
        pop hl
        ld a,b
        cp SCROLLER_COLUMNS
        jr c,unpack_code
        ld a,c
        ld (de),a
        ld bc,(stage)
        sbc hl,bc
        ld (place_map),hl

        ld hl,walk_skip
        ld a,(hl)
        or a
        jr z,read_walk_differences
        dec (hl)
        ret
read_walk_differences:
        ld hl,(place_walk)
        inc hl
        ld (place_walk),hl
        add hl,bc
        dec hl
        ld a,(hl)
        sub WALK_SKIP
        jr c,apply_walk_differences
        ld (walk_skip),a
        ret
apply_walk_differences:
        ld a,(de)
        xor (hl)
        ld (de),a
        ret

; In: A = an enemy type. Out: HL = its definition. Clobbers: AF.
find_type:
        add a,a
        add a,a
        add a,a
        add a,low (definitions + DEFINITIONS_TYPES)
        ld l,a
        adc a,high (definitions + DEFINITIONS_TYPES)
        sub l
        ld h,a
        ret

; In: C = an enemy type. Out: IY = a place for it, if Z is set. Clobbers: A, E, HL.
find_room:
        ld iy,enemies
        ld e,SCROLLER_MAX_ENEMIES
find_absent_enemy:
        ld a,(iy + ENEMY_STATE)
        or a
        ret z
        inc iy
        dec e
        jr nz,find_absent_enemy
        raise_event SCROLLER_EVENT_CROWDED
        ld a,c
        call find_type
        ld a,(hl)
        cp HABITAT_BOSS
        ret nz
        ld iy,enemies
        ld e,SCROLLER_MAX_ENEMIES
find_lesser_enemy:
        ld a,(iy + ENEMY_TYPE)
        call find_type
        ld a,(hl)
        if defined DEEP
        sub HABITAT_BOSS
        sub 1
        sbc a,a
        else
        and HABITAT_BOSS
        endif
        ret z
        inc iy
        dec e
        jr nz,find_lesser_enemy
        inc e
        ret

; In: C = an enemy type, B = its column in the newest row. Clobbers: AF, DE, HL, IY.
spawn:
        if defined DEEP
        ld a,(boss)
        or a
        ret nz
        call join_wave
        ld a,c
        call find_type
        ld a,(hl)
        cp HABITAT_LARGE_BOSS
        jr nz,spawn_in_slot
        ld l,BOSS_DUE
        ld h,c
        ld (boss),hl                    ; and boss_type
        jr announce_boss
spawn_in_slot:
        endif
        call find_room
        ret nz
        ld a,b
        add a,a
        add a,a
        add a,a
        add a,a
        add a,FIELD_LEFT + (TILE_WIDTH - SPRITE_SIZE) / 2
        ld (iy + ENEMY_X),a
        ld a,(newest_top)
        ld (iy + ENEMY_Y),a
        ld a,SCROLLER_COLUMNS / 2
        sub b
        rlca
        and 1
        ld (iy + ENEMY_MIRRORED),a
        call begin_enemy
        if defined DEEP
        ld a,(iy + ENEMY_LEAVES)
        or d
        ld (iy + ENEMY_LEAVES),a
        ld a,e
        endif
        cp HABITAT_BOSS
        ret nz
announce_boss:
        ld hl,n_bosses
        inc (hl)
        raise_event SCROLLER_EVENT_BOSS
        ret

; Puts a new enemy of type C at IY, and leaves its position alone.
; Out: A and E = its habitat. Clobbers: F, HL.
begin_enemy:
        ld (iy + ENEMY_STATE),ENEMY_ALIVE
        ld (iy + ENEMY_TYPE),c
        if defined DEEP
        call find_traits
        inc hl
        ld a,(hl)
        ld (iy + ENEMY_LEAVES),a
        endif
        xor a
        ld (iy + ENEMY_AGE),a
        ld (iy + ENEMY_TRAVEL),a
        ld (iy + ENEMY_FLASH),a
        ld a,c
        call find_type
        ld e,(hl)
        inc hl
        ld a,(hl)
        ld (iy + ENEMY_HIT_POINTS),a
        rept TYPE_RELOAD_TICKS - TYPE_HIT_POINTS
        inc hl
        endm
        ld a,(hl)
        srl a
        inc a
        ld (iy + ENEMY_TIMER),a
        ld a,e
        ret
