; SPDX-License-Identifier: MIT-0
; What sound.s and tunes.s share. A channel is known by twice its number, like its registers.
; The melody, the harmony and the bass are on the last three.

MELODY          = 2
BASS            = 6

.global start_tune, stop_tune, advance_tune, _tune_holds, _settings
.global level, fall, note, fine_period, coarse_period
.globalzp next_code

sound_table     = _settings + 6
level_tunes     = _settings + 8
