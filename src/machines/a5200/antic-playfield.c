/* The half of ANTIC that fetches the playfield, as planned, and turns it into GTIA's signal. */
#include "machines/a5200/antic-plan.h"

#include <string.h>

enum {
    SLOT_TO_CLOCK = 12, /* a slot's pixels start at twice its cycle plus this */
    CENTRE_CLOCK = 128,
    FONT_SIZE = 0x400,
    FIRST_WIDE_CLOCK = 44, /* a wide playfield's left edge is cut off */

    CHACTL_BLANK = 1,
    CHACTL_INVERT = 2,
    CHACTL_REFLECT = 4,

    PF0 = GTIA_PLAYFIELD,
    PF1,
    PF2,
    PF3,
};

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

/* What show_byte() makes of each byte, for the modes that have a pixel to a colour clock. */
typedef struct {
    guint8 hires[0x100][4];
    guint8 colors[2][0x100][4];
    guint64 masks[0x100]; /* a byte of ones for each bit */
} Spreads;

static inline const Spreads *
spreads (void)
{
    static Spreads tables;
    static gsize ready;

    if (g_once_init_enter (&ready)) {
        for (int byte = 0; byte < 0x100; byte++) {
            show_byte (tables.hires[byte], byte, 2, 1, hires_codes);
            show_byte (tables.colors[0][byte], byte, 2, 1, color_codes[0]);
            show_byte (tables.colors[1][byte], byte, 2, 1, color_codes[1]);
            show_byte ((guint8 *) &tables.masks[byte], byte, 1, 1, (const guint8[]){ 0, 0xff });
        }
        g_once_init_leave (&ready, TRUE);
    }
    return &tables;
}

static inline void
show_bits (guint8 *out, guint64 mask, guint8 code)
{
    guint64 codes = mask & code * G_GUINT64_CONSTANT (0x0101010101010101);

    memcpy (out, &codes, sizeof codes);
}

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

static inline guint16
glyph_address (const Antic *antic, guint8 name)
{
    int mode = antic->plan.mode;
    int row = (mode == 5 || mode == 7 ? antic->row / 2 : antic->row) & 7;
    int page = antic->registers[ANTIC_CHBASE] & (mode < 6 ? 0xfc : 0xfe);

    if (antic->registers[ANTIC_CHACTL] & CHACTL_REFLECT)
        row = 7 - row;
    return page << 8 | (name & (mode < 6 ? 0x7f : 0x3f)) << 3 | row;
}

guint16
antic_glyph_address (const Antic *antic, guint8 name)
{
    return uses_font (antic->plan.mode) ? glyph_address (antic, name) : G_MAXUINT16;
}

/* @font is the current row of the first glyph. */
static void
show_characters (const Antic *antic, const guint8 *font, const guint8 *names, gsize n, guint8 *out)
{
    const Spreads *tables = spreads ();

    if (antic->plan.mode < 4) {
        for (gsize i = 0; i < n; i++)
            memcpy (&out[4 * i],
                    tables->hires[style_text (antic, names[i], font[8 * (names[i] & 0x7f)])], 4);
    } else if (antic->plan.mode < 6) {
#pragma GCC unroll 4
        for (gsize i = 0; i < n; i++) {
            gsize name = names[i];

            memcpy (&out[4 * i], tables->colors[name >> 7][font[8 * (name & 0x7f)]], 4);
        }
    } else {
        for (gsize i = 0; i < n; i++)
            show_bits (&out[8 * i], tables->masks[font[8 * (names[i] & 0x3f)]],
                       PF0 + (names[i] >> 6));
    }
}

static void
show_bitmap (int mode, const guint8 *bytes, gsize n, guint8 *out)
{
    const Spreads *tables = spreads ();

    if (mode >= 13) {
        const guint8 (*table)[4] = mode == 15 ? tables->hires : tables->colors[0];

#pragma GCC unroll 4
        for (gsize i = 0; i < n; i++)
            memcpy (&out[4 * i], table[bytes[i]], 4);
    } else if (mode >= 11) {
        for (gsize i = 0; i < n; i++)
            show_bits (&out[8 * i], tables->masks[bytes[i]], PF0);
    } else if (mode == 9) {
        for (gsize i = 0; i < n; i++)
            out = show_byte (out, bytes[i], 1, 2, color_codes[0]);
    } else {
        for (gsize i = 0; i < n; i++)
            out = show_byte (out, bytes[i], 2, mode == 8 ? 4 : 2, color_codes[0]);
    }
}

/* Shows the line buffer's next @n bytes, in slots from @cycle on. */
static inline void
show_slots (Antic *antic, const guint8 *font, int cycle, int n)
{
    int mode = antic->plan.mode;
    int clock = 2 * cycle + SLOT_TO_CLOCK + scroll_clocks (antic) % 2;
    const guint8 *bytes = &antic->line_buffer[antic->n_shown % ANTIC_LINE_BUFFER_SIZE];

    if (uses_font (mode))
        show_characters (antic, font, bytes, n, &antic->signal.codes[clock]);
    else
        show_bitmap (mode, bytes, n, &antic->signal.codes[clock]);
    antic->signal.first_clock = MIN (antic->signal.first_clock, clock);
    antic->signal.end_clock = MAX (antic->signal.end_clock, clock + (2 * n << slot_shift (mode)));
    antic->n_shown += n;
}

/* The screen address wraps inside 4 KB. */
static inline void
advance_scan (Antic *antic, int n_bytes)
{
    antic->scan_address =
        (antic->scan_address & 0xf000) | ((antic->scan_address + n_bytes) & 0x0fff);
    antic->n_loaded += n_bytes;
}

