; SPDX-License-Identifier: MIT-0
; A start for your own ZX81 game: it unpacks a Tilespool map, and a figure walks on it.
; It takes any codec, any size of tile, and any map that fits in 16K once it is unpacked.
;
;     tilespool-cli export game.tilespool --codec zx0 --assembler pasmo -o levels.asm
;     pasmo starter.asm starter.p starter.sym
;
; Keys: 5, 6, 7 and 8 walk, and N goes to the next level.
; The ROM makes the picture, so leave IX, IY, I and AF' alone. Names that start with ts_ come from
; levels.asm.

SPARE_ROOM      equ 1500        ; so many bytes are left for the levels to grow as you paint
FIGURE          equ 97h         ; an inverse *
STEP_FRAMES     equ 4           ; the pause after each step

; The ZX81
NEWLINE         equ 76h         ; ends each row of the display file, which is 33 bytes long
PORT_KEYS       equ 0FEh
PORT_NMI_OFF    equ 0FDh
ROM_SLOW        equ 0207h       ; starts the display, if CDFLAG asks for it
FRAMES          equ 4034h       ; counts down once a frame
CDFLAG          equ 403Bh

; A .p file is the memory from 4009h on. First come BASIC's system variables.
        org 4009h
        db 0                            ; VERSN
        dw 0, display, display + 1      ; E_PPC, D_FILE, DF_CC
        dw variables, 0, file_end       ; VARS, DEST, E_LINE
        dw file_end - 1, 0              ; CH_ADD, X_PTR
        dw file_end, file_end           ; STKBOT, STKEND
        db 0                            ; BERG
        dw 405Dh                        ; MEM
        db 0, 2                         ; a spare byte, DF_SZ
        dw 0, 0FFFFh                    ; S_TOP, LAST_K
        db 0, 55                        ; the keys' debounce, MARGIN
        dw line_2, 0                    ; NXTLIN, which is run after loading; OLDPPC
        db 0                            ; FLAGX
        dw 0, 0C8Dh, 0, 0FFFFh, 0       ; STRLEN, T_ADDR, SEED, FRAMES, COORDS
        db 0BCh, 33, 24, 40h            ; PR_CC, S_POSN, CDFLAG: SLOW mode
        ds 32                           ; the printer buffer
        db NEWLINE
        ds 32                           ; the calculator's memory

; Line 1 is a REM that holds everything else. Line 2 calls its first byte, 16514.
        db 0, 1
        dw line_2 - $ - 2
        db 0EAh
        jp start

; The decoder, the tiles and the levels. The levels come last, and the marker tells Tilespool where
; they may go, so it can put new ones in without your assembling again.
        include "levels.asm"
        ds SPARE_ROOM
ts_levels_end:
        db "TS-LEVELS"
        dw ts_levels, ts_levels_end

; The unpacked level is a byte for each cell, in rows. Above it are the model codec's 704 bytes of
; scratch, from 7C00h, and then the stack.
grid            equ 7C00h - ts_cells

; The view is as many cells as the screen holds, or the whole map if that is smaller.
TILE_SIZE       equ ts_tile_width * ts_tile_height
        if ts_columns * ts_tile_width < 32
VIEW_COLUMNS    equ ts_columns
        else
VIEW_COLUMNS    equ 32 / ts_tile_width
        endif
        if ts_rows * ts_tile_height < 24
VIEW_ROWS       equ ts_rows
        else
VIEW_ROWS       equ 24 / ts_tile_height
        endif

level:          db 0
figure_x:       dw 0            ; in cells
figure_y:       dw 0
view_x:         dw 0            ; the view's top left cell
view_y:         dw 0

start:
        call unpack_level
        call place_figure
        call follow_figure
        call draw_view
walk:
        call draw_figure
        ld b,STEP_FRAMES
pause:
        call wait_frame
        djnz pause
wait_for_key:
        ld de,(figure_x)
        ld bc,(figure_y)
        ld a,7Fh                ; the keys Space to B. A key that is down reads as 0
        in a,(PORT_KEYS)
        bit 3,a                 ; N
        jr z,next_level
        ld a,0F7h               ; 1 to 5
        in a,(PORT_KEYS)
        bit 4,a                 ; 5
        jr z,go_left
        ld a,0EFh               ; 0 to 6
        in a,(PORT_KEYS)
        bit 2,a                 ; 8
        jr z,go_right
        bit 3,a                 ; 7
        jr z,go_up
        bit 4,a                 ; 6
        jr nz,wait_for_key
        inc bc
        jr try_step
go_up:
        dec bc
        jr try_step
go_right:
        inc de
        jr try_step
go_left:
        dec de
try_step:
        call is_blocked
        jr nz,wait_for_key
        push bc
        push de
        call erase_figure
        pop hl
        ld (figure_x),hl
        pop hl
        ld (figure_y),hl
        call follow_figure
        call nz,draw_view
        jr walk

next_level:
        ld hl,level
        inc (hl)
        ld a,(hl)
        cp low ts_levels_count
        jr nz,start
        ld (hl),0
        jr start

; Unpacks `level` into the grid. That is four times as quick in FAST mode, with the screen blank.
; Clobbers: AF, BC, DE, HL, BC', DE'.
unpack_level:
        call wait_frame
        out (PORT_NMI_OFF),a
        ld hl,CDFLAG
        res 7,(hl)              ; the display has stopped
        ld hl,(level)
        ld h,0
        add hl,hl
        ld de,ts_levels_pointers
        add hl,de
        ld a,(hl)
        inc hl
        ld h,(hl)
        ld l,a
        ld de,grid
        ld bc,ts_cells
        call ts_unpack
        jp ROM_SLOW

