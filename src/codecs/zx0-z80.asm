; SPDX-License-Identifier: MIT-0
        include "decoder-z80.inc"

; Unpacks one ZX0 (version 2) stream, which marks its own end. A holds the unread bits, then a 1.
; It takes about 90 clocks a cell.
; In: HL = stream, DE = grid. Out: HL = the next level's stream. Clobbers: AF, BC, DE.
unpack_zx0:
        ld bc,-1
        push bc                 ; minus the offset, which stays on the stack
        ld a,80h
literals:
        call read_length
        ldir
        call read_bit
        jr c,new_offset
        call read_length
copy:
        ex (sp),hl
        push hl
        add hl,de
        ldir
        pop hl
        ex (sp),hl
        call read_bit
        jr nc,literals

new_offset:
        pop bc
        ld bc,0FFFEh            ; the bits come inverted, so this reads the number's complement
        call read_number
        inc c
        ret z                   ; 256 ends the stream
        ld b,c
        ld c,(hl)
        inc hl
        scf
        rr b
        rr c                    ; carry: the length's first bit
        push bc
        ld bc,1
        call nc,read_digit
        inc bc
        jr copy

; Out: BC = a number. Clobbers: AF; moves HL on.
read_length:
        ld bc,1

; In: BC = its leading bits.
read_number:
        call read_bit
        ret c
read_digit:
        call read_bit
        rl c
        rl b
        jr read_number

; Out: carry. Clobbers: AF; moves HL on.
read_bit:
        add a,a
        ret nz
        ld a,(hl)
        inc hl
        rla
        ret
