; SPDX-License-Identifier: MIT-0
; Draws the state on the hidden display file, (drawing_page), and shows it.

FIELD_COLUMN            equ 2
FIELD_ROW               equ 2
FIELD_OFFSET            equ 1 + FIELD_ROW * SCREEN_STRIDE + FIELD_COLUMN
TILE_ART_SIZE           equ TILE_COLUMNS * TILE_ROWS
FRAME_SIZE              equ SPRITE_CHARACTERS * SPRITE_CHARACTERS

; The enemy types' sprites come first.
SPRITE_SHIP             equ SCROLLER_ENEMY_TYPES
SPRITE_EXPLOSION        equ SPRITE_SHIP + 1
N_SPRITES               equ SPRITE_EXPLOSION + 1

; In: DE = a sprite's character, HL = where it goes, C = INVERSE or 0. Out: DE = the next one.
; Clobbers: AF.
draw_unless_space macro
        local transparent
        ld a,(de)
        inc de
        or a
        jr z,transparent
        xor c
        ld (hl),a
transparent:
        endm

; Does draw_unless_space for three characters. Out: HL = the last one's cell.
draw_sprite_line macro
        draw_unless_space
        inc hl
        draw_unless_space
        inc hl
        draw_unless_space
        endm

; Moves HL from the end of a sprite's line to the start of its next line. Clobbers: AF.
next_sprite_line macro
        ld a,SCREEN_STRIDE - SPRITE_CHARACTERS + 1
        add a,l
        ld l,a
        adc a,h
        sub l
        ld h,a
        endm

; In: A = the y of a row's top, D = the hidden page's high byte less one.
; Out: HL = the character at `x` in that row. Clobbers: AF, E.
find_cell_in_row macro x
        ld l,a
        ld h,0
        add hl,hl
        add hl,hl
        add hl,hl                       ; 32 for each row, and one more below
        add a,x
        rra
        srl a
        add a,256 + FIELD_OFFSET - (FIELD_TOP * SCREEN_STRIDE + FIELD_LEFT) / CHARACTER_SIZE
        ld e,a
        add hl,de
        endm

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
        if defined DEEP
        ld a,(scroll)
        or a
        ret z
        endif
        ld a,(newest_row)

; In: A = a place in the ring of rows. Clobbers: AF, BC, DE, HL, IY.
paint_shadow_row:
        ld c,a
find_row_to_paint:
        call find_row
        push hl
        pop iy
        ld a,c
        call find_shadow_row
        ld b,SCROLLER_COLUMNS
paint_next_tile:
        push bc
        push hl
        ld a,(iy + 0)
        inc iy
        call paint_tile
        pop hl
        ld bc,TILE_COLUMNS
        add hl,bc
        pop bc
        djnz paint_next_tile
        ret

; In: A = a tile, HL = its place in the shadow. Clobbers: AF, BC, DE, HL.
paint_tile:
        ex de,hl
find_tile_art:
        ld l,a
        add a,a
        add a,l
        add a,a
        ld l,a
        ld h,0
        add hl,hl                       ; times TILE_ART_SIZE
        ld bc,tile_art
        add hl,bc
tile_art_found:
        ld bc,TILE_ART_SIZE
paint_tile_line:
        rept TILE_COLUMNS
        ldi
        endm
        ret po
        ld a,e
        add a,FIELD_COLUMNS - TILE_COLUMNS
        ld e,a
        jr nc,paint_tile_line
        inc d
        jr paint_tile_line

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
        call draw_enemies
        if defined DEEP
        call draw_bomb
        endif
        ld iy,shot_x
        ld hl,shot_art
        if defined DEEP
        ld b,SCROLLER_SHOT_SLOTS
        else
        ld b,SCROLLER_MAX_SHOTS
        endif
        call draw_points
        call draw_ship
        if defined DEEP
        call draw_equipment
        endif
        ld iy,bullets
        ld hl,bullet_art
        ld b,SCROLLER_MAX_BULLETS

; In: IY = the first x of B bullets or shots, HL = their character for each page.
; Clobbers: AF, BC, DE, HL, IY.
draw_points:
        require BULLET_Y = SHOT_Y, shots_must_be_laid_out_as_bullets
        ld de,(drawing_page)
        bit PAGE_BIT,d
        jr z,point_art_found
        inc hl
