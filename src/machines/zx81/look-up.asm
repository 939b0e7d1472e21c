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
