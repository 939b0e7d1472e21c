; SPDX-License-Identifier: MIT-0
; Draws an adventure's speech, its story cards and what the hero has.
;
; item_looks has the variable that holds the money, or 0. Then for each item that can be chosen it
; has the variable whose count is shown beside its name, or 0, and a frame.

ITEM_LOOK_SIZE          equ 1 + FRAME_SIZE
BOX_ROWS                equ 5
LOW_BOX_ROW             equ FIELD_ROWS - BOX_ROWS
BELONGINGS_COLUMNS      equ 15
COUNT_COLUMN            equ 9           ; of its last digit

        variable shown_page, 2          ; and answer

; In: A = an item's number, from 1. Out: A and (HL) = the first byte of its look. Clobbers: F, E.
find_item_look:
        ld e,a
        add a,a
        add a,a
        add a,e
        sub ITEM_LOOK_SIZE - 1
        ld hl,(item_looks)
        jp look_up

; Writes the chosen item and the money into the message that is shown during play.
; Clobbers: AF, BC, DE, HL.
write_belongings:
        ld a,2
        ld (stale_messages),a
        ld hl,(title_message)
        inc hl
        inc hl
        push hl
        ld bc,BELONGINGS_COLUMNS
        ld a,INVERSE_SPACE
        call fill
        ex (sp),hl
        ld a,(chosen)
        or a
        jr z,write_money
        ex de,hl
        add a,PAGE_OF_ITEM
        call write_in_white
        ld a,(chosen)
        call find_item_look
        pop hl
        push hl
        ld de,COUNT_COLUMN + 1 - BELONGINGS_COLUMNS
        add hl,de
        ex de,hl
        or a
        call nz,write_variable
write_money:
        pop de
        ld hl,(item_looks)
        ld a,(hl)
        or a
        ret z
        call write_variable
        ld a,PAGE_MONEY

; In: A = a page, DE = where it begins. Clobbers: AF, BC, DE, HL.
write_in_white:
        ld c,INVERSE
        jp write_page

; In: A = a variable, DE = the place of its last digit. Out: DE = the place before its first.
; Clobbers: AF, B, HL.
write_variable:
        ld hl,room
        call look_up
write_digit:
        ld b,-1
count_tens:
        inc b
        sub 10
        jr nc,count_tens
        add a,10 + INVERSE_ZERO
        ld (de),a
        dec de
        ld a,b
        or a
        jr nz,write_digit
        ret

; The routines from here on clobber AF, BC, DE and HL.

; Also clobbers IY.
draw_quest_sprites:
        ld a,(giant)
        or a
        call nz,draw_giant
        ld a,(shot)
        or a
        ret z
        jp draw_shot

; Draws the page that is being read, if any, or else the password if it is due.
draw_speech:
        ld hl,(page)
        ld a,l
        or a
        ld (shown_page),hl
        call nz,draw_page_and_answers
        jp draw_password_if_due

draw_page_and_answers:
        call draw_box
        ld a,(answer)
        or a
        ret z
        jr write_in_white

; Draws a page in a black box, at the top or the bottom, whichever leaves the hero in view.
; In: A = the page. Out: DE = the start of the box's last line.
draw_box:
        push af
        call scenery_changed
        ld hl,(drawing_page)
        ld a,(hero_y)
        cp (LOW_BOX_ROW - 1) * STRIDE
        jr nc,box_placed
        ld de,LOW_BOX_ROW * SCREEN_STRIDE
        add hl,de
box_placed:
        push hl
        ld c,BOX_ROWS
draw_box_row:
        inc hl
        ld b,SCREEN_COLUMNS
draw_box_character:
        ld (hl),INVERSE_SPACE
        inc hl
        djnz draw_box_character
        dec c
        jr nz,draw_box_row
        ld de,1 - SCREEN_COLUMNS
        add hl,de
        ex (sp),hl
        ld e,SCREEN_STRIDE + 2
        inc d
        add hl,de
        ex de,hl
        pop hl
        pop af
        push hl
        call write_in_white
        ld h,0
        call forget_time
        pop de
        ret

; Shows the story card that the room has asked for, if any.
show_card:
        ld a,(card)
        or a
        ret z
        ld e,a
        ld d,0
        call tell_story
        call change_status
        jp clear_message
