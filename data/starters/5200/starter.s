; SPDX-License-Identifier: MIT-0
; A start for your own Atari 5200 game: it unpacks a Tilespool map, and a figure walks on it.
; It takes any codec, any size of tile, ANTIC mode 2, 4 or 5, and a map of up to 11,264 cells.
;
;     tilespool-cli export game.tilespool --codec zx0 --assembler ca65 -o levels.s
;     cl65 -t none -C starter.cfg -g -Ln starter.lbl -o starter.a52 starter.s
;
; The stick walks, and the top button goes to the next level.
; It uses no interrupts and nothing in the BIOS. Names that start with ts_ come from levels.s.

; The decoder, the tiles and the levels. The levels come last, and have the rest of the cartridge.
.segment "LEVELS"
.include "levels.s"
ts_levels_end   = $BFE7

FIGURE_COLOUR   = $0E           ; white
STEP_FRAMES     = 4             ; the pause after each step

; The chips
GTIA            = $C000
HPOSP0          = $C000
COLPM0          = $C012
COLPF0          = $C016
COLPF1          = $C017
COLPF2          = $C018
COLBK           = $C01A
PRIOR           = $C01B
GRACTL          = $C01D
CONSOL          = $C01F
DMACTL          = $D400
CHACTL          = $D401
DLISTL          = $D402
DLISTH          = $D403
PMBASE          = $D407
CHBASE          = $D409
VCOUNT          = $D40B
NMIEN           = $D40E
POKEY           = $E800
POT0            = $E800         ; the stick, from left to right
POT1            = $E801         ; and from top to bottom
POTGO           = $E80B
SKCTL           = $E80F
SKSTAT          = $E80F

; The RAM. The model codec's 704 bytes of scratch are at $3C00.
display_list    := $0200
sprites         := $0000         ; only the first player is shown, so only its page is needed
player          := sprites + $400
font            := $0800
screen          := $0C00         ; 40 characters for each row
grid            := $1000         ; the unpacked level: a byte for each cell, in rows
.assert grid + ts_cells <= $3C00, error, "One unpacked level does not fit in RAM"

; The view is as many cells as the screen holds, or the whole map if that is smaller.
.if ts_antic_mode = 5
ROW_LINES       = 16
.else
ROW_LINES       = 8
.endif
SCREEN_ROWS     = 192 / ROW_LINES
TILE_SIZE       = ts_tile_width * ts_tile_height
VIEW_COLUMNS    = .min (ts_columns, 40 / ts_tile_width)
VIEW_ROWS       = .min (ts_rows, SCREEN_ROWS / ts_tile_height)

.zeropage
level:          .res 1
figure:         .res 4          ; its column and its row, each a word
target:         .res 4          ; a cell to look at
view:           .res 4          ; the view's top left cell
cell:           .res 2          ; points into the grid
tile:           .res 2          ; into ts_5200_tiles
row:            .res 2          ; these two point into the screen
place:          .res 2
columns_left:   .res 1
rows_left:      .res 1
factor:         .res 4          ; for find_cell

; Each of these clobbers A.
.macro  set_word word, value
        lda #<(value)
        sta word
        lda #>(value)
        sta word+1
.endmacro

.macro  copy_word word, source
        lda source
        sta word
        lda source+1
        sta word+1
.endmacro

.macro  add_word word, value
        clc
        lda word
        adc #<(value)
        sta word
        lda word+1
        adc #>(value)
        sta word+1
.endmacro

; Sets `result` to `middle` less `half`, but from 0 to `most`. Clobbers: A, X, Y.
.macro  centre result, middle, half, most
        .local is_positive, is_inside
        sec
        lda middle
        sbc #half
        tax
        lda middle+1
        sbc #0
        bcs is_positive
        lda #0
        tax
is_positive:
        tay
        cpx #<(most)
        sbc #>(most)
        bcc is_inside
        ldx #<(most)
        ldy #>(most)
is_inside:
        stx result
        sty result+1
.endmacro

.code

; The marker tells Tilespool where the levels may go, so it can put new ones in without your
; assembling again.
        .byte "TS-LEVELS"
        .addr ts_levels, ts_levels_end

; At power-on the chips and the RAM hold rubbish.
power_on:
        sei
        cld
        ldx #$FF
        txs
        lda #0
        sta NMIEN
        sta DMACTL
        sta level
        ldx #$1F
:       sta GTIA,x
        sta POKEY,x
        dex
        bpl :-
        tax
:       .repeat 6, page         ; the display list and the sprites
        sta $0200 + page * $100,x
        .endrepeat
        .repeat 4, page
        sta screen + page * $100,x
        .endrepeat
        inx
        bne :-
        lda #4                  ; powers the stick
        sta CONSOL
        lda #2                  ; scans the stick and the keys
        sta SKCTL
        jsr set_up_screen

start:  lda #0                  ; a blank screen leaves the decoder more time
        sta DMACTL
        sta HPOSP0
        jsr unpack_level
        jsr place_figure
        jsr draw_view
        jsr wait_frame
        lda #<display_list
        sta DLISTL
        lda #>display_list
        sta DLISTH
        lda #$3E                ; the display list and the sprites, at the normal width
        sta DMACTL
walk:   jsr draw_figure
        ldx #STEP_FRAMES
:       jsr wait_frame
        dex
        bne :-

wait_for_stick:
        sta POTGO               ; measuring the stick takes most of a frame
        jsr wait_frame
        lda SKSTAT
        and #8                  ; 0 while the top button is down
        beq next_level
        copy_word target, figure
        copy_word target+2, figure+2
        ldx #0
        lda POT0
        jsr read_axis
        bcs try_step
        ldx #2
        lda POT1
        jsr read_axis
        bcc wait_for_stick
try_step:
        jsr is_blocked
        bne wait_for_stick
        jsr move_figure
        jsr draw_view
        jmp walk

next_level:
        inc level
        lda level
        cmp #<ts_levels_count
        bne start
        lda #0
        sta level
        beq start

; Moves the target by a cell if the stick is pushed. At rest it reads about 114.
; In: A = a pot, X = 0 for the column or 2 for the row. Out: carry if it is pushed. Clobbers: A.
read_axis:
        cmp #114 + 44
        bcs @forward
        cmp #114 - 44
        bcc @back
        clc
        rts
@back:  lda target,x
        bne :+
        dec target+1,x
:       dec target,x
        sec
        rts
@forward:
        inc target,x
        bne :+
        inc target+1,x
:       rts

; Copies the font and builds the display list. Clobbers: A, X.
set_up_screen:
        ldx #0
:       .repeat 4, page
        lda ts_5200_font + page * $100,x
        sta font + page * $100,x
        .endrepeat
        inx
        bne :-
        lda #>font
        sta CHBASE
        lda #2                  ; in mode 2, bit 7 of a character shows its inverse
        sta CHACTL

        lda #$70                ; eight blank lines, three times
        sta display_list
        sta display_list + 1
        sta display_list + 2
        lda #$40 + ts_antic_mode ; the first row, with the screen's address
        sta display_list + 3
        set_word display_list + 4, screen
        lda #ts_antic_mode
        ldx #SCREEN_ROWS - 1
:       sta display_list + 5,x
        dex
        bne :-
        lda #$41                ; wait for the next frame, and start again
        sta display_list + 5 + SCREEN_ROWS
        set_word display_list + 6 + SCREEN_ROWS, display_list

        lda ts_5200_colours
        sta COLBK
.if ts_antic_mode = 2
        sta COLPF2
        lda ts_5200_colours + 1
        sta COLPF1
.else
        .repeat 3, colour
        lda ts_5200_colours + 1 + colour
        sta COLPF0 + colour
        .endrepeat
.endif
        lda #FIGURE_COLOUR
        sta COLPM0
        lda #>sprites
        sta PMBASE
        lda #2                  ; show the players
        sta GRACTL
        lda #1                  ; in front of the map
        sta PRIOR
        rts

; Unpacks `level` into the grid. Clobbers: A, X, Y.
unpack_level:
        lda level
        asl
        tay
        set_word cell, ts_levels_pointers
        bcc :+
        inc cell+1
:       lda (cell),y
        sta ts_decoder_stream
        iny
        lda (cell),y
        sta ts_decoder_stream+1
        set_word ts_decoder_grid, grid
        set_word ts_decoder_cells, ts_cells
        jmp ts_unpack

; Puts the figure on the first free cell, or on the last cell if none is free. Clobbers: A, X, Y.
place_figure:
        set_word target+2, 0
        set_word target, 0
