; SPDX-License-Identifier: MIT-0
; Shows the game's pixel art, on a machine with character RAM. This part runs in that RAM, and its
; hooks go in only there. Titles and stories keep the ROM's font.
;
; A game has more glyphs than the font has codes, so it loads them as it needs them. The art's tables
; then hold the numbers of glyphs, and not codes. link/add-ons/characters.c fills in the tables.

CODE_OF_GLYPH           equ 2000h       ; 0 if it is not loaded
GROUND_OF_CODE          equ 2100h       ; the colour to put around a figure that stands on it
RESERVED_BIT            equ 7           ; in that table: the code is not for loading scenery into
GROUND_OF_GLYPH         equ 2200h
GAME_TABLE              equ 2300h       ; a page for the game's own code
GLYPH_SHAPES            equ 2800h
GLYPH_COLOURS           equ 0C800h

        begin_part characters

; The linker fills these in.
has_colour:             db 0
fixed_glyphs:           dw 0            ; pairs of a code and its glyph, and then a zero
n_figure_slots:         db 0

; Changes the font before the title or the game's screen is drawn.
; In and out: HL = a packed screen. Clobbers: AF, BC, DE.
choose_font:
        ld de,(title_screen)
        call compare_hl_de
        jr z,use_rom_font
        ld de,(game_screen)
        call compare_hl_de
        ret nz
        call use_rom_font
        push hl
        ld hl,(fixed_glyphs)
load_fixed_glyph:
        ld a,(hl)
        or a
        jr z,use_ram_font
        ld c,a
        inc hl
        push hl
        ld l,(hl)
        call load_glyph
        pop hl
        inc hl
        jr load_fixed_glyph
use_ram_font:
        ld a,RAM_FONT_PAGE
        ld i,a
        pop hl
        ret

; Out: Z set if they are equal. Clobbers: F.
compare_hl_de:
        or a
        sbc hl,de
        add hl,de
        ret

; Blanks the screen, as its codes are about to change their meaning. Clobbers: AF, BC, DE.
use_rom_font:
        push hl
        ld b,SCREEN_ROWS
        call blank_rows
        ld a,high ROM_FONT
        ld i,a
        ld a,(has_colour)
        or a
        jr z,rom_font_used
        ld hl,TEXT_COLOURS
        ld de,COLOUR_TABLE
        ld bc,2 * HALF_FONT_SIZE
        ldir
        ld h,high (COLOUR_TABLE + HALF_FONT_SIZE)
        ld b,high HALF_FONT_SIZE
        ldir                            ; to INVERSE_COLOURS_COPY
rom_font_used:
        pop hl
        ret

; In: B = how many rows of the display file that is being shown, from the top. Clobbers: F, BC, HL.
blank_rows:
        ld hl,(D_FILE)
blank_row:
        inc hl
        ld c,SCREEN_COLUMNS
blank_character:
        ld (hl),INVERSE_SPACE
        inc hl
        dec c
        jr nz,blank_character
        djnz blank_row
        ret

; In: L = a glyph, C = the code that is to show it. Clobbers: AF, BC, DE, HL.
load_glyph:
        ld h,high GROUND_OF_GLYPH
        ld a,(hl)
        ld b,high GROUND_OF_CODE
        ld (bc),a
        ld h,high (GLYPH_SHAPES / 8)
        add hl,hl
        add hl,hl
        add hl,hl
        ex de,hl
        ld a,c
        ld bc,256 * 8
        or a
        jp p,font_half_chosen
        sub INVERSE / 2
        dec c                           ; the display inverts these
font_half_chosen:
        ld l,a
        ld h,high (RAM_FONT / 8)
        add hl,hl
        add hl,hl
        add hl,hl
load_glyph_line:
        ld a,(de)
        xor c
        ld (hl),a
        inc e
        inc l
        djnz load_glyph_line
        ld a,(has_colour)
        or a
        ret z
        ld bc,COLOUR_TABLE - RAM_FONT
        dec l
        add hl,bc
        ex de,hl
        ld b,high (GLYPH_COLOURS - GLYPH_SHAPES)
        dec l
        add hl,bc
        bit 1,d
        call nz,copy_inverse_colours
