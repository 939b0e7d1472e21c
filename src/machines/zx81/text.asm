; SPDX-License-Identifier: MIT-0
; The optional part that writes packed text (machines/text-codes.h).

        begin_part text

        variable line_start, 2

; In: A = a page, DE = where its first line begins, C = 0 or INVERSE. Clobbers: AF, B, DE, HL.
write_page:
        ld (line_start),de
        push bc
        ld hl,(text_pages)
        ld e,a
        ld a,TEXT_END
        jr count_page
skip_page:
        ld b,h                          ; far more than a page's length
        cpir
count_page:
        dec e
        jr nz,skip_page
        pop bc
        ld de,(line_start)
write_next_code:
        ld a,(hl)
        cp TEXT_END
        ret z
        inc hl
        push hl
        ld b,1                          ; codes to write: this one, and those on the stack
write_code:
        cp TEXT_FIRST_PAIR
        jr c,write_character
        ld hl,(text_pairs)
        push bc
        ld c,a
        ld b,0
        add hl,bc
        add hl,bc
        pop bc
        ld a,(hl)
        inc hl
        ld h,(hl)
        push hl
        inc b
        jr write_code
write_character:
        cp TEXT_NEWLINE
        jr z,write_newline
        xor c
        ld (de),a
        inc de
code_written:
        pop hl
        ld a,h
        djnz write_code
        jr write_next_code
write_newline:
        ld hl,(line_start)
        ld de,SCREEN_STRIDE
        add hl,de
        ld (line_start),hl
        ex de,hl
        jr code_written

        end_part text
