; SPDX-License-Identifier: MIT-0
; The parameters that every game has, which games/engines/zx81/shell.c fills in. The words point to packed
; screens.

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
settings_end:
