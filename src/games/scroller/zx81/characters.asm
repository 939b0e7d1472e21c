; SPDX-License-Identifier: MIT-0
; Loads the scroller's glyphs, for add-ons/characters.asm. A tile's glyph keeps its code until the
; last row that shows it has gone. Each sprite on the screen has a slot of nine codes, from code 1
; up, and is animated by loading its other frame there.

; In GAME_TABLE, by code: the last row that used it, and its glyph 40h further on.
GLYPH_OF_CODE_BIT       equ 6

; A slot is the sprite's key, the tick that it was last drawn in, its first code, the low byte of
; its frame's address, and the frame as codes.
SLOT_SIZE               equ 4 + FRAME_SIZE
MOST_SLOTS              equ SCROLLER_MAX_ENEMIES + 1

LATE_CREDIT             equ 30          ; about half a tick

more_character_code macro

row_count:              db 0            ; the newest row's number
counted_row:            db 0            ; its place in the ring
painted_row:            db 0            ; the number of the one that is being painted
last_taken_code:        db 0
tile_codes:             ds TILE_ART_SIZE
slots:
        rept MOST_SLOTS, slot
        db 0, 0, 1 + slot * FRAME_SIZE
        ds SLOT_SIZE - 3
        endm

; Before the whole field is painted. Clobbers: AF, BC, DE, HL.
forget_glyphs:
        ld b,FIELD_ROW + FIELD_ROWS
        call blank_rows
        ld hl,CODE_OF_GLYPH
        call clear_page
        ld h,high GAME_TABLE
        call clear_page
        ld hl,(newest_row - 1)
        ld l,KEPT_ROWS
        ld (row_count),hl               ; and counted_row
        ld hl,slots
        ld de,SLOT_SIZE - 1
        ld b,MOST_SLOTS
forget_slot:
        ld (hl),d
        inc hl
        ld (hl),80h
        add hl,de
        djnz forget_slot
        ret

; Before a row is painted. In and out: A and C = its place in the ring. Clobbers: F, B, HL.
number_row:
        ld a,(newest_row)
        ld b,a
        ld hl,counted_row
        cp (hl)
        ld (hl),a
        dec hl
        jr z,row_counted
        inc (hl)
        call z,lower_row_numbers
row_counted:
        ld a,b
        sub c
        and KEPT_ROWS - 1
        neg
        ld hl,row_count
        add a,(hl)
        ld (painted_row),a
        ld a,c
        ret

; In: HL = row_count, which has overflowed. Clobbers: AF, HL.
lower_row_numbers:
        ld (hl),KEPT_ROWS
        ld hl,GAME_TABLE
lower_row_number:
        bit GLYPH_OF_CODE_BIT,l
        jr nz,row_number_lowered
        ld a,(hl)
        sub 256 - KEPT_ROWS
        ld (hl),a
        jr nc,row_number_lowered
        ld (hl),0
row_number_lowered:
        inc l
        jr nz,lower_row_number
        ret

; In: HL = a tile's glyphs. Out: HL = the tile as codes. Clobbers: AF, BC.
find_tile_codes:
        push de
        ld b,h
        ld c,l
        ld de,tile_codes
        rept TILE_ART_SIZE
        call find_tile_code
        endm
        pop de
        ld hl,tile_codes
        ret

; In: BC = a glyph's number, DE = where to put its code. Out: both are 1 more. Clobbers: AF, HL.
find_tile_code:
        ld a,(bc)
        inc bc
        ld l,a
        ld h,high CODE_OF_GLYPH
        ld a,(hl)
        or a
        call z,take_code
        ld (de),a
        inc de
        ld l,a
        ld h,high GAME_TABLE
        ld a,(painted_row)
        cp (hl)
        ret c
        ld (hl),a
        ret

; Loads a glyph into the next code that no kept row shows. The linker sees that there is one.
; In: L = the glyph. Out: A = the code. Clobbers: F, HL.
take_code:
        push bc
        push de
        ld e,l
        ld a,(row_count)
        sub KEPT_ROWS
        ld hl,(last_taken_code)
        ld b,0
try_code:
        dec l
        ld h,high GROUND_OF_CODE
        bit RESERVED_BIT,(hl)
        jr nz,try_code
        ld h,high GAME_TABLE
        cp (hl)
        jr nc,code_is_free
        djnz try_code
code_is_free:
        ld a,l
        ld (last_taken_code),a
        ld c,a
        set GLYPH_OF_CODE_BIT,l
        ld d,(hl)
        ld (hl),e
        ld h,high CODE_OF_GLYPH
        ld l,d
        ld (hl),0
        ld l,e
        ld (hl),c
        push af
        call load_glyph
        pop af
        pop de
        pop bc
        ret

; As draw_sprite. A sprite that would be inverted flickers. The sprites change frame in different
; ticks, which spreads the work, and not at all while the game is late.
draw_pixel_sprite:
        ld a,(tick_count)
        rrca
        and c
        ret nz
        ld c,a
        push bc
        push de
        ld a,(tick_count)
        add a,b
        rept 3
        rra
        endm
        rl b
        ld l,b
        ld h,c
        ld c,l
        ld b,h
        add hl,hl
        add hl,hl
        add hl,hl
        add hl,bc                       ; times FRAME_SIZE
        ld bc,sprite_art
        add hl,bc
        push hl
        ld c,(hl)
        call find_slot
        pop de
        inc hl
        ld a,(tick_count)
        ld (hl),a
        inc hl
        ld c,(hl)
        inc hl
        ld a,(hl)
        ld (hl),e
        inc hl
        jr c,load_sprite
        cp e
        jr z,sprite_loaded
        ld a,(time_credit)
        cp LATE_CREDIT
        jr nc,sprite_loaded
load_sprite:
        ex (sp),hl
        push hl
        push de
        ld de,257 * CHARACTER_SIZE      ; to its middle
        add hl,de
        ex de,hl
        call find_cell
        call find_ground
        pop hl
        pop de
        ex de,hl
        ex (sp),hl
        push hl
        ex de,hl
        call load_figure
        pop hl
sprite_loaded:
        pop de
        jp sprite_art_found

; In: C = a key. Out: HL = its slot, and carry if that was the oldest sprite's until now.
; Clobbers: A, B, DE.
find_slot:
        ld hl,slots
        ld de,SLOT_SIZE
        ld a,(n_figure_slots)
        ld b,a
        ld a,c
try_slot:
        cp (hl)
        ret z
        add hl,de
        djnz try_slot
        push bc
        ld hl,slots + 1
        push hl
        ld a,(n_figure_slots)
        ld b,a
        ld c,d                          ; the greatest age so far
weigh_slot:
        ld a,(tick_count)
        sub (hl)
        cp c
        jr c,slot_weighed
        ld c,a
        pop af
        push hl
slot_weighed:
        add hl,de
        djnz weigh_slot
        pop hl
        pop bc
        dec hl
        ld (hl),c
        scf
        ret

        endm

more_character_hooks macro
        hook_before level_loaded, forget_glyphs
        hook_before find_row_to_paint, number_row
        if defined DEEP
        hook_before find_row_to_repaint, number_row
        endif
        hook_before tile_art_found, find_tile_codes
        hook_jump draw_sprite, draw_pixel_sprite
        endm
