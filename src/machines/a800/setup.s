; SPDX-License-Identifier: MIT-0
; Makes a 5200 engine run on a computer. This is loaded where the screen will be, and runs once.
; Of the OS, the game then uses only the jumps through the NMI vectors.
.include "machines/a800/hardware.inc"
.include "machines/a800/patches.inc"

.import power_on, vblank_pushed
.import __SETUP_START__, __SETUP_LAST__, __RESIDENT_LOAD__, __RESIDENT_RUN__, __RESIDENT_SIZE__
.import __PATCHES_LOAD__, __PATCHES_SIZE__, __PAL_PATCHES_SIZE__
.export start_computer

; The OS's
DOSVEC  = $0A
RTCLOK  = $14
SDMCTL  = $022F
ICCOM   = $0342
BASICF  = $03F8
CIOV    = $E456
COLDSV  = $E477

PAL     = COMPUTER_GTIA + $14
NMIEN   = $D40E

BASIC_OFF       = $02
NTSC_BITS       = $0E
DMA_PLAYFIELD   = $22
PUT_LINE        = $09
END_OF_LINE     = $9B

probed          = $CB           ; which no loader or BASIC uses

; Neither the engines nor their decoders use the zero page below $20.
matched_colors  = $10
patch           = $1A
site            = $1C
patches_end     = $1E

; link/computer.c knows these three, and the size at the end.
.segment "SETUP_HEAD"
        jmp make_room
        jmp start
last_address:
        .word 0                 ; of the game

.segment "SETUP_TAIL"
        .word __SETUP_LAST__ - __SETUP_START__

.segment "SETUP"

; The loader calls this before it loads the game. It does not return if there is no room.
; Clobbers: A, X, Y.
make_room:
        lda PORTB
        ora #BASIC_OFF
        sta PORTB
        lda #1
        sta BASICF
        ldy #0
        sty SDMCTL              ; the OS's screen is where the game will be
        lda RTCLOK
:       cmp RTCLOK
        beq :-
        lda last_address
        sta probed
        lda last_address+1
        sta probed+1
        tya
@probe: sta (probed),y
        cmp (probed),y
        bne complain
        eor #$FF
        bne @probe
        rts

complain:
        lda #DMA_PLAYFIELD
        sta SDMCTL
        ldx #request_end - request - 1
:       lda request,x
        sta ICCOM,x
        dex
        bpl :-
        inx
        jsr CIOV
:       jmp :-

request:
        .byte PUT_LINE, 0
        .addr complaint, 0
        .word complaint_end - complaint
request_end:
complaint:
        .byte "This game needs 48K and no cartridge.", END_OF_LINE
complaint_end:

; The loader ends here. Patches the engine, and starts it.
start:  sei
        cld
        ldx #0
        stx NMIEN
:       lda __RESIDENT_LOAD__,x
        sta __RESIDENT_RUN__,x
        inx
        cpx #<__RESIDENT_SIZE__
        bne :-

        lda #<__PATCHES_LOAD__
        sta patch
        lda #>__PATCHES_LOAD__
        sta patch+1
        ldx #<(__PATCHES_LOAD__ + __PATCHES_SIZE__)
        ldy #>(__PATCHES_LOAD__ + __PATCHES_SIZE__)
        lda PAL                 ; colours follow GTIA, whichever ANTIC sets the frame rate
        and #NTSC_BITS
        bne :+
        ldx #<(__PATCHES_LOAD__ + __PATCHES_SIZE__ + __PAL_PATCHES_SIZE__)
        ldy #>(__PATCHES_LOAD__ + __PATCHES_SIZE__ + __PAL_PATCHES_SIZE__)
:       stx patches_end
        sty patches_end+1

; A patch is an address, a count, and that many bytes.
@patch: jsr next_byte
        sta site
        jsr next_byte
        sta site+1
        jsr next_byte
        pha
        ldy #0
:       jsr next_byte
        sta (site),y
        iny
        tsx
        dec $0101,x
        bne :-
        pla
        lda patch
        cmp patches_end
        lda patch+1
        sbc patches_end+1
        bcc @patch
        jmp power_on

; Out: A. Clobbers: X.
next_byte:
        ldx #0
        lda (patch,x)
        inc patch
        bne :+
        inc patch+1
:       rts

; Sets the OS's vectors, once the engine has cleared RAM. Clobbers: A.
start_computer:
        lda #<vblank_pushed
        sta COMPUTER_VBI_VECTOR
        lda #>vblank_pushed
        sta COMPUTER_VBI_VECTOR+1
        lda #<COLDSV            ; so that the Reset key reboots a 400 or 800, as it does an XL
        sta DOSVEC
        lda #>COLDSV
        sta DOSVEC+1
        rts

.segment "RESIDENT"

; PAL's hues are one step further round the colour wheel than NTSC's, whose 1 and 15 are alike.
; In: A = a colour on NTSC. Out: A = that colour on PAL. Clobbers: the carry.
match_color:
        cmp #$20
        bcs @turn
        cmp #$10
        bcc @grey
        ora #$F0
@turn:  sbc #$10
@grey:  rts
