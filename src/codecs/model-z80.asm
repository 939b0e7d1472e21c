; SPDX-License-Identifier: MIT-0
; The codec `model`. Tiles are ranked, and a cell is a chain of questions: is it rank 0? rank 1?
; A range coder holds the answers. The odds of each are a sum of weights that nearby cells pick.
        include "decoder-z80.inc"

OUTSIDE                 equ 255
MARGIN                  equ 2
STRIDE                  equ MARGIN + 32
N_MIRRORS               equ 4
ASKED_CLASSES           equ 9
NEIGHBOUR_CLASSES       equ 10
PLACED_RANKS            equ 2
WEIGHTS_LEFT            equ 64
WEIGHTS_ABOVE           equ WEIGHTS_LEFT + ASKED_CLASSES * NEIGHBOUR_CLASSES
N_LEARNING_WEIGHTS      equ WEIGHTS_ABOVE + ASKED_CLASSES * NEIGHBOUR_CLASSES
ZERO                    equ 128
HASH_PER_RANK           equ 59
FULL_NUDGE              equ 24

; These start as ZERO,
weights                 equ SCRATCH
bits                    equ weights + N_LEARNING_WEIGHTS        ; those not yet read, then a 1
hashed                  equ SCRATCH + 256
; and these as 255.
rows                    equ SCRATCH + 512
this_row                equ rows + 2 * STRIDE + MARGIN
doubts                  equ rows + 3 * STRIDE + MARGIN

stream                  equ doubts + N_MIRRORS
left_cell               equ stream + 2          ; points into this_row, just before the cell
range                   equ left_cell + 2
value                   equ range + 2
first_column            equ value + 2           ; pointers to weights
column_weights          equ first_column + 2
row_weights             equ column_weights + 2
mirror_weights          equ row_weights + 2
mirrored                equ mirror_weights + 2  ; the cell's place in the first mirror
reflection              equ mirrored + 2

; Adds the weight at HL to HL'. In: D' = 0. Clobbers: AF, E'.
add_weight macro
        ld a,(hl)
        exx
        ld e,a
        add hl,de
        exx
        endm

; Sets a bit of C if the neighbour at HL has the rank in A.
match_neighbour macro number
        local differs
        cp (hl)
        jr nz,differs
        set number,c
differs:
        endm

; Doubles HL, and adds DE if the bit that is shifted out of A is set.
multiply_step macro
        local bit_is_clear
        add hl,hl
        add a,a
        jr nc,bit_is_clear
        add hl,de
bit_is_clear:
        endm

; Unpacks one grid, at about 4,700 clocks a cell.
unpack_model:
        exx
        push hl                         ; BASIC needs HL' when USR returns
        exx
        ld (stream),hl
        push de                         ; the place in the grid and the cells left stay on the stack
        push bc
        ld hl,weights
        ld bc,rows - weights
        ld a,ZERO
        call fill
        ld c,stream - rows - 1
        call fill_outside
        ld h,b
        ld l,b
        ld (value),hl
        inc l
        ld (range),hl

        ld hl,stored_weights
        ld de,weights
        ld b,N_LEARNING_WEIGHTS / 2
load_weights:
        ld a,(hl)
        and 0F0h
        ld (de),a
        inc e
        xor (hl)
        rlca
        rlca
        rlca
        rlca
        ld (de),a
        inc e
        inc hl
        djnz load_weights
        ld a,(last_rank)
        ld c,a
        inc bc
        add hl,bc                       ; past the tiles
        ld (first_column),hl
        ld a,(width)
        ld c,a
        add hl,bc
        add hl,bc

; In: HL = the row's weights.
next_row:
        ld (row_weights),hl
        ld hl,(first_column)
        ld (column_weights),hl
        ld hl,rows + STRIDE
        ld de,rows
        ld bc,2 * STRIDE
        ldir
        ex de,hl
        ld c,STRIDE - 1
        call fill_outside
        ld l,low (this_row - 1)
        ld (left_cell),hl
        ld a,(width)
        add a,low (this_row - (N_MIRRORS - 1))
        ld l,a

; In: HL = the cell's place in the first mirror.
next_cell:
        ld (mirrored),hl
        ld de,doubts
        ld bc,N_MIRRORS * 256 + 255
        ld a,c
        ld (reflection),a
