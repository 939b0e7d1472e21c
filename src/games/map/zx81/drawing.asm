; SPDX-License-Identifier: MIT-0
; Draws on the hidden one of two display files. A tick copies the shown one, shifted if the camera
; has moved, and draws only the new edge and the figure.

FIGURE_FRAME_BIT        equ 2           ; of tick_count

; Shows a blank screen, so that the display file in the loaded program can be overwritten.
; Clobbers: AF, BC, DE, HL.
set_up_pages:
        ld a,NEWLINE
        ld hl,pages
        ld bc,PAGES_SIZE
        call fill
        ld hl,first_page
        ld (D_FILE),hl
        ld hl,second_page
        ld (hidden_page),hl
        call clear_page
        jr flip_and_clear

; Draws all of a piece that has just been unpacked. Clobbers: everything.
draw_piece:
        ld iy,across
        ld de,0
        ld c,SCREEN_COLUMNS
        call measure_axis
        ld iy,down
        ld de,1
        ld c,SCREEN_ROWS
        call measure_axis
        call clear_page
        ld de,0
        call get_view_size
        call draw_area
        call draw_figure
flip_and_clear:
        call flip_pages

; Blanks the hidden page. Clobbers: AF, BC, DE, HL.
clear_page:
        ld hl,(hidden_page)
        ld a,SCREEN_ROWS
clear_row:
        inc hl
        push af
        xor a
        ld bc,SCREEN_COLUMNS
        call fill
        inc hl
        pop af
        dec a
        jr nz,clear_row
        ret

; Draws and shows what the last tick has changed. Clobbers: everything.
draw_tick:
        ld iy,down
        call follow_figure
        ld d,a
        ld iy,across
        call follow_figure
        ld e,a
        push de
        call copy_view
        pop de
        ld bc,(viewing + VIEWING_TILE_EXTENT)
        call draw_area
        call draw_new_edge
        call draw_figure

; The program never runs during the picture, so this cannot tear it. Clobbers: DE, HL.
flip_pages:
        ld hl,(hidden_page)
        ld de,(D_FILE)
        ld (D_FILE),hl
        ld (hidden_page),de
        ret

; Fills in an axis for a new piece.
; In: IY = the axis, DE = its number, C = the screen's size. Clobbers: AF, BC, DE, HL.
measure_axis:
        ld hl,viewing + VIEWING_TILE_EXTENT
        add hl,de
        ld b,(hl)
        ld a,c
        sub b
        srl a
        ld (iy + AXIS_LEAD),a
        ld hl,record + PIECE_EXTENT
        add hl,de
        push hl
        ld hl,cell
        add hl,de
        call count_characters
        ld (iy + AXIS_FIGURE),l
        ld (iy + AXIS_FIGURE + 1),h
        pop hl
        call count_characters
        ld a,l
        ld b,0
        or a
        sbc hl,bc
        jr c,view_is_measured
        ld a,c
        jr camera_is_measured
view_is_measured:
        ld hl,0
camera_is_measured:
        ld (iy + AXIS_LAST_CAMERA),l
        ld (iy + AXIS_LAST_CAMERA + 1),h
        ld (iy + AXIS_VIEW),a
        neg
        add a,c
        srl a
        ld (iy + AXIS_MARGIN),a

; Moves the camera to keep the figure in the middle, as far as the piece allows.
; In: IY = an axis. Out: A = where in the new view the figure was last seen. Clobbers: F, BC, HL.
follow_figure:
        ld l,(iy + AXIS_FIGURE)
        ld h,(iy + AXIS_FIGURE + 1)
        ld c,(iy + AXIS_LEAD)
        xor a
        ld b,a
        sbc hl,bc
        jr nc,camera_is_positive
        ld l,a
        ld h,a
camera_is_positive:
        ld c,(iy + AXIS_LAST_CAMERA)
        ld b,(iy + AXIS_LAST_CAMERA + 1)
        or a
        sbc hl,bc
        add hl,bc
        jr nc,camera_is_chosen
        ld c,l
        ld b,h
