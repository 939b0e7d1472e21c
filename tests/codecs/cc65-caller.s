; Gives an exported C decoder, as cc65 compiles it, the calling convention of a 6502 decoder.
.include "codecs/decoder-6502.inc"

.import _ts_unpack, pushax, __STACKSTART__
.importzp sp

.segment "STARTUP"

; In: decoder_stream, decoder_grid, decoder_cells. Out: decoder_stream = what ts_unpack returns.
; Clobbers: A, X, Y, and cc65's zero page, variables and stack.
call:   lda #<__STACKSTART__
        ldx #>__STACKSTART__
        sta sp
        stx sp+1
        lda decoder_stream
        ldx decoder_stream+1
        jsr pushax
        lda decoder_grid
        ldx decoder_grid+1
        jsr pushax
        lda decoder_cells
        ldx decoder_cells+1
        jsr _ts_unpack
        sta decoder_stream
        stx decoder_stream+1
        rts
