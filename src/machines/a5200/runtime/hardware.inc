; SPDX-License-Identifier: MIT-0
; The chips' registers and the RAM that has a fixed use.

HPOSP0  = $C000
HPOSM0  = $C004
TRIG0   = $C010
COLPM0  = $C012
PRIOR   = $C01B
GRACTL  = $C01D
CONSOL  = $C01F
GTIA    = $C000

DMACTL  = $D400
DLISTL  = $D402
DLISTH  = $D403
PMBASE  = $D407
NMIEN   = $D40E

AUDF1   = $E800
AUDC1   = $E801
POT0    = $E800
KBCODE  = $E809
POTGO   = $E80B
IRQEN   = $E80E
IRQST   = $E80E
SKCTL   = $E80F
SKSTAT  = $E80F
POKEY   = $E800

VBI_VECTOR    = $0202
DLI_VECTOR    = $0206
SPRITE_MEMORY = $0800           ; its first three pages are ordinary RAM
MISSILES      = SPRITE_MEMORY + $300
PLAYERS       = SPRITE_MEMORY + $400
DISPLAY_LIST  = $1000
BAND_ROUTINES = $1100           ; up to the screen
