; SPDX-License-Identifier: MIT-0

; In: HL = a table, A = an index. Out: A and (HL) = that entry. Clobbers: F.
look_up:
        add a,l
        ld l,a
        adc a,h
        sub l
        ld h,a
        ld a,(hl)
        ret

; In: HL = address, BC = a count of at least 2, A = the byte.
; Out: HL = the last address filled, BC = 0. Clobbers: F, DE.
fill:
        ld (hl),a
        ld d,h
        ld e,l
        inc de
        dec bc
        ldir
        ret