camera_is_chosen:
        ld a,c
        sub (iy + AXIS_CAMERA)
        ld (iy + AXIS_SHIFT),a
        ld (iy + AXIS_CAMERA),c
        ld (iy + AXIS_CAMERA + 1),b
        ld b,(iy + AXIS_SEEN_AT)
        ld a,(iy + AXIS_FIGURE)
        sub c
        ld (iy + AXIS_SEEN_AT),a
        ld a,b
        sub (iy + AXIS_SHIFT)
        ret

; In: (HL) = a number of cells, B = a tile's size. Out: HL = their product. Clobbers: AF, DE.
count_characters:
        ld e,(hl)
        ld hl,0
        ld d,h
        ld a,b
        jp add_product

; Out: C = the view's columns, B = its rows. Clobbers: A.
get_view_size:
        ld a,(across + AXIS_VIEW)
        ld c,a
        ld a,(down + AXIS_VIEW)
        ld b,a
        ret

; In: HL = a page; E, D = a column and row of the view. Out: HL = that character. Clobbers: AF, DE.
locate_character:
        ld a,(across + AXIS_MARGIN)
        add a,e
        inc a
        ld e,a
        ld a,(down + AXIS_MARGIN)
        add a,d
        ld d,0
        add hl,de
        ld e,SCREEN_STRIDE
        jp add_product

; Copies the view from the shown page to the hidden one, against the camera's move. The edge that
; this uncovers gets rubbish. Clobbers: AF, BC, DE, HL.
copy_view:
        ld hl,(hidden_page)
        ld de,0
        call locate_character
        push hl
        ld hl,(D_FILE)
        ld de,-(SCREEN_STRIDE + 1)      ; so that the shifts can count from 0
        add hl,de
        ld a,(across + AXIS_SHIFT)
        inc a
        ld e,a
        ld a,(down + AXIS_SHIFT)
        inc a
        ld d,a
        call locate_character
        pop de
        call get_view_size
copy_row:
        push bc
        ld a,SCREEN_STRIDE
        sub c
        ld b,0
        ldir
        ld c,a
        add hl,bc
        ex de,hl
        add hl,bc
        ex de,hl
        pop bc
        djnz copy_row
        ret

; Draws the column or row that has come into view, if one has. Clobbers: as draw_area.
draw_new_edge:
        call get_view_size
        ld de,0
        ld a,(across + AXIS_SHIFT)
        or a
        jr z,draw_new_row
        jp m,draw_new_column
        ld e,c
        dec e
draw_new_column:
        ld c,1
        jr draw_area
draw_new_row:
        ld a,(down + AXIS_SHIFT)
        or a
        ret z
        jp m,new_row_is_known
        ld d,b
        dec d
new_row_is_known:
        ld b,1

; Draws the map in part of the view.
; In: E, D = its left column and top row; C, B = its columns and rows. Clobbers: all but IY.
draw_area:
        push bc
        push de
        ld hl,(hidden_page)
        call locate_character
        ex (sp),hl
        push hl
        ld a,l
        ld hl,(across + AXIS_CAMERA)
        ld bc,(viewing + VIEWING_TILE_EXTENT)
        call split_position
        ld (first_columns),a
        ld de,(grid)
        add hl,de
        ld (row_cells),hl
        ld hl,0
        ld de,(viewing + VIEWING_N_TILES)
        ld a,b
        call add_product
        ld (first_plane),hl
        pop af
        ld hl,(down + AXIS_CAMERA)
        ld bc,(viewing + VIEWING_TILE_EXTENT + 1)
        call split_position
        ld (rows_in_cell),a
        ld a,l
        call move_down_cells
        ld hl,0
        ld de,(viewing + VIEWING_N_TILES)
        ld a,(viewing + VIEWING_TILE_EXTENT)
        call add_product
        ld (planes_in_row),hl
        ex de,hl
        ld hl,(record + PIECE_ART)
        ld a,b
        call add_product
        ld (row_planes),hl
        pop hl
        pop bc
        exx
        ld bc,(viewing + VIEWING_N_TILES)
        exx

