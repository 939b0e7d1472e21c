; SPDX-License-Identifier: MIT-0
; Moves each optional part, for the second link that machines/relocation.h describes. No code.
.segment "GAP_1"
        .res $101
