; SPDX-License-Identifier: MIT-0
; Moves each optional part, for the second link that machines/relocation.h describes. No code.
.repeat 14, part
.segment .sprintf("GAP_%d", part + 1)
        .res $101
.endrepeat
.segment "GAP_TUNES"
        .res $101
