; SPDX-License-Identifier: MIT-0
; The figure walks from cell to cell, a character in each tick. a5200/walking.s is the same.

; In: tick_input. Clobbers: everything.
play_tick:
        ld a,(tick_input)
        ld b,a
        ld hl,last_input
        ld a,(hl)
        ld (hl),b
        cpl
        and b
        inc hl
        or (hl)
        ld (hl),a                       ; newly_pressed
        ld c,a
        inc hl
        ld a,(hl)                       ; repeat_delay
        sub 1
        adc a,0
        ld (hl),a
        inc hl
        ld a,(hl)                       ; steps_left
        or a
        jr nz,take_step
        ld (newly_pressed),a
        bit WALK_TO_NEXT_PIECE_BIT,c
        jp nz,enter_next_piece
        dec hl
        ld a,c
        and WALK_ANY_WAY
        jr z,no_new_direction
        ld (hl),REPEAT_TICKS
        jr choose_heading
no_new_direction:
        or (hl)
        ret nz
        ld a,b
        and WALK_ANY_WAY
        ret z

; The first direction that is open wins, so the figure slides along walls. A figure that is in a
; wall can go anywhere, or it might never get out. In: A = the directions, B = the input.
choose_heading:
        push af
        ld a,b
        and WALK_THROUGH_WALLS
        ld de,(cell)
        call z,is_blocked
        ld (is_ghost),a
        pop bc
        ld c,HEADING_LEFT
next_heading:
        srl b
        jr nc,heading_tried
        push bc
        call try_heading
        pop bc
        ret z
heading_tried:
        inc c
        inc b
        djnz next_heading
        ret

; Moves the figure by a character. Out: Z set. Clobbers: AF, DE, HL.
take_step:
        ld hl,steps_left
        dec (hl)
        ld a,(heading)
        ld de,1
        rrca
        jr c,sign_is_known
        ld de,-1
sign_is_known:
        rrca
        ld hl,across + AXIS_FIGURE
        jr nc,axis_is_known
        ld hl,down + AXIS_FIGURE
axis_is_known:
        ld a,(hl)
        add a,e
        ld (hl),a
        inc hl
        ld a,(hl)
        adc a,d
        ld (hl),a
        xor a
        ret

; In: C = a heading. Out: Z set if the figure has set off that way. Clobbers: everything.
try_heading:
        ld a,c
        ld (heading),a
        ld de,(cell)
        ld hl,(record + PIECE_EXTENT)
        rrca
        sbc a,a
        cpl
        or 1                            ; -1 or 1
        bit 1,c
        jr nz,try_row
        add a,e
        ld e,a
        cp l
        ld b,d
        ld a,(viewing + VIEWING_TILE_EXTENT)
        jr try_cell
try_row:
        add a,d
        ld d,a
        cp h
        ld b,e
        ld a,(viewing + VIEWING_TILE_EXTENT + 1)
try_cell:
        jr nc,try_leaving
        ld c,a
        push bc
        push de
        ld a,(is_ghost)
        sub 1
        sbc a,a
        call nz,is_blocked
        pop de
        pop bc
        ret nz
        ld (cell),de
        ld a,c
        ld (steps_left),a
        jr take_step

; In: B = the figure's place along the edge, C = the heading. Out: as try_heading.
try_leaving:
        ld a,(is_ghost)
        or a
        jr nz,edge_is_open
        push bc
        ld l,b
        ld h,0
        ld a,c
        call add_edges
        call read_run_bit
        pop bc
        xor 1
        ret nz
edge_is_open:
        ld b,0
        ld hl,record + PIECE_NEIGHBOURS
        add hl,bc
        add hl,bc
        ld e,(hl)
        inc hl
        ld d,(hl)
        call find_piece
        ret nz
        ld a,(heading)
        ld de,cell
        bit 1,a
        jr z,come_in
        inc de
come_in:
        and 1
        dec a                           ; the near edge, or else as far as enter_piece allows
        ld (de),a
        call enter_piece
        xor a
        ret

; In: E, D = a cell. Out: A = 1 if it blocks the figure; else 0, and Z set. Clobbers: BC, DE, HL.
is_blocked:
        ld l,e
        ld h,0
        ld b,d
        ld a,(viewing + VIEWING_GRID_WIDTH)
        ld e,a
        ld d,h
        ld a,b
        call add_product
        push hl
        ld de,(grid)
        add hl,de
        ld a,(hl)
        ld hl,(viewing + VIEWING_WALLS)
        call look_up
        pop hl
        push af
        ld a,N_HEADINGS
        call add_edges
        call read_run_bit
        pop bc
        xor b
        ret

; Adds the length of A edges to HL. Clobbers: AF, DE.
add_edges:
        ld de,(viewing + VIEWING_EDGE_LENGTH)
        ld d,0
        jp add_product

; In: HL = a place in the piece's runs. Out: A = its bit. Clobbers: F, BC, DE, HL.
read_run_bit:
        ld de,(record + PIECE_RUNS)
        ld b,-1
change_run_bit:
        inc b
next_run:
        ld a,(de)
        inc de
        cp RUN_TO_THE_END
        jr z,run_is_found
        ld c,a
        ld a,l
        sub c
        ld l,a
        jr nc,run_is_passed
        dec h
        jp m,run_is_found
run_is_passed:
        ld a,c
        cp RUN_GOES_ON
        jr nz,change_run_bit
        jr next_run
run_is_found:
        ld a,b
        and 1
        ret
