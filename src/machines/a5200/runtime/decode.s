; SPDX-License-Identifier: MIT-0
; Unpacks any level, in whichever codec the linker has appended.
.include "codecs/decoder-6502.inc"

.export _unpack_level, _level_directory, _decoder_is_slow
.import popax

index = decoder_spare

.rodata

; The linker fills this in.
_level_directory:
decoder:          .word 0
index_table:      .word 0       ; each stream's length; after a 255, add the next byte too
streams:          .word 0
cells:            .word 0
_decoder_is_slow: .byte 0

.code

; In: AX = the level, from 0; on the C stack, the grid. Clobbers: what the decoder does.
_unpack_level:
        sta decoder_cells       ; the levels still to skip
        stx decoder_cells+1
        jsr popax
        sta decoder_grid
        stx decoder_grid+1
        .repeat 2, byte
        lda index_table+byte
        sta index+byte
        lda streams+byte
        sta decoder_stream+byte
        .endrepeat
        ldy #0
count:  lda decoder_cells
        bne :+
        dec decoder_cells+1
        bmi found
:       dec decoder_cells
skip:   lda (index),y
        tax
        clc
        adc decoder_stream
        sta decoder_stream
        bcc :+
        inc decoder_stream+1
:       increment index
        inx
        beq skip
        bne count
found:  .repeat 2, byte
        lda cells+byte
        sta decoder_cells+byte
        .endrepeat
        lda decoder+1           ; JMP (decoder) would fail at the end of a page
        sta index+1
        lda decoder
        sta index
        jmp (index)
