; SPDX-License-Identifier: MIT-0
; Draws the state on the hidden display file, (drawing_page), and shows it.

FIELD_COLUMN            equ 2
FIELD_ROW               equ 2
FIELD_OFFSET            equ 1 + FIELD_ROW * SCREEN_STRIDE + FIELD_COLUMN
TILE_ART_SIZE           equ TILE_COLUMNS * TILE_ROWS
FRAME_SIZE              equ SPRITE_CHARACTERS * SPRITE_CHARACTERS
INVERSE                 equ 80h

; The enemy types' sprites come first.
SPRITE_SHIP             equ 31
SPRITE_EXPLOSION        equ 32
N_SPRITES               equ 33

; In and out: DE = a sprite's character, HL = where it goes. In: C = INVERSE or 0. Clobbers: AF.
draw_unless_space macro
        local transparent
        ld a,(de)
        inc de
        or a
        jr z,transparent
        xor c
        ld (hl),a
transparent:
        inc hl
        endm

; Shows the hidden page. The display reads D_FILE once a frame and cannot interrupt the store, so
; each frame is wholly of one page. Clobbers: F, HL.
flip_pages:
        ld hl,(drawing_page)
        ld (D_FILE),hl
        bit PAGE_BIT,h
        ld h,high first_page
        jr nz,pages_flipped
        ld h,high second_page
pages_flipped:
        ld (drawing_page),hl
        ret

; Shows the hidden page from the next frame on, and makes the other one the same.
; Both clobber: AF, BC, DE, HL.
show_on_both_pages:
        call wait_frame
        call flip_pages
copy_shown_page:
        ld hl,(D_FILE)
        ld de,(drawing_page)
        ld bc,PAGE_SIZE
        ldir
        ret

; In: A = a place in the ring of rows. Out: HL = its first line in the shadow. Clobbers: AF, DE.
find_shadow_row:
        ld hl,shadow + KEPT_ROWS * SHADOW_ROW_SIZE
        ld de,-SHADOW_ROW_SIZE
find_shadow_row_above:
        add hl,de
        dec a
        jp p,find_shadow_row_above
        ret

; Clobbers: AF, BC, DE, HL, IY.
paint_whole_shadow:
        ld a,KEPT_ROWS - 1
paint_next_shadow_row:
        push af
        call paint_shadow_row
        pop af
        dec a
        jp p,paint_next_shadow_row
        ret

; A new row is hidden for two ticks. It is unpacked in the first, so this paints it in the second.
; Clobbers: AF, BC, DE, HL, IY.
update_shadow:
        ld a,(newest_top)
        cp HIDDEN_TOP + SCROLL_SPEED
        ret nz
        ld a,(newest_row)

; In: A = a place in the ring of rows. Clobbers: AF, BC, DE, HL, IY.
paint_shadow_row:
        ld c,a
        call find_row
        push hl
        pop iy
        ld a,c
        call find_shadow_row
        ld a,COLUMNS
paint_tile:
        push af
        ex de,hl
        ld a,(iy + 0)
        inc iy
        ld l,a
        add a,a
        add a,l
        add a,a
        ld l,a
        ld h,0
        add hl,hl                       ; times TILE_ART_SIZE
        ld bc,tile_art
        add hl,bc
        ld a,TILE_ROWS
paint_tile_line:
        rept TILE_COLUMNS
        ldi
        endm
        ex de,hl
        ld bc,FIELD_COLUMNS - TILE_COLUMNS
        add hl,bc
        ex de,hl
        dec a
        jr nz,paint_tile_line
        ld hl,TILE_COLUMNS - SHADOW_ROW_SIZE
        add hl,de
        pop af
        dec a
        jr nz,paint_tile
        ret

; Copies the visible lines of the shadow, in about 10,000 T. Clobbers: AF, BC, DE, HL.
draw_terrain:
        ld a,(newest_row)
        call find_shadow_row
        ld a,(newest_top)
        ld de,FIELD_COLUMNS
skip_hidden_line:
        add hl,de
        add a,CHARACTER_SIZE
        cp FIELD_TOP
        jr c,skip_hidden_line
        ld de,(drawing_page)
        ld e,FIELD_OFFSET - (SCREEN_STRIDE - FIELD_COLUMNS)
        ld bc,FIELD_ROWS * FIELD_COLUMNS
draw_terrain_line:
        ld a,h
        cp high first_page
        jr c,shadow_wrapped
        ld hl,shadow
shadow_wrapped:
        ld a,e
        add a,SCREEN_STRIDE - FIELD_COLUMNS
        ld e,a
        jr nc,copy_line
        inc d
copy_line:
        rept FIELD_COLUMNS
        ldi
        endm
        jp pe,draw_terrain_line
        ret

; From the back: ground enemies, flyers, shots, the ship, bullets. Clobbers: AF, BC, DE, HL, IY.
draw_figures:
        ld c,HABITAT_GROUND
        call draw_enemies
        ld c,0
        call draw_enemies
        ld iy,shot_x
        ld hl,shot_art
        call find_point_art
        rept MAX_SHOTS, slot
        ld a,(shot_y + slot)
        or a
        call nz,draw_point
        inc iy
        endm
        call draw_ship
        ld iy,bullets
        ld hl,bullet_art
        call find_point_art
        ld b,MAX_BULLETS
