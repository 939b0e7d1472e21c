; SPDX-License-Identifier: MIT-0
; The parameters that every game has, which games/engines/zx81/shell.c fills in. The screens
; and messages are packed screens.

        public settings, settings_end

settings:
skip_title:             db 0
ticks_per_second:       db 0
title_screen:           dw 0
game_screen:            dw 0
ready_message:          dw 0
paused_message:         dw 0
title_message:          dw 0
game_over_message:      dw 0
ending_message:         dw 0
text_pages:             dw 0            ; these three are for text.asm and story.asm
text_pairs:             dw 0            ; where the pair for code 0 would be
stories:                dw 0
settings_end:
