; SPDX-License-Identifier: MIT-0
; The rulebook's rooms and doors. Loading takes several frames, so it polls the controls meanwhile.

; In: A = a number. Out: A = the bit with that number. Clobbers: F.
bit_of:
        push bc
        ld b,a
        inc b
        ld a,80h
bit_of_next:
        rlca
        djnz bit_of_next
        pop bc
        ret

; In: IY = a monster or an item, C = the low byte of the first one's address, HL = slain or taken.
; Out: A = its bit, HL = this room's byte. Clobbers: F, BC.
find_memory:
        ld a,c
        push iy
        pop bc
        sub c
        neg

; The same, for bit number A of slain, taken or unlocked.
find_room_bit:
        call bit_of
        ld c,a
        call look_up_room
        ld a,c
        ret

; In: HL = slain, taken or unlocked. Out: A and (HL) = this room's byte. Clobbers: F.
look_up_room:
        ld a,(room)
        jp look_up

; In: A = an amount. Clobbers: AF, HL.
add_fury:
        ld hl,fury
        add a,(hl)
        ld (hl),a
        cp MOST_FURY
        ret c
        ld (hl),MOST_FURY
        ret

; In: E and D = x and y. Out: HL = the cell there. Clobbers: AF.
cell_at:
        ld a,e
        rrca
        rrca
        rrca
        ld l,a
        ld a,d
        add a,a
        xor l
        and 0F0h
        xor l
        ld l,a
        ld h,high cells
        ret

; In: A = a cell. Out: E and D = its x and y. Clobbers: AF.
corner_of:
        ld d,a
        and 0Fh
        add a,a
        add a,a
        add a,a
        ld e,a
        ld a,d
        and 0F0h
        rra
        ld d,a
        ret

; In: B = a direction, L = a cell. Out: A and L = the next cell that way. Clobbers: F.
cell_beside:
        ld a,-ROOM_COLUMNS
        bit HORIZONTAL_BIT,b
        jr z,beside_on_axis
        ld a,1
beside_on_axis:
        bit OPPOSITE_BIT,b
        jr z,beside_found
        neg
beside_found:
        add a,l
        ld l,a
        ret

; In: B = a side, L = a cell. Out: A = how many cells lie between them, and Z set if none do.
depth_from:
        ld a,l
        bit HORIZONTAL_BIT,b
        jr nz,depth_across
        rrca
        rrca
        rrca
        rrca
        bit OPPOSITE_BIT,b
        jr z,depth_found
        cpl
        add a,ROOM_ROWS
        and 0Fh
        ret
depth_across:
        bit OPPOSITE_BIT,b
        jr nz,depth_found
        cpl
depth_found:
        and 0Fh
        ret

; In: B = a side, L = a cell. Out: A = its place along that side. Clobbers: F.
place_along:
        ld a,l
        bit HORIZONTAL_BIT,b
        jr z,place_found
        rrca
        rrca
        rrca
        rrca
place_found:
        and 0Fh
        ret

; In: L = a cell. Out: A = the CELL_WALK of a door there, with its nearest side. Clobbers: F.
walk_of_door:
        push bc
        push de
        ld b,NORTH
        ld e,0FFh
measure_side:
        call depth_from
        cp e
        jr nc,side_measured
        ld e,a
        ld c,b
side_measured:
        inc b
        bit NO_DIRECTION_BIT,b
        jr z,measure_side
        ld a,c
        rrca
        rrca
        rrca
        or CELL_DOOR
        pop de
        pop bc
        ret

; In: A = a door's cell or CELL_WALK. Out: A = its side. Clobbers: F.
side_of_door:
        rlca
        rlca
        rlca
        and 3
        ret

; Clobbers: AF, BC, HL.
update_doors:
        ld hl,unlocked
        call look_up_room
        cpl
        ld c,a
        ld a,(special)
        ld b,a
        rrca
        rrca
        rrca
        rrca
        and 0Fh
        and c
        ld (locked_sides),a
        ld c,a
        ld a,b
        and SPECIAL_SHUT
        jr z,close_dead_ends
        ld a,(n_alive)
        or a
        jr z,close_dead_ends
        ld c,0Fh
close_dead_ends:
        ld hl,links
        ld b,1
close_dead_end:
        ld a,(hl)
        inc a                           ; NO_ROOM
        jr nz,link_judged
        ld a,c
        or b
        ld c,a
link_judged:
        inc l
        sla b
        bit NO_DIRECTION,b
        jr z,close_dead_end
        ld a,c
        ld (closed_sides),a
        ret