point_art_found:
        ld c,(hl)
        dec d
draw_point:
        ld a,(iy + BULLET_Y)
        and -CHARACTER_SIZE
        jr z,point_drawn
        find_cell_in_row (iy + BULLET_X)
        ld (hl),c
point_drawn:
        inc iy
        djnz draw_point
        ret

; In: E and D = x and y. Out: HL = that character of the hidden page. Clobbers: AF, DE.
find_cell:
        ld a,(drawing_page + 1)
        dec a
        ld h,a
        ld a,d
        and -CHARACTER_SIZE
        ld d,h
        find_cell_in_row e
        ret

; Ground enemies are drawn at once. Flyers are pushed as calls of draw_flyer, which the final RET
; runs in reverse order, so the first flyer ends up on top. Clobbers: AF, BC, DE, HL, IY, B'.
draw_enemies:
        ld iy,enemies
        exx
        ld b,SCROLLER_MAX_ENEMIES
draw_enemy:
        exx
        ld a,(iy + ENEMY_STATE)
        dec a
        jp m,enemy_drawn
        ld h,(iy + ENEMY_TYPE)
        ld bc,256 * SPRITE_EXPLOSION
        jr nz,enemy_look_chosen
        ld b,h
        or (iy + ENEMY_FLASH)
        jr z,enemy_look_chosen
        ld c,INVERSE
enemy_look_chosen:
        ld e,(iy + ENEMY_X)
        ld d,(iy + ENEMY_Y)
        ld a,h
        call find_type
        if defined DEEP
        ld a,(hl)
        dec a                           ; HABITAT_GROUND
        jr nz,put_off_flyer
        call find_traits
        and TRAIT_HIDDEN
        jr z,draw_ground_enemy
        ld a,b
        sub SPRITE_EXPLOSION
        jr z,draw_ground_enemy
        inc c
        dec c
        jr z,enemy_drawn                ; unless it flashes
draw_ground_enemy:
        else
        bit 0,(hl)                      ; HABITAT_GROUND
        jr z,put_off_flyer
        endif
        call draw_sprite
        jr enemy_drawn
put_off_flyer:
        if defined DEEP
        bit 7,d
        jr nz,enemy_drawn               ; a boss that is still far above
        endif
        push bc
        push de
        ld hl,draw_flyer
        push hl
enemy_drawn:
        inc iy
        exx
        djnz draw_enemy
        exx
        ret
draw_flyer:
        pop de
        pop bc
        jr draw_sprite

; An invulnerable ship blinks off for only one tick in four, so that it is never hard to find.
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
sprite_art_found:
        ld a,e
        within FIELD_LEFT, LAST_X + CHARACTER_SIZE
        jr nc,sprite_at_edge
        ld a,d
        within FIELD_TOP, LAST_Y + CHARACTER_SIZE
sprite_at_edge:
        call nc,clip_frame
        pop bc
        push hl
        call find_cell
        pop de
        draw_sprite_line
        next_sprite_line
        draw_sprite_line
        next_sprite_line
        draw_sprite_line
        ret

; In: HL = a frame, E and D = its x and y. Out: HL = a copy, with spaces outside the field.
; Clobbers: AF, BC.
clip_frame:
        push de
        ld de,clipped_frame
        rept FRAME_SIZE
        ldi
        endm
        pop de
        ld hl,clipped_frame
        ld a,e
        sub FIELD_LEFT
        ld b,SPRITE_CHARACTERS
clip_column:
        cp FIELD_RIGHT - FIELD_LEFT
        jr c,column_clipped
        ld c,l
        rept SPRITE_CHARACTERS
        ld (hl),0
        inc l
        inc l
        inc l
        endm
        ld l,c
column_clipped:
        inc l
        add a,CHARACTER_SIZE
        djnz clip_column

        ld l,low clipped_frame
        ld a,d
        sub FIELD_TOP
        ld b,SPRITE_CHARACTERS
clip_line:
        cp FIELD_BOTTOM - FIELD_TOP
        jr c,line_clipped
        ld c,l
        rept SPRITE_CHARACTERS
        ld (hl),0
        inc l
        endm
        ld l,c
line_clipped:
        inc l
        inc l
        inc l
        add a,CHARACTER_SIZE
        djnz clip_line
        ld l,low clipped_frame
        ret