/* With DMA switched off, nothing drives the bus. */
static inline void
load_byte (Antic *antic, guint8 byte)
{
    antic->line_buffer[antic->n_loaded % ANTIC_LINE_BUFFER_SIZE] =
        antic->plan.enabled ? byte : 0xff;
    advance_scan (antic, 1);
}

static void
load_line_buffer (Antic *antic, const guint8 *memory, int n_due)
{
    int n_new = n_due - antic->n_loaded;

    if (n_new > 0 && antic->plan.enabled && (antic->scan_address & 0x0fff) + n_new <= 0x1000) {
        memcpy (&antic->line_buffer[antic->n_loaded], &memory[antic->scan_address], n_new);
        advance_scan (antic, n_new);
    }
    while (antic->n_loaded < n_due)
        load_byte (antic, memory[antic->scan_address]);
}

/* How many slots have reached their cycle number @delay before @end_cycle. */
static inline int
slots_before (const AnticPlan *plan, int delay, int end_cycle)
{
    int shift = slot_shift (plan->mode);
    int cycles = MIN (end_cycle - delay, plan->stop_cycle) - plan->start_cycle;

    return cycles > 0 ? (cycles + (1 << shift) - 1) >> shift : 0;
}

static inline void
fetch_together (Antic *antic, const guint8 *memory, int end_cycle)
{
    const AnticPlan *plan = &antic->plan;
    int n_new = slots_before (plan, GLYPH_DELAY, end_cycle) - antic->n_shown;

    if (plan->loads)
        load_line_buffer (antic, memory, slots_before (plan, load_delay (plan->mode), end_cycle));
    if (n_new > 0)
        show_slots (antic, &memory[glyph_address (antic, 0)],
                    plan->start_cycle + (antic->n_shown << slot_shift (plan->mode)), n_new);
}

/* A fetch that is too late to stop the CPU gets the CPU's data. */
G_GNUC_NO_INLINE static void
fetch_one_by_one (Antic *antic, const guint8 *memory, int first_cycle, int end_cycle)
{
    const AnticPlan *plan = &antic->plan;

    /* Slots that run on are the next line's to finish. */
    end_cycle =
        MIN (end_cycle, ANTIC_LINE_CYCLES + (antic_plan_leftovers (plan) ? 0 : GLYPH_DELAY));
    for (int cycle = first_cycle; cycle < end_cycle; cycle++) {
        gboolean is_late = cycle >= ANTIC_LATE_CYCLE;
        int slot = cycle - GLYPH_DELAY; /* to be shown, unless it was loaded on the last line */

        if (plan->loads && antic_plan_has_slot (plan, cycle - load_delay (plan->mode)))
            load_byte (antic, is_late ? antic->late_data : memory[antic->scan_address]);
        if (!antic_plan_has_slot (plan, slot) || slot + load_delay (plan->mode) < 0)
            continue;

        guint8 late_font[FONT_SIZE];

        if (is_late)
            memset (late_font, antic->late_data, sizeof late_font);
        show_slots (antic, is_late ? late_font : &memory[glyph_address (antic, 0)], slot, 1);
    }
}

void
antic_catch_up (Antic *antic, const guint8 *memory, int end_cycle)
{
    const AnticPlan *plan = &antic->plan;
    int first_cycle = antic->unfetched_cycle;

    if (end_cycle <= first_cycle || antic->cycle < ANTIC_QUIET_CYCLE)
        return;
    antic->unfetched_cycle = end_cycle;
    if (end_cycle > plan->start_cycle)
        fetch_together (antic, memory, MIN (end_cycle, plan->odd_cycle));
    if (G_UNLIKELY (end_cycle > plan->odd_cycle))
        fetch_one_by_one (antic, memory, MAX (first_cycle, plan->odd_cycle), end_cycle);
}

static gboolean
shows_font (AnticPlan plan)
{
    return plan.mode > MODE_JUMP && uses_font (plan.mode);
}

gboolean
antic_playfield_reads (const Antic *antic, guint16 address)
{
    gboolean is_on_screen = (address ^ antic->scan_address) < 0x1000 &&
                            ((address - antic->scan_address) & 0x0fff) < ANTIC_LINE_BUFFER_SIZE;
    gboolean is_in_font = (address >> 8 ^ antic->registers[ANTIC_CHBASE]) < 4;

    return (antic->plan.loads && is_on_screen) || (shows_font (antic->plan) && is_in_font);
}

int
antic_playfield_lowest_read (const Antic *antic)
{
    int screen = antic->scan_address;
    int font =
        shows_font (antic->plan) ? (antic->registers[ANTIC_CHBASE] & 0xfc) << 8 : G_MAXUINT16;

    if ((screen & 0x0fff) > 0x1000 - ANTIC_LINE_BUFFER_SIZE)
        screen &= 0xf000;
    return antic->plan.loads ? MIN (screen, font) : font;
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
antic_send (Antic *antic, int first_clock, int last_clock)
{
    int width = antic->registers[ANTIC_DMACTL] & WIDTH_MASK;
    int half_clocks = width == WIDTH_OFF ? 0 : 2 * half_width_cycles (width);
    int left = MAX (CENTRE_CLOCK - half_clocks, FIRST_WIDE_CLOCK);
    int right = CENTRE_CLOCK + half_clocks;

    if (antic->signal.first_clock < left)
        blank (&antic->signal, first_clock, MIN (left, last_clock + 1));
    if (antic->signal.end_clock > right)
        blank (&antic->signal, MAX (first_clock, right), last_clock + 1);
}
