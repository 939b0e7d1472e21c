; SPDX-License-Identifier: MIT-0
; What the deep rules add to the picture: the sight, the bomb, the armour and the health bar.

HEALTH_BAR_COLUMNS      equ 24
HEALTH_BAR_COLUMN       equ (SCREEN_COLUMNS - HEALTH_BAR_COLUMNS) / 2

; Shows what the last tick has changed outside the sprites. Clobbers: AF, BC, DE, HL.
show_changes:
        ld a,(events)
        and SCROLLER_EVENT_LIFE
        call nz,add_life
        ld a,(broken_cell)
        or a
        call nz,repaint_cell

; The bar is the message, so it takes time only when its length changes.
        ld a,(boss)
        and BOSS_PRESENT
        jr z,bar_measured
        ld a,(boss_health + 1)
        srl a
        ld b,a
        srl a
        add a,b
        rept 3
        rra
        endm
        and 1Fh
        inc a                           ; from 1 to HEALTH_BAR_COLUMNS
bar_measured:
        ld hl,bar_length
        cp (hl)
        ret z
        ld (hl),a
        or a
        jp z,clear_message
        ld hl,bar_cells
        ld de,(health_bar_art)
        ld b,HEALTH_BAR_COLUMNS
fill_bar:
        ld (hl),e
        inc hl
        dec a
        jr nz,bar_cell_filled
        ld e,d
bar_cell_filled:
        djnz fill_bar
        ld hl,bar_message
        jp change_message

bar_message:
        dw 1
        db INVERSE_SPACE, 40h + HEALTH_BAR_COLUMN - 1
bar_cells:
        ds HEALTH_BAR_COLUMNS
        db INVERSE_SPACE, 40h + HEALTH_BAR_COLUMN - 1, 40h

; In: A = broken_cell. Clobbers: AF, BC, DE, HL.
repaint_cell:
        dec a
        push af
        rrca
        rrca
        rrca
        and KEPT_ROWS - 1
        ld c,a
find_row_to_repaint:
        call find_shadow_row
        pop af
        ld e,a
        and ROW_SIZE - 1
        add a,a
        add a,a
        ld c,a
        ld d,0
        ld b,d
        add hl,bc
        push hl
        ld hl,rows
        add hl,de
        ld a,(hl)
        pop hl
        jp paint_tile

; A bomb is drawn on its way from the ship, and then as an explosion. Clobbers: AF, BC, DE, HL.
draw_bomb:
        ld a,(bomb_timer)
        or a
        ret z
        ld de,(bomb_x)
        sub BLAST_TICKS + 1
        jr c,draw_blast
        add a,a
        add a,a
        add a,d
        ld d,a
        ld a,(bomb_art)
        jr draw_character
draw_blast:
        ld hl,-257 * MIDDLE
        add hl,de
        ex de,hl
        ld bc,256 * SPRITE_EXPLOSION
        jp draw_sprite

; Clobbers: AF, C, DE, HL.
draw_sight:
        call find_sight
        ret c
        ld a,(sight_art)
draw_character:
        ld c,a
        call find_cell
        ld (hl),c
        ret

; The sight, and the armour on the ship's front corners, go when the ship explodes or leaves.
; Clobbers: AF, BC, DE, HL.
draw_equipment:
        ld hl,(ship_lift)
        ld a,h
        sub SPRITE_SHIP
        or l
        ret nz
        call draw_sight
        ld a,(armour)
        or a
        ret z
        ld de,(ship_x)
        ld a,(armour_art)
        call draw_character
        inc hl
        inc hl
        ld a,(armour_art + 1)
        ld (hl),a
        ret
