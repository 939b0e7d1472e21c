/* Each byte of a line has a slot of 2, 4 or 8 cycles. A character's name is fetched as its slot
 * starts, a bitmap byte two cycles in, and a glyph three cycles in. */
#include "machines/a5200/antic-playfield.h"

#include <string.h>

enum {
    BITMAP_DELAY = 2,
    GLYPH_DELAY = 3,
    DECISION_CYCLES = 1,  /* the start and the stop are settled this long before they happen */
    SLOT_TO_CLOCK = 12,   /* a slot's pixels start at twice its cycle plus this */
    LAST_DMA_CYCLE = 105, /* later fetches do not stop the CPU */
    CENTRE_CYCLE = 58,    /* of the slots, at every width */
    CENTRE_CLOCK = 128,
    FIRST_WIDE_CLOCK = 44, /* a wide playfield's left edge is cut off */

    FIRST_REFRESH_CYCLE = 25,
    LAST_REFRESH_CYCLE = 57,

    WIDTH_MASK = 3,
    WIDTH_OFF = 0,
    WIDTH_WIDE = 3,

    CHACTL_BLANK = 1,
    CHACTL_INVERT = 2,
    CHACTL_REFLECT = 4,

    PF0 = GTIA_PLAYFIELD,
    PF1,
    PF2,
    PF3,
};

/* By mode: a slot is 1 << this many cycles. */
static const guint8 slot_shifts[16] = { 1, 1, 1, 1, 1, 1, 2, 2, 3, 3, 2, 2, 2, 1, 1, 1 };

static gboolean
uses_font (int mode)
{
    return mode < 8;
}

static int
half_width_cycles (int width)
{
    return 24 + 8 * width;
}

/* Refresh waits for a free cycle, and a second request meanwhile is dropped. */
static void
add_refresh (guint8 *stolen)
{
    gboolean wanted = FALSE;

    for (int cycle = FIRST_REFRESH_CYCLE; cycle <= LAST_REFRESH_CYCLE || wanted; cycle++) {
        wanted |= cycle <= LAST_REFRESH_CYCLE && (cycle - FIRST_REFRESH_CYCLE) % 4 == 0;
        if (wanted && !stolen[cycle]) {
            stolen[cycle] = 1;
            wanted = FALSE;
        }
    }
}

static void
steal_slots (guint8 *stolen, AnticPlan plan, int delay)
{
    int end = MIN (plan.stop_cycle + delay, LAST_DMA_CYCLE + 1);

    for (int cycle = plan.start_cycle + delay; cycle < end; cycle += 1 << slot_shifts[plan.mode])
        stolen[cycle] = 1;
}

static void
adopt_plan (Antic *antic, AnticPlan plan)
{
    guint8 *stolen = antic->stolen_run;
    int run = 0;

    if (memcmp (&plan, &antic->plan, sizeof plan) == 0)
        return;
    antic->plan = plan;
    memset (stolen, 0, sizeof antic->stolen_run);
    if (plan.enabled && plan.loads)
        steal_slots (stolen, plan, uses_font (plan.mode) ? 0 : BITMAP_DELAY);
    if (plan.enabled && uses_font (plan.mode))
        steal_slots (stolen, plan, GLYPH_DELAY);
    add_refresh (stolen);
    for (int cycle = ANTIC_LINE_CYCLES - 1; cycle >= ANTIC_QUIET_CYCLE; cycle--) {
        run = stolen[cycle] ? run + 1 : 0;
        stolen[cycle] = run;
    }
}

static int
scroll_clocks (const Antic *antic)
{
    return antic->instruction & INSTRUCTION_HSCROLL ? antic->registers[ANTIC_HSCROL] & 15 : 0;
}

/* The plan if the registers had been as they are now since the line began. */
static AnticPlan
wanted_plan (const Antic *antic)
{
    int mode = antic->instruction & INSTRUCTION_MODE;
    int width = antic->registers[ANTIC_DMACTL] & WIDTH_MASK;
    int centre = CENTRE_CYCLE + scroll_clocks (antic) / 2;

    if (mode <= MODE_JUMP || width == WIDTH_OFF || !antic_line_is_shown (antic))
        return (AnticPlan){ .start_cycle = G_MAXUINT8, .stop_cycle = G_MAXUINT8 };
    if (antic->instruction & INSTRUCTION_HSCROLL && width != WIDTH_WIDE)
        width++;
    return (AnticPlan){
        .start_cycle = centre - half_width_cycles (width),
        .stop_cycle = centre + half_width_cycles (width),
        .mode = mode,
        .loads = antic->first_row,
        .enabled = TRUE,
    };
}

