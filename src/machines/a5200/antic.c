/* Cycle numbers follow chapter 4 of the Altirra Hardware Reference Manual. In each cycle ANTIC
 * acts first, so what it samples in cycle n was written by cycle n - 1. */
#include "machines/a5200/antic.h"

#include "machines/a5200/antic-plan.h"

#include <string.h>

enum {
    MISSILE_CYCLE = 0,
    INSTRUCTION_CYCLE = 1,
    PLAYER_CYCLE = 2, /* and the next three */
    ADDRESS_LOW_CYCLE = 6,
    ADDRESS_HIGH_CYCLE = 7,
    NMI_STATUS_CYCLE = 7,
    NMI_CYCLE = 8,
    LATE_NMI_CYCLE = 9,
    WSYNC_RESUME_CYCLE = 105,
    LAST_ROW_CYCLE = 109,
    VCOUNT_CYCLE = 111,

    DMACTL_MISSILES = 0x04,
    DMACTL_PLAYERS = 0x08,
    DMACTL_ONE_LINE = 0x10,
    DMACTL_LIST = 0x20,

    NMI_VBI = 0x40,
    NMI_DLI = 0x80,

    MISSILE_SECTION = 3, /* of object memory; the players' follow */
};

static const guint8 mode_rows[16] = { 1, 1, 8, 10, 8, 16, 8, 16, 8, 4, 4, 2, 1, 2, 1, 1 };

void
antic_reset (Antic *antic)
{
    *antic = (Antic){ .line = ANTIC_END_LINE, .last_row = TRUE, .plan.odd_cycle = ANTIC_NO_CYCLE };
}

static guint16
section_address (const Antic *antic, int section)
{
    int base = antic->registers[ANTIC_PMBASE] << 8;

    if (antic->registers[ANTIC_DMACTL] & DMACTL_ONE_LINE)
        return (base & 0xf800) | section << 8 | antic->line;
    return (base & 0xfc00) | section << 7 | antic->line >> 1;
}

guint16
antic_object_address (const Antic *antic, int player)
{
    if (!(antic->registers[ANTIC_DMACTL] & (DMACTL_PLAYERS | (player < 0 ? DMACTL_MISSILES : 0))))
        return G_MAXUINT16;
    return section_address (antic, MISSILE_SECTION + 1 + player);
}

static void
fetch_object (Antic *antic, const guint8 *memory, int section)
{
    antic->fetched = memory[section_address (antic, section)];
}

/* The list address wraps inside 1 KB. */
static guint8
fetch_list (Antic *antic, const guint8 *memory)
{
    guint16 address = antic->list_address;

    antic->list_fetches[antic->n_list_fetches++] = address;
    antic->list_address = (address & 0xfc00) | ((address + 1) & 0x03ff);
    antic->fetched = memory[address];
    return antic->fetched;
}

static int
current_mode (const Antic *antic)
{
    return antic->instruction & INSTRUCTION_MODE;
}

static inline int
last_row_of (guint8 instruction)
{
    int mode = instruction & INSTRUCTION_MODE;

    return mode == MODE_BLANK ? instruction >> 4 & 7 : mode_rows[mode] - 1;
}

static inline gboolean
on_last_row (const Antic *antic)
{
    if (antic->ends_scrolled_region)
        return antic->row == (antic->closing_vscrol & 15);
    return antic->row == last_row_of (antic->instruction);
}

/* Returns whether an instruction was fetched. Without DMA the last one is repeated. */
static inline gboolean
begin_row (Antic *antic, const guint8 *memory, gboolean list_dma)
{
    gboolean fetches = antic->last_row && list_dma && !antic->waiting;
    gboolean was_scrolled = antic->in_scrolled_region;

    antic->first_row = antic->last_row;
    if (!antic->first_row) {
        antic->row = (antic->row + 1) & 15;
        return FALSE;
    }
    if (fetches)
        antic->instruction = fetch_list (antic, memory);

    gboolean scrolled =
        current_mode (antic) > MODE_JUMP && antic->instruction & INSTRUCTION_VSCROLL;

    antic->row = scrolled && !was_scrolled ? antic->registers[ANTIC_VSCROL] & 15 : 0;
    antic->ends_scrolled_region = was_scrolled && !scrolled;
    antic->in_scrolled_region = scrolled;
    return fetches;
}

static gboolean
needs_address (const Antic *antic)
{
    if (current_mode (antic) == MODE_JUMP)
        return !antic->waiting;
    return current_mode (antic) != MODE_BLANK && antic->first_row &&
           antic->instruction & INSTRUCTION_ADDRESS;
}

static void
take_address (Antic *antic, guint16 address)
{
    if (current_mode (antic) == MODE_JUMP) {
        antic->list_address = address;
        antic->waiting = antic->instruction & INSTRUCTION_ADDRESS;
    } else {
        antic->scan_address = address;
    }
}