; Clobbers: AF, HL.
offer_reward:
        ld a,(n_alive)
        or a
        ret nz
        ld hl,taken
        call look_up_room
        bit REWARD,a
        ret nz
        ld a,(special)
        and SPECIAL_REWARD
        ld (items + REWARD),a
        ret

; In: IY = a walker, A = a cell. Clobbers: AF, DE.
place_walker:
        call corner_of
        ld (iy + WALKER_X),e
        ld (iy + WALKER_Y),d
        ld (iy + WALKER_KNOCK),0
        ld (iy + WALKER_HURT),0
        ret

; Each of these loads one of a record's pairs.
; In: E and D = the pair, IY = its monster or item. Clobbers: AF, BC, DE, HL.
load_monster:
        ld hl,slain
        ld c,low walkers
        call find_memory
        and (hl)
        ld a,(anger)
        jp nz,add_fury
        ld (iy + MONSTER_TYPE),d
        ld a,e
        call place_walker
        call find_type
        ld a,(type + MONSTER_HALF_HEARTS)
        ld (iy + WALKER_HALF_HEARTS),a
        ld (iy + WALKER_FACING),SOUTH
        ld (iy + WALKER_HEADING),SOUTH
        ld (iy + MONSTER_STATE),MONSTER_APPEARING
        push iy
        pop hl
        ld a,l
        sub low walkers - APPEARING_TICKS
        ld (iy + MONSTER_TIMER),a
        ld hl,n_alive
        inc (hl)
        ret

load_item:
        ld (iy + ITEM_CELL),e
        ld hl,taken
        ld c,low items
        call find_memory
        and (hl)
        ret nz
        ld (iy + 0),d
        ret

load_painted_cell:
        ld l,e
        ld h,high cells
        ld a,e
        cp ROOM_CELLS
        ld a,d
        jr nc,store_painted_cell        ; a byte of blocked_edges
        cp CELL_DOOR
        call z,walk_of_door
        xor (hl)
        and CELL_WALK
        xor (hl)
store_painted_cell:
        ld (hl),a
        ret

; In: HL = some pairs, A = how many, BC = what loads one, IY = the first monster or item.
; Out: HL = the byte after them. Clobbers: AF, DE, IY.
load_pairs:
        or a
        ret z
        ld e,(hl)
        inc hl
        ld d,(hl)
        inc hl
        push af
        push bc
        push hl
        call jump_to_bc
        pop hl
        pop bc
        pop af
        inc iy
        dec a
        jr load_pairs
jump_to_bc:
        push bc
        ret

; Out: HL = the room's record. Clobbers: AF, BC, DE.
find_record:
        ld hl,(world)
        ld de,WORLD_ROOMS
        add hl,de
        ld a,(room)
        or a
        ret z
        ld b,a
skip_record:
        ld e,RECORD_N_MONSTERS
        add hl,de
        ld a,(hl)
        inc hl
        add a,(hl)
        inc hl
        add a,(hl)
        inc hl
        ld e,a
        add hl,de
        add hl,de
        djnz skip_record
        ret

; Clobbers: everything.
load_room:
        ld hl,walkers + MONSTER_STATE
        ld bc,outcome - (walkers + MONSTER_STATE)
        xor a
        call fill
        ld (fury),bc                    ; and n_alive
        call find_record
        ld de,links
        ld bc,RECORD_N_MONSTERS
        ldir
        ld a,(hl)
        inc hl
        ld c,(hl)
        inc hl
        ld b,(hl)
        inc hl
        push bc                         ; how many items and painted cells
        or a
        jr z,load_monsters
        ld c,(hl)
        ld iy,items + REWARD
        ld (iy + ITEM_CELL),c
load_monsters:
        ld iy,walkers
        ld bc,load_monster
        call load_pairs
        pop bc
        push bc
        ld a,c
        ld iy,items
        ld bc,load_item
        call load_pairs
        push hl
        call offer_reward

        call watch_controls
        ld a,(room)
        ld c,a
        ld b,0
        ld de,cells
        call unpack_level
        call watch_controls
        call choose_tiles
        ld hl,cells
        ld d,high tile_walks
        ld b,ROOM_CELLS
set_walk_of_tile:
        ld a,(hl)
        add a,low tile_walks
        ld e,a
        ld a,(de)
        cp CELL_DOOR
        call z,walk_of_door
        or (hl)
        ld (hl),a
        inc l
        djnz set_walk_of_tile
        ld c,EDGE_BYTES                 ; HL is at blocked_edges, and B is 0
        xor a
        call fill
        pop hl
        pop af
        ld bc,load_painted_cell
        call load_pairs
        call quest_load_room
        jp watch_controls

