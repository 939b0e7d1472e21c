; SPDX-License-Identifier: MIT-0
; What controls.s shares with the computers' joystick.s. runtime.h has these numbers too.

STICK_LEFT      = $01
STICK_RIGHT     = $02
LOWER_BUTTON    = $10
TOP_BUTTON      = $20

KEY_HASH        = 1
KEY_STAR        = 3
KEY_RESET       = 4
KEY_PAUSE       = 8
KEY_START       = 12

.global controls_start, controls_scan, controls_scan_end, held, latched, key_down, _key_pressed
.global _start_buttons
