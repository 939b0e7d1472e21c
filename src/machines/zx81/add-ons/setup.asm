; SPDX-License-Identifier: MIT-0
; Runs once, before the game and under the ROM's display driver. It looks for add-ons, and unpacks
; what the tape has for each. It lies beyond the game, where the game's buffers will be.

; The bits that say what has been found.
CHARACTERS_BIT          equ 0
ZXPAND_BIT              equ 1
CHROMA_ABSENT_BIT       equ 5           ; as its port gives it

QUESTION_BIT            equ 6           ; of FRAMES: the font changes about once a second

        begin_part setup

; The linker fills these in. A step is some of those bits, the values that they must have, and the
; address of a list of blocks. An FFh ends the steps.
setup_steps:            dw 0
question:               dw 0            ; a display file, or 0 to take the answer as yes
unpack_block:           jp 0            ; a ZX0 decoder
wants_characters:       db 0
colour_command:         db 0            ; 0 if the tape has no colours

        ld sp,STACK_TOP
        ld bc,PORT_ZXPAND
        ld a,0AAh
        ask_zxpand
        ld e,a
        ld bc,PORT_CHROMA
        in a,(c)
        and 1 << CHROMA_ABSENT_BIT
        ld c,a
        ld a,e
        cp 0F0h
        jr nz,find_characters
        set ZXPAND_BIT,c
find_characters:
        ld a,(wants_characters)
        or a
        call nz,find_character_ram
        jr z,stop_display
        push bc
        ld de,RAM_FONT
        call copy_rom_font
        pop bc
        set CHARACTERS_BIT,c

; Unpacking is four to seven times as fast without it.
stop_display:
        ld hl,FRAMES
        ld a,(hl)
await_top_margin:
        cp (hl)
        jr z,await_top_margin
        out (PORT_NMI_OFF),a
        in a,(PORT_KEYS)                ; holds the signal at the sync level
        ld hl,(setup_steps)
take_setup_step:
        ld a,(hl)
        inc a
        jr z,steps_taken
        dec a
        and c
        inc hl
        cp (hl)
        inc hl
        ld e,(hl)
        inc hl
        ld d,(hl)
        inc hl
        push hl
        push bc
        ex de,hl
        call z,unpack_blocks
        pop bc
        pop hl
        jr take_setup_step
steps_taken:
        if defined first_page
        ld hl,second_page               ; a step has made it a whole display file
        ld (D_FILE),hl
        endif
        bit CHROMA_ABSENT_BIT,c
        jr nz,start_display
        ld a,(colour_command)
        or a
        jr z,start_display
        ld hl,COLOUR_TABLE
        ld de,TEXT_COLOURS
        ld bc,2 * HALF_FONT_SIZE
        ldir
        ld bc,PORT_CHROMA
        out (c),a
start_display:
        out (PORT_NMI_ON),a
        jp stack_is_set

; A block is its address, high byte first, and a stream. A zero ends the list.
; In: HL = the list. Clobbers: AF, BC, DE, HL.
unpack_blocks:
        ld a,(hl)
        or a
        ret z
        ld d,a
        inc hl
        ld e,(hl)
        inc hl
        call unpack_block
        jr unpack_blocks

; In: DE = where to. Clobbers: F, BC, DE, HL.
copy_rom_font:
        ld hl,ROM_FONT
        ld bc,HALF_FONT_SIZE
        ldir
        ret

; Looks for RAM that the display can take characters from, and puts the ROM's in its upper half.
; In: C = what has been found so far. Out: NZ if there is some. Clobbers: A, B, DE, HL.
find_character_ram:
        ld hl,RAM_FONT + HALF_FONT_SIZE
        ld (hl),h
        ld a,(hl)
        ld (hl),l
        sub (hl)
        cp h                            ; ROM would give 0
        jr nz,refuse_characters
        push bc
        ex de,hl
        call copy_rom_font
        pop bc
        bit CHROMA_ABSENT_BIT,c
        jr nz,ask_about_characters

; The Chroma's own RAM is at E000h too, and the display can see that.
        ld hl,RAM_FONT
        ld de,RAM_FONT + 0C000h
        ld (hl),h
        ld a,d
        ld (de),a
        cp (hl)
        jr z,accept_characters

; The question is in white letters, and the font keeps changing. It stays readable only if the
; display can see all 128 glyphs.
ask_about_characters:
        ld hl,(question)
        ld a,h
        or a
        jr z,accept_characters
        ld de,(D_FILE)
        ld (D_FILE),hl
await_answer:
        ld a,(FRAMES)
        bit QUESTION_BIT,a
        ld a,high ROM_FONT
        jr nz,font_chosen
        ld a,RAM_FONT_PAGE
font_chosen:
        ld i,a
        ld a,0DFh
        in a,(PORT_KEYS)
        cpl
        and 10h                         ; Y
        jr nz,question_answered
        ld a,7Fh
        in a,(PORT_KEYS)
        and 08h                         ; N
        jr nz,await_answer
question_answered:
        ld (D_FILE),de
        ld a,high ROM_FONT
        ld i,a
        ret
refuse_characters:
        xor a
        ret
accept_characters:
        or 1
        ret

        begin_hooks setup
        end_part setup