void
antic_playfield_begin (Antic *antic)
{
    int mode = antic->instruction & INSTRUCTION_MODE;

    antic->signal.hires = mode == 2 || mode == 3 || mode == 15;
    adopt_plan (antic, wanted_plan (antic));
}

/* A start moved into the past never happens. A stop moved there gives way to the wide one. */
void
antic_playfield_replan (Antic *antic)
{
    int first_open_cycle = antic->cycle + DECISION_CYCLES;
    AnticPlan wanted = wanted_plan (antic);
    AnticPlan plan = antic->plan;

    if (plan.start_cycle >= first_open_cycle) {
        plan = wanted;
        if (plan.start_cycle < first_open_cycle)
            plan.start_cycle = plan.stop_cycle = G_MAXUINT8;
    } else if (plan.stop_cycle >= first_open_cycle) {
        plan.enabled = wanted.enabled;
        plan.stop_cycle = wanted.stop_cycle;
        if (!wanted.enabled || wanted.stop_cycle < first_open_cycle)
            plan.stop_cycle =
                CENTRE_CYCLE + scroll_clocks (antic) / 2 + half_width_cycles (WIDTH_WIDE);
    }
    adopt_plan (antic, plan);
}

/* How many slots have reached their cycle number @delay before @end_cycle. */
static int
slots_before (AnticPlan plan, int delay, int end_cycle)
{
    int shift = slot_shifts[plan.mode];
    int cycles = MIN (end_cycle - delay, plan.stop_cycle) - plan.start_cycle;

    return cycles > 0 ? (cycles + (1 << shift) - 1) >> shift : 0;
}

/* Spreads a byte over colour clocks. Inlined, so that each mode gets straight-line code. */
static inline guint8 *
show_byte (guint8 *out, guint8 byte, int pixel_bits, int pixel_clocks, const guint8 *codes)
{
#pragma GCC unroll 8
    for (int shift = 8 - pixel_bits; shift >= 0; shift -= pixel_bits)
        for (int i = 0; i < pixel_clocks; i++)
            *out++ = codes[byte >> shift & ((1 << pixel_bits) - 1)];
    return out;
}

static const guint8 hires_codes[] = { PF0, PF1, PF2, PF3 };
static const guint8 color_codes[2][4] = {
    { GTIA_BACKGROUND, PF0, PF1, PF2 },
    { GTIA_BACKGROUND, PF0, PF1, PF3 },
};

/* Modes 2 and 3: the last 32 glyphs have descenders, and bit 7 of the name blanks or inverts. */
static guint8
style_text (const Antic *antic, guint8 name, guint8 glyph)
{
    guint8 chactl = name & 0x80 ? antic->registers[ANTIC_CHACTL] : 0;
    gboolean descends = (name & 0x60) == 0x60;
    gboolean empty_row = descends ? antic->plan.mode == 3 && antic->row < 2 : antic->row / 2 == 4;

    if (empty_row || chactl & CHACTL_BLANK)
        glyph = 0;
    return chactl & CHACTL_INVERT ? ~glyph : glyph;
}

guint16
antic_glyph_address (const Antic *antic, guint8 name)
{
    int mode = antic->plan.mode;
    int row = (mode == 5 || mode == 7 ? antic->row / 2 : antic->row) & 7;
    int page = antic->registers[ANTIC_CHBASE] & (mode < 6 ? 0xfc : 0xfe);

    if (!uses_font (mode))
        return G_MAXUINT16;
    if (antic->registers[ANTIC_CHACTL] & CHACTL_REFLECT)
        row = 7 - row;
    return page << 8 | (name & (mode < 6 ? 0x7f : 0x3f)) << 3 | row;
}

