; SPDX-License-Identifier: MIT-0
; A program that plays one sound at 60 Hz, for the editor (play/listening.c).

        include "hardware.asm"

        org CODE_ADDRESS
        ld hl,only_sound
        call start_sound_at
listen_to_frame:
        call write_channels
        ld hl,FRAMES
        ld a,(hl)
wait_for_frame:
        cp (hl)
        jr z,wait_for_frame
        call pass_sixtieth
        jr listen_to_frame

        include "add-ons/ay-player.asm"

only_sound:             dw 0            ; the editor puts the sound's address here
