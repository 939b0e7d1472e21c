; SPDX-License-Identifier: MIT-0
; What every ZX81 game needs: a display driver, a wait for the next frame, and the controls.
; Include it, after hardware.asm, anywhere after the game's entry point.
;
; IX, AF', I and R belong to the display, which also needs 16 bytes of the game's stack.
; Never use EI, OUT or HALT. BC', DE' and HL' are the game's, and so is IY after install_display.

        include "display-driver.asm"

; install_display takes the display over from the ROM, whose driver needs IY and spends time on
; BASIC's keyboard. wait_frame returns at the start of the next frame's top margin, with MARGIN
; telling the machine's rate. They are one routine because that is the moment to set IX.
; Clobbers: AF, HL.
install_display:
wait_frame:
        ld hl,FRAMES
        ld a,(hl)
wait_frame_loop:
        cp (hl)
        jr z,wait_frame_loop
        ld ix,display_picture

; The linker sends calls to parts that it has left out here.
        public left_out
left_out:
        ret

; The bits of read_controls' A, as in the low byte of Controls in machine.h.
CONTROL_LEFT_BIT         equ 0
CONTROL_RIGHT_BIT        equ 1
CONTROL_UP_BIT           equ 2
CONTROL_DOWN_BIT         equ 3
CONTROL_ACTION_LEFT_BIT  equ 4
CONTROL_ACTION_RIGHT_BIT equ 5
CONTROL_PAUSE_BIT        equ 6
CONTROL_GIVE_UP_BIT      equ 7

; A game that defines FIRE_KEYS has one action, on Z, 0 or Space, and a read_controls that is
; longer but takes only 400 T. ITEM_KEYS adds a second action.
        if defined FIRE_KEYS

read_half_row macro half_row
        ld a,half_row
        in a,(PORT_KEYS)
        endm

map_key macro key_bit, control_bit
        local key_is_up
        bit key_bit,a
        jr nz,key_is_up
        set control_bit,e
key_is_up:
        endm

; Out: A = the controls held. Clobbers: F, DE.
read_controls:
        ld de,0
read_keys:                              ; add-ons/keys.asm may rewrite the rest
        read_half_row 0F7h
        map_key 4, CONTROL_LEFT_BIT             ; 5
        read_half_row 0EFh
        map_key 4, CONTROL_DOWN_BIT             ; 6
        map_key 3, CONTROL_UP_BIT               ; 7
        map_key 2, CONTROL_RIGHT_BIT            ; 8
        read_half_row 0EFh & 07Fh
        map_key 0, CONTROL_ACTION_LEFT_BIT      ; 0 or Space
        read_half_row 0FEh
        map_key 1, CONTROL_ACTION_LEFT_BIT      ; Z
        if defined ITEM_KEYS
        map_key 2, CONTROL_ACTION_RIGHT_BIT     ; X
        and 8                                   ; C is both
        jr nz,item_keys_read
        set CONTROL_ACTION_LEFT_BIT,e
        set CONTROL_ACTION_RIGHT_BIT,e
item_keys_read:
        endif
        read_half_row 0DFh
        map_key 1, CONTROL_LEFT_BIT             ; O
        map_key 0, CONTROL_RIGHT_BIT            ; P
        read_half_row 0FDh
        map_key 0, CONTROL_DOWN_BIT             ; A
        read_half_row 0FBh
        map_key 0, CONTROL_UP_BIT               ; Q
        map_key 3, CONTROL_GIVE_UP_BIT          ; R
        read_half_row 0BFh
        map_key 4, CONTROL_PAUSE_BIT            ; H
        ld a,e
        ret
read_keys_end:

        else

; The bit of read_controls' D for the 0 key.
CONTROL_START_BIT        equ 6
ALTERNATIVE_KEYS         equ 3Fh         ; its bits for O, P, Q, A, N and M

; Reads the keyboard, in about 1,100 T.
; Out: A = the controls held, and Z set if there are none; CONTROL_START_BIT of D set if 0 is held.
; Clobbers: DE, HL.
read_controls:
        ld hl,control_keys
        ld de,2                 ; this bit falls out of D after the fifteenth key
read_controls_key:
        ld a,(hl)
        inc hl
        in a,(PORT_KEYS)
        and (hl)
        cp (hl)                 ; carry if the key is down
        inc hl
        rl e
        rl d
        jr nc,read_controls_key
        ld a,d
keys_are_read:
        and ALTERNATIVE_KEYS
        or e
        ret

; Each key's half-row and bit, from bit 6 of D down to bit 0 of E.
control_keys:
        db 0EFh, 01h            ; 0
        db 07Fh, 04h            ; M
        db 07Fh, 08h            ; N
        db 0FDh, 01h            ; A
        db 0FBh, 01h            ; Q
        db 0DFh, 01h            ; P
        db 0DFh, 02h            ; O
        db 0FBh, 08h            ; R
        db 0BFh, 10h            ; H
        db 0FEh, 04h            ; X
        db 0FEh, 02h            ; Z
        db 0EFh, 10h            ; 6
        db 0EFh, 08h            ; 7
        db 0EFh, 04h            ; 8
        db 0F7h, 10h            ; 5
control_keys_end:

        endif
