; Tilespool's firmware for the Atari computers. It has the OS's interrupt vectors and timing, its
; shadow registers, a font and a text screen. It has no input or output routines.

        .include "atari.inc"            ; cc65's names for the registers and variables

TEXT_PAGES      = $BC00
TEXT_LIST       = $BC20
TEXT_SCREEN     = $BC40
TEXT_ROWS       = 24
KEY_IRQ         = $40
N_TIMERS        = 5

        .segment "VBI_JUMPS"

        jmp set_vector                  ; SETVBV
        jmp stock_vbi                   ; SYSVBV
        jmp exit_vbi                    ; XITVBV

        .segment "RESTARTS"

        jmp reset                       ; WARMSV
        jmp reset                       ; COLDSV

; The emulator puts a file's segments in RAM while the CPU is idle, and then sends it to one of the
; other two.
        .segment "LOADER"

idle:   jmp idle
        jmp initialise
        jmp (RUNAD)

        .code

initialise:
        jsr :+
        jmp idle
:       jmp (INITAD)

reset:  sei
        cld
        ldx #$FF
        txs
        inx
        txa
@clear: sta $00,x
        .repeat 3, page
        sta $0200 + page * $100,x
        .endrepeat
        .repeat 4, page
        sta TEXT_PAGES + page * $100,x
        .endrepeat
        inx
        bne @clear

        ldy #0
@value: lda first_values,y
        sta BUFRLO
        lda first_values+1,y
        sta BUFRHI
        lda first_values+2,y
        sta (BUFRLO,x)
        iny
        iny
        iny
        cpy #first_values_end - first_values
        bne @value

        ldx #first_vectors_end - first_vectors - 1
:       lda first_vectors,x
        sta VDSLST,x
        dex
        bpl :-
        ldx #text_list_end - text_list - 1
:       lda text_list,x
        sta TEXT_LIST,x
        dex
        bpl :-
        lda #$40
        sta NMIEN
        cli
        jmp idle

.macro  byte_at address, value
        .addr address
        .byte value
.endmacro

.macro  word_at address, value
        byte_at address, <(value)
        byte_at address + 1, >(value)
.endmacro

first_values:
        word_at VVBLKI, stock_vbi
        word_at VVBLKD, exit_vbi
        word_at DOSVEC, idle
        word_at SDLSTL, TEXT_LIST
        word_at SAVMSC, TEXT_SCREEN
        word_at MEMLO, $0700
        word_at MEMTOP, TEXT_LIST - 1
        byte_at RAMTOP, $C0
        byte_at RAMSIZ, $C0
        byte_at SDMCTL, $22
        byte_at CHACT, $02
        byte_at CHBAS, >font
        byte_at COLOR0, $28
        byte_at COLOR1, $CA
        byte_at COLOR2, $94
        byte_at COLOR3, $46
        byte_at CH, $FF
        byte_at PACTL, $3C
        byte_at PBCTL, $3C
        byte_at CONSOL, $08
        byte_at SSKCTL, $03
        byte_at SKCTL, $03
        byte_at POKMSK, KEY_IRQ
        byte_at IRQEN, KEY_IRQ
first_values_end:

; From VDSLST to VIMIRQ. All but those two are entered with A pushed.
first_vectors:
        .addr return, exit_irq, exit_irq, exit_irq, stock_key
        .addr exit_irq, exit_irq, exit_irq, exit_irq, exit_irq, exit_irq, stock_irq
first_vectors_end:

text_list:
        .byte $70, $70, $70, $42
        .addr TEXT_SCREEN
        .res TEXT_ROWS - 1, $02
        .byte $41
        .addr TEXT_LIST
text_list_end:

; Programs count on its 11 cycles to a display list handler.
nmi:    bit NMIST
        bpl :+
        jmp (VDSLST)
:       cld
        pha
        txa
        pha
        tya
        pha
        sta NMIRES
        jmp (VVBLKI)

; Counts the frame. Unless the program is in a critical section, or has masked IRQs, it also copies
; the shadow registers, reads the joystick and runs the timers.
stock_vbi:
        inc RTCLOK+2
        bne :+
        inc RTCLOK+1
        bne :+
        inc RTCLOK
:       tsx
        lda $0104,x                     ; the flags that the CPU pushed
        and #$04
        ora CRITIC
        bne exit_vbi

        lda SDLSTL
        sta DLISTL
        lda SDLSTH
        sta DLISTH
        lda SDMCTL
        sta DMACTL
        lda GPRIOR
        sta PRIOR
        lda CHACT
        sta CHACTL
        lda CHBAS
        sta CHBASE
        lda #$08
        sta CONSOL
        ldx #8
:       lda PCOLR0,x
        sta COLPM0,x
        dex
        bpl :-
        ldx #3
:       lda #$0F
        sta STICK0,x
        lda TRIG0,x
        sta STRIG0,x
        dex
        bpl :-
        lda PORTA
        and #$0F
        sta STICK0
        jsr run_timers
        jmp (VVBLKD)

exit_vbi:
        pla
        tay
        pla
        tax
exit_irq:
        pla
return: rti

; Counts the five timers down. The first two then call a routine, and the rest clear a flag.
; Clobbers A, X, and what those routines do.
run_timers:
        .repeat N_TIMERS, timer
        ldx #2 * timer
        jsr count_down
        bne :+
        .if timer < 2
        jsr .ident(.sprintf("call_timer_%d", timer + 1))
        .else
        sta CDTMF3 + 2 * (timer - 2)
        .endif
:
        .endrepeat
        rts
call_timer_1:
        jmp (CDTMA1)
call_timer_2:
        jmp (CDTMA2)

; In: X = twice the timer's number, from 0. Out: A = 0 and Z set, if it has just run out.
count_down:
        lda CDTMV1,x
        bne :+
        lda CDTMV1+1,x
        beq @stopped
        dec CDTMV1+1,x
:       dec CDTMV1,x
        lda CDTMV1,x
        ora CDTMV1+1,x
        rts
@stopped:
        lda #1
        rts

; In: A = 1 to 5 for a timer, 6 for VVBLKI or 7 for VVBLKD; X and Y = the high and low bytes.
; Clobbers A and X.
set_vector:
        asl
        sta INTEMP
        txa
        ldx #3
        stx WSYNC                       ; a vertical blank can only begin early in a line
:       dex
        bne :-
        ldx INTEMP
        sta CDTMV1-1,x
        tya
        sta CDTMV1-2,x
        rts

irq:    jmp (VIMIRQ)

; Goes through `vector` if the interrupt `mask` is pending, having acknowledged it.
.macro  serve mask, vector
        .local next
        lda #mask
        bit IRQST
        bne next
        lda #<~mask
        sta IRQEN
        lda POKMSK
        sta IRQEN
        jmp (vector)
next:
.endmacro

stock_irq:
        pha
        serve $01, VTIMR1
        serve $02, VTIMR2
        serve $04, VTIMR4
        serve KEY_IRQ, VKEYBD
        jmp (VBREAK)

stock_key:
        lda KBCODE
        sta CH
        jmp exit_irq

        .segment "VECTORS"

        .addr nmi, reset, irq

        .segment "FONT"

font:
        .include "../a5200/font.inc"
