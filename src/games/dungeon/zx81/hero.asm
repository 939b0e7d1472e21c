; SPDX-License-Identifier: MIT-0
; The rulebook's walking, and its hero. IY is the walker whose turn it is.

; Out: E and D = the hero's x and y. Clobbers: A.
stand_at_hero:
        ld a,(hero_x)
        ld e,a
        ld a,(hero_y)
        ld d,a
        ret

; Moves E and D, which are x and y. In: B = a direction, A = how far. Clobbers: AF.
move_point:
        bit OPPOSITE_BIT,b
        jr z,move_on_axis
        neg
move_on_axis:
        bit HORIZONTAL_BIT,b
        jr z,move_north
        add a,e
        ld e,a
        ret
move_north:
        neg
        add a,d
        ld d,a
        ret

; Out: E and D = the CELL_WALK of the first and second cells that the next stride enters, and Z set
; if both are free. Clobbers: A, BC, HL.
look_ahead:
        ld b,(iy + WALKER_HEADING)
        stand_at_walker
        ld a,d
        bit HORIZONTAL_BIT,b
        jr z,axis_chosen
        ld a,e
axis_chosen:
        cpl
        and STRIDE
        jr z,same_ahead
        call cell_at
        call depth_from
        jr z,look_over_edge
        call cell_beside
        ld c,(hl)
        inc l
        bit STRIDE_BIT,e
        jr nz,second_cell_found
        dec l
        bit STRIDE_BIT,d
        jr z,second_cell_found
        add a,ROOM_COLUMNS
        ld l,a
second_cell_found:
        ld a,c
        and CELL_WALK
        ld e,a
        ld a,(hl)
        and CELL_WALK
        ld d,a
        or e
        ret
same_ahead:
        ld e,a
        ld d,a
        ret
look_over_edge:
        bit HORIZONTAL_BIT,b
        jr nz,edge_place_found
        ld d,e
edge_place_found:
        ld a,d
        call walk_over_edge
        ld e,a
        ld a,d
        add a,STRIDE
        call walk_over_edge
        ld d,a
        or a
        ret

; In: B = a side, A = how far along it in eighths of a cell, H = the page of `cells`.
; Out: A = CELL_WALL, or else that side's door with CELL_OVER_EDGE. Clobbers: F, C, L.
walk_over_edge:
        rrca
        rrca
        rrca
        and 0Fh
        ld c,a
        cp 8
        ld a,b
        adc a,a
        add a,low blocked_edges
        ld l,a
        ld a,c
        call bit_of                     ; which wraps round after 8
        and (hl)
        ld a,CELL_WALL
        ret nz
        ld a,b
        rrca
        rrca
        rrca
        or CELL_DOOR + CELL_OVER_EDGE
        ret

; Clobbers: AF, BC, DE, HL.
knock_back:
        dec (iy + WALKER_KNOCK)
        call look_ahead
        ret nz
        call step_twice

; Both clobber: AF.
step_twice:
        call step
step:
        ld a,(iy + WALKER_HEADING)
        rra
        jr c,step_across
        rra
        jr c,step_south
        dec (iy + WALKER_Y)
        ret
step_south:
        inc (iy + WALKER_Y)
        ret
step_across:
        rra
        jr c,step_west
        inc (iy + WALKER_X)
        ret
step_west:
        dec (iy + WALKER_X)
        ret

; In: A = a direction. Clobbers: AF.
start_knock:
        ld (iy + WALKER_HEADING),a
        ld (iy + WALKER_KNOCK),KNOCK_STRIDES
        irp coordinate, WALKER_X, WALKER_Y
        ld a,(iy + coordinate)
        add a,STRIDE / 2
        and -STRIDE
        ld (iy + coordinate),a
        endm
        ret

direction_controls:
        db 1 << CONTROL_UP_BIT, 1 << CONTROL_RIGHT_BIT, 1 << CONTROL_DOWN_BIT
        db 1 << CONTROL_LEFT_BIT, 0

; In: C = the tick's input. Clobbers: AF, BC, HL.
read_direction:
        ld hl,held
        ld a,(hl)
        ld (hl),c
        cpl
        and c
        and 0Fh
        jr nz,choose_direction
        ld a,(wanted)
        ld hl,direction_controls
        call look_up
        and c
        ret nz
        ld a,c
choose_direction:
        ld c,a
        ld hl,direction_controls
        ld b,NORTH
try_direction:
        ld a,(hl)
        and c
        jr nz,direction_chosen
        inc hl
        inc b
        bit NO_DIRECTION_BIT,b
        jr z,try_direction
