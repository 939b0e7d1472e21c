; SPDX-License-Identifier: MIT-0
; Draws the sprites and the status on the hidden page (display file). One stride is one character.
;
; Each page is followed by "notes" of where its sprites were drawn, so that only those characters
; need restoring. A note is an address in the scenery, high byte first. The notes of 2 by 2 sprites
; come first, then those of single characters, and each list ends with a zero.
; While drawing, HL' = the next note, and C' = the page's high byte less the scenery's.

STATUS_ROW              equ FIELD_ROWS
KEYS_COLUMN             equ 20
LIVES_COLUMN            equ 29
BLINK_BIT               equ 1           ; the bit of the hurt timer that makes a walker blink

; In: HL = a place in the scenery. Out: HL = that place in the page. Clobbers: AF.
note_place macro
        ld a,h
        exx
        ld (hl),a
        inc l
        add a,c
        exx
        ld h,a
        ld a,l
        exx
        ld (hl),a
        inc l
        exx
        endm

; Clobbers: F.
end_notes macro
        exx
        ld (hl),0
        inc l
        exx
        endm

; In: BC = a note. Out: HL = its place in the scenery, DE = that in the page, BC = the next note.
; At a zero, jumps to `ended` instead. Clobbers: AF.
read_note macro ended
        ld a,(bc)
        inc c
        or a
        jr z,ended
        ld h,a
        exx
        add a,c
        exx
        ld d,a
        ld a,(bc)
        inc c
        ld l,a
        ld e,a
        endm

; Each of these draws the character at BC on HL. Clobbers: AF.
put_opaque macro
        ld a,(bc)
        ld (hl),a
        endm

put_inverse macro
        ld a,(bc)
        xor INVERSE
        ld (hl),a
        endm

put_unless_space macro
        local transparent
        ld a,(bc)
        or a
        jr z,transparent
        ld (hl),a
transparent:
        endm

; Draws the frame at BC on HL with one of those. Clobbers: AF, BC, DE, HL.
put_frame macro put
        put
        inc bc
        inc hl
        put
        inc bc
        ld de,SCREEN_STRIDE - 1
        add hl,de
        put
        inc bc
        inc hl
        put
        endm

; From the back: items, monsters, the blade, the hero, missiles. Clobbers: everything.
draw_picture:
        call watch_controls
        call update_scenery
        ld hl,(drawing_page)
        ld a,h
        sub high scenery
        ld c,a
        ld de,PAGE_SIZE
        add hl,de
        push hl
        exx
        ld hl,stale_sceneries
        call count_down
        pop bc
        push af
        call z,erase_figures
        pop af
scenery_is_due:
        call nz,draw_scenery

        for_each items, N_ITEMS, 0, draw_item
        for_each walkers, DUNGEON_MAX_MONSTERS, MONSTER_STATE, draw_monster
        call draw_quest_sprites
        call draw_hero
        end_notes
        call draw_missiles
        end_notes
        call draw_speech

        ld hl,shown_half_hearts
        ld a,(hero_half_hearts)
        sub (hl)
        ld hl,(shown_keys)
        ld de,(keys)
        jr nz,status_differs
        sbc hl,de
status_differs:
        ld (shown_keys),de
        ld a,(hero_half_hearts)
        ld (shown_half_hearts),a
        call nz,change_status
        jp draw_captions

; In: BC = the page's notes. Clobbers: AF, BC, DE, HL.
erase_figures:
        read_note erase_missiles
        push bc
        ldi
        ldi
        ld bc,SCREEN_STRIDE - 2
        add hl,bc
        ex de,hl
        add hl,bc
        ex de,hl
        ldi
        ldi
        pop bc
        jp erase_figures
erase_missiles:
        read_note figures_erased
        ld a,(hl)
        ld (de),a
        jr erase_missiles
figures_erased:
        ret

