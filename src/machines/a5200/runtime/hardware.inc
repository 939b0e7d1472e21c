; SPDX-License-Identifier: MIT-0
; The chips' registers and the RAM that has a fixed use.

; cartridge.cfg places these. A computer has them elsewhere, so use them only as whole addresses.
.global GTIA, POKEY, DLI_VECTOR

HPOSP0  = GTIA + $00
HPOSM0  = GTIA + $04
SIZEP0  = GTIA + $08
SIZEM   = GTIA + $0C
TRIG0   = GTIA + $10
COLPM0  = GTIA + $12
COLPF0  = GTIA + $16
COLBK   = GTIA + $1A
PRIOR   = GTIA + $1B
GRACTL  = GTIA + $1D
CONSOL  = GTIA + $1F

DMACTL  = $D400
CHACTL  = $D401
DLISTL  = $D402
DLISTH  = $D403
HSCROL  = $D404
VSCROL  = $D405
PMBASE  = $D407
CHBASE  = $D409
WSYNC   = $D40A
VCOUNT  = $D40B
NMIEN   = $D40E

AUDF1   = POKEY + $00
AUDC1   = POKEY + $01
AUDCTL  = POKEY + $08
POT0    = POKEY + $00
KBCODE  = POKEY + $09
POTGO   = POKEY + $0B
IRQEN   = POKEY + $0E
IRQST   = POKEY + $0E
SKCTL   = POKEY + $0F
SKSTAT  = POKEY + $0F

VBI_VECTOR    = $0202
SPRITE_MEMORY = $0800           ; its first three pages are ordinary RAM
MISSILES      = SPRITE_MEMORY + $300
PLAYERS       = SPRITE_MEMORY + $400
DISPLAY_LIST  = $1000
BAND_ROUTINES = $1100           ; bands.c may use the RAM from here to BITMAP_UPPER

BITMAP_UPPER       = $2000
BITMAP_LOWER       = $3000
BITMAP_UPPER_LINES = 95
BITMAP_LINE_BYTES  = 40
