; SPDX-License-Identifier: MIT-0
; How an engine's core says what is to be different on a computer. None of this takes room in a
; cartridge. setup.s applies the patches. They can refer to the core, but not to an optional part.

.global match_color
.globalzp matched_colors

; Replaces the three-byte instruction that follows with this one, on a PAL computer.
.macro  on_pal replacement
        .local @site
@site:  .pushseg
        .segment "PAL_PATCHES"
        .addr @site
        .byte 3
        replacement
        .popseg
.endmacro

; Assembles a three-byte instruction that loads a colour into A. A PAL computer then changes it
; for the one that looks the same there, and clobbers the carry.
.macro  load_color instruction
        .local @routine
        .pushseg
        .segment "RESIDENT"
@routine:
        instruction
        jmp match_color
        .popseg
        on_pal {jsr @routine}
        instruction
.endmacro

; The same for an instruction that stores the colour in A.
.macro  store_color instruction
        .local @routine
        .pushseg
        .segment "RESIDENT"
@routine:
        jsr match_color
        instruction
        rts
        .popseg
        on_pal {jsr @routine}
        instruction
.endmacro
