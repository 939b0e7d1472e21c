; SPDX-License-Identifier: MIT-0
; Paces animated tiles, in a game that includes paged-game.asm. A frame of the tiles is drawn in
; slices, and only while the game waits for its next tick. So a busy scene slows the tiles down, and
; never the game.
;
; Include this in the game's `animation` part, and put pacing_hooks among that part's hooks. The
; game defines SLICES_PER_TICK, SLICES_PER_FRAME, and draw_slice, which is given the slice's number
; in A, and may clobber AF, BC, DE, HL and IY.

MOST_SLICES_OWED        equ 3 * SLICES_PER_TICK

; 0 outside wait_and_animate. Inside, shifting it gives a carry on each pass of wait_tick but the
; first, and so only if the tick was not due.
waiting:                db 0
slices_owed:            db 0
slice:                  db 0
tile_frame:             db 0

; As wait_tick, but also clobbers BC and IY.
wait_and_animate:
        ld hl,slices_owed
        ld a,(hl)
        add a,SLICES_PER_TICK
        cp MOST_SLICES_OWED + 1
        jr nc,slices_counted
        ld (hl),a
slices_counted:
        dec hl
        ld (hl),0FEh
        call wait_tick
        ld hl,waiting
        ld (hl),0
        ret

; As watch_controls, at the start of each pass of wait_tick.
animate_and_watch:
        ld hl,waiting
        sra (hl)
        jp nc,watch_controls
        inc hl
        call count_down
        call nz,next_slice
        jp watch_controls

; Clobbers: what draw_slice does.
next_slice:
        ld hl,slice
        ld a,(hl)
        inc a
        ld (hl),a
        cp SLICES_PER_FRAME
        jr c,slice_chosen
        xor a
        ld (hl),a
        inc hl
        inc (hl)
slice_chosen:
        jp draw_slice

pacing_hooks macro
        hook_call picture_drawn, wait_and_animate
        hook_call wait_tick, animate_and_watch
        endm