; HL = where to draw, E = columns left in the cell, D = in the row; HL' = the plane, DE' = the cell.
draw_area_row:
        exx
        ld hl,(row_planes)
        ld de,(first_plane)
        add hl,de
        ld de,(row_cells)
        exx
        push hl
        ld a,(first_columns)
        ld e,a
        ld d,c
draw_character:
        exx
        ld a,(de)
        push hl
        add a,l
        ld l,a
        adc a,h
        sub l
        ld h,a
        ld a,(hl)
        pop hl
        add hl,bc
        exx
        ld (hl),a
        inc hl
        dec e
        jr nz,character_is_drawn
        ld a,(viewing + VIEWING_TILE_EXTENT)
        ld e,a
        exx
        inc de
        ld hl,(row_planes)
        exx
character_is_drawn:
        dec d
        jr nz,draw_character

        ld hl,rows_in_cell
        dec (hl)
        jr z,draw_next_cells
        ld hl,(row_planes)
        ld de,(planes_in_row)
        add hl,de
        jr area_row_is_drawn
draw_next_cells:
        ld a,(viewing + VIEWING_TILE_EXTENT + 1)
        ld (hl),a
        ld a,1
        call move_down_cells
        ld hl,(record + PIECE_ART)
area_row_is_drawn:
        ld (row_planes),hl
        pop hl
        ld de,SCREEN_STRIDE
        add hl,de
        djnz draw_area_row
        ret

; Moves row_cells down by A rows. Clobbers: AF, DE, HL.
move_down_cells:
        ld hl,(row_cells)
        ld de,(viewing + VIEWING_GRID_WIDTH)
        ld d,0
        call add_product
        ld (row_cells),hl
        ret

; In: HL = a camera, A = a distance from it, C = a tile's size.
; Out: HL = the cell there, B = the character within it, A = C - B. Clobbers: F.
split_position:
        add a,l
        ld l,a
        adc a,h
        sub l
        ld h,a
        ld b,8                          ; the quotient is a byte, so H is less than C
divide_bit:
        add hl,hl
        ld a,h
        sub c
        jr c,bit_is_divided
        ld h,a
        inc l
bit_is_divided:
        djnz divide_bit
        ld b,h
        ld h,0
        ld a,c
        sub b
        ret

; Its frames are the size of a tile, and the map shows through their spaces.
; Clobbers: AF, BC, DE, HL.
draw_figure:
        ld hl,(viewing + VIEWING_FIGURE)
        ld bc,(viewing + VIEWING_TILE_EXTENT)
        ld a,(tick_count)
        and 1 << FIGURE_FRAME_BIT
        ld e,c
        ld d,0
        ld a,b
        call nz,add_product
        push hl
        ld hl,(hidden_page)
        ld a,(across + AXIS_SEEN_AT)
        ld e,a
        ld a,(down + AXIS_SEEN_AT)
        ld d,a
        call locate_character
        pop de
draw_figure_row:
        push bc
        push hl
draw_figure_character:
        ld a,(de)
        inc de
        or a
        jr z,figure_character_is_drawn
        ld (hl),a
figure_character_is_drawn:
        inc hl
        dec c
        jr nz,draw_figure_character
        pop hl
        ld bc,SCREEN_STRIDE
        add hl,bc
        pop bc
        djnz draw_figure_row
        ret

; For draw_area.
row_cells:              dw 0            ; the first cell of the row being drawn
row_planes:             dw 0            ; the first plane of that row of a tile's characters
planes_in_row:          dw 0            ; their size
first_plane:            dw 0            ; from row_planes to the plane of the area's first column
first_columns:          db 0            ; how many columns of the first cell are in the area
rows_in_cell:           db 0            ; how many rows of these cells are still to draw
