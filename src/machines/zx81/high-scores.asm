; SPDX-License-Identifier: MIT-0
; The optional part that keeps the high-score table. It hooks itself into the title and the end of
; a game. games/engines/zx81/high-scores.c appends two packed screens: the empty table, and the
; request for initials.

INITIALS_COLUMN         equ ZX81_RANK_COLUMN + 4
RANK_SCORE_COLUMN       equ ZX81_RANK_COLUMN + 10
FIRST_RANK_OFFSET       equ 1 + ZX81_RANK_ROW * SCREEN_STRIDE

SCORE_SIZE              equ 3
RANK_SIZE               equ SCORE_SIZE + HIGH_SCORE_INITIALS

; White on black: a full stop, then the digits and the letters.
FIRST_INITIAL           equ 9Bh
LETTER_A                equ FIRST_INITIAL + INITIAL_FIRST_LETTER
LAST_INITIAL            equ FIRST_INITIAL + INITIAL_KINDS - 1
UNDERLINE               equ 83h

; In 256 frames, less one.
TITLE_PATIENCE          equ 2
TABLE_PATIENCE          equ 1
INITIALS_PATIENCE       equ 5

DEAF_TABLE_FRAMES       equ 40          ; for a player who is still firing
FIRST_REPEAT_FRAME      equ 18
INITIAL_REPEAT_FRAMES   equ 4
UP_AND_DOWN             equ (1 << CONTROL_UP_BIT) | (1 << CONTROL_DOWN_BIT)

        begin_part high_scores

ranks:
        rept HIGH_SCORE_RANKS + 1       ; the last is where the lowest drops out to
        db 0, 0, 0, FIRST_INITIAL, FIRST_INITIAL, FIRST_INITIAL
        endm
last_initials:          db LETTER_A, LETTER_A, LETTER_A
title_patience:         db 0FFh         ; endless, until there is a score to show
idle_since:             dw 0

; Runs in place of the title's read_controls. The pause key shows the table, and so does waiting.
; Out and clobbers: as read_controls, and HL.
watch_title:
        call read_controls
        bit CONTROL_PAUSE_BIT,a
        jr nz,visit_table
        or a
        call nz,stop_idling
        ld a,(title_patience)
        call lose_patience
        jp nc,read_controls
visit_table:
        ld sp,STACK_TOP
        call draw_table
        call leave_table_up
        ld hl,(title_screen)
        jp draw_title

; Jumped to when a game is over.
record_score:
        ld hl,ranks
        ld iy,FIRST_RANK_OFFSET + INITIALS_COLUMN
        ld c,HIGH_SCORE_RANKS * RANK_SIZE
find_rank:
        ld de,score
        ld b,SCORE_SIZE
        push hl
compare_scores:
        ld a,(de)
        cp (hl)
        jr nz,scores_compared
        inc de
        inc hl
        djnz compare_scores
        scf
scores_compared:
        pop hl
        jr nc,take_rank
        ld de,2 * SCREEN_STRIDE
        add iy,de
        ld e,RANK_SIZE
        add hl,de
        ld a,c
        sub e
        ld c,a
        jr nz,find_rank
        call draw_table
        call wait_deafly
        jr score_recorded

; In: C = the bytes from this rank to the end, IY = the offset of its initials in a display file.
take_rank:
        ld b,0
        ld hl,last_initials - 1 - RANK_SIZE
        ld de,last_initials - 1
        lddr
        inc hl
        ex de,hl
        ld hl,score
        ld c,SCORE_SIZE
        ldir
        push de
        ld hl,last_initials
        call copy_initials
        ld a,TITLE_PATIENCE
        ld (title_patience),a
        call draw_empty_table
        inc de
        ex de,hl
        call draw_screen
        call draw_ranks
        ld de,(D_FILE)
        add iy,de
        push iy
        call enter_initials
        pop hl
        pop de
        push hl
        call copy_initials
        pop hl
        ld de,last_initials
        call copy_initials
        call draw_table
        call await_no_choice
score_recorded:
        call leave_table_up
        jp title

; In: HL = initials, DE = where to put them. Clobbers: F, BC, DE, HL.
copy_initials:
        ld bc,HIGH_SCORE_INITIALS
        ldir
        ret

; Lets the player change the initials on the screen. Up and down change one, and the action key
; goes on. In: IY = the first. Clobbers: AF, BC, DE, HL, IY.
enter_initials:
        ld (iy + SCREEN_STRIDE),UNDERLINE
        call wait_deafly
        ld c,b                          ; which initial; B counts the frames that a key is held
underline_initial:
        ld (iy + SCREEN_STRIDE),UNDERLINE
        call stop_idling
