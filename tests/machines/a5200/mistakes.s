; One small program for each report of strict mode. The test finds a program's entry by its name,
; and points the first jump at it.

        .include "machines/a5200/runtime/hardware.inc"

GTIA = $C000
POKEY = $E800
DLI_VECTOR = $0206
SPARE = $2800
STACK = $0100
POT_SHADOW = $11
STICK_POWER = $04

; An entry: the name, then the address that the report must give, then the code.
.macro  mistake name, address
        .byte "[", name, "]"
        .word address
.endmacro

.macro  set register, value
        lda #value
        sta register
.endmacro

; Has the BIOS show the display list at @list, and waits for ever.
.macro  show list
        set $05, <(list)
        set $06, >(list)
        set $07, $22
        jmp *
.endmacro

        .code

start:  jmp 0

        mistake "none", 0
        set CONSOL, STICK_POWER
        lda POT0
        sta SPARE
        inc SPARE
        pha
        pla
        lda $F800               ; the font is the same on every console
        show good_list

        mistake "unwritten-read", SPARE + 1
        sta SPARE
        ldx #1
        lda SPARE,x
        jmp *

        mistake "unwritten-shown", SPARE
        show unwritten_list

        mistake "stack-in-data", STACK + $80
        sta STACK + $80
        ldx #$80
        txs
        pha
        pla
        lda STACK + $80
        jmp *

        mistake "stack-wraps", STACK + $FF
:       pha
        jmp :-

        mistake "unpowered-stick", POT0
        lda POT0
        jmp *

        mistake "unpowered-stick-shadow", POT_SHADOW
:       lda POT_SHADOW
        jmp :-

        mistake "debounce", SKCTL
        set SKCTL, 3
        jmp *

        mistake "list-boundary", SPARE + $3FF
        set SPARE + $3FF, $70
        set SPARE, $41
        sta SPARE + 1
        sta SPARE + 2
        show SPARE + $3FF

        mistake "screen-boundary", $4FFF
        show straddling_list

        mistake "bios-jump", $FCB2
        jmp $FCB2

        mistake "bios-read", $FE95
        lda $FE95
        jmp *

.macro  one_line_list address
:       .byte $70, $70, $70, $42
        .word address
        .byte $41
        .word :-
.endmacro

good_list:
        one_line_list $5000 - 40
straddling_list:
        one_line_list $5000 - 39
unwritten_list:
        one_line_list SPARE

        .segment "TAIL"
        .res 22, 0
        .word start
