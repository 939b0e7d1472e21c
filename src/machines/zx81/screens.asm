; SPDX-License-Identifier: MIT-0
; Draws the screens that screen.c packs, and numbers.
; The game defines drawing_page, a word that points to the display file to draw on.

SCREEN_REPEAT_BIT       equ 6   ; no character has it set
SCREEN_REPEAT_COUNT     equ 3Fh
INVERSE_SPACE           equ 80h
INVERSE_ZERO            equ 9Ch

; A packed screen is a word, its offset in the display file, then characters that flow from row to row.
; 40h + n repeats the last character n more times, and 40h ends it.
; In: HL = the packed screen. Clobbers: AF, BC, DE, HL.
draw_screen:
        ld c,(hl)
        inc hl
        ld b,(hl)
        ex de,hl
        ld hl,(drawing_page)
        add hl,bc
draw_screen_next:
        inc de
        ld a,(de)
        bit SCREEN_REPEAT_BIT,a
        jr nz,draw_screen_run
        ld c,a
        ld a,1
draw_screen_run:
        and SCREEN_REPEAT_COUNT
        ret z
        ld b,a
draw_screen_character:
        ld (hl),c
        inc hl
        bit SCREEN_REPEAT_BIT,(hl)      ; a NEWLINE
        jr z,draw_screen_in_row
        inc hl
draw_screen_in_row:
        djnz draw_screen_character
        jr draw_screen_next

; In: HL = the last and lowest byte of a BCD number, B = its bytes, C = a BCD byte to add.
; Out: carry if it overflowed. Clobbers: A, BC, HL.
add_bcd:
        or a
add_bcd_byte:
        ld a,(hl)
        adc a,c
        daa
        ld (hl),a
        dec hl
        ld c,0
        djnz add_bcd_byte
        ret

; Draws a number in white on black, without leading zeros.
; In: HL = the number in BCD, high byte first; B = its bytes; DE = an offset in the display file.
; Out: HL = the byte after it, B = 0. Clobbers: AF, C, DE.
draw_bcd:
        push hl
        ld hl,(drawing_page)
        add hl,de
        pop de
        ld c,INVERSE_SPACE              ; the code for a zero: leading zeros are blank
draw_bcd_byte:
        ld a,(de)
        rrca
        rrca
        rrca
        rrca
        call draw_digit
        ld a,(de)
        inc de
        dec b
        jr nz,draw_bcd_low_digit
        ld c,INVERSE_ZERO
draw_bcd_low_digit:
        call draw_digit
        inc b
        djnz draw_bcd_byte
        ex de,hl
        ret

; In: the digit in A's low four bits, HL = the destination, C = the code for a zero.
; Out: HL and C for the next digit. Clobbers: AF.
draw_digit:
        and 0Fh
        jr z,draw_digit_now
        ld c,INVERSE_ZERO
draw_digit_now:
        add a,c
        ld (hl),a
        inc hl
        ret