/* The fetches that open a shown line. Returns whether @cycle is one. */
static gboolean
run_opening_dma (Antic *antic, const guint8 *memory, int cycle, guint8 dmactl)
{
    switch (cycle) {
    case MISSILE_CYCLE:
        if (!(dmactl & (DMACTL_MISSILES | DMACTL_PLAYERS)))
            return FALSE;
        fetch_object (antic, memory, MISSILE_SECTION);
        return TRUE;
    case INSTRUCTION_CYCLE:
        return begin_row (antic, memory, dmactl & DMACTL_LIST);
    case ADDRESS_LOW_CYCLE:
        if (antic->instruction & INSTRUCTION_DLI && on_last_row (antic))
            antic->nmi_cause = NMI_DLI;
        antic->fetches_address = dmactl & DMACTL_LIST && needs_address (antic);
        if (antic->fetches_address)
            antic->address_low = fetch_list (antic, memory);
        return antic->fetches_address;
    case ADDRESS_HIGH_CYCLE:
        if (antic->fetches_address)
            take_address (antic, antic->address_low | fetch_list (antic, memory) << 8);
        return antic->fetches_address;
    default:
        if (!(dmactl & DMACTL_PLAYERS))
            return FALSE;
        fetch_object (antic, memory, MISSILE_SECTION + 1 + cycle - PLAYER_CYCLE);
        return TRUE;
    }
}

/* An interrupt enabled at the last moment comes a cycle late. */
static gboolean
run_nmi (Antic *antic, int cycle)
{
    gboolean raises = cycle >= NMI_CYCLE && antic->nmi_allowed;

    if (cycle == NMI_STATUS_CYCLE)
        antic->nmi_status = antic->nmi_cause;
    antic->nmi_allowed = antic->registers[ANTIC_NMIEN] & antic->nmi_cause;
    if (raises || cycle == LATE_NMI_CYCLE)
        antic->nmi_cause = 0;
    return raises;
}

AnticTick
antic_tick (Antic *antic, const guint8 *memory)
{
    guint8 dmactl = antic_time (antic) < antic->dmactl_time ? antic->old_dmactl
                                                            : antic->registers[ANTIC_DMACTL];
    int cycle = antic->cycle++;
    AnticTick result = 0;

    if (cycle <= ADDRESS_HIGH_CYCLE) {
        if (antic_line_is_shown (antic) && run_opening_dma (antic, memory, cycle, dmactl))
            result |= ANTIC_STEALS;
    } else if (cycle == ANTIC_QUIET_CYCLE - 1) {
        antic_plan_line (antic);
    }
    if (G_UNLIKELY (antic->stray_slots) && antic_stray_slot_steals (antic, cycle))
        result |= ANTIC_STEALS;
    if (antic->nmi_cause && cycle >= NMI_STATUS_CYCLE && run_nmi (antic, cycle))
        result |= ANTIC_RAISES_NMI;
    return result;
}

static gboolean
may_raise_dli (guint8 instruction, int row, gboolean is_scrolled)
{
    return instruction & INSTRUCTION_DLI && (is_scrolled || row == last_row_of (instruction));
}

static gboolean
next_line_may_raise_dli (const Antic *antic, const guint8 *memory)
{
    guint8 next = memory[antic->list_address];

    if (!((antic->instruction | next) & antic->registers[ANTIC_NMIEN] & NMI_DLI))
        return FALSE;
    if (!antic_line_is_shown (antic))
        return TRUE;
    if (!on_last_row (antic))
        return may_raise_dli (antic->instruction, (antic->row + 1) & 15,
                              antic->ends_scrolled_region);
    if (antic->waiting || !(antic->registers[ANTIC_DMACTL] & DMACTL_LIST))
        next = antic->instruction;
    return may_raise_dli (next, 0, antic->in_scrolled_region || next & INSTRUCTION_VSCROLL);
}

/* Whether all that GTIA would take for objects comes from ANTIC's fetches of them. */
static gboolean
feeds_objects (guint8 dmactl, guint8 gractl)
{
    if (gractl & GTIA_GRACTL_PLAYERS)
        return dmactl & DMACTL_PLAYERS;
    return !(gractl & GTIA_GRACTL_MISSILES) || dmactl & (DMACTL_MISSILES | DMACTL_PLAYERS);
}

gboolean
antic_next_line_needs_ticks (const Antic *antic, const guint8 *memory, const Gtia *gtia)
{
    guint8 dmactl = antic->registers[ANTIC_DMACTL];
    gboolean has_dma = dmactl & (DMACTL_LIST | DMACTL_PLAYERS | DMACTL_MISSILES);

    if (antic->line < ANTIC_FIRST_LINE - 1 || antic->line >= ANTIC_END_LINE)
        return FALSE;
    return antic->line == ANTIC_END_LINE - 1 || antic_is_wide (antic) ||
           antic->dmactl_time > antic->line_time + ANTIC_LINE_CYCLES ||
           (has_dma && !feeds_objects (dmactl, gtia->registers[GTIA_GRACTL])) ||
           next_line_may_raise_dli (antic, memory);
}