find_mirror:
        ld a,(hl)
        inc a
        jr z,mirror_passed
        ld a,(de)
        cp c
        jr nc,mirror_passed
        ld c,a
        ld a,(hl)
        ld (reflection),a
mirror_passed:
        inc l
        inc e
        djnz find_mirror
        ld a,c
        rlca
        rlca
        rlca
        rlca
        and 0Eh
        ld c,a
        ld hl,mirror_table
        add hl,bc
        ld (mirror_weights),hl

        ld hl,(left_cell)
        ld c,(hl)
        ld de,1 - STRIDE
        add hl,de                       ; above
        ld a,c
        call classify
        add a,WEIGHTS_LEFT
        ld d,a
        ld a,(hl)
        call classify
        add a,WEIGHTS_ABOVE
        ld e,a
        ld a,c
        call times_13
        add a,(hl)
        call times_13
        dec l
        add a,(hl)                      ; above left
        call times_13
        inc l
        inc l
        add a,(hl)                      ; above right
        ld c,0
        ld b,a

; In: C = the rank to ask about; B = its place in `hashed`; D, E = its left and above weights.
next_rank:
        ld a,(last_rank)
        cp c
        jr z,rank_found
        call ask
        jr c,rank_found
        ld a,b
        add a,HASH_PER_RANK
        ld b,a
        inc c
        ld a,c
        cp ASKED_CLASSES
        jr nc,next_rank
        ld hl,NEIGHBOUR_CLASSES * 101h
        add hl,de
        ex de,hl
        jr next_rank

rank_found:
        exx
        ld hl,(left_cell)
        exx
        ld hl,(mirrored)
        ld de,doubts
        ld b,N_MIRRORS
judge_mirror:
        ld a,(hl)
        inc a
        jr z,mirror_judged
        dec a
        cp c
        jr z,mirror_agrees
        ld a,(de)
        scf
        rra
        jr store_doubt
mirror_agrees:
        exx
        cp (hl)
        exx
        jr z,mirror_judged
        ld a,(de)
        rra
        rra
        and 3Fh
        ex de,hl
        sub (hl)
        ex de,hl
        neg
store_doubt:
        ld (de),a
mirror_judged:
        inc l
        inc e
        djnz judge_mirror

        ld hl,(left_cell)
        inc l
        ld (hl),c
        ld (left_cell),hl
        ld hl,tiles
        add hl,bc
        pop bc
        pop de
        ldi
        jp po,grid_ended
        push de
        push bc
        ld hl,(column_weights)
        inc hl
        inc hl
        ld (column_weights),hl
        ld hl,(mirrored)
        dec l
        ld a,l
        cp low (this_row - (N_MIRRORS - 1))
        jp nz,next_cell
        ld hl,(row_weights)
        inc hl
        inc hl
        jp next_row
grid_ended:
        exx
        pop hl
        exx
        ret

; Decodes one answer, and learns from it. In: as next_rank. Out: carry for yes.
; Clobbers: A, HL, BC', DE', HL'.
ask:
        ld a,c
        exx
        ld c,0                          ; the pattern: which of six neighbours have the rank
        ld de,2 - STRIDE
        ld hl,(left_cell)
        match_neighbour 0               ; left
        dec l
        match_neighbour 4               ; two to the left
        add hl,de
        match_neighbour 1               ; above
        inc l
        match_neighbour 3               ; above right
        dec l
        dec l
        match_neighbour 2               ; above left
        dec e
        add hl,de
        match_neighbour 5               ; two above
        ld hl,-5 * ZERO
        inc d
        exx
        cp PLACED_RANKS
        jr nc,place_added
        exx
        dec h                           ; two more weights' ZERO
        exx
        push bc
        ld b,0
        ld hl,(column_weights)
        add hl,bc
        add_weight
        ld hl,(row_weights)
        add hl,bc
        add_weight
        pop bc
place_added:
        ld hl,(mirror_weights)
        ld a,(reflection)
        cp c
        jr nz,add_mirror
        inc hl
add_mirror:
        add_weight
        ld h,high hashed
        ld l,b
        add_weight
        dec h
        ld l,d
        add_weight
        ld l,e
        ld a,(hl)
        exx
        ld e,a
        add hl,de
        ld a,c
        exx
        ld l,a
        ld a,(hl)
        exx
        ld e,a
        add hl,de

        ld a,h
        rla
        sbc a,a
        ld c,a                          ; 0 if yes is the likelier answer, 255 if no
        xor h
        ld a,255
        jr nz,odds_limited
        ld a,l
        xor c