copy_colours:
        ld bc,8
        lddr
        ret
copy_inverse_colours:
        push hl
        push de
        inc d
        inc d                           ; to INVERSE_COLOURS_COPY
        call copy_colours
        pop de
        pop hl
        ret

        if defined first_page

figure_ground:          db 0

; In: HL = a character of a display file. Sets figure_ground from it. Clobbers: AF, HL.
find_ground:
        ld l,(hl)
        ld h,high GROUND_OF_CODE
        ld a,(hl)
        and 0Fh
        ld (figure_ground),a
        ret

; A figure's frame in the art's tables is a key, which the frames of one sprite share, and then the
; address of its characters. Each is 0 if it is clear, or else its paper colour and eight lines.
; In: HL = that frame, C = the first of the codes to load it into, which are not inverse; DE = where
; to put it as a frame of codes. Clobbers: AF, BC, DE, HL.
load_figure:
        inc hl
        ld a,(hl)
        inc hl
        ld h,(hl)
        ld l,a
        ld b,FRAME_SIZE
load_figure_character:
        ld a,(hl)
        inc hl
        or a
        jr z,figure_character_loaded
        push de
        push bc
        push af
        ld a,c
        add a,a
        add a,a
        add a,a
        ld e,a
        ld a,high RAM_FONT
        adc a,0
        ld d,a
        rept 8
        ldi
        endm
        pop bc
        ld a,(has_colour)
        or a
        call nz,colour_figure_character
        pop bc
        pop de
        ld a,c
figure_character_loaded:
        ld (de),a
        inc de
        inc c
        djnz load_figure_character
        ret

; In: DE = the end of its glyph, B = its paper. Clobbers: AF, DE.
colour_figure_character:
        dec de
        ld a,d
        add a,high (COLOUR_TABLE - RAM_FONT)
        ld d,a
        ld a,(figure_ground)
        or b
        rept 7
        ld (de),a
        dec e
        endm
        ld (de),a
        ret

; In: HL = a page. Clobbers: F, L.
clear_page:
        ld (hl),0
        inc l
        jr nz,clear_page
        ret

        endif

        more_character_code

        if defined first_page

; The linker leaves out the rest of the code unless a glyph is animated. Such glyphs are numbered
; first. Each is followed by its other frames, and has the last one's number in GROUND_OF_GLYPH's high half.
GLYPHS_PER_SLICE        equ 6

        public glyph_animator
glyph_animator:
animated_glyphs_end:    db 0
next_glyph:             db 1

; As draw_slice. Loads this frame of the next few glyphs that have codes.
animate_glyphs:
        ld hl,(animated_glyphs_end)     ; and next_glyph
        ld b,GLYPHS_PER_SLICE
        or a
        ld a,h
        jr nz,animate_glyph
        cp l
        jr c,animate_glyph
        ld a,1
animate_glyph:
        ld hl,next_glyph
        ld (hl),a
        dec hl
        cp (hl)
        ret nc
        ld l,a
        ld h,high CODE_OF_GLYPH
        ld c,(hl)
        inc c
        dec c
        jr z,glyph_animated
        dec b
        ret m
        push af
        push bc
        ld h,high GROUND_OF_GLYPH
        ld a,(hl)
        rept 4
        rrca
        endm
        ld de,(tile_frame)
        and e
        and 3
        add a,l
        ld l,a
        call load_glyph
        pop bc
        pop af
glyph_animated:
        add a,2
        jr animate_glyph

        endif

        begin_hooks characters
        hook_before draw_screen, choose_font
        hook_before draw_story_picture, use_rom_font
        if defined draw_empty_table
        hook_before draw_empty_table, use_rom_font
        endif
        if defined first_page
        hook_jump slice_chosen, animate_glyphs
        endif
        more_character_hooks
        end_part characters
