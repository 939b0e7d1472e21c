; SPDX-License-Identifier: MIT-0
; Loads the dungeon's glyphs, for add-ons/characters.asm. Each room starts with an empty font. The
; scenery takes codes from the top down, and the linker sees that it never meets the sprites, which
; take four each from the bottom up. A sprite is animated by loading its next frame into them.
;
; A sprite's key is the offset of its slot in GAME_TABLE. A slot is its first code, or 0; the low byte
; of its frame's address; and the frame as codes.

more_character_code macro

last_taken_code:        db 0
next_figure_code:       db 0
cell_codes:             ds FRAME_SIZE

; Before a room is painted. Clobbers: AF, BC, HL.
forget_glyphs:
        ld b,FIELD_ROWS
        call blank_rows
        ld hl,CODE_OF_GLYPH
        call clear_page
        ld h,high GAME_TABLE
        call clear_page
        ld h,1
        ld (last_taken_code),hl         ; and next_figure_code
        ret

; As paint_picture.
paint_pixel_picture:
        ld a,(hl)
        and CELL_DOOR + CELL_TILE
        call m,picture_of_door
        find_frame cell_art
        call find_cell_codes
        jp picture_found

; In: BC = a frame of glyphs. Out: BC = that frame as codes. Clobbers: AF.
find_cell_codes:
        push hl
        push de
        ld de,cell_codes
        rept FRAME_SIZE
        call find_cell_code
        endm
        ld bc,cell_codes
        pop de
        pop hl
        ret

; In: BC = a glyph's number, DE = where to put its code. Out: both are 1 more. Clobbers: AF, HL.
find_cell_code:
        ld a,(bc)
        inc bc
        ld l,a
        ld h,high CODE_OF_GLYPH
        ld a,(hl)
        or a
        call z,take_code
        ld (de),a
        inc de
        ret

; In: HL = a glyph's entry in CODE_OF_GLYPH. Out: A = its new code. Clobbers: F, HL.
take_code:
        push bc
        push de
        ex de,hl
        ld hl,(last_taken_code)
        ld h,high GROUND_OF_CODE
try_code:
        dec l
        bit RESERVED_BIT,(hl)
        jr nz,try_code
        ld a,l
        ld (last_taken_code),a
        ld (de),a
        ld c,a
        ld l,e
        call load_glyph
        ld a,(last_taken_code)
        pop de
        pop bc
        ret

; As draw_figure, which leaves BC at the frame's last byte. A frame with no key is blank.
draw_pixel_figure:
        push bc
        ld a,(bc)
        or a
        jr z,pixel_figure_drawn
        ld l,a
        ld h,high GAME_TABLE
        ld a,(hl)
        inc l
        or a
        jr nz,figure_has_slot
        ld a,(next_figure_code)
        dec l
        ld (hl),a
        inc l
        add a,FRAME_SIZE
        ld (next_figure_code),a
        jr load_slot
figure_has_slot:
        ld a,(hl)
        cp c
        jr z,slot_loaded
load_slot:
        ld (hl),c
        push de
        push hl
        ld hl,257 * STRIDE              ; to its middle
        add hl,de
        ex de,hl
        call find_in_scenery
        call find_ground
        pop de
        push de
        ld h,b
        ld l,c
        dec e
        ld a,(de)
        ld c,a
        inc e
        inc e
        call load_figure
        pop hl
        pop de
slot_loaded:
        inc l
        ld b,h
        ld c,l
        call take_place
        call figure_placed
pixel_figure_drawn:
        pop bc
        inc bc
        inc bc
        inc bc
        ret

; As draw_walker_inverted, but the walker flickers.
draw_flickering_walker:
        ld a,(tick_count)
        rra
        ret c
        jp draw_at_walker

        endm

more_character_hooks macro
        hook_before paint_scenery, forget_glyphs
        hook_jump paint_picture, paint_pixel_picture
        hook_before place_item, find_cell_codes
        hook_jump draw_figure, draw_pixel_figure
        hook_jump draw_walker_inverted, draw_flickering_walker
        endm
