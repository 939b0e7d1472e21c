; SPDX-License-Identifier: MIT-0
; The optional part for passwords, as in adventure/password.c, and their screens.
; Unless it says otherwise, a routine here clobbers AF, BC, DE and HL.

FIRST_PASSWORD_LETTER   equ 0A0h        ; a white 4; then come the higher digits and the letters
UNTYPED_LETTER          equ 96h         ; a white dash
REPEAT_DELAY_TICKS      equ 8
READING                 equ 0FFh

        begin_part password

        public password
        variable password, PASSWORD_MAX_LENGTH
        variable n_typed, 1
        variable password_heading, 1

; Out: HL = the description, B = the length. Clobbers: nothing else.
describe_password:
        ld hl,(password_description)
        ld b,(hl)
        ret

; Shifts the letters or, when reading, shifts them back. In and out: C = READING or 0.
shift_letters:
        call describe_password
        inc hl
        ld l,(hl)
        ld h,0
        ld de,password
shift_letter:
        push bc
        ld a,h
        add a,l
        xor c
        sub c
        ex de,hl
        ld b,(hl)
        add a,b
        and PASSWORD_LETTERS - 1
        ld (hl),a
        inc hl
        ex de,hl
        inc c
        jr nz,hash_letter
        ld a,b
hash_letter:
        ld b,h
        ld c,l
        add hl,hl
        add hl,hl
        add hl,bc
        ld c,a
        ld b,0
        add hl,bc
        inc hl
        pop bc
        djnz shift_letter
        ret

; Copies the saved bits from the state to the letters or, when reading, back. In and out: C = READING
; or 0. Also clobbers IY.
copy_bits:
        ld iy,(password_description)
        ld hl,dungeon
        ld de,password
        ld b,1                          ; the bit of the letter
copy_pair:
        inc iy
        inc iy
        ld a,(iy + 0)
        or (iy + 1)
        ret z
        ld a,(iy + 0)
        call look_up
        ld a,1
copy_bit_if_saved:
        push af
        and (iy + 1)
        call nz,copy_bit
        pop af
        add a,a
        jr nz,copy_bit_if_saved
        jr copy_pair

; In: A = a bit of the byte at HL, C = READING or 0. In and out: B = a bit of the letter at DE.
; Clobbers: AF.
copy_bit:
        push bc
        inc c
        ld c,a
        jr z,read_bit
        and (hl)
        jr z,bit_copied
        ld a,(de)
        or b
        ld (de),a
        jr bit_copied
read_bit:
        ld a,(de)
        and b
        add a,-1
        sbc a,a
        xor (hl)
        and c
        xor (hl)
        ld (hl),a
bit_copied:
        pop bc
        sla b
        bit PASSWORD_LETTER_BITS,b
        ret z
        ld b,1
        inc de
        ret

; Out: C = 0.
clear_password:
        ld hl,password
        ld bc,PASSWORD_MAX_LENGTH
        xor a
        jp fill

; Draws the password while the game is paused, and when it is over. Also clobbers IY.
draw_password_if_due:
        ld a,(lives)
        or a
        jr z,draw_own_password
        ld hl,(message)
        ld de,(paused_message)
        sbc hl,de
        ret nz
draw_own_password:
        call clear_password
        call copy_bits
        call shift_letters
        ld hl,256 * PAGE_PASSWORD + PASSWORD_MAX_LENGTH
        ld (n_typed),hl

; Draws the heading and the letters that have been typed.
draw_password:
        ld a,(password_heading)
        call draw_box
        ld hl,-2 * SCREEN_STRIDE
        add hl,de
        ex de,hl
        call describe_password
        ld hl,password
        ld c,0
draw_letter:
        ld a,(n_typed)
        inc c
        cp c
        ld a,UNTYPED_LETTER
        jr c,letter_found
        ld a,(hl)
        add a,FIRST_PASSWORD_LETTER
letter_found:
        ld (de),a
        inc hl
        inc de
        ld a,c
        cp PASSWORD_LINE
        jr nz,letter_drawn
        ex de,hl
        ld a,SCREEN_STRIDE - PASSWORD_LINE
        call look_up
        ex de,hl
letter_drawn:
        djnz draw_letter
        ret

; Once the game is over, leaves its password up until fire is pressed.
hold_password:
        ld a,(lives)
        or a
        ret nz
await_fire:
        call wait_tick
        bit DUNGEON_ATTACK_BIT,e
        jr z,await_fire
        ret

; If the game was started with the item key, lets the player type a password, and then drops its
; return address and starts from there. Up and down change the last letter, and giving up starts a
; new game. Also clobbers IY.
ask_password:
        ld hl,ignored_controls
        bit DUNGEON_USE_BIT,(hl)
        ret z
        ld (hl),DUNGEON_BUTTONS
        call clear_password
        call show_on_both_pages
        call start_pacing
        ld hl,256 * PAGE_PASSWORD + 1
        ld (n_typed),hl
delay_repeats:
        ld b,REPEAT_DELAY_TICKS
show_typing:
        push bc
        call draw_password
        call wait_tick
        call flip_pages
        pop bc
        bit CONTROL_GIVE_UP_BIT,e
        ret nz
        and DUNGEON_UP + DUNGEON_DOWN
        ld d,a
        ld a,e
        or a
        jr nz,key_tapped
        or d
        jr z,delay_repeats
        djnz show_typing
        ld b,2
key_tapped:
        ld c,a
        ld hl,n_typed
        ld a,(hl)
        ld hl,password - 1
        call look_up
        bit DUNGEON_UP_BIT,c
        jr z,letter_not_raised
        inc a
letter_not_raised:
        bit DUNGEON_DOWN_BIT,c
        jr z,letter_not_lowered
        dec a
letter_not_lowered:
        and PASSWORD_LETTERS - 1
        ld (hl),a
        ld hl,n_typed
        bit DUNGEON_LEFT_BIT,c
        jr z,letter_not_rubbed_out
        dec (hl)
        jr z,add_letter
letter_not_rubbed_out:
        ld a,c
        and DUNGEON_RIGHT + DUNGEON_ATTACK
        jr z,show_typing
        ld a,(hl)
        call describe_password
        cp b
        jr z,try_password
        ld hl,n_typed
add_letter:
        inc (hl)
        jr delay_repeats
try_password:
        ld c,READING
        call shift_letters
        xor a
        ex de,hl
        rept PASSWORD_CHECK_LETTERS
        dec hl
        or (hl)
        endm
        jr z,use_password
        inc c
        call shift_letters
        ld a,PAGE_WRONG_PASSWORD
        ld (password_heading),a
        jr delay_repeats
use_password:
        call copy_bits
        pop hl
        call dungeon_start_life
        jp level_loaded

        end_part password
