; One small program for each report of strict mode. The test finds a program's entry by its name,
; and points the first jump at it.

        include "hardware.asm"

SPARE           equ 7000h       ; beyond the file, and so never written

; An entry: the name, then the address that the report must give, then the code.
mistake macro name, address
        db "[", name, "]"
        dw address
        endm

        org CODE_ADDRESS

        jp 0

        mistake "none", 0
        ld hl,SPARE
        ld (hl),a
        ld a,(hl)
        push ix
        pop hl
        jr $

        mistake "fast-mode", 0
        call settle
        ld hl,CDFLAG
        res 6,(hl)
        call 0207h
        ld bc,10000
        call delay
        ld hl,CDFLAG
        set 6,(hl)
        call 0207h
        jr $

        mistake "unwritten-read", SPARE + 1
        ld (SPARE),a
        ld hl,(SPARE)
        jr $

        mistake "unwritten-shown", SPARE
        ld hl,SPARE
        ld (D_FILE),hl
        jr $

        mistake "stack-in-data", SPARE - 1
        ld (SPARE - 1),a
        ld sp,SPARE
        call settle
        ld a,(SPARE - 1)
        jr $

        mistake "bad-code", page + 1
        ld a,40h
        ld (page + 1),a
        jr show_page

        mistake "missing-halt", page + SCREEN_STRIDE
        xor a
        ld (page + SCREEN_STRIDE),a
show_page:
        ld hl,page
        ld (D_FILE),hl
        jr $

        mistake "ix", damage_ix
damage_ix:
        inc ix
        dec ix
        jr $

        mistake "iy", damage_iy
damage_iy:
        ld iy,SPARE
        jr $

        mistake "af", damage_af
damage_af:
        ex af,af'
        ex af,af'
        jr $

        mistake "i", damage_i
        xor a
damage_i:
        ld i,a
        jr $

        mistake "interrupts", damage_interrupts
damage_interrupts:
        im 2
        im 1
        jr $

        mistake "lost-sync", shorten_margin
        call settle
        ld hl,MARGIN
shorten_margin:
        ld (hl),10              ; the driver puts it right each frame, but too late
        jr shorten_margin

; Waits until the television has found the picture. Clobbers: AF, BC.
settle:
        ld bc,3000

; Takes 26 T for each of BC. Clobbers: AF, BC.
delay:
        dec bc
        ld a,b
        or c
        jr nz,delay
        ret

page:
        db NEWLINE
        rept SCREEN_ROWS
        ds SCREEN_COLUMNS, 0
        db NEWLINE
        endm
