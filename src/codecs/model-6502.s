; SPDX-License-Identifier: MIT-0
; The codec `model`. Tiles are ranked, and a cell is a chain of questions: is it rank 0? rank 1?
; A range coder holds the answers. The odds of each are a sum of weights that nearby cells pick.
.linecont +
.include "decoder-6502.inc"

OUTSIDE            = 255
MARGIN             = 2
STRIDE             = MARGIN + 32
N_MIRRORS          = 4
ASKED_CLASSES      = 9
NEIGHBOUR_CLASSES  = 10
PLACED_RANKS       = 2
WEIGHTS_LEFT       = 64
WEIGHTS_ABOVE      = WEIGHTS_LEFT + ASKED_CLASSES * NEIGHBOUR_CLASSES
N_LEARNING_WEIGHTS = WEIGHTS_ABOVE + ASKED_CLASSES * NEIGHBOUR_CLASSES
ZERO               = 128
FIVE_ZEROS         = $10000 - 5 * ZERO  ; negative
HASH_PER_RANK      = 59
FULL_NUDGE         = 24

weights  = SCRATCH
hashed   = SCRATCH + 256
rows     = SCRATCH + 512
this_row = rows + 2 * STRIDE + MARGIN
doubts   = rows + 3 * STRIDE + MARGIN

range          = decoder_spare + 0
value          = decoder_spare + 2
sum            = decoder_spare + 4   ; of weights, and then the surprise's share of the range
column_weights = decoder_spare + 6   ; a pointer to the first
row_weights    = decoder_spare + 8   ; a pointer to this row's
bits           = decoder_spare + 10  ; those not yet read, then a 1
column         = decoder_spare + 11
mirrored       = decoder_spare + 12  ; the cell's column in the first mirror, plus MARGIN
reflection     = decoder_spare + 13
rank           = decoder_spare + 14
answer         = decoder_spare + 15  ; 0 for yes, 255 for no
mirror_weight  = decoder_spare + 16  ; these five are places in their tables
left_weight    = decoder_spare + 17
above_weight   = decoder_spare + 18
pattern_weight = decoder_spare + 19
hashed_weight  = decoder_spare + 20
temporary      = decoder_spare + 21

; Adds a weight to the sum, whose low byte is in A. The carry is clear before and after.
.macro  add_weight place, index
        .local done
        adc place,index
        bcc done
        inc sum+1
        clc
done:
.endmacro

; Adds `temporary`, which is signed, to a weight, unless that would overflow. Clobbers: A, Y.
.macro  nudge table, place
        .local done
        ldy place
        lda table,y
        eor #ZERO
        clc
        adc temporary
        bvs done
        eor #ZERO
        sta table,y
done:
.endmacro

; Shifts into pattern_weight whether a neighbour of column X has the rank in A.
.macro  match_neighbour place
        .local compared
        cmp this_row+(place),x
        beq compared
        clc
compared:
        rol pattern_weight
.endmacro

; Gives `temporary` the size in A, and the sign of the answer. Clobbers: A.
.macro  aim_nudge
        eor answer
        sec
        sbc answer
        sta temporary
.endmacro

; Unpacks one grid, at about 1,900 cycles a cell.
unpack_model:
        lda #ZERO
        sta bits
        ldx #0
        stx value
        stx value+1
        stx range+1
:       sta hashed,x
        inx
        bne :-
        inx
        stx range
        lda #OUTSIDE
        ldx #doubts + N_MIRRORS - rows - 1
:       sta rows,x
        dex
        bpl :-
        ldx #N_LEARNING_WEIGHTS / 2 - 1
        ldy #N_LEARNING_WEIGHTS - 2
:       lda stored_weights,x
        and #$F0
        sta weights,y
        lda stored_weights,x
        .repeat 4
        asl
        .endrepeat
        sta weights+1,y
        dey
        dey
        dex
        bpl :-
        ldx tiles_address+1
        lda tiles_address
        sec
        adc last_rank
        bcc :+
        inx
:       sta column_weights
        stx column_weights+1
        sta row_weights
        stx row_weights+1
        lda width
        asl

; In: A = the distance to the row's weights, and the carry clear.
next_row:
        adc row_weights
        sta row_weights
        bcc :+
        inc row_weights+1
:       ldx #0
        stx column
:       lda rows+STRIDE,x
        sta rows,x
        lda #OUTSIDE
        sta rows+STRIDE,x
        inx
        cpx #2 * STRIDE
        bne :-
        ldx width
        dex
        stx mirrored

next_cell:
        lda #OUTSIDE
        sta reflection
        sta temporary           ; the least doubt
        ldx mirrored
        ldy #0
find_mirror:
        lda this_row-MARGIN,x
        cmp #OUTSIDE
        beq :+
        lda doubts,y
        cmp temporary
        bcs :+
        sta temporary
        lda this_row-MARGIN,x
        sta reflection
:       inx
        iny
        cpy #N_MIRRORS
        bne find_mirror
        lda temporary
        .repeat 4
        lsr
        .endrepeat
        and #$0E
        sta mirror_weight

        ldx column
        lda this_row-1,x
        jsr classify
        adc #WEIGHTS_LEFT
        sta left_weight
        lda this_row-STRIDE,x
        jsr classify
        adc #WEIGHTS_ABOVE
        sta above_weight
        lda this_row-1,x
        jsr times_13
        adc this_row-STRIDE,x
        jsr times_13
        adc this_row-STRIDE-1,x
        jsr times_13
        adc this_row-STRIDE+1,x
        ldy #0
        sty rank

; In: A = the rank's place in `hashed`.
next_rank:
        sta hashed_weight
        lda rank
        cmp last_rank
        beq rank_found
        jsr ask
        lda answer
        beq rank_found
        inc rank
        lda rank
        cmp #ASKED_CLASSES
        bcs :+
        lda left_weight
        adc #NEIGHBOUR_CLASSES
        sta left_weight
        lda above_weight
        adc #NEIGHBOUR_CLASSES
        sta above_weight
:       lda hashed_weight
        clc
        adc #HASH_PER_RANK
        jmp next_rank

rank_found:
        ldx column
        lda this_row-1,x
        sta temporary
        ldx mirrored
        ldy #0
judge_mirror:
        lda this_row-MARGIN,x
        cmp #OUTSIDE
        beq mirror_judged
        cmp rank
        beq mirror_agrees
        lda doubts,y
        sec
        ror
        bmi store_doubt
mirror_agrees:
        cmp temporary
        beq mirror_judged
        lda doubts,y
        lsr
        lsr
        eor #$FF
        sec
        adc doubts,y
store_doubt:
        sta doubts,y
mirror_judged:
        inx
        iny
        cpy #N_MIRRORS
        bne judge_mirror

        ldx column
        lda rank
        sta this_row,x
        tax
        lda tiles,x
        ldy #0
        put_cell
        bne :+
        rts
:       inc column
        dec mirrored
        bmi :+
        jmp next_cell
:       lda #PLACED_RANKS
        clc
        jmp next_row

; Decodes one answer, and learns from it. In: A = rank. Out: answer. Clobbers: A, X, Y.
ask:    ldx column
        ldy #0
        sty pattern_weight
        match_neighbour -2 * STRIDE
        match_neighbour -2
        match_neighbour -STRIDE + 1
        match_neighbour -STRIDE - 1
        match_neighbour -STRIDE
        match_neighbour -1

        ldy #>FIVE_ZEROS
        sty sum+1
        cmp #PLACED_RANKS
        bcc placed
        lda #<FIVE_ZEROS
        clc
        bcc place_added
placed: dec sum+1               ; two more weights' ZERO
        txa
        asl
        adc rank
        tay
        lda #<FIVE_ZEROS
        add_weight (column_weights), y
        ldy rank
        add_weight (row_weights), y
place_added:
        ldy mirror_weight
        ldx reflection
        cpx rank
        bne :+
        iny
:       clc
        add_weight mirror_table, y
        ldy hashed_weight
        add_weight hashed, y
        ldy left_weight
        add_weight weights, y
        ldy above_weight
        add_weight weights, y
        ldy pattern_weight
        add_weight weights, y

        ldx #0
        bit sum+1
        bpl :+
        dex
:       stx answer              ; the likelier, so far
        eor answer
        cpx sum+1
        beq :+
        lda #255
:       lsr
        lsr
        lsr
        tax                     ; the step of the odds

        ldy #0
        bit range+1
        bmi range_is_wide
widen_range:
        asl bits
        bne bit_read
        lda (decoder_stream),y
        increment decoder_stream
        rol
        sta bits
bit_read:
        rol value
        rol value+1
        asl range
        rol range+1
        bpl widen_range
range_is_wide:
        lda range+1
        ora #$08
        asl
        sta temporary           ; the multiplier, after its leading 1
        lda surprises_high,x
        sta sum+1
        lda surprises_low,x
        ldy #4
multiply:
        asl
        rol sum+1
        asl temporary
        bcc :+
        clc
        adc surprises_low,x
        sta sum
        lda sum+1
        adc surprises_high,x
        sta sum+1
        lda sum
:       dey
        bne multiply
        sta sum

        lda value
        sec
        sbc sum
        tay
        lda value+1
        sbc sum+1
        bcc surprised
        sty value
        sta value+1
        .repeat 2, byte
        lda range+byte
        sbc sum+byte
        sta range+byte
        .endrepeat
        lda nudges,x
        bne learn
        rts                     ; too sure to learn anything
surprised:
        .repeat 2, byte
        lda sum+byte
        sta range+byte
        .endrepeat
        lda answer
        eor #$FF
        sta answer
        lda #FULL_NUDGE
        sec
        sbc nudges,x

; In: A = the nudge.
learn:  sta sum
        aim_nudge
        nudge hashed, hashed_weight
        lda sum
        asl
        adc sum
        adc #4
        lsr
        lsr
        lsr
        aim_nudge
        nudge weights, pattern_weight
        nudge weights, left_weight
        nudge weights, above_weight
        rts

; In: A = a neighbour's rank. Out: A = its class, and the carry clear.
classify:
        cmp #NEIGHBOUR_CLASSES
        bcc :+
        lda #NEIGHBOUR_CLASSES - 1
        clc
:       rts

; Multiplies A. Out: the carry clear. Clobbers: temporary.
times_13:
        sta temporary
        asl
        clc
        adc temporary
        asl
        asl
        clc
        adc temporary
        clc
        rts

; By the step of the odds.
.define SURPRISES 960, 834, 714, 603, 502, 413, 337, 272, 219, 174, 138, 109, 86, 68, 53, 42, \
                  33, 25, 20, 16, 12, 9, 7, 6, 4, 3, 3, 2, 2, 1, 1, 1
surprises_low:  .lobytes SURPRISES
surprises_high: .hibytes SURPRISES
nudges:         .byte 11, 10, 8, 7, 6, 5, 4, 3, 3, 2, 2, 1, 1, 1, 1
                .res 32 - (* - nudges), 0

tiles_address:  .word tiles

; The tables follow.
width          = * + TABLES_OFFSET
last_rank      = width + 1
mirror_table   = last_rank + 1
stored_weights = mirror_table + 16
tiles          = stored_weights + N_LEARNING_WEIGHTS / 2
