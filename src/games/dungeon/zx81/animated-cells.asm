; SPDX-License-Identifier: MIT-0
; The optional part that animates tiles. A slice paints one row of cells into `scenery`, and each
; page then copies that row when it is next drawn.
;
; The part is followed by a word for each room: 0 if nothing in it moves, or else the address of its
; table. A table has a byte for each tile, which is 0 if it is still. Otherwise the tile's four
; frames begin that many frames before the table.

SLICES_PER_TICK         equ 3
SLICES_PER_FRAME        equ 5 * SLICES_PER_TICK

        public scenery_is_due

        begin_part animation
        variable stale_row, 2           ; the slice's, in stale_rows
        variable frames_end, 2          ; the table, moved on by the current frame

; As `call nz,draw_scenery`. The linker finds the part by this, so it comes first.
draw_changed_scenery:
        jp nz,draw_scenery
        ld hl,stale_rows
        ld de,0
copy_stale_row:
        push hl
        call count_down
        call nz,copy_row
        ld hl,2 * SCREEN_STRIDE
        add hl,de
        ex de,hl
        pop hl
        inc hl
        ld a,e
        cp low (FIELD_ROWS * SCREEN_STRIDE)
        jr nz,copy_stale_row
        ret

; In: DE = a row's offset in the scenery. Clobbers: AF, BC, HL.
copy_row:
        push de
        ld hl,(drawing_page)
        add hl,de
        ex de,hl
        ld bc,scenery
        add hl,bc
        ld bc,2 * SCREEN_COLUMNS
        call draw_scenery_line
        pop de
        ret

stale_rows:             ds ROOM_ROWS    ; how many pages still show an older one

        include "animation.asm"

; In: A = a row of cells, if it is less than ROOM_ROWS. Clobbers: AF, BC, DE, HL, IY.
draw_slice:
        cp ROOM_ROWS
        ret nc
        ld hl,(room)
        ld h,0
        add hl,hl
        ld de,animation_hooks
        add hl,de
        ld e,(hl)
        inc hl
        ld d,(hl)
        inc d
        dec d
        ret z
        ld c,a
        ld b,0
        ld hl,stale_rows
        add hl,bc
        ld (stale_row),hl
        ld a,(tile_frame)
        and 3
        add a,a
        add a,a                         ; times FRAME_SIZE
        ld l,a
        ld h,b
        add hl,de
        ld (frames_end),hl
        ld a,c
        rept 4
        add a,a                         ; times ROOM_COLUMNS
        endm
        push af
        push de
        call corner_of
        call find_in_scenery
        push hl
        pop iy
        pop de
        pop af
        ld l,a
        ld h,high cells
animate_cell:
        ld a,(hl)
        and CELL_DOOR + CELL_TILE
        jp m,cell_animated
        add a,e
        ld c,a
        adc a,d
        sub c
        ld b,a
        ld a,(bc)
        or a
        call nz,paint_frame
cell_animated:
        inc iy
        inc iy
        inc l
        ld a,l
        and ROOM_COLUMNS - 1
        jr nz,animate_cell
        ret

; In: A = a tile's byte in the table, IY = its place in the scenery. Clobbers: AF, BC.
paint_frame:
        push hl
        ld hl,(stale_row)
        ld (hl),2
        neg
        ld l,a
        ld h,-1
        add hl,hl
        add hl,hl                       ; times FRAME_SIZE
        ld bc,(frames_end)
        add hl,bc
        ld b,h
        ld c,l
        pop hl
        jp picture_found

        begin_hooks animation
        hook_call scenery_is_due, draw_changed_scenery
        pacing_hooks
        end_part animation