direction_chosen:
        ld a,b
        ld (wanted),a
        ret

; In: A = a CELL_WALK. Out: A = 0 if the hero can go in, and otherwise FFh. Clobbers: F, BC, HL.
try_to_enter:
        or a
        jp p,entry_judged
        call side_of_door
        ld b,a
        call bit_of
        push af
        ld hl,locked_sides
        and (hl)
        call nz,try_key
        pop af
        ld hl,closed_sides
        and (hl)
entry_judged:
        ret z
        ld a,0FFh
        ret

; In: B = a locked side. Clobbers: AF, BC, HL.
try_key:
        ld a,b
        ld hl,links
        call look_up
        inc a                           ; NO_ROOM
        ret z
        ld hl,keys
        ld a,(hl)
        or a
        ret z
        dec (hl)
        ld a,b
        call unlock_side
        raise_event DUNGEON_EVENT_DOORS
        jp update_doors

; Moves the hero on from between strides, if that is wanted and there is a way.
; Clobbers: AF, BC, DE, HL.
start_stride:
        ld a,(wanted)
        cp NO_DIRECTION
        ret z
        ld (iy + WALKER_HEADING),a
        call look_ahead
        call nz,wade
        jp z,step_twice
        ld a,e
        call try_to_enter
        push af
        ld a,d
        call try_to_enter
        pop bc
        cp b
        jr nz,slide_into_line
        or a
        ret nz
        or e
        jr nz,door_chosen
        ld a,d
door_chosen:
        call side_of_door
        ld (leaving),a
        ld a,e
        and CELL_OVER_EDGE
        ld (is_crossing),a
        ret nz
        jp step_twice
slide_into_line:
        ld a,b
        and OPPOSITE                    ; if it is the first that is shut
        bit HORIZONTAL_BIT,(iy + WALKER_HEADING)
        jr nz,slide_chosen              ; from NORTH
        xor WEST
slide_chosen:
        ld (iy + WALKER_HEADING),a
        jp step_twice

; Clobbers: AF, BC, DE, HL, IY.
move_hero:
        ld iy,hero
        ld hl,hero_hurt
        call count_down
        ld hl,swing
        call count_down
        ld a,(iy + WALKER_KNOCK)
        or a
        jp nz,knock_back
        ld a,(hl)
        cp SWING_RECOVERY_TICKS + 1
        ret nc
        ld a,(wanted)
        cp NO_DIRECTION
        jr z,hero_turned
        ld (hero_facing),a
hero_turned:
        ld a,(held)
        cpl
        and FIRE_CONTROL
        or (hl)
        jr nz,walk_hero
        ld (hl),SWING_TICKS
        raise_event DUNGEON_EVENT_SWING
        ret
walk_hero:
        call stand_at_hero
        or e
        and STRIDE - 1
        jp nz,step_twice
        jp start_stride

; In: IY = an item that is there. Clobbers: AF, BC, DE, HL.
take_item:
        ld a,(iy + ITEM_CELL)
        call corner_of
        near_hero ITEM_REACH
        ret nc
        ld a,(iy + 0)
        call use_item
        ret z
        raise_event DUNGEON_EVENT_ITEM
        ld (iy + 0),0
        ld hl,taken
        ld c,low items
        call find_memory
        or (hl)
        ld (hl),a
        ret

; In: A = an item. Out: Z set if the hero has no use for it. Clobbers: A, BC, DE, HL.
use_item:
        cp ITEM_CONTAINER + 1
        jp nc,take_drop
        ld hl,most_half_hearts
        ld de,hero_half_hearts
        cp ITEM_HEART
        jr z,use_heart
        jr nc,use_container
        ld hl,keys
        ld a,(hl)
        cp DUNGEON_MAX_KEYS
        ret z
        inc (hl)
        ret
use_heart:
        ld a,(de)
        cp (hl)
        ret z
        inc a
        cp (hl)
        adc a,0
        jr hero_healed
use_container:
        ld a,(hl)
        cp HALF_HEARTS_AT_MOST
        jr nc,hero_healed
        add a,2
        ld (hl),a
hero_healed:
        ld (de),a
        or a
        ret

; A tick of walking and fighting. In: C = its input. Clobbers: AF, BC, DE, HL, IY.
dungeon_play:
        call read_direction
        call move_hero
        ld a,(leaving)
        cp NO_DIRECTION
        ret nz
        for_each items, N_ITEMS, 0, take_item
        for_each walkers, DUNGEON_MAX_MONSTERS, MONSTER_STATE, play_monster
        ret
