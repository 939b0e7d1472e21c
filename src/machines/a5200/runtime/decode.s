; SPDX-License-Identifier: MIT-0
; Lets C call a level decoder.
.include "codecs/decoder-6502.inc"

.export _decode_level
.import popax, callax

; In: AX = the decoder; on the C stack, the stream, the grid and the number of cells.
; Out: AX = the next level's stream. Clobbers: Y, ptr1 and what the decoder does.
_decode_level:
        pha
        txa
        pha
        jsr popax
        sta decoder_cells
        stx decoder_cells+1
        jsr popax
        sta decoder_grid
        stx decoder_grid+1
        jsr popax
        sta decoder_stream
        stx decoder_stream+1
        pla
        tax
        pla
        jsr callax
        lda decoder_stream
        ldx decoder_stream+1
        rts
