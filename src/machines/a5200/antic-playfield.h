/* The half of ANTIC that fetches and shows the playfield. For antic.c and watch.c. */
#pragma once

#include "machines/a5200/antic.h"

/* Bits of a display list instruction */
enum {
    INSTRUCTION_MODE = 0x0f,
    INSTRUCTION_HSCROLL = 0x10,
    INSTRUCTION_VSCROLL = 0x20,
    INSTRUCTION_ADDRESS = 0x40, /* on a jump, waits for vertical blank */
    INSTRUCTION_DLI = 0x80,

    MODE_BLANK = 0,
    MODE_JUMP = 1,
};

/* Plans the line's fetches, just before the earliest could start. */
void antic_playfield_begin (Antic *antic);

/* Follows a change to DMACTL or HSCROL later in the line. */
void antic_playfield_replan (Antic *antic);
