; SPDX-License-Identifier: MIT-0
; Adds the ZXpand's joystick to read_controls. Its hook goes in only where a ZXpand answers.

        begin_part joystick

; Out: E = the stick's controls, with its button as the first action. Clobbers: AF.
read_stick:
        push bc
        ld bc,PORT_ZXPAND
        ld a,0A0h
        ask_zxpand
        pop bc
        ld e,0
        irp control, CONTROL_UP_BIT, CONTROL_DOWN_BIT, CONTROL_LEFT_BIT, CONTROL_RIGHT_BIT, CONTROL_ACTION_LEFT_BIT
        rla
        jr c,$ + 4
        set control,e
        endm
        if defined STICK_DOES_BOTH
        ret c
        set CONTROL_ACTION_RIGHT_BIT,e
        endif
        ret

        if defined FIRE_KEYS
        begin_hooks joystick
        hook_call read_controls, read_stick
        else

stick_facing:           db 0

; Ends read_controls. The one button starts the game, and acts on the side that the stick last took.
; In: A, D and E as the keys have left them. Out: as read_controls.
add_stick:
        and ALTERNATIVE_KEYS
        or e
        push af
        call read_stick
        ld hl,stick_facing
        ld a,e
        and 3
        jr z,facing_kept
        ld (hl),a
facing_kept:
        ld a,e
        bit CONTROL_ACTION_LEFT_BIT,a
        jr z,stick_read
        set CONTROL_START_BIT,d
        ld a,(hl)
        rept CONTROL_ACTION_LEFT_BIT
        add a,a
        endm
stick_read:
        pop hl
        or h
        ret

        begin_hooks joystick
        hook_jump keys_are_read, add_stick
        endif
        end_part joystick