draw_bullet:
        ld a,(iy + BULLET_Y)
        or a
        call nz,draw_point
        inc iy
        djnz draw_bullet
        ret

; In: HL = a character for each page. Out: C = this page's. Clobbers: AF, HL.
find_point_art:
        ld c,(hl)
        ld a,(drawing_page + 1)
        bit PAGE_BIT,a
        ret z
        inc hl
        ld c,(hl)
        ret

; In: (IY) = x, A = y, C = the character. Clobbers: AF, DE, HL.
draw_point:
        ld d,a
        ld e,(iy + BULLET_X)
        call find_cell
        ld (hl),c
        ret

; In: E and D = x and y. Out: HL = that character of the hidden page. Clobbers: AF, DE.
find_cell:
        ld a,d
        and -CHARACTER_SIZE
        ld l,a
        ld h,0
        add hl,hl
        add hl,hl
        add hl,hl                       ; 32 for each row, and one more below
        add a,e
        rra
        srl a
        ld de,(drawing_page)
        ld e,a
        add hl,de
        ld de,FIELD_OFFSET - (FIELD_TOP * SCREEN_STRIDE + FIELD_LEFT) / CHARACTER_SIZE
        add hl,de
        ret

; In: C = HABITAT_GROUND for those on the ground, 0 for the rest. Clobbers: AF, B, DE, HL, IY.
draw_enemies:
        ld iy,enemies
        ld b,MAX_ENEMIES
draw_enemy:
        ld a,(iy + ENEMY_STATE)
        or a
        jr z,enemy_drawn
        ld a,(iy + ENEMY_TYPE)
        call find_type
        ld a,(hl)
        and HABITAT_GROUND
        cp c
        jr nz,enemy_drawn
        push bc
        ld e,(iy + ENEMY_X)
        ld d,(iy + ENEMY_Y)
        ld bc,256 * SPRITE_EXPLOSION
        bit 0,(iy + ENEMY_STATE)        ; ENEMY_ALIVE
        jr z,enemy_look_chosen
        ld b,(iy + ENEMY_TYPE)
        ld a,(iy + ENEMY_FLASH)
        or a
        jr z,enemy_look_chosen
        ld c,INVERSE
enemy_look_chosen:
        call draw_sprite
        pop bc
enemy_drawn:
        inc iy
        djnz draw_enemy
        ret

; A shielded ship misses only one picture in four, so that it is never hard to find.
; Clobbers: AF, BC, DE, HL.
draw_ship:
        ld de,(ship_x)
        ld bc,(ship_lift)               ; and ship_sprite in B
        ld a,d
        sub c
        ld d,a
        ld c,0
        ld a,b
        cp SPRITE_SHIP
        jr nz,draw_sprite
        ld a,(shield)
        and 3
        dec a
        ret z

; Draws this page's frame of a sprite, as far as it is in the field. Spaces are left out.
; In: B = the sprite, C = INVERSE or 0, E and D = x and y. Clobbers: AF, B, DE, HL.
draw_sprite:
        push bc
        ld a,(drawing_page + 1)
        and 1 << PAGE_BIT
        neg
        rl b                            ; the frame's number among all the sprites'
        ld l,b
        ld h,0
        ld c,l
        ld b,h
        add hl,hl
        add hl,hl
        add hl,hl
        add hl,bc                       ; times FRAME_SIZE
        ld bc,sprite_art
        add hl,bc
        ld a,e
        within FIELD_LEFT, LAST_X + CHARACTER_SIZE
        call nc,clip_sides
        pop bc
        ld b,d
        push hl
        call find_cell
        pop de
        call draw_sprite_line
        call draw_sprite_line

; In and out: DE = a line of the sprite, HL = where it goes, B = its y. In: C. Clobbers: AF.
draw_sprite_line:
        ld a,b
        add a,CHARACTER_SIZE
        ld b,a
        within FIELD_TOP + CHARACTER_SIZE, FIELD_BOTTOM + CHARACTER_SIZE
        jr nc,skip_sprite_line
        draw_unless_space
        draw_unless_space
        draw_unless_space
        ld a,SCREEN_STRIDE - SPRITE_CHARACTERS
next_sprite_line:
        add a,l
        ld l,a
        ret nc
        inc h
        ret
skip_sprite_line:
        rept SPRITE_CHARACTERS
        inc de
        endm
        ld a,SCREEN_STRIDE
        jr next_sprite_line

; In: HL = a frame, E = its x. Out: HL = a copy, with spaces outside the field. Clobbers: AF, BC.
clip_sides:
        push de
        ld a,e
        ld de,clipped_frame
        rept FRAME_SIZE
        ldi
        endm
        ld hl,clipped_frame
        ld de,SPRITE_CHARACTERS
        ld b,e
clip_column:
        ld c,a
        within FIELD_LEFT, FIELD_RIGHT
        jr c,column_clipped
        push hl
        ld (hl),d
        add hl,de
        ld (hl),d
        add hl,de
        ld (hl),d
        pop hl
column_clipped:
        inc hl
        ld a,c
        add a,CHARACTER_SIZE
        djnz clip_column
        ld hl,clipped_frame
        pop de
        ret