; Rounds a sprite's position to the nearest character, and adds a note of it.
; In: E and D = x and y. Out: HL = that character of the page. Clobbers: AF, DE.
take_place:
        inc e
        inc e
        inc d
        inc d
        call find_in_scenery
        note_place
        ret

; Out: A = 0 or 1, which changes five times a second. Clobbers: F.
frame_of_time macro
        ld a,(tick_count)
        rrca
        rrca
        and 1
        endm

; The routines from here to the status clobber AF, BC, DE and HL.

; In: A = the item at IY.
draw_item:
        add a,PICTURE_SHUT              ; which wraps round to a tile, for a drop
        find_frame cell_art
        ld a,(iy + ITEM_CELL)
        call corner_of
place_item:
        call take_place

; In: BC = a frame, HL = where it goes.
draw_opaque:
        put_frame put_opaque
        ret

; A monster that is aiming is drawn inverted. In: A = the state of the monster at IY.
draw_monster:
        cp MONSTER_ALIVE
        jr z,draw_monster_itself
        jr nc,draw_puff
        ld a,(is_first_room)
        or a
        jr z,draw_puff
draw_monster_itself:
        frame_of_time
        rra
        ld a,(iy + MONSTER_TYPE)
        rla
        find_frame monster_art
        ld a,(iy + MONSTER_AIM)
        or a
        jr nz,draw_walker_inverted

; A walker that is hurt blinks. In: BC = a frame of the walker at IY.
draw_walker:
        bit BLINK_BIT,(iy + WALKER_HURT)
        jr nz,draw_walker_inverted
draw_at_walker:
        stand_at_walker

; In: BC = a frame, E and D = x and y.
draw_figure:
        call take_place
figure_placed:
        put_frame put_unless_space
        ret

draw_puff:
        frame_of_time
        find_frame puff_art
        jr draw_at_walker

draw_walker_inverted:
        stand_at_walker
        call take_place
        put_frame put_inverse
        ret

; His frame changes with each character that he moves. Also clobbers IY.
draw_hero:
        ld iy,hero
        ld a,(is_hero_dying)
        or a
        jr nz,draw_puff
        ld a,(swing)
        cp SWING_RECOVERY_TICKS + 1
        call nc,draw_blade
        call stand_at_hero
        add a,e
        add a,STRIDE / 2
        and STRIDE
        add a,-STRIDE
        ld a,(hero_facing)
        rla
        find_frame hero_art
        jp draw_walker

draw_blade:
        ld a,CELL_SIZE
        call reach_out
        ret c
        ld a,b
        find_frame sword_art
        jp draw_figure

; In: IY = a walker, A = a distance. Out: B = the way that it faces, E and D = the corner that far
; in front of its own, and carry if that is outside the room. Clobbers: A.
reach_out:
        stand_at_walker
        ld b,(iy + WALKER_FACING)
        call move_point

; In: E and D = a corner. Out: carry if it is outside the room. Clobbers: A.
is_outside:
        ld a,LAST_X
        cp e
        ret c
        ld a,LAST_Y
        cp d
        ret

; Clobbers: AF, BC, DE, HL.
draw_status:
        ld hl,(drawing_page)
        ld de,1 + STATUS_ROW * SCREEN_STRIDE
        add hl,de
        ld a,(most_half_hearts)
        rrca
        and 7Fh
        ld b,a
        ld a,(hero_half_hearts)
draw_heart:
        push bc
        push hl
        ld c,2
        sub c
        jr nc,heart_filled
        add a,c
        ld c,a
        xor a
heart_filled:
        push af
        ld a,c
        find_frame gauge_art
        call draw_opaque
        pop af
        pop hl
        pop bc
        inc hl
        inc hl
        djnz draw_heart
        ld hl,keys
        ld de,1 + (STATUS_ROW + 1) * SCREEN_STRIDE + KEYS_COLUMN
        inc b
        call draw_bcd
        ld hl,lives
        ld de,1 + (STATUS_ROW + 1) * SCREEN_STRIDE + LIVES_COLUMN
        inc b
        jp draw_bcd
