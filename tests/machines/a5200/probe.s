; A cartridge that leans on everything the BIOS promises, and notes in RAM what it is given.
; It shows the font, a player, and a background that a display list interrupt changes.

        .include "atari5200.inc"

; The tests know these addresses. Page zero starts cleared.
key             = $80           ; the last key's value plus one
top_button      = $81           ; interrupts from it
fire            = $82           ; TRIG0
deferred_vbis   = $83
dlis            = $84
breaks          = $85
timer_irqs      = $86
go_further      = $87           ; set by a test, to try BRK and a timer interrupt

BIOS_EXIT       = $FCB2         ; pulls Y, X and A and returns; old games jump straight to it
SCREEN          = $1000
OBJECTS         = $1800

; Points `vector` at `handler`. Clobbers A.
.macro  point vector, handler
        lda #<handler
        sta vector
        lda #>handler
        sta vector+1
.endmacro

start:  ldx #0
:       txa
        sta SCREEN,x
        lda #0
        sta OBJECTS+$400,x
        inx
        bne :-
        ldx #15
:       lda #$FF
        sta OBJECTS+$400+120,x
        dex
        bpl :-

        point VVBLKD, on_vbi
        point VDSLST, on_dli
        point VKYBDF, on_key
        point VTRIGR, on_top_button
        point VBRKOP, on_break
        point VTIMR4, on_timer
        point SDLSTL, list

        ldx #8
:       lda colors,x
        sta PCOLR0,x
        dex
        bpl :-
        lda #>OBJECTS
        sta PMBASE
        lda #$3E
        sta SDMCTL
        lda #2
        sta GRACTL
        sta CHACTL
        lda #4
        sta CONSOL

        lda #$FF                        ; an A of 440 Hz, and a slow timer 4
        sta AUDF4
        lda #72
        sta AUDF1
        lda #$A8
        sta AUDC1
        lda #$C0
        sta POKMSK
        sta IRQEN
        cli
:       lda go_further
        beq :-

        sta WSYNC                       ; clear of the cycles where an NMI would take it over
        brk
        nop
        lda #$C4
        sta POKMSK
        sta IRQEN
idle:   jmp idle

; These two are entered with A, X and Y pushed.
on_vbi: inc deferred_vbis
        lda TRIG0
        sta fire
        lda PADDL0
        sta HPOSP0
        jmp BIOS_EXIT

on_key: tax
        inx
        stx key
        jmp BIOS_EXIT

; With nothing pushed.
on_dli: pha
        lda #$C4
        sta WSYNC
        sta COLBK
        inc dlis
        pla
        rti

; With A pushed.
on_top_button:
        inc top_button
        pla
        rti

on_break:
        inc breaks
        pla
        rti

on_timer:
        inc timer_irqs
        pla
        rti

colors: .byte $3A, 0, 0, 0, $18, $0E, $84, $56, $02

list:   .byte $70, $70, $70
        .byte $42
        .addr SCREEN
        .byte 2, 2, 2, 2, $82
        .repeat 13, i                   ; every other mode, on the same bytes
            .byte $43 + i
            .addr SCREEN + 108
        .endrepeat
        .byte $41
        .addr list

        .segment "TAIL"

        .repeat 22, i
            .byte .strat("       PROBE        26", i) - $20
        .endrepeat
        .addr start
