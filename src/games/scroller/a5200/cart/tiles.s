; SPDX-License-Identifier: MIT-0
; Loads a stage's tileset, and draws rows of its tiles.
;
; A run is the position of the last of some stages that share a tileset, and that tileset's address.
; A tileset is:
;   the address of its tiles' rules, and that of its list for animation.s;
;   the pieces that make its font, each a size in bytes and an address, and then 0;
;   each tile that is used, as its number and its characters' codes, and then $FF.
.include "layout.inc"

.export _put_row, _row_tiles, _stage_runs, _load_tiles
.import row_address_low, row_address_high
.importzp ptr1, ptr2, ptr3, tmp1

N_COLUMNS    = rules::SCROLLER_COLUMNS
BORDER_BYTES = 2

; Every tile's first character, then every second, etc. Play does not show this part of the bitmap.
TILE_CODES   = FONT + $400

.bss
_row_tiles:     .res N_COLUMNS

.rodata
_stage_runs:    .res 2          ; the linker points this at them

.code

; Out: A = the byte at ptr1, which moves on, and flags by it; Y = 0.
next_byte:
        ldy #0
        lda (ptr1),y
        inc ptr1
        bne :+
        inc ptr1+1
:       ora #0
        rts

; Adds A to ptr3. Clobbers: A.
advance:
        clc
        adc ptr3
        sta ptr3
        bcc :+
        inc ptr3+1
:       rts

; In: AX = a tileset's pieces. Clobbers: A, X, Y, ptr1-ptr3.
_load_tiles:
        sta ptr1
        stx ptr1+1
        lda #<FONT
        sta ptr3
        lda #>FONT
        sta ptr3+1
@piece: jsr next_byte
        beq @tile
        tax
        jsr next_byte
        sta ptr2
        jsr next_byte
        sta ptr2+1
:       lda (ptr2),y
        sta (ptr3),y
        iny
        dex
        bne :-
        tya
        jsr advance
        jmp @piece
@tile:  jsr next_byte
        bmi @done
        sta ptr3
        lda #>TILE_CODES
        sta ptr3+1
        ldx #TILE_ROWS * TILE_COLUMNS
:       jsr next_byte
        sta (ptr3),y
        lda #N_TILES
        jsr advance
        dex
        bne :-
        beq @tile
@done:  rts

; Draws row_tiles.
; In: A = the first of its three rows in the ring. Clobbers: A, X, Y, ptr1, ptr2, tmp1.
_put_row:
        tax
        lda row_address_low,x
        sta ptr1
        sta ptr2
        lda row_address_high,x
        sta ptr1+1
        clc
        adc #>(RING_ROWS * ROW_BYTES)
        sta ptr2+1
        ldy #N_COLUMNS - 1
@tile:  sty tmp1
        ldx _row_tiles,y
        tya
        asl
        asl
        adc #BORDER_BYTES
        .repeat 3, row
        tay
        .repeat 4, column
        lda TILE_CODES + (4 * row + column) * N_TILES,x
        sta (ptr1),y
        sta (ptr2),y
        iny
        .endrepeat
        tya
        adc #ROW_BYTES - 4
        .endrepeat
        ldy tmp1
        dey
        bmi @done
        jmp @tile
@done:  rts