; Tries the cells before doors, and the others only if none of those will do.
; Out: E = the cell where the hero arrives. Clobbers: AF, BC, D, HL.
find_arrival:
        ld a,(leaving)
        xor OPPOSITE
        ld b,a
        call stand_at_hero
        call cell_at
        call place_along
        ld c,a
        ld e,l
        ld d,NO_FACING_DOOR_COST
        ld l,0
try_door:
        bit CELL_DOOR_BIT,(hl)
        jr z,door_tried
        push hl
        push bc
        ld a,b
        xor OPPOSITE
        ld b,a
        call cell_beside
        pop bc
        cp ROOM_CELLS
        call c,weigh_arrival
        pop hl
door_tried:
        inc l
        ld a,l
        cp ROOM_CELLS
        jr nz,try_door
        bit NO_FACING_DOOR_COST_BIT,d
        ret z
        ld d,0FFh
        ld l,0
try_arrival:
        call weigh_arrival
        inc l
        ld a,l
        cp ROOM_CELLS
        jr nz,try_arrival
        ret

; In: HL = a cell, B = the side, C = the hero's place along it.
; In and out: E = the best cell so far, D = its cost. Clobbers: AF.
weigh_arrival:
        ld a,(hl)
        and CELL_WALK
        ret nz
        call depth_from
        cp d
        ret nc
        push de
        ld d,a
        call place_along
        sub c
        jr nc,arrival_offset_found
        neg
arrival_offset_found:
        add a,d
        ld e,a
        ld a,d
        or a
        jr z,no_facing_door
        ld d,l
        call cell_beside
        ld a,(hl)
        ld l,d
        or a
        jp p,no_facing_door
        call side_of_door
        cp b
        ld a,e
        jr z,arrival_weighed
no_facing_door:
        ld a,e
        add a,NO_FACING_DOOR_COST
arrival_weighed:
        pop de
        cp d
        ret nc
        ld d,a
        ld e,l
        ret

; A tick in which the hero is leaving does only this. In: A = leaving. Clobbers: everything.
go_through_door:
        cp WARPING
        jp z,warp
        ld (hero_facing),a
        ld hl,links
        call look_up
        ld (room),a
        ld a,(leaving)
        xor OPPOSITE
        call unlock_side
        call load_room
        ld a,(is_crossing)
        or a
        jr nz,cross_edge
        call find_arrival
        ld a,e
        ld (entry_cell),a

; Clobbers: AF, BC, DE, HL, IY.
admit_hero:
        ld iy,hero
        ld a,(entry_cell)
        call place_walker
        ld hl,256 * NO_DIRECTION
        ld (swing),hl                   ; and leaving
        xor a
        ld (is_crossing),a
        jp update_doors

; The hero comes in at the facing edge, just as far along it. Clobbers: AF, BC, DE, HL, IY.
cross_edge:
        call stand_at_hero
        ld a,(leaving)
        rra                             ; HORIZONTAL_BIT
        jr c,cross_sideways
        ld a,LAST_Y
        sub d
        ld d,a
        jr edge_crossed
cross_sideways:
        ld a,LAST_X
        sub e
        ld e,a
edge_crossed:
        call cell_at
        ld a,l
        ld (entry_cell),a
        push de
        call admit_hero
        pop de
        ld (iy + WALKER_X),e
        ld (iy + WALKER_Y),d
        ret

; In: A = a side. Clobbers: AF, C, HL.
unlock_side:
        ld hl,unlocked
        call find_room_bit
        or (hl)
        ld (hl),a
        ret

; Clobbers: everything.
dungeon_start_game:
        ld hl,(world)
        ld de,world_start
        ld bc,WORLD_ROOMS
        ldir
        ld hl,dungeon
        ld bc,DUNGEON_STATE_SIZE
        xor a
        call fill
        ld hl,(world_start)
        ld (room),hl                    ; and entry_cell
        ld a,HALF_HEARTS_AT_FIRST
        ld (most_half_hearts),a
        ld a,SOUTH
        ld (hero_facing),a

; Clobbers: everything.
dungeon_start_life:
        call load_room
        ld a,(most_half_hearts)
        ld (hero_half_hearts),a
        ld hl,256 * NO_DIRECTION
        ld (held),hl                    ; and wanted
        ld h,l
        ld (outcome),hl                 ; and events
        jp admit_hero
