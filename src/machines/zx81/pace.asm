; SPDX-License-Identifier: MIT-0
; Gives a game the same ticks a second at 50 and 60 Hz, and its controls for each tick.
; The game includes flow.asm and settings.asm, and defines four bytes of RAM at pace_variables.

counted_frame   equ pace_variables      ; the low byte of FRAMES when it was last looked at
time_credit     equ counted_frame + 1   ; a frame adds ticks_per_second; a tick takes the frame rate
keys_held       equ time_credit + 1
keys_tapped     equ keys_held + 1       ; pressed since the last tick, even if let go again

; Restarts the tick timer. Keys that are down now do not count as tapped. Clobbers: AF, DE, HL.
start_pacing:
        call read_controls
        ld l,a
        ld h,0
        ld (keys_held),hl

; Restarts the tick timer, but keeps keys_tapped. In: H = 0. Clobbers: A, L.
forget_time:
        ld a,(FRAMES)
        ld l,a
        ld (counted_frame),hl
        ret

; Records key presses for the next wait_tick. Call this during work that takes several frames, so
; that no press is lost. Clobbers: AF, DE, HL.
watch_controls:
        call read_controls
        ld hl,keys_held
        ld e,(hl)
        ld (hl),a
        or e
        xor e
        inc hl
        or (hl)
        ld (hl),a
        ret

tick_is_not_due:
        call left_out                   ; add-ons/sound.asm plays here

; Waits until a tick is due. After a late tick the game catches up, as far as time_credit allows.
; Out: A = the controls held or tapped, E = those tapped; D as from read_controls.
; Clobbers: F, HL.
wait_tick:
        call watch_controls
count_frames:
        ld hl,counted_frame
        ld a,(FRAMES)
        cp (hl)
        jr z,frames_counted
        dec (hl)
        inc hl
        ld a,(ticks_per_second)
        add a,(hl)
        jr c,count_frames
        ld (hl),a
        jr count_frames
frames_counted:
        inc hl
        ld a,(MARGIN)
        cp MARGIN_50HZ
        ld a,(hl)
        jr z,at_50_hz
        sub 60 - 50
        jr c,tick_is_not_due
at_50_hz:
        sub 50
        jr c,tick_is_not_due
        ld (hl),a
        inc hl
        ld a,(hl)                       ; keys_held
        inc hl
        ld e,(hl)                       ; keys_tapped
        ld (hl),0
        or e
        ret
