; Tilespool's 5200 firmware. It gives a cartridge what Atari's BIOS does: the same vectors, shadow
; registers and interrupt timing. Its title screen lasts only a few frames.

        .include "atari5200.inc"        ; cc65's names for the registers and variables

CART_TITLE      = $BFE8                 ; 20 characters in mode 7 screen code
CART_QUICK      = $BFFD                 ; $FF asks for an immediate start
CART_START      = $BFFE

TITLE_FRAMES    = 4

        .segment "IRQ"

irq:    jmp (VIMIRQ)

; Goes through `vector` if the interrupt `mask` is pending, having acknowledged it.
.macro  serve mask, vector
        .local next
        lda #mask
        bit IRQST
        bne next
        jsr acknowledge
        jmp (vector)
next:
.endmacro

; The stock IRQ handler. Every vector is entered with A pushed, and X and Y untouched.
stock_irq:
        pha
        serve $20, VSERIN
        serve $80, VTRIGR
        serve $40, VKYBDI
        serve $10, VSEROR
        lda POKMSK                      ; this one's status shows even while it is disabled
        and #$08
        beq :+
        serve $08, VSEROC
:       serve $01, VTIMR1
        serve $02, VTIMR2
        serve $04, VTIMR4

        txa
        pha
        tsx
        lda $0103,x                     ; the flags that the CPU pushed
        and #$10
        cmp #$10
        pla
        tax
        bcc :+
        jmp (VBRKOP)
:       pla
        rti

; In: A = an IRQEN bit, whose interrupt is cleared. Clobbers A.
acknowledge:
        eor #$FF
        and POKMSK
        sta IRQEN
        lda POKMSK
        sta IRQEN
        rts

        .segment "EXIT"

; Ends an interrupt that pushed A, X and Y.
exit_interrupt:
        pla
        tay
        pla
        tax
        pla
        rti

        .segment "VBI"

; The stock vertical blank handler. Goes on through VVBLKD with A, X and Y pushed.
stock_vbi:
        pha
        txa
        pha
        tya
        pha
        inc RTCLOK+1
        bne @counted
        inc RTCLOK
        bit ATRACT
        bmi @counted
        inc ATRACT
@counted:
        lda CRITIC
        beq :+
        jmp exit_interrupt
:       lda SDLSTL
        sta DLISTL
        lda SDLSTH
        sta DLISTH
        lda SDMCTL
        sta DMACTL
        jsr copy_colors
        ldx #7
:       lda POT0,x
        sta PADDL0,x
        dex
        bpl :-
        sta POTGO
        jmp (VVBLKD)

        .segment "KEY"

; The stock key handler. Goes on through VKYBDF with A, X and Y pushed and A = the key's value.
stock_key:
        txa
        pha
        tya
        pha
        lda KBCODE
        lsr a
        and #$0F
        tax
        lda key_values,x
        jmp (VKYBDF)

        .segment "KEY_VALUES"

; 0-9 are themselves; then *, #, Start, Pause and Reset.
key_values:
        .byte $FF, $0B, $00, $0A, $0E, $09, $08, $07, $0D, $06, $05, $04, $0C, $03, $02, $01

        .code

; Copies the nine shadow colours to GTIA. In attract mode they are dimmed and keep changing, to
; spare the screen. Clobbers A and X.
copy_colors:
        ldx #8
@next:  lda PCOLR0,x
        bit ATRACT
        bpl :+
        eor RTCLOK
        and #$F6
:       sta COLPM0,x
        dex
        bpl @next
        rts

; Saves no register. Cartridges count on its 15 cycles to a display list handler.
nmi:    bit NMIST
        sta NMIRES
        bpl :+
        jmp (VDSLST)
:       jmp (VVBLKI)

; Runs on to `offset` bytes after the start of reset.
.macro  continue_at offset
        .res reset + offset - *, $EA    ; NOP
.endmacro

; A cartridge with a title of its own may copy this to RAM and call the middle part. $FF at $FFF8
; tells it to expect that part where Altirra's BIOS has it, leaving X = the title's frames.
reset:  sei
        cld
        ldx #$FF
        txs
        cpx CART_QUICK
        bne @set_up
        jmp (CART_START)

@set_up:
        continue_at $0F
        ldx #0
        txa
:       sta $00,x
        sta GTIA,x
        sta ANTIC,x
        sta POKEY,x
        inx
        bne :-

        ldx #default_vectors_end - default_vectors - 1
:       lda default_vectors,x
        sta VIMIRQ,x
        dex
        bpl :-

        lda #>font
        sta CHBASE
        lda #<title_list
        sta SDLSTL
        lda #>title_list
        sta SDLSTH
        lda #$22                        ; the display list, at normal width
        sta SDMCTL
        lda #$88                        ; cartridges count on a colour, white, and then black
        sta COLOR0
        lda #$0F
        sta COLOR1
        lda #$02                        ; scan the keypad, without debounce
        sta SKCTL
        lda #$C0
        sta NMIEN
        ldx #TITLE_FRAMES
        continue_at $8A

:       cpx RTCLOK+1
        bne :-
        jmp (CART_START)

title_list:
        .res 14, $70
        .byte $47
        .addr CART_TITLE
        .byte $41
        .addr title_list

        .segment "DEFAULTS"

default_vectors:
        .addr stock_irq, stock_vbi, exit_interrupt, stock_dli, stock_key, exit_interrupt
default_vectors_end:

        .segment "DLI"

stock_dli:
        rti

        .segment "VECTORS"

        .addr nmi, reset, irq

        .segment "FONT"

font:
        .include "font.inc"
