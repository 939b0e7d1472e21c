; SPDX-License-Identifier: MIT-0
; Finding, changing and loading the map's cells.

; In: IY = a figure. Out: D = its column, E = its row, and as cell_at.
figure_cell:
        ld d,(iy+FIGURE_X)
        ld e,(iy+FIGURE_Y)

; In: D = column, from -1 to the width; E = row. Out: HL = the cell, A = its contents. Clobbers: F.
cell_at:
        ld a,d
        add a,(first_cell & (MAP_REACH - 1)) / RUNNER_COLUMN_SIZE
        add a,a
        add a,a
        ld l,a
        ld h,first_cell / MAP_REACH
        rept RUNNER_COLUMN_SIZE_BIT - 2
        add hl,hl
        endm
        ld a,l
        or e
        ld l,a
        ld a,(hl)
        ret

; In: HL = a cell. Out: A = the contents of the one below; a block at the bottom edge. Clobbers: F.
cell_below:
        if ! defined SIZED              ; whose map has blocks there
        ld a,l
        inc a
        and ROW_MASK
        ld a,TERRAIN_BLOCK
        ret z
        endif
        inc l
        ld a,(hl)
        dec l
        ret

; In: HL = a cell, C = MOVE_LEFT or MOVE_RIGHT. Out: HL = its neighbour. Clobbers: AF.
cell_beside:
        ld a,l
        bit 0,c
        jr z,cell_to_right
        sub RUNNER_COLUMN_SIZE
        ld l,a
        ret nc
        dec h
        ret
cell_to_right:
        add a,RUNNER_COLUMN_SIZE
        ld l,a
        ret nc
        inc h
        ret

; In: HL = a cell. Out: carry if it is a hole. Clobbers: A.
is_hole:
        ld a,(hl)
        and CELL_TERRAIN
        sub TERRAIN_HOLE
        cp TERRAIN_HOLE_NEARLY_SHUT - TERRAIN_HOLE + 1
        ret

; In: HL = a cell. Out: NZ if a guard or the player is in it. Clobbers: A.
is_occupied:
        bit CELL_GUARD_BIT,(hl)
        ret nz
        call is_player_here
        sub 1
        sbc a,a
        ret

; In: HL = a cell. Out: Z, and A = 0, if the player is in it.
is_player_here:
        ld a,(player_cell)
        xor l
        ret nz
        ld a,(player_cell + 1)
        xor h
        ret

; Changes a cell's terrain, and shows it unless a figure covers it.
; In: HL = the cell, A = the terrain. Clobbers: AF.
set_terrain:
        xor (hl)
        and CELL_TERRAIN
        xor (hl)
        ld (hl),a
        call is_occupied
        ret nz
        jp draw_terrain

; Records what a cell's terrain means for guards in the cells around it.
; In: HL = the cell. Clobbers: AF, HL.
flag_surroundings:
        ld a,(hl)
        and CELL_TERRAIN
        cp TERRAIN_ROPE
        ret c
        cp TERRAIN_FALSE_BRICK
        ret z
        jr nc,flag_floor
        set CELL_FOOTING_BIT,(hl)
        cp TERRAIN_ROPE
        jr z,flag_side_exits
flag_floor:
        push bc
        ld b,a
        ld a,l
        and ROW_MASK
        ld a,b
        pop bc
        ret z
        dec l
        set CELL_FOOTING_BIT,(hl)
        cp TERRAIN_LADDER
        jr z,flag_side_exits
        set CELL_ON_FLOOR_BIT,(hl)
flag_side_exits:
        push de
        ld de,RUNNER_COLUMN_SIZE
        add hl,de
        set CELL_SIDE_EXIT_BIT,(hl)
        ld de,-2 * RUNNER_COLUMN_SIZE
        add hl,de
        set CELL_SIDE_EXIT_BIT,(hl)
        pop de
        ret

; Starts the level in level_tiles. Clobbers: everything.
runner_load:
        ld hl,runner
        ld bc,RUNNER_STATE_SIZE
        xor a
        call fill
        if defined SIZED
        ld (loading_half),a
        ld hl,map
        ld bc,RUNNER_MAP_SIZE
        ld a,TERRAIN_BLOCK
        call fill
        ld hl,clear_cell
        call for_each_cell
        else
        ld hl,map
        ld c,RUNNER_COLUMN_SIZE
        ld a,TERRAIN_BLOCK
        call fill
        ld hl,map + RUNNER_MAP_SIZE - RUNNER_COLUMN_SIZE
        ld c,RUNNER_COLUMN_SIZE
        call fill
        endif
        ld a,OUTCOME_NO_PLAYER
        ld (outcome),a
        if ! defined SIZED
        ld a,RUNNER_MAX_ESCAPE_LADDERS
        ld (escape_ladders_left),a
        endif

        ld bc,level_tiles_end
        if defined SIZED
        ld de,(n_rows)
        dec e
