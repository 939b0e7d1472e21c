; A 1K program with a collapsed display file. It loads in FAST mode, when nothing reads D_FILE, so
; that word of the header is free for code or data. The program sets it before it starts the display.
; With --equ PLAIN, D_FILE is right from the start.

D_FILE  equ 400Ch
CDFLAG  equ 403Bh
NEWLINE equ 76h

        org 4009h
        db 0
        dw 0
        if defined PLAIN
        dw display              ; D_FILE
        else
        xor a                   ; two bytes of code in D_FILE's place
        ret
        endif
        dw display + 1, variables, 0, e_line, e_line - 1, 0, e_line, e_line
        db 0
        dw 405Dh                ; MEM
        db 0, 2
        dw 0, 0FFFFh
        db 0, 55
        dw line_2               ; NXTLIN
        ds 4030h - $
        dw 0C8Dh, 0, 0FFFFh, 0
        db 0BCh, 21h, 18h
        db 0                    ; CDFLAG: FAST
        ds 32
        db NEWLINE
        ds 407Dh - $

        db 0, 1                 ; 1 REM
        dw line_2 - $ - 2
        db 0EAh
        ld hl,display
        ld (D_FILE),hl
        ld hl,CDFLAG
        set 6,(hl)
        call 0207h              ; SLOW
idle:   jr idle
        db NEWLINE

line_2: db 0, 2, 11, 0          ; 2 RAND USR VAL "16514"
        db 0F9h, 0D4h, 0C5h, 0Bh, 1Dh, 22h, 21h, 1Dh, 20h, 0Bh, NEWLINE

display:
        db NEWLINE, 1Dh, 30h, 0, 34h, 30h       ; 1K OK
        ds 24, NEWLINE
variables:
        db 80h
e_line:
