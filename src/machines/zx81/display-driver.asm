; SPDX-License-Identifier: MIT-0
; Makes the television frame in SLOW mode: 310 lines at 50 Hz, 262 at 60 Hz.
;
; The program runs in the two margins while the NMI handler counts their lines in A'. When a
; margin is over the handler stacks AF BC DE HL, points HL at the display file's echo above
; 8000h and jumps to IX, which alternates between display_sync and display_picture. Both restore
; all the program's registers. T is one CPU clock; a line is 207 T.

; Ends the bottom margin with five lines of vertical sync, and counts the frame.
display_sync:
        in a,(PORT_KEYS)        ; with NMI off, this starts the sync
        rla
        rla
        sbc a,a
        and MARGIN_50HZ - MARGIN_60HZ
        add a,MARGIN_60HZ
        ld (MARGIN),a
        ld hl,(FRAMES)
        dec hl
        ld (FRAMES),hl
        if defined IN_FIRMWARE
        call scan_keys
        ld (LAST_K),hl
        ld b,14                 ; shorter, as scan_keys and display_margin's use of IY take time
        else
        ld b,71                 ; ends the sync mid-line, well clear of a horizontal pulse
        endif
display_hold_sync:
        djnz display_hold_sync
        ld b,2                  ; the top margin must be MARGIN lines, to suit the line counter
        call display_margin

; Ends the top margin with the picture. The first interrupt must come 103 T after this point, as
; it does under the ROM's driver, or the picture's lines are out of step with the margin's:
; 79 T to reach the display file, then 24 T on its first NEWLINE until bit 6 of R falls.
display_picture:
        ld de,display_sync
        push de
display_rows:
        ld bc,256 * (SCREEN_ROWS + 1) + 1
        ld a,0F8h
        call ROM_DRAW_ROWS      ; leaves B = 0: two lines more than the ROM gives a program
        if defined PLAYING_ROWS
        ld a,(display_rows + 2) ; the margin takes the lines of any rows that are not shown
        sub SCREEN_ROWS + 1
        add a,a
        add a,a
        add a,a
        ld b,a
        endif

; Starts a margin of MARGIN + 2 - B lines, and resumes the program.
; In: B; on the stack, the routine that will end the margin.
display_margin:
        pop ix
        if defined IN_FIRMWARE
; Sinclair's driver reads these two through IY, so a program that changes IY must fail here too.
        ld a,(iy + MARGIN - SYSTEM_VARIABLES)
        bit 7,(iy + CDFLAG - SYSTEM_VARIABLES)
        jp z,lost_iy            ; the ROM takes this for FAST mode, and never resumes the program
        else
        ld a,(MARGIN)
        endif
        cpl
        add a,b                 ; 1 - lines: the handler spends the last line synchronising
        ex af,af'
        out (PORT_NMI_ON),a     ; also ends the sync
        pop hl
        pop de
        pop bc
        pop af
        ret
