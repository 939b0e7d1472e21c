; Tilespool's ZX81 firmware. It has no BASIC: it loads the first program on the tape, starts the
; display, and calls the machine code that the program's first BASIC line would have called.
; The fixed addresses and the interrupt timings are those that programs expect of any ZX81 ROM.

        include "hardware.asm"

ROM_SET_MODE    equ 0207h
ROM_SCAN_KEYS   equ 02BBh
ROM_AFTER_LOAD  equ 0676h
LAST_LOOPS      equ ROM_AFTER_LOAD - 6
ROM_FONT        equ 1E00h

LARGE_RAM_END   equ 0C000h
TOKEN_USR       equ 0D4h
TOKEN_STOP      equ 0E3h
TOKEN_REM       equ 0EAh
CODE_ZERO       equ 1Ch
CODE_NUMBER     equ 7Eh         ; a number's value follows, in floating point
WORD_EXPONENT   equ 90h         ; that of 32768 to 65535

IN_FIRMWARE     equ 1           ; for display-driver.asm

; Pads to a fixed address, and refuses to assemble if the code has already passed it.
continue_at macro address
        if $ > address
        .error The code overruns a fixed address
        endif
        ds address - $, 0FFh
        endm

        org 0

reset:
        out (PORT_NMI_OFF),a
        ld sp,RAM_END - 2
        call find_ram_end
        ld (RAMTOP),hl
        ld de,-4
        add hl,de
        ld (ERR_SP),hl
        ld sp,hl
        ld iy,SYSTEM_VARIABLES
        ld a,high ROM_FONT
        ld i,a
        im 1
        xor a
        ld (CDFLAG),a
        call set_mode           ; FAST, for the tape
        jp load

; INT comes at the end of each scan line of the picture. Both ways to draw_line take 41 T, which
; makes the line 207 T.
; In: C = scan lines left in this row, B = rows left, HL = this row, A = the value for R; on the
; stack, the next row, then the caller of draw_rows. Clobbers: DE.
        continue_at 0038h
        dec c
        jr nz,repeat_row
        pop hl
        dec b
        ret z
        ld c,8
        nop
draw_line:
        ld r,a
        ei
        jp (hl)
repeat_row:
        pop de
        ret z                   ; never taken: 5 T
        jp draw_line

; NMI comes with each line of a margin, and counts it in A'. It takes 32 T, as Sinclair's does,
; so that a game has the same time to spare on both. See display-driver.asm for the rest.
        continue_at 0066h
        ex af,af'
        inc a
        jp z,end_margin
        ex af,af'
        ret
end_margin:
        ex af,af'
        push af
        push bc
        push de
        push hl
        ld hl,(D_FILE)
        set 7,h
        halt                    ; the next NMI releases the CPU in step with the line
        or 0                    ; 7 T: drivers expect IX to be reached 58 T after 0066h
        out (PORT_NMI_OFF),a
        jp (ix)

        include "display-driver.asm"

; Looks for a second 16K, as opposed to nothing or an echo of the first.
; Out: HL = the address after the RAM. Clobbers: AF, the last byte of each 16K.
find_ram_end:
        ld hl,LARGE_RAM_END - 1
        ld (hl),55h
        xor a
        ld (RAM_END - 1),a
        ld a,(hl)
        inc hl
        cp 55h
        ret z
        ld hl,RAM_END
        ret

; Loads the next program on the tape, whatever its name, and starts it.
load:
        ld sp,(ERR_SP)
        pop hl
        ld hl,ROM_AFTER_LOAD
        push hl
        ld a,0FFh               ; no end in sight until the program's own E_LINE has arrived
        ld (E_LINE + 1),a
load_name:
        call read_byte
        bit 7,c
        jr z,load_name
        ld hl,VERSN
load_data:
        call read_byte
        ld (hl),c
        inc hl
        ld de,(E_LINE)
        or a
        sbc hl,de
        add hl,de
        jr c,load_data
        jp set_mode

; A burst's length tells a 0 bit from a 1. These count polls of 50 T; the last two include
; the quiet that ends the burst.
POLLS_QUIET     equ 26          ; 0.4 ms
POLLS_ZERO      equ POLLS_QUIET + 39    ; 0.6 ms; anything shorter is noise
POLLS_ONE       equ POLLS_QUIET + 123   ; 1.9 ms

; Reads a byte from the tape. Silence where a bit should be starts the whole load again.
; Out: C. Clobbers: AF, B, D.
read_byte:
        ld c,1                  ; this bit falls out after the eighth
read_bit:
        ld b,0
        ld d,b
await_burst:
        in a,(PORT_KEYS)
        out (PORT_SYNC_OFF),a
        rla
        jr c,burst_high
        djnz await_burst
        jr load
