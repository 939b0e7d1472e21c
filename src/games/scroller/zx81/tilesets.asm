; SPDX-License-Identifier: MIT-0
; Two optional parts: a tileset for each stage, and animated tiles, which need the first.
;
; The part `tilesets` is followed by runs of stages. Each is what levels_left is in the last of them,
; and the address of their tileset. A tileset is a count of tiles, their rules, and the address of
; each one's frames. The top bits of that address are changed to 10 for two frames, or 11 for four.

ANIMATED_BIT            equ 7
FOUR_FRAMES_BIT         equ 6

        public find_tile_art

        begin_part tilesets
        variable tile_addresses, 2

; As find_tile_art. The linker finds the part by this, so it comes first.
find_tileset_art:
        call find_tile_address
        call nz,find_tile_frame
        jp tile_art_found

; In: A = a tile. Out: HL = its address as listed, and Z set if it is still. Clobbers: AF, BC.
find_tile_address:
        ld hl,(tile_addresses)
        add a,a
        ld c,a
        ld b,0
        add hl,bc
        ld a,(hl)
        inc hl
        ld h,(hl)
        ld l,a
        bit ANIMATED_BIT,h
        ret

; As scroller_start_stage.
start_stage_in_tileset:
        ld hl,tilesets_hooks
        ld a,(levels_left)
try_run:
        cp (hl)
        inc hl
        ld e,(hl)
        inc hl
        ld d,(hl)
        inc hl
        jr c,try_run
        ex de,hl
        ld c,(hl)
        inc hl
        ld b,0
        ld de,definitions
        ldir
        ld (tile_addresses),hl
        jp scroller_start_stage

        begin_hooks tilesets
        hook_jump find_tile_art, find_tileset_art
        hook_call stage_begins, start_stage_in_tileset
        end_part tilesets

SLICES_PER_TICK         equ 2
SLICES_PER_FRAME        equ KEPT_ROWS

        begin_part animation
        include "animation.asm"

; In: HL = an animated tile's address as listed. Out: HL = its current frame. Clobbers: AF, BC.
find_tile_frame:
        ld a,(tile_frame)
        bit FOUR_FRAMES_BIT,h
        jr nz,frame_counted
        and 1
frame_counted:
        and 3
        ld c,a
        add a,a
        add a,c
        add a,a
        add a,a                         ; times TILE_ART_SIZE
        ld c,a
        ld b,0
        res ANIMATED_BIT,h
        set FOUR_FRAMES_BIT,h
        add hl,bc
        ret

; Paints the animated tiles of a row. In: A = its place in the ring. Clobbers: AF, BC, DE, HL, IY.
draw_slice:
        ld c,a
        call find_row
        push hl
        pop iy
        ld a,c
        call find_shadow_row
        ld b,SCROLLER_COLUMNS
animate_tile:
        push bc
        push hl
        ex de,hl
        ld a,(iy + 0)
        inc iy
        call find_tile_address
        jr z,tile_animated
        call find_tile_frame
        call tile_art_found
tile_animated:
        pop hl
        ld bc,TILE_COLUMNS
        add hl,bc
        pop bc
        djnz animate_tile
        ret

        begin_hooks animation
        pacing_hooks
        end_part animation