@cell:  jsr move_figure
        jsr is_blocked
        beq @done
        add_word target, 1
        jsr is_outside
        bcc @cell
        set_word target, 0
        add_word target+2, 1
        jsr is_outside
        bcc @cell
@done:  rts

; Moves the figure to the target. Clobbers: A.
move_figure:
        copy_word figure, target
        copy_word figure+2, target+2
        rts

; Out: carry if the target is not a cell of the map. Clobbers: A.
is_outside:
        lda target
        cmp #<ts_columns
        lda target+1
        sbc #>ts_columns
        bcs :+
        lda target+2
        cmp #<ts_rows
        lda target+3
        sbc #>ts_rows
:       rts

; Out: Z set if the figure may go to the target. Clobbers: A, X, Y, cell.
is_blocked:
        jsr is_outside
        bcc :+
        lda #1
        rts
:       jsr find_cell
        ldy #0
        lda (cell),y            ; the tile
        tax
        lda ts_tile_blocks,x
        rts

; Points `cell` at the target: grid + column + row * ts_columns. Clobbers: A.
find_cell:
        copy_word cell, target
        add_word cell, grid
        copy_word factor, target+2
        set_word factor+2, ts_columns
@bit:   lsr factor+1
        ror factor
        bcc :+
        clc
        lda cell
        adc factor+2
        sta cell
        lda cell+1
        adc factor+3
        sta cell+1
:       asl factor+2
        rol factor+3
        lda factor
        ora factor+1
        bne @bit
        rts

; Centres the view on the figure, as far as the map allows, and draws it. Clobbers: A, X, Y.
draw_view:
        centre view, figure, VIEW_COLUMNS / 2, ts_columns - VIEW_COLUMNS
        centre view+2, figure+2, VIEW_ROWS / 2, ts_rows - VIEW_ROWS
        copy_word target, view
        copy_word target+2, view+2
        jsr find_cell
        set_word row, screen
        lda #VIEW_ROWS
        sta rows_left
@row:   copy_word place, row
        lda #VIEW_COLUMNS
        sta columns_left
@cell:  jsr draw_tile
        add_word cell, 1
        add_word place, ts_tile_width
        dec columns_left
        bne @cell
        add_word cell, ts_columns - VIEW_COLUMNS
        add_word row, 40 * ts_tile_height
        dec rows_left
        bne @row
        rts

; Draws the tile at `cell`, with its top left character at `place`. Clobbers: A, X, Y, tile.
draw_tile:
        ldy #0
        ldx #>ts_5200_tiles
        lda #<ts_5200_tiles
        .repeat TILE_SIZE
        clc
        adc (cell),y
        bcc :+
        inx
:
        .endrepeat
        sta tile
        stx tile+1
        .repeat TILE_SIZE, character
        ldy #character
        lda (tile),y
        ldy #40 * (character / ts_tile_width) + character .mod ts_tile_width
        sta (place),y
        .endrepeat
        rts

; The figure is a hardware sprite, a "player", at the foot of its cell. Clobbers: A, X, Y.
draw_figure:
        lda #0
        tax
:       sta player,x
        inx
        bne :-
        sec
        lda figure
        sbc view
        tay
        lda #48                 ; the left edge, in colour clocks. A character is four wide
:       dey
        bmi :+
        clc
        adc #4 * ts_tile_width
        bcc :-
:       sta HPOSP0
        sec
        lda figure+2
        sbc view+2
        tay
        lda #32 + ROW_LINES * ts_tile_height - 8 ; the top edge is scan line 32
:       dey
        bmi :+
        clc
        adc #ROW_LINES * ts_tile_height
        bcc :-
:       tax
        ldy #0
:       lda figure_shape,y
        sta player,x
        inx
        iny
        cpy #8
        bne :-
        rts

figure_shape:
        .byte %01100000
        .byte %01100000
        .byte %11110000
        .byte %01100000
        .byte %01100000
        .byte %10010000
        .byte %10010000
        .byte %10010000

; Returns just below the picture. VCOUNT is half the scan line. Clobbers: A.
wait_frame:
        lda #124
:       cmp VCOUNT
        beq :-
:       cmp VCOUNT
        bne :-
        rts

; What the BIOS reads from the end of a cartridge.
.segment "TAIL"
        .byte 2                 ; it runs on a PAL console too
        .res 20                 ; the title
        .byte 0, $FF            ; the year: $FF skips the BIOS's logo
        .addr power_on
