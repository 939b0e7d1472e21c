; SPDX-License-Identifier: MIT-0
; An adventure's tick, as in adventure/quest.c. A "point" is E and D: the x and y of the top left
; corner of something that is a cell in size.

; In: A = a monster's index. Out: IY = that monster, and Z set if it is absent. Clobbers: A, HL.
find_monster:
        add a,low walkers
        ld l,a
        ld h,high walkers
        push hl
        pop iy
        ld a,(iy + MONSTER_STATE)
        or a
        ret

; In: A = a distance. Out: the point that far ahead of the hero. Clobbers: AF, BC.
point_ahead:
        ld bc,(hero_facing - 1)
        ld c,a
        call stand_at_hero
        ld a,c
        jp move_point

; As find_cell_ahead, one cell ahead.
find_cell_in_reach:
        ld a,CELL_SIZE

; As find_cell, for the point A ahead of the hero. Also clobbers BC.
find_cell_ahead:
        call point_ahead

; In: a point. Out: L = the cell under its middle, or NOWHERE; A = that cell's CELL_WALK, and Z set
; if it is free. Clobbers: DE, H.
find_cell:
        ld l,NOWHERE
        ld a,d
        add a,STRIDE
        ld d,a
        cp ROOM_ROWS * CELL_SIZE
        jr nc,cell_is_outside
        ld a,e
        add a,STRIDE
        ld e,a
        jp m,cell_is_outside
        call cell_at
        ld a,(hl)
        and CELL_WALK
        ret
cell_is_outside:
        ld a,CELL_WALL
        or a
        ret

; In: L = a cell or NOWHERE. Out: A = its TRAIT_KIND, C = its trait. Clobbers: F, H.
trait_of:
        ld a,l
        inc a
        ret z
        ld h,high cells
        ld a,(hl)
        and CELL_TILE
        push hl
        ld hl,(traits)
        call look_up
        pop hl
        ld c,a
        and TRAIT_KIND
        ret

; The sword or a blast hits a cell. In: L = the cell, A = the cause. Clobbers: AF, BC, DE, H, IY.
cut:
        call happen
        call trait_of
        cp TRAIT_BUSH
        ret nz

; Gives a cell the tile that its trait names. In: L = the cell. Clobbers: as set_tile.
turn_tile:
        ld a,SOUND_OF_CUT
        ld (sound),a
        call trait_of
        ld a,c
        and CELL_TILE

; In: HL = a cell, A = its new tile. Clobbers: AF, BC, DE, IY.
set_tile:
        ld c,a
        add a,low tile_walks
        ld e,a
        ld d,high tile_walks
        ld a,(de)
        cp CELL_DOOR
        call z,walk_of_door
        or c
        ld (hl),a
        call paint_one_cell
        jp scenery_changed

; In: IY = a monster, a point, C = a reach. Out: carry if the monster is alive and within that reach
; of the point. Clobbers: A, HL.
reaches:
        ld a,(iy + MONSTER_STATE)
        xor MONSTER_ALIVE
        ret nz
        push iy
        pop hl
        ld a,(giant)
        add a,low walkers - 1
        cp l
        ld a,c
        jr nz,reach_found
        add a,GIANT_OVERHANG
reach_found:
        ld h,a
        scf
        rla
        ld l,a
        ld a,(iy + WALKER_X)
        sub e
        add a,h
        cp l
        ret nc
        ld a,(iy + WALKER_Y)
        sub d
        add a,h
        cp l
        ret

; Makes water free, for a hero who can cross it. In and out: as from look_ahead.
wade:
        ld a,(wading)
        cp e
        jr nz,wade_second
        ld e,CELL_FREE
wade_second:
        cp d
        jr nz,waded
        ld d,CELL_FREE
waded:
        ld a,d
        or e
        ret

; In: A = the item. Out: NZ. Clobbers: A, BC, DE, HL.
take_drop:
        call announce
        or 1
        ret

; A hero who has come by stairs, or begins a life, does not step on the cell that he is on.
; Clobbers: AF, BC, DE, HL, IY.
quest_load_room:
        ld hl,257 * NOWHERE
        ld a,(leaving)
        cp NO_DIRECTION
        jr c,stood_found
        ld a,(entry_cell)
        ld l,a
stood_found:
        ld (stood),hl                   ; and bumped
        call look
        xor a
        ld (sound),a
        ld a,PENDING_ENTERED + PENDING_CHECK
        jp add_pending

; Makes the room match the flags, and chooses the same item again if the hero still has it.
; Clobbers: AF, BC, DE, HL, IY.
look:
        ld hl,pending
        res PENDING_LOOK_BIT,(hl)
        ld hl,(place)
        push hl
        ld hl,256 * BY_ANYTHING + PLACE_LOOK
        call run_script
        pop hl
        ld (place),hl
        ld hl,chosen
        call count_down

; Clobbers: AF, BC, DE, HL.
choose_next_item:
        ld hl,chosen
        ld c,(hl)
        ld (hl),0
        ld a,(n_usable)
        ld e,a
        ld b,a
        inc b
        jr next_item_if_any
try_item:
        ld a,c
        cp e
        jr nz,item_in_range
        xor a
item_in_range:
        ld c,a
        inc c
        ld hl,carried
        call look_up
        or a
        jr nz,item_found
next_item_if_any:
        djnz try_item
        ld c,b