burst_high:
        ld b,POLLS_QUIET
burst_poll:
        inc d
        in a,(PORT_KEYS)
        out (PORT_SYNC_OFF),a
        rla
        jr c,burst_high
        djnz burst_poll
        ld a,d
        cp POLLS_ZERO
        jr c,read_bit
        add a,256 - POLLS_ONE
        rl c
        jr nc,read_bit
        ret

; Starts or stops the display if bits 6 and 7 of CDFLAG differ. Clobbers: AF, HL.
        continue_at ROM_SET_MODE
set_mode:
        ld hl,CDFLAG
        ld a,(hl)
        and 0C0h
        ret pe
        out (PORT_NMI_OFF),a
        res 7,(hl)
        ret m
        set 7,(hl)
        push af
        push bc
        push de
        push hl
        jp display_sync

; See hardware.asm. Clobbers: AF, BC, DE, HL.
        continue_at ROM_DRAW_ROWS
draw_rows:
        ld r,a
        ld a,-35                ; bit 6 of R falls after EI, JP, 32 cells and two turns of HALT
        ei
        jp (hl)

; Reads the keyboard, always in 685 T. Clobbers: AF, BC, DE.
; Out: a zero bit in L for each half-row with a key held, and in bits 1-5 of H for each column.
; SHIFT counts only in bit 0 of H.
        continue_at ROM_SCAN_KEYS
scan_keys:
        ld bc,256 * 0FEh + PORT_KEYS
        ld h,0
        ld e,1Eh                ; the first half-row, without SHIFT
scan_half_row:
        in a,(c)
        cpl
        and e
        ld e,1Fh
        ld d,a
        or h
        ld h,a
        ld a,d
        cp 1                    ; carry if none is held
        rr l
        rlc b
        jr c,scan_half_row
        in a,(c)
        rra
        ld a,h
        cpl
        rla
        ld h,a
        ret

; The emulator knows these three addresses, and tells the user why a program has stopped.
        continue_at LAST_LOOPS
lost_iy:
        jr lost_iy
needs_basic:
        jr needs_basic
idle:
        jr idle

; Runs as much BASIC as starts machine code: from NXTLIN, any REM lines and then a line with USR and
; a number, as in USR 16514 or USR VAL "16514". If the program ends there, the picture stays up.
        continue_at ROM_AFTER_LOAD
        ld hl,(NXTLIN)
        call find_statement
        jr nc,needs_basic       ; it does not start by itself
        push hl
find_usr:
        call next_in_line
        cp TOKEN_USR
        jr nz,find_usr
        call read_number
        ld b,h                  ; USR leaves the address in BC
        ld c,l
        call call_hl
        pop hl
        call find_statement
        jr nc,idle
        inc de
        ld a,(de)
        cp TOKEN_STOP
        jr z,idle
        jr needs_basic

call_hl:
        jp (hl)

; Finds the next line that is not a REM. In: HL = a line.
; Out: carry if there is one, with DE just before its first code and HL at the line after it.
; Clobbers: A.
find_statement:
        ld a,(hl)
        cp 40h                  ; too high for a line number: the BASIC program has ended
        ret nc
        inc hl
        inc hl
        ld e,(hl)
        inc hl
        ld d,(hl)
        push hl
        inc hl
        ld a,(hl)
        add hl,de
        pop de
        cp TOKEN_REM
        jr z,find_statement
        scf
        ret

; Steps DE along a BASIC line, and gives up at its end. Out: A = the code there.
next_in_line:
        inc de
        ld a,(de)
        cp NEWLINE
        ret nz
        jr needs_basic

; Reads the line's next number. BASIC goes by the value that follows the digits, if there is one,
; and 1K programs save bytes by giving a single digit.
; In: DE = the place in the line. Out: HL. Clobbers: AF, BC, DE.
read_number:
        call next_in_line
        cp CODE_NUMBER
        jr z,read_value
        sub CODE_ZERO
        cp 10
        jr nc,read_number
        ld hl,0
add_digit:
        add hl,hl
        ld b,h
        ld c,l
        add hl,hl
        add hl,hl
        add hl,bc
        ld b,0
        ld c,a
        add hl,bc
        inc de
        ld a,(de)
        sub CODE_ZERO
        cp 10
        jr c,add_digit
        cp CODE_NUMBER - CODE_ZERO
        ret nz
read_value:
        ex de,hl
        inc hl
        ld a,(hl)
        inc hl
        ld d,(hl)
        inc hl
        ld l,(hl)
        ld h,d
        set 7,h                 ; the sign is stored in place of the leading 1
scale_value:
        cp WORD_EXPONENT
        ret nc
        srl h
        rr l
        inc a
        jr scale_value

        continue_at ROM_FONT
        include "font.asm"
