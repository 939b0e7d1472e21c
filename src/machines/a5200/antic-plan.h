/* When ANTIC fetches a line's playfield, and which cycles that takes from the CPU.
 *
 * Each byte of a line has a slot of 2, 4 or 8 cycles. A character's name is fetched as its slot
 * starts, a bitmap byte two cycles in, and a glyph three cycles in. */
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

enum {
    BITMAP_DELAY = 2,
    GLYPH_DELAY = 3,

    WIDTH_MASK = 3, /* of DMACTL */
    WIDTH_OFF = 0,
    WIDTH_WIDE = 3,
};

/* A slot is 1 << this many cycles. */
static inline int
slot_shift (int mode)
{
    static const guint8 shifts[16] = { 1, 1, 1, 1, 1, 1, 2, 2, 3, 3, 2, 2, 2, 1, 1, 1 };

    return shifts[mode];
}

static inline gboolean
uses_font (int mode)
{
    return mode < 8;
}

/* From the start of a slot to the fetch for the line buffer. */
static inline int
load_delay (int mode)
{
    return uses_font (mode) ? 0 : BITMAP_DELAY;
}

static inline int
half_width_cycles (int width)
{
    return 24 + 8 * width;
}

static inline int
scroll_clocks (const Antic *antic)
{
    return antic->instruction & INSTRUCTION_HSCROLL ? antic->registers[ANTIC_HSCROL] & 15 : 0;
}

/* Plans the line's fetches, just before the earliest could start. */
void antic_plan_line (Antic *antic);

/* Follows a change to DMACTL or HSCROL later in the line. */
void antic_replan_line (Antic *antic);

/* Whether a slot starts on @cycle, which may be just before the line. */
gboolean antic_plan_has_slot (const AnticPlan *plan, int cycle);

/* What `stray_slots` will be on the next line. */
guint8 antic_plan_leftovers (const AnticPlan *plan);

/* Whether `stray_slots` take @cycle, one of the opening ones. */
gboolean antic_stray_slot_steals (const Antic *antic, int cycle);