item_found:
        ld a,c
        ld (chosen),a
        jp write_belongings

; In: A = the state of the monster at IY. Clobbers: AF, BC, DE, HL.
leave_drop:
        cp MONSTER_DYING
        ret nz
        ld a,(iy + MONSTER_TIMER)
        dec a
        ret nz
        ld a,(iy + MONSTER_TYPE)
        add a,PLACE_KILLED
        jp announce

; The routines from here on clobber AF, BC, DE, HL and IY.

leave_drops:
        for_each walkers, DUNGEON_MAX_MONSTERS, MONSTER_STATE, leave_drop
        ret

tread:
        call stand_at_hero
        call find_cell
        ld a,(stood)
        cp l
        ld a,l
        ld (stood),a
        ld a,BY_STEP
        call nz,happen
        call trait_of
        cp TRAIT_HURTS
        ret nz
        ld a,1
        ld (type + MONSTER_DAMAGE),a
        ld a,CELL_SIZE
        call point_ahead
        jp hurt_hero_from

; The sword has just been swung, or else the hero may be walking into something.
reach_ahead:
        ld a,(events)
        rra                             ; DUNGEON_EVENT_SWING
        jr nc,bump
        call find_cell_in_reach
        ld a,BY_SWORD
        jp cut
bump:
        ld a,(swing)
        or a
        ret nz
        ld a,(wanted)
        cp NO_DIRECTION
        ld a,TOUCH_DISTANCE
        call nz,find_cell_ahead
        ld a,l
        jr nz,bumped_found
        ld a,NOWHERE
bumped_found:
        ld hl,bumped
        cp (hl)
        ld (hl),a
        inc hl
        jr z,push_on
        ld (hl),0
        ld l,a
        inc a
        ret z
        ld a,BY_TOUCH
        jp happen
push_on:
        ld e,a
        inc a
        ret z
        inc (hl)
        ld a,(hl)
        cp PUSH_TICKS
        ret nz
        ld l,e
        call trait_of
        cp TRAIT_BLOCK
        ret nz
        ld a,TOUCH_DISTANCE + CELL_SIZE
        call find_cell_ahead
        ret nz
        call trait_of
        cp TRAIT_FLOOR
        ret nz
        call turn_tile
        ld hl,(bumped)
        call turn_tile
        jp note_change

use_chosen_item:
        ld a,(chosen)
        or a
        ret z
        call find_cell_in_reach
        ld a,BY_HAND
        call happen
        ld a,(chosen)
        add a,PLACE_USED
        jp announce

; Catches up with what has changed. It starts at most one script that may wait.
settle:
        ld a,(pending)
        or a
        ret z
        rra                             ; PENDING_LOOK
        call c,look
        ld a,(page)
        or a
        ret nz
        ld hl,pending
        ld a,PLACE_ENTERED
        bit PENDING_ENTERED_BIT,(hl)
        res PENDING_ENTERED_BIT,(hl)
        jp nz,announce
        dec a                           ; PLACE_CHECK
        bit PENDING_CHECK_BIT,(hl)
        res PENDING_CHECK_BIT,(hl)
        jp nz,announce
        ret

; Takes the place of the core's tick, so it drops its return address. In: C = the input.
quest_tick:
        pop hl
        ld hl,0
        ld (sound),hl                   ; and card
        ld hl,ignored
        ld a,c
        and (hl)
        ld (hl),a
        xor c
        ld c,a
        ld a,(held)
        cpl
        and c
        ld b,a                          ; what has just been pressed
        ld a,(page)
        or a
        jr nz,read_page
        bit DUNGEON_USE_BIT,b
        jr z,play_quest
        bit DUNGEON_ATTACK_BIT,c
        jr z,play_quest
        ld (hl),DUNGEON_BUTTONS
        ld a,c
        and DUNGEON_MOVES
        push af
        call choose_next_item
        ld a,SOUND_OF_CHOICE
        ld (sound),a
        pop af
        ld c,a
        ld b,0
play_quest:
        push bc
        call dungeon_play
        pop bc
        call is_game_on
        jp nz,tick_played
        push bc
        ld hl,monster_state
        ld bc,DUNGEON_MAX_MONSTERS
        ld a,MONSTER_DYING
        cpir
        call z,leave_drops
        call tread
        call reach_ahead
        pop bc
        bit DUNGEON_USE_BIT,b
        call nz,use_chosen_item
        ld a,(shot)
        or a
        call nz,move_shot
        ld a,(giant)
        or a
        call nz,play_giant
        ld a,(events)
        and DUNGEON_EVENT_KILL
        ld a,PENDING_CHECK
        call nz,add_pending
        call settle
        jp tick_played

; A page that is already on the screen is not drawn again.
read_page:
        ld a,c
        ld (held),a
        ld a,b
        and DUNGEON_MOVES
        ld a,(answer)
        jr z,answer_chosen
        or a
        jr z,answer_chosen
        xor ANSWER_YES + ANSWER_NO
        ld (answer),a
answer_chosen:
        ld a,b
        and DUNGEON_BUTTONS
        jr z,page_is_read
        ld (hl),DUNGEON_BUTTONS
        call turn_page
page_is_read:
        call settle
        ld hl,(page)
        ld de,(shown_page)
        ld a,(outcome)
        or a
        jp nz,tick_played
        sbc hl,de
        jp nz,tick_played
        ld hl,tick_count
        inc (hl)
        jp skip_picture
