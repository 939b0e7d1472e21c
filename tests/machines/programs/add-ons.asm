; Shows every character with the add-ons, then waits. Each of these may be defined:
;   CHROMA   the byte for its port: 20h, plus 10h for a colour in each cell, plus the border
;   GLYPHS   the value of I, for characters in RAM
;   BITMAP   the address of a WRX picture, which is then shown in place of the characters
; and with BITMAP:
;   ARX      the row's codes are 0 to 31, so that it shows the characters that I points at
;   JUMP     the row ends with a JP, whose operand is read from the echo
; Every table is filled by `scatter`, which tests/machines/test_add_ons.py mirrors.

        include "head.inc"

        if defined GLYPHS
        ld hl,256 * (GLYPHS and 0FEh)
        ld bc,1024
        call scatter
        ld a,GLYPHS
        ld i,a
        endif

        if defined CHROMA
        ld bc,7FEFh
        in a,(c)
        bit 5,a
        jr nz,show_page
        if CHROMA and 10h
        ld hl,page + 8000h
        else
        ld hl,0C000h
        endif
        ld bc,1024
        call scatter
        ld bc,7FEFh
        ld a,CHROMA
        out (c),a
        endif

show_page:
        ld hl,page
        ld (400Ch),hl           ; D_FILE

        if defined BITMAP
        ld hl,BITMAP
        ld bc,32 * 192
        call scatter
        ld hl,4034h             ; FRAMES changes just before the top margin
        ld a,(hl)
wait_for_margin:
        cp (hl)
        jr z,wait_for_margin
        ld ix,draw_bitmap
        endif

        jr $

; Fills BC bytes at HL with a pattern that depends on their addresses. Clobbers: AF, BC, HL.
scatter:
        ld a,l
        add a,a
        add a,a
        add a,l
        rlca
        xor l
        add a,h
        ld (hl),a
        inc hl
        dec bc
        ld a,b
        or c
        jr nz,scatter
        ret

        if defined BITMAP

; Ends the top margin with 192 lines of 207 T. The NMI handler has stacked AF BC DE HL.
draw_bitmap:
        ld b,7                  ; puts the picture where text would be
        djnz $
        nop
        ld hl,BITMAP
        ld de,32
        ld b,192
        ld ix,next_line
draw_line:
        ld a,h
        ld i,a
        ld a,l
        jp dummy_row + 8000h
next_line:
        add hl,de
        dec b
        if defined JUMP
        nop                     ; 2 T less, as JP takes 2 T more than JP (IX)
        nop
        else
        jp $ + 3
        endif
        jp nz,draw_line
        ld ix,make_sync
        jr start_margin

; Each NOP shows the byte at I:R, and moves R on.
dummy_row:
        ld r,a
        if defined ARX
        rept 32
        db $ - dummy_row - 2
        endm
        else
        ds 32, 0
        endif
        if defined JUMP
        jp next_line
        else
        jp (ix)
        endif

; Ends the bottom margin. The NMI handler has stacked AF BC DE HL.
make_sync:
        in a,(0FEh)
        ld b,80
        djnz $
        ld ix,draw_bitmap
start_margin:
        ld a,-54
        ex af,af'
        out (0FEh),a
        pop hl
        pop de
        pop bc
        pop af
        ret

        endif

; Cell n shows n mod 128, with bit 6 moved to bit 7.
page:
        db 76h
cell    defl 0
        rept 24
        rept 32
        db (cell and 3Fh) + 2 * (cell and 40h)
cell    defl cell + 1
        endm
        db 76h
        endm

        include "tail.inc"
