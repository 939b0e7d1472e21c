; A 4K cartridge that sets only the display list, and keeps the colours that the BIOS left.
; It shows HELLO in mode 2, and then a line of mode 7 with a letter in each playfield colour.
        .org $B000
start:  lda #<list
        sta $05
        lda #>list
        sta $06
idle:   jmp idle

list:   .res 10, $70
        .byte $42
        .addr text
        .byte $70, $07, $41
        .addr list
text:   .res 17, 0
        .byte $28, $25, $2C, $2C, $2F
        .res 26, 0
        .byte $21, $62, $A3, $E4
        .res 8, 0

        .res $BFE7 - *, $FF
        .byte $02
        .res 20, 0              ; no title
        .byte $58, $52
        .addr start
