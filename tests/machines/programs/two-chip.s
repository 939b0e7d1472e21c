; A 16K cartridge on two chips: the first half is at $4000 and $6000, and the second at $8000 and $A000.
        .org $4000
start:  jmp main
        .res 13, 0
main:   lda #$C6                ; a green background
        sta $10
        lda #$55
        sta $0600
        lda second
        sta $0601
idle:   jmp idle
        .res $6000 - *, $FF

        .org $A000
second: .byte $AA
        .res $BFE7 - *, $FF
        .byte $02
        .res 20, 0              ; no title
        .byte $58, $52
        .addr start
