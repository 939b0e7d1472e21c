; SPDX-License-Identifier: MIT-0
; Paints the room's cells into `scenery`, and brings a page's copy of that up to date.

FRAME_SIZE              equ 4           ; two characters by two
FIELD_ROWS              equ 2 * ROOM_ROWS

; In: A = a frame's number, below 64, from `art`. Out: BC = that frame. Clobbers: AF.
find_frame macro art
        add a,a
        add a,a
        add a,low (art)
        ld c,a
        adc a,high (art)
        sub c
        ld b,a
        endm

; In: (HL) = a cell, IY = its place in the scenery. Clobbers: AF, BC.
paint_picture:
        ld a,(hl)
        and CELL_DOOR + CELL_TILE
        call m,picture_of_door
        find_frame cell_art
picture_found:
        irp offset, 0, 1, SCREEN_STRIDE
        ld a,(bc)
        inc bc
        ld (iy + offset),a
        endm
        ld a,(bc)
        ld (iy + SCREEN_STRIDE + 1),a
        ret

; The rulebook's dungeon_picture, for a door. In: (HL) = its cell. Out: A. Clobbers: F, BC.
picture_of_door:
        ld a,(hl)
        call side_of_door
        call bit_of
        ld bc,(locked_sides)            ; and closed_sides
        and b
        jr z,picture_of_tile
        and c
        ld a,PICTURE_LOCKED
        ret nz
        ld a,(hl)
        and CELL_TILE
        add a,low tile_walks
        ld c,a
        ld b,high tile_walks
        ld a,(bc)
        cp CELL_DOOR
        ld a,PICTURE_SHUT
        ret z
picture_of_tile:
        ld a,(hl)
        and CELL_TILE
        ret

; Clobbers: AF, BC, DE, HL, IY.
paint_scenery:
        ld hl,cells
        ld iy,scenery + 1
paint_row:
        push hl
        call watch_controls
        pop hl
        ld de,2
paint_cell:
        call paint_picture
        add iy,de
        inc l
        ld a,l
        and ROOM_COLUMNS - 1
        jr nz,paint_cell
        ld e,SCREEN_STRIDE + 1
        add iy,de
        ld a,l
        cp ROOM_CELLS
        jr nz,paint_row
        jr scenery_painted

; Paints the doors again, if any has opened. Clobbers: AF, BC, DE, HL, IY.
update_scenery:
        ld hl,(painted_doors)
        ld de,(locked_sides)
        or a
        sbc hl,de
        ret z
        ld hl,cells + ROOM_CELLS - 1
find_door:
        bit CELL_DOOR_BIT,(hl)
        call nz,paint_one_cell
        dec l
        jr nz,find_door
        bit CELL_DOOR_BIT,(hl)
        call nz,paint_one_cell
        call watch_controls
scenery_painted:
        ld hl,(locked_sides)
        ld (painted_doors),hl

; Has both pages copy the scenery again. Clobbers: A.
scenery_changed:
        ld a,2
        ld (stale_sceneries),a
        ret

; In: HL = the cell. Clobbers: AF, BC, DE, IY.
paint_one_cell:
        push hl
        ld a,l
        call corner_of
        call find_in_scenery
        ex (sp),hl
        pop iy
        jp paint_picture

; In: E and D = x and y. Out: HL = the scenery's character there. Clobbers: AF, DE.
find_in_scenery:
        ld a,d
        and -STRIDE
        ld l,a
        ld h,0
        add hl,hl
        add hl,hl
        add hl,hl                       ; 32 for each row, and one more below
        add a,e
        rra
        srl a
        ld e,a
        inc e
        ld d,high scenery
        add hl,de
        ret

; Copies all of it to the hidden page, in about 12,000 T. Clobbers: AF, BC, DE, HL.
draw_scenery:
        ld hl,scenery
        ld de,(drawing_page)
        ld bc,FIELD_ROWS * SCREEN_COLUMNS
draw_scenery_line:
        inc hl
        inc de
        rept SCREEN_COLUMNS
        ldi
        endm
        jp pe,draw_scenery_line
        jp watch_controls