odds_limited:
        rra
        rra
        and 3Eh
        ld e,a
        ld hl,odds_table
        add hl,de
        ld e,(hl)
        inc hl
        ld a,(hl)
        and 3
        ld d,a                          ; DE = the surprise
        ld b,(hl)
        push bc

        ld hl,(range)
        bit 7,h
        call z,widen_range
        ld b,h
        ld c,l
        ld a,h
        add a,a
        ld h,d
        ld l,e
        multiply_step
        multiply_step
        multiply_step
        add hl,hl
        add hl,de
        ex de,hl                        ; DE = its share of the range
        ld hl,(value)
        sbc hl,de
        jr c,surprised
        ld (value),hl
        ld h,b
        ld l,c
        sbc hl,de
        ld (range),hl
        pop bc
        ld a,b
        and 0FCh
        jr nz,learn                     ; unless it was too sure to learn anything
answered:
        ld a,c
        exx
        cp 1
        ret
surprised:
        ld (range),de
        pop bc
        ld a,c
        cpl
        ld c,a
        ld a,4 * FULL_NUDGE + 3
        sub b
        and 0FCh

; In: A = four times the nudge; C = 0 for yes, 255 for no; HL' = the pattern's weight.
learn:
        rra
        rra
        ld b,a
        add a,a
        add a,b
        add a,4
        rra
        rra
        rra
        and 1Fh
        xor c
        sub c
        exx
        push bc
        ld c,a
        call nudge
        ld l,d
        call nudge
        ld l,e
        call nudge
        inc h
        pop bc
        ld l,b
        push bc
        exx
        ld a,b
        xor c
        sub c
        exx
        ld c,a
        call nudge
        pop bc
        exx
        jr answered

; Adds C, which is signed, to the weight at HL, unless that would overflow. Clobbers: AF, B.
nudge:
        ld a,(hl)
        add a,c
        ld b,a
        rra
        xor c
        ret m
        ld (hl),b
        ret

; Doubles the range, reading bits into the value, up to 8000h or more.
; In, out: HL = the range. Clobbers: AF, BC.
widen_range:
        ld bc,(value)
        ld a,(bits)
widen_once:
        add a,a
        jr nz,bit_read
        push hl
        ld hl,(stream)
        ld a,(hl)
        inc hl
        ld (stream),hl
        pop hl
        rla
bit_read:
        rl c
        rl b
        adc hl,hl
        jp p,widen_once
        ld (bits),a
        ld (value),bc
        ret

; In: A = a neighbour's rank. Out: A = its class.
classify:
        cp NEIGHBOUR_CLASSES
        ret c
        ld a,NEIGHBOUR_CLASSES - 1
        ret

; Multiplies A. Clobbers: F, B.
times_13:
        ld b,a
        add a,a
        add a,b
        add a,a
        add a,a
        add a,b
        ret

fill_outside:
        ld a,OUTSIDE

; Fills BC + 1 bytes from HL with A. Out: HL = the last, BC = 0. Clobbers: F, DE.
fill:
        ld (hl),a
        ld d,h
        ld e,l
        inc de
        ldir
        ret

; For each step of the odds: the nudge * 1024 + the surprise.
odds_table:
        dw 11 * 1024 + 960, 10 * 1024 + 834, 8 * 1024 + 714, 7 * 1024 + 603, 6 * 1024 + 502
        dw 5 * 1024 + 413, 4 * 1024 + 337, 3 * 1024 + 272, 3 * 1024 + 219, 2 * 1024 + 174
        dw 2 * 1024 + 138, 1 * 1024 + 109, 1 * 1024 + 86, 1 * 1024 + 68, 1 * 1024 + 53
        dw 42, 33, 25, 20, 16, 12, 9, 7, 6, 4, 3, 3, 2, 2, 1, 1, 1

; The tables follow.
width                   equ $ + TABLES_OFFSET
last_rank               equ width + 1
mirror_table            equ last_rank + 1
stored_weights          equ mirror_table + 16
tiles                   equ stored_weights + N_LEARNING_WEIGHTS / 2
