; SPDX-License-Identifier: MIT-0
; Unpacks any level, in whichever codec the linker has appended. See codecs/decoder-z80.inc.

; The linker fills this in.
level_directory:
level_decoder:          dw 0
level_index_table:      dw 0            ; each stream's length; after a 255, add the next byte too
level_streams:          dw 0
level_cells:            dw 0
decoder_is_slow:        db 0

; A slow decoder runs four to seven times as fast with the display stopped, which leaves the
; television black. So fade to black first.
; In: BC = the level, from 0; DE = the grid. Clobbers: all but IX and AF'.
unpack_level:
        ld a,(decoder_is_slow)
        or a
        jr z,unpack_level_in_view
        call wait_frame                 ; the NMI that ends a margin would wait for ever for the next
        out (PORT_NMI_OFF),a
        in a,(PORT_KEYS)                ; holds the signal at the sync level
        call unpack_level_in_view
        out (PORT_NMI_ON),a
        ret

; As unpack_level, but leaves the display running.
unpack_level_in_view:
        push de
        ld hl,(level_index_table)
        ld de,(level_streams)
        inc bc
        jr unpack_count_level
unpack_skip_stream:
        ld a,(hl)
        add a,e
        ld e,a
        adc a,d
        sub e
        ld d,a
        ld a,(hl)
        inc hl
        inc a
        jr z,unpack_skip_stream
unpack_count_level:
        dec bc
        ld a,b
        or c
        jr nz,unpack_skip_stream
        ld hl,(level_decoder)
        ex (sp),hl
        ex de,hl
        ld bc,(level_cells)
        ret                             ; to the decoder
