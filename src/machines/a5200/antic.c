/* Cycle numbers follow chapter 4 of the Altirra Hardware Reference Manual. In each cycle ANTIC
 * acts first, so what it samples in cycle n was written by cycle n - 1. */
#include "machines/a5200/antic.h"

#include "machines/a5200/antic-playfield.h"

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
    *antic = (Antic){ .line = ANTIC_END_LINE, .last_row = TRUE };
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

static gboolean
on_last_row (const Antic *antic)
{
    int mode = current_mode (antic);

    if (antic->ends_scrolled_region)
        return antic->row == (antic->closing_vscrol & 15);
    return antic->row == (mode == MODE_BLANK ? antic->instruction >> 4 & 7 : mode_rows[mode] - 1);
}

/* Returns whether an instruction was fetched. Without DMA the last one is repeated. */
static gboolean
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
        antic_playfield_begin (antic);
    }
    if (antic->nmi_cause && cycle >= NMI_STATUS_CYCLE && run_nmi (antic, cycle))
        result |= ANTIC_RAISES_NMI;
    return result;
}

void
antic_next_line (Antic *antic)
{
    if (antic_line_is_shown (antic))
        antic->last_row = on_last_row (antic);
    antic->closing_vscrol = antic->registers[ANTIC_VSCROL];
    antic->line_time += ANTIC_LINE_CYCLES;
    antic->line = (antic->line + 1) % antic_frame_lines (antic);
    antic->cycle = antic->n_loaded = antic->n_shown = antic->n_list_fetches = 0;
    memset (antic->signal.codes, GTIA_BACKGROUND, sizeof antic->signal.codes);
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
            antic_playfield_replan (antic);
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
