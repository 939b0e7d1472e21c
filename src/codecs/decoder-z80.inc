; SPDX-License-Identifier: MIT-0
; The calling convention of every Z80 decoder, whatever the game. Call its first byte.
;
; In: HL = a grid's stream, DE = where to unpack it, BC = its cells.
; Clobbers: AF, BC, DE, HL, BC', DE', 16 bytes of stack, and SCRATCH_SIZE bytes from SCRATCH,
; which starts a page. Nothing there need last between calls. No instruction touches IX, IY, I or
; AF', so a ZX81 may call a decoder in SLOW mode, under the ROM's display driver.
;
; A trained codec's tables start TABLES_OFFSET bytes after its code, and say how wide a grid is and
; what tiles it has. Only such a codec uses the scratch. To move that, define SCRATCH first.

SCRATCH_SIZE    equ 704
TABLES_OFFSET   equ 0

        if not defined SCRATCH
SCRATCH         equ 7C00h
        endif

        org ORIGIN
