; SPDX-License-Identifier: MIT-0
; The calling convention of every 6502 decoder, whatever the game. Call its first byte.
;
; In: decoder_stream = a grid's stream, decoder_grid = where to unpack it, decoder_cells = its cells.
; Clobbers: A, X, Y, 32 bytes from ZERO_PAGE, which start with those three, and SCRATCH_SIZE bytes
; from SCRATCH, which starts a page. Nothing there need last between calls. The code may be in ROM.
;
; A trained codec's tables start TABLES_OFFSET bytes after its code, and say how wide a grid is and
; what tiles it has. Only such a codec uses the scratch. To move SCRATCH or ZERO_PAGE, define it first.

SCRATCH_SIZE   = 704
TABLES_OFFSET  = 0

.ifndef SCRATCH
SCRATCH        = $3C00
.endif
.ifndef ZERO_PAGE
ZERO_PAGE      = $20
.endif

decoder_stream = ZERO_PAGE
decoder_grid   = ZERO_PAGE + 2
decoder_cells  = ZERO_PAGE + 4
decoder_spare  = ZERO_PAGE + 6

; Adds one to a 16-bit pointer. Clobbers: flags.
.macro  increment pointer
        .local done
        inc pointer
        bne done
        inc pointer+1
done:
.endmacro

; Stores A in the next cell of the grid and counts it.
; In: Y = 0. Out: Z set after the level's last cell. Clobbers: A.
.macro  put_cell
        .local no_borrow
        sta (decoder_grid),y
        increment decoder_grid
        lda decoder_cells
        bne no_borrow
        dec decoder_cells+1
no_borrow:
        dec decoder_cells
        lda decoder_cells
        ora decoder_cells+1
.endmacro
