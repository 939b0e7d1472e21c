; SPDX-License-Identifier: MIT-0
; The optional part for the hero's boomerang, arrows and bombs, as in adventure/shots.c.
; Unless it says otherwise, a routine here clobbers AF, BC, DE, HL and IY.

        begin_part shots

; Strikes the monsters near the shot. In: C = its reach. Out: NZ if it struck any.
strike_monsters:
        ld iy,walkers
        ld b,DUNGEON_MAX_MONSTERS
        xor a
try_to_strike:
        push af
        ld de,(shot_x)
        ld a,(iy + WALKER_HURT)
        or a
        call z,reaches
        jr nc,strike_tried
        pop af
        or 1
        push af
        push bc
        ld a,(shot_power)
        call strike_monster
        pop bc
strike_tried:
        pop af
        inc iy
        djnz try_to_strike
        ret

; In: A = the shot, which is not 0.
move_shot:
        ld de,(shot_x)
        ld hl,shot_timer
        cp SHOT_RETURNING
        jr z,fly_back
        and SHOT_BOOMERANG + SHOT_ARROW
        jr nz,fly_out
        dec (hl)
        ret nz
        ld a,(shot)
        dec a                           ; SHOT_SMOKE
        jr z,change_shot
        ld (hl),SMOKE_TICKS
        ld c,BLAST_REACH
        call strike_monsters
        ld d,-CELL_SIZE
blast_row:
        ld e,-CELL_SIZE
blast_cell:
        push de
        ld hl,(shot_x)
        ld a,l
        add a,e
        ld e,a
        ld a,h
        add a,d
        ld d,a
        call find_cell
        ld a,BY_BLAST
        call cut
        pop de
        ld a,e
        add a,CELL_SIZE
        ld e,a
        cp 2 * CELL_SIZE
        jr nz,blast_cell
        ld a,d
        add a,CELL_SIZE
        ld d,a
        cp e
        jr nz,blast_row
        ld a,SOUND_OF_BLAST
        ld (sound),a
        ld a,SHOT_SMOKE
change_shot:
        ld (shot),a
        ret

fly_back:
        near_hero SHOT_REACH
        ld a,0
        jr c,change_shot
        call towards_hero
        ld b,a
        ld a,SHOT_SPEED
        call move_point
        ld (shot_x),de
        ret

fly_out:
        ld bc,(shot_heading - 1)
        ld a,SHOT_SPEED
        call move_point
        push de
        call find_cell
        pop de
        jp m,shot_hits_wall             ; CELL_DOOR
        cp CELL_WALL
        jr z,shot_hits_wall
        call is_outside
        jr c,flight_ends
        ld (shot_x),de
        ld c,SHOT_REACH
        call strike_monsters
        jr nz,flight_ends
        ld hl,shot_timer
        dec (hl)
        ret nz
        jr flight_ends
shot_hits_wall:
        ld a,(shot)
        call happen
flight_ends:
        ld a,(shot)
        sub SHOT_ARROW
        jr z,change_shot
        ld a,SHOT_RETURNING
        jr change_shot

; In: A = the shot, which is not 0.
draw_shot:
        cp SHOT_ARROW
        jr z,draw_arrow
        ld bc,puff_art
        dec a                           ; SHOT_SMOKE
        jr z,draw_shot_frame
        ld a,(shot_item)
        call find_item_look
        inc hl
        jr shot_frame_found
draw_arrow:
        ld a,(shot_heading)
        add a,a
        add a,a
        ld hl,(arrow_art)
        call look_up
shot_frame_found:
        ld b,h
        ld c,l
draw_shot_frame:
        ld de,(shot_x)
        jp draw_figure

        end_part shots
