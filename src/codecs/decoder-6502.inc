; SPDX-License-Identifier: MIT-0
; The zero page that the 6502 decoders take their arguments in, each low byte first.

decoder_stream = $20
decoder_grid   = $22
decoder_cells  = $24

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