/* As run_opening_dma() for every cycle. Returns how many were fetches. */
static int
run_all_opening_dma (Antic *antic, const guint8 *memory, Gtia *gtia)
{
    guint8 dmactl = antic->registers[ANTIC_DMACTL];
    int n_fetches = 0;

    if (dmactl & (DMACTL_MISSILES | DMACTL_PLAYERS)) {
        int section_size = dmactl & DMACTL_ONE_LINE ? 0x100 : 0x80;

        gtia_take_objects (gtia, antic->line, &memory[section_address (antic, MISSILE_SECTION)],
                           section_size);
        n_fetches = dmactl & DMACTL_PLAYERS ? 5 : 1;
    }
    begin_row (antic, memory, dmactl & DMACTL_LIST);
    if (antic->instruction & INSTRUCTION_DLI && on_last_row (antic)) {
        antic->nmi_status = NMI_DLI;
        antic->nmi_allowed = FALSE;
    }
    antic->fetches_address = dmactl & DMACTL_LIST && needs_address (antic);
    if (antic->fetches_address) {
        antic->address_low = fetch_list (antic, memory);
        take_address (antic, antic->address_low | fetch_list (antic, memory) << 8);
    }
    return n_fetches + antic->n_list_fetches;
}

int
antic_open_line (Antic *antic, const guint8 *memory, Gtia *gtia)
{
    int n_fetches = antic_line_is_shown (antic) ? run_all_opening_dma (antic, memory, gtia) : 0;

    antic->cycle = ANTIC_QUIET_CYCLE;
    antic_plan_line (antic);
    return ANTIC_QUIET_CYCLE - n_fetches;
}

void
antic_next_line (Antic *antic)
{
    if (antic_line_is_shown (antic))
        antic->last_row = on_last_row (antic);
    antic->closing_vscrol = antic->registers[ANTIC_VSCROL];
    antic->stray_slots = antic_sees_late_data (antic) ? antic_plan_leftovers (&antic->plan) : 0;
    antic->line_time += ANTIC_LINE_CYCLES;
    if (++antic->line == antic_frame_lines (antic))
        antic->line = 0;
    antic->cycle = antic->unfetched_cycle = antic->fetched = 0;
    antic->n_loaded = antic->n_shown = antic->n_list_fetches = 0;
    if (antic->signal.end_clock)
        memset (&antic->signal.codes[antic->signal.first_clock], GTIA_BACKGROUND,
                antic->signal.end_clock - antic->signal.first_clock);
    antic->signal.first_clock = G_MAXINT16;
    antic->signal.end_clock = 0;
    if (antic->line == ANTIC_END_LINE) {
        antic->nmi_cause = NMI_VBI;
        antic->waiting = FALSE;
        antic->last_row = TRUE;
        antic->instruction &= ~INSTRUCTION_ADDRESS;
    }
}

guint8
antic_read (const Antic *antic, int reg)
{
    int cycle = antic->cycle - 1;
    int line = antic->line + (cycle >= VCOUNT_CYCLE);

    switch (reg) {
    case ANTIC_VCOUNT:
        /* The counter takes a cycle to notice that it has passed the end of the frame. */
        return (cycle == VCOUNT_CYCLE ? line : line % antic_frame_lines (antic)) / 2;
    case ANTIC_PENH:
        return 0;
    case ANTIC_NMIST:
        return antic->nmi_status | 0x1f;
    default:
        return 0xff;
    }
}

/* One more cycle passes before the CPU is held. A second write, from INC, changes nothing
 * unless it misses this line's release. */
static void
wait_for_sync (Antic *antic)
{
    guint64 halt_time = antic_time (antic) + 1;

    if (halt_time <= antic->resume_time)
        return;
    antic->halt_time = halt_time;
    antic->resume_time = antic->line_time + WSYNC_RESUME_CYCLE;
    if (antic->resume_time < halt_time)
        antic->resume_time += ANTIC_LINE_CYCLES;
}

void
antic_write (Antic *antic, const guint8 *memory, int reg, guint8 value)
{
    /* The next cycle's fetch is already under way. */
    antic_catch_up (antic, memory, antic->cycle + 1);
    if (reg == ANTIC_DMACTL) {
        antic->old_dmactl = antic->registers[reg];
        antic->dmactl_time = antic_time (antic) + 1;
    }
    antic->registers[reg] = value;

    switch (reg) {
    case ANTIC_DMACTL:
    case ANTIC_HSCROL:
        if (antic->cycle >= ANTIC_QUIET_CYCLE)
            antic_replan_line (antic);
        break;
    case ANTIC_VSCROL:
        if (antic->cycle <= LAST_ROW_CYCLE)
            antic->closing_vscrol = value;
        break;
    case ANTIC_DLISTL:
        antic->list_address = (antic->list_address & 0xff00) | value;
        break;
    case ANTIC_DLISTH:
        antic->list_address = (antic->list_address & 0x00ff) | value << 8;
        break;
    case ANTIC_WSYNC:
        wait_for_sync (antic);
        break;
    case ANTIC_NMIST:
        /* A status bit being set in this very cycle wins. */
        antic->nmi_status = antic->cycle - 1 == NMI_STATUS_CYCLE ? antic->nmi_cause : 0;
        break;
    default:
        break;
    }
}
