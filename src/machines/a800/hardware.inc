; SPDX-License-Identifier: MIT-0
; Where a computer has what a 5200 has elsewhere, or not at all.

COMPUTER_GTIA       = $D000
COMPUTER_POKEY      = $D200
COMPUTER_DLI_VECTOR = $0200
COMPUTER_VBI_VECTOR = $0222     ; entered with A, X and Y pushed

PORTA               = $D300
PORTB               = $D301
