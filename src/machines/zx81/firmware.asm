; Tilespool's ZX81 firmware. It has no BASIC: it loads the first program on the tape, starts the
; display, and calls the machine code that the program's first BASIC line would have called.
; The fixed addresses and the interrupt timings are those that programs expect of any ZX81 ROM.

        include "hardware.asm"

ROM_SET_MODE    equ 0207h
ROM_AFTER_LOAD  equ 0676h
ROM_FONT        equ 1E00h

LARGE_RAM_END   equ 0C000h
TOKEN_USR       equ 0D4h
CODE_ZERO       equ 1Ch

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
        ld iy,4000h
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

; A bit is a burst of pulses, told by its length. These count polls of 50 T; the last two include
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

; Calls the first number after USR in the line at NXTLIN, so both USR 16514 and USR VAL "16514"
; work. With no such line, or once the code returns, the picture just stays up.
        continue_at ROM_AFTER_LOAD
        ld de,(NXTLIN)
        ld a,(de)
        cp 40h                  ; too high for a line number: the BASIC program has ended
        jr nc,idle
        inc de
        inc de
        inc de
find_usr:
        call next_in_line
        cp TOKEN_USR - CODE_ZERO
        jr nz,find_usr
find_number:
        call next_in_line
        cp 10
        jr nc,find_number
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
        ld b,h                  ; USR leaves the address in BC
        ld c,l
        call call_hl
idle:
        jr idle

call_hl:
        jp (hl)

; Steps DE along a BASIC line, and gives up at its end.
; Out: A = the code there less CODE_ZERO, which is its value if it is a digit.
next_in_line:
        inc de
        ld a,(de)
        cp NEWLINE
        jr z,idle
        sub CODE_ZERO
        ret

        continue_at ROM_FONT
        include "font.asm"
