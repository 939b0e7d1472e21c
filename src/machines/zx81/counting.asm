; SPDX-License-Identifier: MIT-0
; Macros for a game's `score` and `lives`, which are three bytes and one byte of BCD. No code.

; Lives stop at 99. Clobbers: AF, HL.
gain_life macro
        local lives_counted
        ld hl,lives
        ld a,(hl)
        add a,1
        daa
        jr c,lives_counted
        ld (hl),a
lives_counted:
        endm

; Out: Z set if no lives are left. Clobbers: A, HL.
lose_life macro
        ld hl,lives
        ld a,(hl)
        sub 1
        daa
        ld (hl),a
        endm

; As add_bcd, but the score stops at 999999. Clobbers: AF, BC, HL.
add_to_score macro
        local score_added
        call add_bcd
        jr nc,score_added
        ld hl,9999h
        ld (score),hl
        ld (score + 1),hl
score_added:
        endm
