; A program for the tests. It shows every character, then counts in a loop of known length,
; and notes the controls once a frame. The tests find its parts at the fixed offsets below.

        include "hardware.asm"

        org 4082h

        jr start
controls:                       ; +2
        db 0
start_key:                      ; +3: 1 while 0 is held
        db 0
spins:                          ; +4: turns of the 29 T loop in the last frame
        dw 0
ticks:                          ; +6: frames seen
        db 0
tick:                           ; +7: called once a frame
        ld hl,ticks
        inc (hl)
        ret

start:
        call install_display
        ld iy,0                 ; fatal under the Sinclair ROM's driver
        ld hl,(D_FILE)
        ld c,0
        ld d,SCREEN_ROWS
fill_row:
        inc hl
        ld b,SCREEN_COLUMNS
fill_cell:
        ld a,c                  ; cell n shows n mod 128, with bit 6 moved to bit 7
        and 7Fh
        add a,40h
        and 0BFh
        ld (hl),a
        inc hl
        inc c
        djnz fill_cell
        dec d
        jr nz,fill_row

main:
        call read_controls
        ld (controls),a
        xor a
        bit CONTROL_START_BIT,d
        jr z,note_start_key
        inc a
note_start_key:
        ld (start_key),a
        call tick
        ld de,0
        ld hl,FRAMES
        ld a,(hl)
spin:
        inc de
        nop
        cp (hl)
        jr z,spin
        ld (spins),de
        jr main

        include "runtime.asm"
