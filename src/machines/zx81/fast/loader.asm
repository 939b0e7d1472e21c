; SPDX-License-Identifier: MIT-0
; The first part of a fast tape: a whole .p file, which the ROM loads and which then loads the
; game. docs/formats.md describes the signal. fast-block.c fills in the places marked "patched".
;
; A game may fill the RAM, and code cannot run above 8000h, so the loader moves down over the
; system variables. The game's first bytes, which belong there, come last on the tape, and the
; loader's final instruction copies them over the loader itself.

        include "hardware.asm"

MODE            equ 4006h       ; with PPC, the three system variables just below a program file
VARS            equ 4010h
SET_MODE        equ 0207h       ; LOAD ends by jumping here,
AFTER_LOAD      equ 0676h       ; with this on the stack

; The time from one pulse to the next gives two bits. These are samples at 44,100 Hz.
        public PULSE_SAMPLES, PERIOD_00, PERIOD_01, PERIOD_11, PERIOD_10, SYNC_BYTE
PULSE_SAMPLES   equ 4
PERIOD_00       equ 10
PERIOD_01       equ 15
PERIOD_11       equ 20
PERIOD_10       equ 27
SYNC_BYTE       equ 11111100b   ; ends a pilot of ones

        public CRC_START, CRC_TAPS
CRC_START       equ 0FFFFh
CRC_TAPS        equ 2Dh         ; x^16 + x^5 + x^3 + x^2 + 1, which is primitive

; A loud, noisy pulse chatters as it decays, so the loader is deaf for most of the shortest period.
SETTLE_TURNS    equ 20          ; of a DJNZ
UNPOLLED_T      equ 303 + 13 * SETTLE_TURNS     ; of each period
POLL_T          equ 35
PILOT_TRIES     equ 2048        ; nearly 6 s of silence

; Defines the count below which a period is nearer to `long` played 5% fast than to `short` played
; 5% slow. The sum is in fortieths of a sample, each of which is 35/19 T.
define_limit macro name, short, long
name    equ 256 - ((21 * short + 19 * long) * 35 / 19 - UNPOLLED_T) / POLL_T
        endm

        define_limit LIMIT_01, PERIOD_00, PERIOD_01
        define_limit LIMIT_11, PERIOD_01, PERIOD_11
        define_limit LIMIT_10, PERIOD_11, PERIOD_10

; In FAST mode the ROM needs only E_LINE and NXTLIN to start a line, and zeros load soonest.
        org VERSN
        ds VARS - $
        public signature, signature_end
signature:                      ; by which Tilespool knows a fast tape
        db 2Bh, 26h, 38h, 39h   ; FAST
signature_end:
        dw file_end             ; E_LINE
        ds NXTLIN - $
        dw basic_line
        ds PRBUFF - $

; From here to resident_end runs at MODE.
resident:
MOVED           equ MODE - resident

; The copy's last three bytes fall on these. The first two change nothing, and leave PPC negative,
; as a typed LOAD does. The third restores MODE just as the copy ends.
hand_over:
        lddr
        ret                     ; to SET_MODE

; Waits for the next pulse, and shifts the two bits of its period into C and the CRC.
; In: B = turns to wait first, HL = the CRC. Out: B = 0 if no pulse came within 2.8 ms, carry = the
; last bit to leave C. Clobbers: A.
read_bits:
        djnz read_bits
await_low:
        in a,(PORT_KEYS)
        rla
        jr nc,await_high
        djnz await_low
        ret
await_high:
        in a,(PORT_KEYS)
        rla
        jr c,heard
        djnz await_high
        ret
heard:
        out (PORT_SYNC_OFF),a   ; so that the television shows the pulses
        ld a,b
        cp LIMIT_11             ; carry for the two longest
        call shift_in + MOVED
        ld a,b
        sub LIMIT_10
        cp LIMIT_01 - LIMIT_10  ; carry for the two in the middle

; Shifts the carry into C and the CRC in HL, always in 73 T.
; Out: carry = the bit that left C. Clobbers: A.
shift_in:
        push af
        adc hl,hl
        sbc a,a
        and CRC_TAPS
        xor l
        ld l,a
        pop af
        rl c
        ret

; Loads the block at DE, and starts the game if its CRC is right. Enter at next_byte, with carry
; set and HL = CRC_START.
next_bits:
        ld b,SETTLE_TURNS
load_bits:
        call read_bits + MOVED
        inc b
        dec b
        jr z,failed
        jr nc,next_bits
        ld a,c
        public key, end_low, end_high, crc
key     equ $ + 1
        xor 0                   ; patched
        ld (de),a
        inc de
        ld a,e
end_low equ $ + 1
        sub 0                   ; patched
        ld a,d
end_high equ $ + 1
        sbc a,0                 ; patched
next_byte:
        ld bc,256 * (SETTLE_TURNS - 4) + 1      ; storing took four turns; the 1 leaves C last
        jr c,load_bits
crc     equ $ + 1
        ld bc,0                 ; patched
        sbc hl,bc
        jr nz,failed
        ex de,hl
        dec hl
        ld de,BLOCK - 1
        ld bc,BLOCK - MODE
        jr hand_over

; Shows the message until a key is pressed, and then restarts the machine. The display's system
; variables overwrite only code that is finished with.
failed:
        if $ + MOVED <= CDFLAG
        .error The display would overwrite this routine
        endif
        ld hl,message + MOVED
        ld (D_FILE),hl
        ld hl,BLOCK
        ld b,SCREEN_ROWS
end_row:
        ld (hl),NEWLINE
        inc hl
        djnz end_row
        ld a,80h                ; without this bit, the ROM takes FRAMES for a PAUSE
        ld (FRAMES + 1),a
        rrca                    ; SLOW mode is wanted
        ld (CDFLAG),a
        call SET_MODE
await_key:
        ld a,(LAST_K)
        inc a
        jr z,await_key
        rst 0

message:
        db NEWLINE
        db 31h, 34h, 26h, 29h, 0, 2Bh, 26h, 2Eh, 31h, 2Ah, 29h, 1Bh, 0  ; LOAD FAILED.
        db 35h, 37h, 2Ah, 38h, 38h, 0, 26h, 0, 30h, 2Ah, 3Eh            ; PRESS A KEY
resident_end:

        public resident, BLOCK, STACK_SIZE, least_ramtop
BLOCK           equ resident_end + MOVED        ; where the fast block loads
STACK_SIZE      equ 12          ; below RAMTOP, at the deepest

; BASIC comes here, in FAST mode. The block will overwrite this part.
start:
        ld hl,resident
        ld de,MODE
        ld bc,BLOCK - MODE
        ldir
        ld sp,(ERR_SP)
        pop hl
        ld hl,AFTER_LOAD
        push hl
        ld hl,SET_MODE
        push hl
        ld hl,(RAMTOP)
least_ramtop equ $ + 1
        ld de,0                 ; patched
        or a
        sbc hl,de
        jp c,failed + MOVED
        ld de,PILOT_TRIES
await_sync:
        dec de
        inc d
        dec d
        jp m,failed + MOVED
        ld b,SETTLE_TURNS - 2
        call read_bits + MOVED
        ld a,c
        cp SYNC_BYTE
        jr nz,await_sync
        ld hl,CRC_START
        ld de,BLOCK
        scf
        jp next_byte + MOVED

; 0 RAND USR start. BASIC goes by the floating-point value that follows a number's digits.
basic_line:
        dw 0, file_end - basic_line - 4
        db 0F9h, 0D4h, 1Ch, 7Eh, 8Fh, high (2 * start - 8000h), low (2 * start), 0, 0, NEWLINE
file_end:
