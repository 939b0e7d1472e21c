; SPDX-License-Identifier: MIT-0
; Runs an adventure's scripts, as adventure/script.c does. While one runs, HL is the next
; instruction, and C is the low byte of the address where its rule ends.

        variable n_usable, 1
        variable common_script, 2
        variable room_script, 2
        variable password_description, 2
        variable traits, 2

; In: HL = an offset in the world. Out: DE = its address, HL = the next byte. Clobbers: F.
follow_offset:
        ld e,(hl)
        inc hl
        ld d,(hl)
        inc hl
        push hl
        ld hl,(world)
        add hl,de
        ex de,hl
        pop hl
        ret

; Finds the room's script, and loads its bank of tiles. Clobbers: AF, BC, DE, HL.
choose_tiles:
        ld hl,world_start + WORLD_QUEST
        call follow_offset
        ex de,hl
        ld a,(hl)
        ld (n_usable),a
        inc hl
        call follow_offset
        ld (common_script),de
        call follow_offset
        ld (password_description),de
        ld a,(room)
        add a,a
        ld c,a
        ld b,0
        add hl,bc
        add hl,bc
        call follow_offset
        ld (room_script),de
        call follow_offset
        ex de,hl
        ld a,(hl)
        inc hl
        push hl
        ld de,tile_walks
        ld c,DUNGEON_TILES
        ldir
        pop hl
        ld c,a
        add hl,bc
        ld (traits),hl
        add hl,bc
        ld de,cell_art
        ld c,DUNGEON_TILES * FRAME_SIZE
        ldir
        ret

; Runs the rules for a place that is not a cell. In: A = that place. Clobbers: as `happen`.
announce:
        ld l,a
        ld a,BY_ANYTHING

; Runs the rules for an event, unless a page is being read or the room or life is ending.
; In: L = its place, A = its cause. Clobbers: AF, BC, DE, H, and IY if a tile or monster changes.
happen:
        ld h,a
        push hl
        call is_game_on
        ld hl,page
        or (hl)
        pop hl
        push hl
        call z,run_script
        pop hl
        ret

; Out: A = 0 and Z set, unless the room or life is ending. Clobbers: HL.
is_game_on:
        ld a,(leaving)
        xor NO_DIRECTION
        ld hl,outcome
        or (hl)
        ret

; In: L = the place, H = the cause. Clobbers: AF, BC, DE, HL, IY.
run_script:
        ld (place),hl                   ; and cause
        ld hl,(room_script)
run_rules:
        ld de,(place)
next_rule:
        ld a,(hl)
        cp SCRIPT_GOES_ON + 1
        jr c,script_ends
        add a,l
        ld c,a
        inc hl
        ld a,(hl)
        cp e
        jr nz,skip_rule
        inc hl
        ld a,(hl)
        inc hl
        and d
        jr nz,finish_rule
skip_rule:
        ld a,c
        cp l
        ld l,c
        jr nc,next_rule
        inc h
        jr next_rule
script_ends:
        or a
        ret z
        ld a,e
        cp ROOM_CELLS
        ret c
        ld hl,(common_script)
        jr next_rule

; Out: HL and C as they were when the script began to wait. Clobbers: AF, DE.
stop_waiting:
        ld hl,script_at
        call follow_offset
        ld a,(hl)                       ; rule_left
        add a,e
        ld c,a
        ex de,hl
        ret

; Clobbers: AF, BC, DE, HL, IY.
turn_page:
        call stop_waiting
        ld a,(answer)
        or a
        jr z,page_turned
        dec a                           ; ANSWER_YES
        ld a,(hl)
        inc hl
        call z,look_up
page_turned:
        ld de,0
        ld (page),de                    ; and answer
finish_rule:
        ld a,l
        cp c
        jr nz,obey
        ld a,(place)
        cp ROOM_CELLS
        ret c
        jr run_rules
obey:
        push bc
        ld b,(hl)
        ld a,b
        add a,a
        add a,b
        push hl
        ld hl,instructions
        call look_up
        inc hl
        ld e,(hl)
        inc hl
        ld d,(hl)
        pop hl
        push hl
        call look_up
        ex (sp),hl
        call start_instruction
        pop hl
        pop bc
        jr finish_rule

; In: HL = an instruction, DE = its routine. Jumps there, with the next two bytes in E and D and HL
; after them. Clobbers: whatever the routine does.
start_instruction:
        push de
        inc hl
        ld e,(hl)
        inc hl
        ld d,(hl)
        inc hl
        ret

; Clobbers: everything.
warp:
        call stop_waiting
        ld de,room
        ldi
        ldi                             ; entry_cell
        call load_room
        jp admit_hero

; The size of each instruction, and its routine. For a warp or a question, the size stops short of
; the operands that are read after waiting.
instruction macro size, routine
        db size
        dw routine
        endm