static void
show_characters (const Antic *antic, const guint8 *memory, const guint8 *names, int n, guint8 *out)
{
    int mode = antic->plan.mode;
    const guint8 *font = &memory[antic_glyph_address (antic, 0)];

    for (int i = 0; i < n; i++) {
        guint8 name = names[i];

        if (mode < 4) {
            guint8 glyph = style_text (antic, name, font[8 * (name & 0x7f)]);

            out = show_byte (out, glyph, 2, 1, hires_codes);
        } else if (mode < 6) {
            out = show_byte (out, font[8 * (name & 0x7f)], 2, 1, color_codes[name >> 7]);
        } else {
            const guint8 codes[] = { GTIA_BACKGROUND, PF0 + (name >> 6) };

            out = show_byte (out, font[8 * (name & 0x3f)], 1, 1, codes);
        }
    }
}

static void
show_bitmap (int mode, const guint8 *bytes, int n, guint8 *out)
{
    const guint8 *codes = mode == 15 ? hires_codes : color_codes[0];

    for (int i = 0; i < n; i++) {
        if (mode >= 13)
            out = show_byte (out, bytes[i], 2, 1, codes);
        else if (mode >= 11)
            out = show_byte (out, bytes[i], 1, 1, codes);
        else if (mode == 9)
            out = show_byte (out, bytes[i], 1, 2, codes);
        else
            out = show_byte (out, bytes[i], 2, mode == 8 ? 4 : 2, codes);
    }
}

/* The screen address wraps inside 4 KB. With DMA switched off, nothing drives the bus. */
static void
load_line_buffer (Antic *antic, const guint8 *memory, int n_due)
{
    const guint8 *block = &memory[antic->scan_address & 0xf000];
    gboolean enabled = antic->plan.enabled;
    int offset = antic->scan_address;
    int i = antic->n_loaded;

    for (; i < n_due; i++, offset++)
        antic->line_buffer[i] = enabled ? block[offset & 0x0fff] : 0xff;
    antic->n_loaded = i;
    antic->scan_address = (antic->scan_address & 0xf000) | (offset & 0x0fff);
}

void
antic_catch_up (Antic *antic, const guint8 *memory, int end_cycle)
{
    AnticPlan plan = antic->plan;

    if (end_cycle <= plan.start_cycle || antic->cycle < ANTIC_QUIET_CYCLE)
        return;
    if (plan.loads)
        load_line_buffer (antic, memory,
                          slots_before (plan, uses_font (plan.mode) ? 0 : BITMAP_DELAY, end_cycle));

    int n_new = slots_before (plan, GLYPH_DELAY, end_cycle) - antic->n_shown;

    if (n_new <= 0)
        return;

    int slot_cycle = plan.start_cycle + (antic->n_shown << slot_shifts[plan.mode]);
    guint8 *out = &antic->signal.codes[2 * slot_cycle + SLOT_TO_CLOCK + scroll_clocks (antic) % 2];
    const guint8 *bytes = &antic->line_buffer[antic->n_shown];

    if (uses_font (plan.mode))
        show_characters (antic, memory, bytes, n_new, out);
    else
        show_bitmap (plan.mode, bytes, n_new, out);
    antic->n_shown += n_new;
}

static void
blank (GtiaSignal *signal, int first_clock, int end_clock)
{
    if (first_clock < end_clock)
        memset (signal->codes + first_clock, GTIA_BACKGROUND, end_clock - first_clock);
}

gboolean
antic_fails_to_blank (const Antic *antic)
{
    return antic->signal.hires && (antic->registers[ANTIC_DMACTL] & WIDTH_MASK) != WIDTH_OFF;
}

void
antic_send (Antic *antic, const guint8 *memory, int first_clock, int last_clock)
{
    int width = antic->registers[ANTIC_DMACTL] & WIDTH_MASK;
    int half_clocks = width == WIDTH_OFF ? 0 : 2 * half_width_cycles (width);
    int left = MAX (CENTRE_CLOCK - half_clocks, FIRST_WIDE_CLOCK);

    antic_catch_up (antic, memory, antic->cycle);
    blank (&antic->signal, first_clock, MIN (left, last_clock + 1));
    blank (&antic->signal, MAX (first_clock, CENTRE_CLOCK + half_clocks), last_clock + 1);
}