load_row:
        ld a,(n_columns)
        ld d,a
        dec d
load_cell:
        call cell_at
        ld a,(n_rows)
        dec a
        cp e
        else
        ld e,RUNNER_HEIGHT - 1
load_row:
        ld d,RUNNER_WIDTH - 1
load_cell:
        call cell_at
        ld a,e
        cp RUNNER_HEIGHT - 1
        endif
        jr nz,load_above_bottom
        set CELL_FOOTING_BIT,(hl)
        set CELL_ON_FLOOR_BIT,(hl)
load_above_bottom:
        if defined SIZED
        ld a,(loading_half)
        xor 0FFh
        ld (loading_half),a
        else
        bit 0,d
        endif
        jr z,load_from_pair
        dec bc
load_from_pair:
        ld a,(bc)
        jr nz,load_low_half
        rrca
        rrca
        rrca
        rrca
load_low_half:
        and 0Fh
        push bc
        call nz,load_tile
        pop bc
        dec d
        jp p,load_cell
        dec e
        jp p,load_row
        ret

        if defined SIZED

; In: HL = a cell. Clobbers: nothing.
clear_cell:
        ld (hl),TERRAIN_EMPTY
        ret

; Calls a routine with HL = each cell of the level, by column.
; In: HL = the routine, which must keep BC, DE and HL. Clobbers: AF, BC, DE, HL.
for_each_cell:
        ex de,hl
        ld hl,first_cell
        ld a,(n_columns)
        ld c,a
visit_column:
        ld a,(n_rows)
        ld b,a
visit_cell:
        call call_de
        inc l
        djnz visit_cell
        call next_column
        dec c
        jr nz,visit_column
        ret

call_de:
        push de
        ret

; In: HL = a cell. Out: HL = the top of the next column. Clobbers: AF.
next_column:
        ld a,l
        or ROW_MASK
        ld l,a
        inc hl
        ret

        endif

; In: A = a tile other than empty, HL = its cell, D = column, E = row. Clobbers: AF, BC, HL, IY.
load_tile:
        cp TILE_GUARD
        jr z,load_guard
        jr nc,load_player
        ld c,a
        push hl
        cp TILE_GOLD
        jr nz,load_not_gold
        ld hl,(gold_left)
        inc hl
        ld (gold_left),hl
load_not_gold:
        if ! defined SIZED
        cp TILE_ESCAPE_LADDER
        jr nz,load_terrain
        ld hl,escape_ladders_left
        dec (hl)
        jp p,load_terrain
        inc (hl)
        ld c,0
        endif
load_terrain:
        ld b,0
        ld hl,terrain_of_tile
        add hl,bc
        ld a,(hl)
        pop hl
        or (hl)
        ld (hl),a
        jp flag_surroundings

load_guard:
        ld a,(n_guards)
        cp RUNNER_MAX_GUARDS
        ret z
        set CELL_GUARD_BIT,(hl)
        ld hl,n_guards
        inc (hl)
        call select_guard
        jr place_figure

load_player:
        ld hl,outcome
        ld a,(hl)
        or a
        ret z
        ld (hl),OUTCOME_PLAYING
        ld iy,player

; In: IY = a figure, D = column, E = row.
place_figure:
        ld (iy+FIGURE_X),d
        ld (iy+FIGURE_Y),e
        ld (iy+FIGURE_STEP_X),RUNNER_CENTRE
        ld (iy+FIGURE_STEP_Y),RUNNER_CENTRE
        ret

terrain_of_tile:
        db TERRAIN_EMPTY, TERRAIN_BLOCK, TERRAIN_BRICK, TERRAIN_FALSE_BRICK
        db TERRAIN_ROPE, TERRAIN_LADDER, TERRAIN_HIDDEN_LADDER, TERRAIN_GOLD

; In: A = a guard's number, from 0. Out: IY = that guard. Clobbers: AF, BC.
select_guard:
        add a,a
        ld c,a
        add a,a
        add a,a
        add a,c
        ld c,a
        ld b,0
        ld iy,guards
        add iy,bc
        ret