instructions:
        instruction 2, do_if_flag
        instruction 2, do_if_flag
        instruction 3, do_if_variable
        instruction 3, do_if_variable
        instruction 5, do_swap
        instruction 5, do_swap
        instruction 2, do_change_flag
        instruction 2, do_change_flag
        instruction 3, do_if_tile
        instruction 3, do_store
        instruction 4, do_give
        instruction 3, do_take
        instruction 2, do_pick_up
        instruction 2, do_say
        instruction 2, do_say
        instruction 1, do_stop
        instruction 1, do_warp
        instruction 4, do_spawn
        instruction 3, do_drop
        instruction 2, do_giant
        instruction 5, do_launch
        instruction 4, do_edge
        require $ - instructions = 3 * N_OPS, an_instruction_is_missing

; In: E = a flag, B = the instruction. Out: Z set if the flag is as that wants it; HL = its byte,
; C = its bit. Clobbers: A.
test_flag:
        ld a,e
        and 7
        call bit_of
        ld c,a
        ld a,e
        rrca
        rrca
        rrca
        and FLAG_BYTES - 1
        ld hl,flags
        call look_up
        and c
        cp 1

; In: carry if a test is false, B = the instruction. Out: Z set if that is what it wants.
; Clobbers: A.
judge_test:
        sbc a,a
        xor b
        and 1
        ret

; In: E = a variable. Out: A and (HL) = that variable. Clobbers: F.
find_variable:
        ld a,e
        ld hl,room
        jp look_up

; In: E = a cell, D = a tile. Out: Z set if the cell has it; HL = the cell. Clobbers: A.
has_tile:
        ld l,e
        ld h,high cells
        ld a,(hl)
        and CELL_TILE
        cp d
        ret

; The routines of the instructions. Each may clobber AF, BC, DE and HL.
; In: B = the instruction, E and D = its first operands, HL = the address of its third.

do_if_flag:
        call test_flag
        jr condition_judged
do_if_variable:
        call find_variable
        cp d
        call judge_test
        jr condition_judged
do_if_tile:
        call has_tile
condition_judged:
        ret z
        pop hl
        pop hl
        pop bc
        ld de,(place)
        jp skip_rule

do_swap:
        push hl
        call test_flag
        pop hl
        ret nz
        ld e,d
        ld d,(hl)
        inc hl
        ld c,(hl)
        call has_tile
        ret nz
        ld de,sound
        ld a,(de)
        or a
        jr nz,swap_sounded
        ld a,SOUND_OF_CHANGE
        ld (de),a
swap_sounded:
        ld a,c
        jp set_tile

do_edge:
        ld c,(hl)
        ld a,e
        ld hl,blocked_edges
        call look_up
        and d
        or c
        ld (hl),a
        ret

do_change_flag:
        call test_flag
        ret z
        ld a,(hl)
        xor c
        jr change_byte

do_give:
        raise_event_keeping_hl DUNGEON_EVENT_ITEM
        ld c,(hl)
        call find_variable
        add a,d
        jr c,give_most
        cp c
        jr c,change_byte
give_most:
        ld a,c
        jr change_byte

do_take:
        call find_variable
        sub d
        jr nc,change_byte
        xor a
change_byte:
        ld (hl),a

; Clobbers: AF, HL.
note_change:
        ld a,PENDING_CHANGE

; In: A = some PENDING_ bits. Clobbers: AF, HL.
add_pending:
        ld hl,pending
        or (hl)
        ld (hl),a
        ret

do_store:
        call find_variable
        ld (hl),d
        ret

do_pick_up:
        raise_event DUNGEON_EVENT_ITEM
        ld a,e
        jp use_item

do_warp:
        ld a,WARPING
        ld (leaving),a
        jr wait_here
do_say:
        ld a,b
        sub OP_SAY                      ; which makes ANSWER_YES of OP_ASK
        ld d,a
        ld (page),de
wait_here:
        pop hl
        pop hl
        pop bc
        ld a,c
        sub l
        ld (rule_left),a
        ld de,(world)
        or a
        sbc hl,de
        ld (script_at),hl
        ret

do_stop:
        pop hl
        pop hl
        pop bc
        ret

; Also clobbers IY.
do_spawn:
        ld a,e
        ld e,d
        ld d,(hl)
        call find_monster
        ret nz
        ld hl,slain
        ld c,low walkers
        call find_memory
        and (hl)
        ret nz
        call load_monster
        raise_event DUNGEON_EVENT_DOORS
        jp update_doors

; IY is the monster that was killed.
do_drop:
        call next_random
        ld a,e
        cp (hl)
        ret c
        push de
        stand_at_walker
        call find_cell
        pop de
        ld e,l
        ld hl,items
        ld bc,REWARD
        xor a
        cpir
        ret nz
        dec hl
        ld (hl),d
        ld c,ITEM_CELL
        add hl,bc
        ld (hl),e
        ret

do_launch:
        dec hl
        dec hl
        ld de,shot
        ld bc,shot_x - shot
        ldir
        call stand_at_hero
        ld (shot_x),de
        ld a,(hero_facing)
        ld (shot_heading),a
        raise_event DUNGEON_EVENT_MISSILE
        ret
