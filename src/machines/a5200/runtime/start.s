; SPDX-License-Identifier: MIT-0
; Power-on and the vertical blank. Of the BIOS, only its jumps through the NMI vectors are used.
.include "hardware.inc"
.include "machines/a800/patches.inc"

.export _colors, _screen_shown, _frame_count, _wait_frame, left_out, power_on, vblank_pushed
.export _match_color, _gtia := GTIA, _dli_vector := DLI_VECTOR
.export _display_list := DISPLAY_LIST, _band_routines := BAND_ROUTINES
.import _game_main, game_vblank, controls_start, controls_scan, __DATA_SIZE__
.import clock_start, clock_advance_sound
.importzp sp

.assert __DATA_SIZE__ = 0, lderror, "Initialised variables would be left in ROM"

N_GTIA_REGISTERS = $20
N_COLORS      = 9
DMA_SPRITES   = $1C             ; players and missiles, a byte a line
DMA_PLAYFIELD = $22             ; the display list, at normal width
SPRITES_ON    = $03
FIFTH_PLAYER_AND_PLAYERS_IN_FRONT = $11
NMI_DLI_AND_VBI = $C0

.bss
_colors:        .res N_COLORS
_screen_shown:  .res 1
_frame_count:   .res 1

; The cartridge's entry. The rest of its page is for code that must lie in one page.
.segment "STARTUP"
        jmp power_on

.code

; RAM and the chips may be in any state. IRQs stay masked for good.
power_on:
        sei
        cld
        ldx #$FF
        txs
        inx
        txa
        sta NMIEN
@chips: sta GTIA,x
        sta POKEY,x
        inx
        cpx #N_GTIA_REGISTERS     ; POKEY's 16 registers are mirrored, so this is safe
        bne @chips
        sta DMACTL
        tax
@ram:   sta $00,x
        .repeat >DISPLAY_LIST - 2, page
        sta $0200 + page * $100,x
        .endrepeat
        inx
        bne @ram

        lda #>MISSILES
        sta sp+1
        lda #>SPRITE_MEMORY
        sta PMBASE
        lda #FIFTH_PLAYER_AND_PLAYERS_IN_FRONT
        sta PRIOR
        lda #SPRITES_ON
        sta GRACTL
        jsr controls_start
        jsr clock_start
        lda #<vblank
        sta VBI_VECTOR
        lda #>vblank
        sta VBI_VECTOR+1
        lda #NMI_DLI_AND_VBI
        sta NMIEN
        jmp _game_main

; The vertical blank handler. Its callees may clobber A, X and Y, but not cc65's zero page.
vblank: pha
        txa
        pha
        tya
        pha
vblank_pushed:
        lda #<DISPLAY_LIST
        sta DLISTL
        lda #>DISPLAY_LIST
        sta DLISTH
        lda #<BAND_ROUTINES
        sta DLI_VECTOR
        lda #>BAND_ROUTINES
        sta DLI_VECTOR+1
        lda #DMA_SPRITES
        ldx _screen_shown
        beq :+
        lda #DMA_SPRITES | DMA_PLAYFIELD
:       sta DMACTL
        ldx #N_COLORS - 1
:       on_pal {jsr read_matched_color}
        lda _colors,x
        sta COLPM0,x
        dex
        bpl :-
        jsr controls_scan
        jsr game_vblank
        jsr clock_advance_sound
        inc _frame_count
        pla
        tay
        pla
        tax
        pla
        rti

; In and out: A = a colour, which a PAL computer changes for the one that looks the same there.
_match_color:
        on_pal {jmp match_color}
        ldx #0
        rts

; Returns after the next vertical blank. Clobbers: A.
_wait_frame:
        lda _frame_count
:       cmp _frame_count
        beq :-

; The linker sends calls to parts that it has left out here.
left_out:
        rts

.segment "RESIDENT"

; In: X = one of `colors`. Out: A = its match, which is kept for the interrupts.
read_matched_color:
        lda _colors,x
        jsr match_color
        sta matched_colors,x
        rts