; Puts the figure on the first free cell, or on the last cell if none is free.
; Clobbers: AF, BC, DE, HL.
place_figure:
        ld bc,0
search_row:
        ld (figure_y),bc
        ld de,0
search_cell:
        ld (figure_x),de
        call is_blocked
        ret z
        inc de
        call is_outside
        jr nc,search_cell
        ld de,0
        inc bc
        call is_outside
        jr nc,search_row
        ret

; In: DE, BC = a column and a row. Out: carry if that is not a cell of the map. Clobbers: F, HL.
is_outside:
        ld hl,ts_columns - 1
        or a
        sbc hl,de
        ret c
        ld hl,ts_rows - 1
        sbc hl,bc
        ret

; In: DE, BC = a column and a row. Out: Z set if the figure may go there. Clobbers: AF, HL.
is_blocked:
        call is_outside
        sbc a,a
        ret nz
        call find_cell
        ld a,(hl)               ; the tile
        ld hl,ts_tile_blocks
        add a,l
        ld l,a
        adc a,h
        sub l
        ld h,a
        ld a,(hl)
        or a
        ret

; In: DE, BC = a column and a row. Out: HL = that cell of the grid. Clobbers: AF.
find_cell:
        push de
        ld hl,grid
        add hl,de
        ld de,ts_columns
        call add_product
        pop de
        ret

; Adds BC times DE to HL. Clobbers: AF, DE.
add_product:
        push bc
next_bit:
        srl b
        rr c
        jr nc,double
        add hl,de
double:
        sla e
        rl d
        ld a,b
        or c
        jr nz,next_bit
        pop bc
        ret

; Centres the view on the figure, as far as the map allows.
; Out: Z clear if the view has moved. Clobbers: AF, BC, DE, HL.
follow_figure:
        ld hl,(figure_x)
        ld de,VIEW_COLUMNS / 2
        ld bc,ts_columns - VIEW_COLUMNS
        call centre
        ld a,(view_x)
        ld (view_x),hl
        xor l
        ld hl,(figure_y)
        ld de,VIEW_ROWS / 2
        ld bc,ts_rows - VIEW_ROWS
        call centre
        ld b,a
        ld a,(view_y)
        ld (view_y),hl
        xor l
        or b
        ret

; Out: HL = HL - DE, but from 0 to BC. Clobbers: F, DE.
centre:
        or a
        sbc hl,de
        ex de,hl
        ld hl,0
        ret c
        add hl,bc
        sbc hl,de
        ex de,hl
        ret nc
        ld h,b
        ld l,c
        ret

; Clobbers: AF, BC, DE, HL.
draw_view:
        ld de,(view_x)
        ld bc,(view_y)
        call find_cell
        ld de,display + 1
        ld c,VIEW_ROWS
draw_row:
        push hl
        push de
        ld b,VIEW_COLUMNS
draw_cell:
        ld a,(hl)
        inc hl
        push hl
        push bc
        call draw_tile
        pop bc
        pop hl
        djnz draw_cell
        pop de
        ld hl,33 * ts_tile_height
        add hl,de
        ex de,hl
        pop hl
        push de
        ld de,ts_columns
        add hl,de
        pop de
        dec c
        jr nz,draw_row
        ret

; In: A = a tile, DE = its top left character on the screen.
; Out: DE = the next tile's. Clobbers: F, BC, HL.
draw_tile:
        ld c,a
        ld b,0
        ld hl,ts_zx81_tiles
        rept TILE_SIZE
        add hl,bc
        endm
        rept ts_tile_width
        ldi
        endm
        if ts_tile_height > 1
        push de
        rept ts_tile_height - 1
        ex de,hl
        ld bc,33 - ts_tile_width
        add hl,bc
        ex de,hl
        ld bc,ts_tile_width
        ldir
        endm
        pop de
        endif
        ret

; Out: HL = the top left character of the figure's cell on the screen. Clobbers: AF, BC, DE.
find_figure:
        ld hl,(figure_y)
        ld de,(view_y)
        or a
        sbc hl,de
        ld b,h
        ld c,l
        ld hl,display + 1
        ld de,33 * ts_tile_height
        call add_product
        ld a,(view_x)
        ld c,a
        ld a,(figure_x)
        sub c
        ld c,a
        ld de,ts_tile_width
        jp add_product

; The figure is one character, at the foot of its cell. Clobbers: AF, BC, DE, HL.
draw_figure:
        call find_figure
        ld de,33 * (ts_tile_height - 1)
        add hl,de
        ld (hl),FIGURE
        ret

; Clobbers: AF, BC, DE, HL.
erase_figure:
        ld de,(figure_x)
        ld bc,(figure_y)
        call find_cell
        push hl
        call find_figure
        ex de,hl
        pop hl
        ld a,(hl)
        jp draw_tile

; Clobbers: AF, HL.
wait_frame:
        ld hl,FRAMES
        ld a,(hl)
same_frame:
        cp (hl)
        jr z,same_frame
        ret

; The end of line 1, then 2 RAND USR VAL "16514", the display file and the end of the variables.
        db NEWLINE
line_2: db 0, 2, 11, 0, 0F9h, 0D4h, 0C5h, 0Bh, 1Dh, 22h, 21h, 1Dh, 20h, 0Bh, NEWLINE
display:
        db NEWLINE
        rept 24
        ds 32
        db NEWLINE
        endm
variables:
        db 80h
file_end:

        if file_end + ts_cells > 7C00h
        .error The program and one unpacked level do not fit in 16K
        endif
