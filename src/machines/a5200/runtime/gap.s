; SPDX-License-Identifier: MIT-0
; Moves each optional part, and the chips, for the second link that machines/relocation.h describes.
.include "../../a800/hardware.inc"

.export GTIA := COMPUTER_GTIA, POKEY := COMPUTER_POKEY, DLI_VECTOR := COMPUTER_DLI_VECTOR

.repeat 14, part
.segment .sprintf("GAP_%d", part + 1)
        .res $101
.endrepeat
.segment "GAP_TUNES"
        .res $101
