; SPDX-License-Identifier: MIT-0
; The parts that use a ZX81's add-ons. Include this last. See docs/internals/add-ons.md.
;
; The rest of the engine never refers to them, so a game can do without any of them. Instead
; each part ends with a list of hooks, from which the linker patches the engine.
;
; The game defines the labels that the hooks name, and two macros that add to characters.asm:
; more_character_code and more_character_hooks.

; Calls `routine`, and then runs the site's instructions. Any `argument` follows the call.
hook_with macro site, routine, argument
        db 0, argument
        dw site, routine
        endm

hook_before macro site, routine
        hook_with site, routine, 0FFh
        endm

PORT_CHROMA             equ 7FEFh
PORT_ZXPAND             equ 0E007h
ROM_FONT                equ 1E00h
RAM_FONT                equ 3000h
RAM_FONT_PAGE           equ 31h         ; for I, which is odd for a font of 128 glyphs
HALF_FONT_SIZE          equ 200h
COLOUR_TABLE            equ 0C000h      ; the Chroma's, laid out as that font
TEXT_COLOURS            equ 0D000h      ; a copy of the one that goes with the ROM's font

; With 128 glyphs, the ZEsarUX emulator looks for the inverse half of the table here.
INVERSE_COLOURS_COPY    equ 0C400h

; In: A = a command, BC = PORT_ZXPAND. Out: A = the answer. Clobbers: F.
ask_zxpand macro
        out (c),a
        rept 2
        push bc                         ; it needs 38 T to answer
        pop bc
        endm
        in a,(c)
        endm

        include "add-ons/setup.asm"
        include "add-ons/keys.asm"
        include "add-ons/joystick.asm"
        include "add-ons/characters.asm"
        include "add-ons/sound.asm"
