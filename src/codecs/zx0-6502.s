; SPDX-License-Identifier: MIT-0
.include "decoder-6502.inc"

number = decoder_cells
offset = decoder_spare          ; negative
source = decoder_spare + 2
bits   = decoder_spare + 4      ; those not yet read, then a 1

; Unpacks one ZX0 (version 2) stream, which marks its own end. It takes about 90 cycles a cell.
; In: decoder_stream, decoder_grid. Out: decoder_stream = the next level's stream.
; Clobbers: A, X, Y, decoder_grid, decoder_cells, and five bytes from decoder_spare.
unpack_zx0:
        ldy #$FF
        sty offset
        sty offset+1
        iny
        lda #$80
        sta bits
literals:
        jsr read_length
literal:
        jsr read_byte
        put_cell
        bne literal
        jsr read_bit
        bcs new_offset
        jsr read_length
copy:   clc
        .repeat 2, byte
        lda decoder_grid+byte
        adc offset+byte
        sta source+byte
        .endrepeat
repeat: lda (source),y
        increment source
        put_cell
        bne repeat
        jsr read_bit
        bcc literals

new_offset:
        lda #$FE                ; the bits come inverted, so this reads the number's complement
        jsr read_number
        ldx number
        inx
        beq return              ; 256 ends the stream
        txa
        sec
        ror
        sta offset+1
        jsr read_byte
        ror                     ; carry: the length's first bit
        sta offset
        lda #1
        sta number
        sty number+1
        jsr read_digits
        increment number
        jmp copy

; In: Y = 0. Out: number. Clobbers: A.
read_length:
        lda #1

; In: A = its leading bits.
read_number:
        sta number
        sty number+1
next_digit:
        jsr read_bit

; In: carry if there are no more.
read_digits:
        bcs return
        jsr read_bit
        rol number
        rol number+1
        jmp next_digit

; In: Y = 0. Out: carry. Clobbers: A.
read_bit:
        asl bits
        bne return
        jsr read_byte
        rol
        sta bits
return: rts

; In: Y = 0. Out: A. Keeps the carry.
read_byte:
        lda (decoder_stream),y
        increment decoder_stream
        rts