await_initial_key:
        ld a,INITIALS_PATIENCE
        call lose_patience
        ret c
        inc b
        call read_choice
        jr nz,initial_key_held
        ld b,a
initial_key_held:
        ld e,a
        ld a,b
        dec a
        jr z,obey_initial_key
        cp FIRST_REPEAT_FRAME
        jr nz,await_initial_key
        ld b,FIRST_REPEAT_FRAME + 1 - INITIAL_REPEAT_FRAMES
        ld a,e
        and UP_AND_DOWN
        ld e,a
obey_initial_key:
        ld (iy + SCREEN_STRIDE),INVERSE_SPACE
        ld a,e
        and GAME_CONTROLS & 0F0h
        ld a,c
        jr z,initial_is_not_chosen
        cp HIGH_SCORE_INITIALS - 1
        ret z
next_initial:
        cp HIGH_SCORE_INITIALS - 1
        jr z,underline_initial
        inc c
        inc iy
        jr underline_initial
initial_is_not_chosen:
        bit CONTROL_RIGHT_BIT,e
        jr nz,next_initial
        bit CONTROL_LEFT_BIT,e
        jr z,change_initial
        or a
        jr z,underline_initial
        dec c
        dec iy
        jr underline_initial
change_initial:
        ld a,(iy + 0)
        bit CONTROL_UP_BIT,e
        jr z,initial_raised
        inc a
        cp LAST_INITIAL + 1
        jr c,initial_raised
        ld a,FIRST_INITIAL
initial_raised:
        bit CONTROL_DOWN_BIT,e
        jr z,initial_lowered
        dec a
        cp FIRST_INITIAL
        jr nc,initial_lowered
        ld a,LAST_INITIAL
initial_lowered:
        ld (iy + 0),a
        jr underline_initial

; Starts a game on the start key. Returns after any other key, or a while. Clobbers: AF, BC, DE, HL.
leave_table_up:
        call stop_idling
        ld c,0FFh                       ; the controls that were held before
watch_table:
        read_start_key
        jr z,game_is_not_started
        pop hl
        jp title_passed
game_is_not_started:
        call read_choice
        ld b,a
        or c
        xor c
        ld c,b
        and 0FFh - FIRE_CONTROL
        jr nz,await_no_choice
        ld a,TABLE_PATIENCE
        call lose_patience
        jr nc,watch_table

; Out: B = 0. Clobbers: AF, DE, HL.
await_no_choice:
        ld b,1
        jr wait_for_frames
wait_deafly:
        ld b,DEAF_TABLE_FRAMES
wait_for_frames:
        call read_choice
        djnz wait_for_frames
        jr nz,await_no_choice

; Clobbers: HL.
stop_idling:
        ld hl,(FRAMES)
        ld (idle_since),hl
        ret

; In: A = one of the patiences. Out: carry if it has run out. Clobbers: DE, HL.
lose_patience:
        ld hl,(idle_since)
        ld de,(FRAMES)
        or a
        sbc hl,de
        cp h
        ret

; Waits for a frame. Out: A = the controls, with the start key as the first action; Z set if there
; are none. Clobbers: DE, HL.
read_choice:
        call wait_frame
        call read_controls
        if ! defined FIRE_KEYS
        bit CONTROL_START_BIT,d
        jr z,choice_read
        or FIRE_CONTROL
choice_read:
        endif
        or a
        ret

; Out: DE = the last byte of its packed screen. Clobbers: AF, BC, HL.
draw_empty_table:
        ld hl,high_scores_hooks
        jp draw_screen

; Both show what they have drawn, and clobber: AF, BC, DE, HL.
draw_table:
        call draw_empty_table
draw_ranks:
        ld hl,ranks
        ld de,FIRST_RANK_OFFSET + RANK_SCORE_COLUMN
        ld b,HIGH_SCORE_RANKS
draw_rank:
        push bc
        push de
        ld b,SCORE_SIZE
        call draw_bcd                   ; which leaves DE after the digits
        ex de,hl
        ld bc,INITIALS_COLUMN - RANK_SCORE_COLUMN - 2 * SCORE_SIZE
        add hl,bc
        ex de,hl
        call copy_initials
        ex (sp),hl
        ld c,2 * SCREEN_STRIDE
        add hl,bc
        ex de,hl
        pop hl
        pop bc
        djnz draw_rank
        show_drawing
        ret

        begin_hooks high_scores
        hook_call poll_for_start, watch_title
        if defined poll_for_choice
        hook_call poll_for_choice, watch_title
        endif
        hook_jump game_is_over, record_score
        end_part high_scores
