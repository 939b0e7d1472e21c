; SPDX-License-Identifier: MIT-0
; Lets the player choose the keys, from the title. It lies beyond the game like setup.asm, so it
; takes its hooks out again when the first game starts.

NO_CONTROL              equ 0FFh

        begin_part keys

; The linker fills these in. Each prompt is a control's bit number and a packed screen.
keys_hint:              dw 0            ; a packed screen
key_prompts:            dw 0            ; a blank packed screen, the prompts, then NO_CONTROL
unhooking_blocks:       dw 0

is_hint_shown:          db 0
taken_keys:             ds 8            ; a bit for each key, by half-row

; The title's loop calls this before it reads the controls. Clobbers: AF, DE, HL.
watch_for_k:
        ld hl,is_hint_shown
        bit 0,(hl)
        jr nz,read_k
        inc (hl)
        push bc
        ld hl,(keys_hint)
        call draw_screen
        show_drawing
        pop bc
read_k:
        call test_k
        ret nz

        ld sp,STACK_TOP
        ld hl,is_hint_shown
        ld b,1 + 8
forget_keys:
        ld (hl),0
        inc hl
        djnz forget_keys
        if defined FIRE_KEYS
        ld hl,read_keys
        ld (next_key_test),hl
        ld bc,256 * 0EFh + 01h          ; 0 always fires, because the title says that it starts
        ld a,CONTROL_ACTION_LEFT_BIT
        call give_key
        endif
        ld hl,(key_prompts)
        call draw_screen
        push de
        show_drawing
await_k_release:
        call wait_frame
        call test_k
        jr z,await_k_release
        ld b,8                          ; frames, for the key to stop bouncing
let_k_settle:
        call wait_frame
        djnz let_k_settle
        pop hl
ask_for_key:
        inc hl
        ld a,(hl)
        cp NO_CONTROL
        jr z,await_all_released
        push af
        inc hl
        call draw_screen
        push de
        show_drawing
        call take_key
        pop hl
        pop af
        push hl
        call give_key
        if defined FIRE_KEYS
        ld hl,taken_keys + 4            ; fire is asked for first, and nothing else may have 0
        set 0,(hl)
        endif
        pop hl
        jr ask_for_key
await_all_released:
        call wait_frame
        xor a
        in a,(PORT_KEYS)
        cpl
        and 1Fh
        jr nz,await_all_released
        jp title

; Out: Z set if K is held. Clobbers: A.
test_k:
        ld a,0BFh
        in a,(PORT_KEYS)
        and 04h
        ret

; Waits for a key that has not been taken. Out: B = its half-row, C = its bit. Clobbers: AF, HL.
take_key:
        call wait_frame
        ld hl,taken_keys
        ld bc,256 * 0FEh + PORT_KEYS
scan_for_key:
        in a,(c)
        or (hl)
        cpl
        and 1Fh
        jr nz,key_found
        inc hl
        rlc b
        jr c,scan_for_key
        jr take_key
key_found:
        ld c,a
        neg
        and c                           ; the lowest, if there are several
        ld c,a
        or (hl)
        ld (hl),a
        ret

; Makes read_controls use a key, and take no longer than it did.
; In: A = a control's bit number, B and C as from take_key. Clobbers: AF, BC, DE, HL.
        if defined FIRE_KEYS
give_key:
        add a,a
        add a,a
        add a,a
        add a,0C3h                      ; SET n,E
        ld hl,key_test_end - 1
        ld (hl),a
        ld l,c
        ld h,20h                        ; JR NZ
        ld (key_test_bit + 1),hl
        ld a,b
        ld hl,key_test + 1
        ld (hl),a
        dec hl
        ld de,(next_key_test)
        ld bc,key_test_end - key_test
        ldir
        ld (next_key_test),de
        ldi
        ldi
        ret

next_key_test:          dw 0
key_test:
        read_half_row 0
key_test_bit:
        and 0
        jr nz,key_test_end
        set 0,e
key_test_end:
        ld a,e
        ret
        require read_keys + 9 * (key_test_end - key_test) + 2 <= read_keys_end, nine_keys_must_fit
        else
give_key:
        ld hl,control_keys_end
        ld de,-2
        inc a
find_key_entry:
        add hl,de
        dec a
        jr nz,find_key_entry
        ld (hl),b
        inc hl
        ld (hl),c
        ld hl,control_keys
        ld b,6
drop_alternative_key:
        inc hl
        inc hl
        ld (hl),0FFh                    ; no half-row
        djnz drop_alternative_key
        ret
        endif

        if defined draw_empty_table
; Clobbers: AF.
forget_hint:
        xor a
        ld (is_hint_shown),a
        ret
        endif

; Clobbers: AF, BC, DE, HL.
unhook_keys:
        ld hl,(unhooking_blocks)
        jp unpack_blocks

        begin_hooks keys
        hook_before poll_for_start, watch_for_k
        if defined poll_for_choice
        hook_before poll_for_choice, watch_for_k
        endif
        if defined draw_empty_table
        hook_before leave_table_up, forget_hint
        endif
        hook_before start_game, unhook_keys
        end_part keys
