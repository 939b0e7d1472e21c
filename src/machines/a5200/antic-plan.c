/* The slots are timed by a ring of bits that turns once a slot. The start puts a bit in, and the
 * stop takes out the one that is passing. If HSCROL has moved the stop out of step it takes none,
 * and the slots run on into the next line. */
#include "machines/a5200/antic-plan.h"

#include <string.h>

enum {
    DECISION_CYCLES = 1, /* the start and the stop are settled this long before they happen */
    CENTRE_CYCLE = 58,   /* of the slots, at every width */
    N_SCROLL_CYCLES = 8,
    RING_CYCLES = 8,

    FIRST_REFRESH_CYCLE = 25,
    LAST_REFRESH_CYCLE = 57,
};

/* Slots */

/* A bit for each cycle, modulo RING_CYCLES, that is in step with @cycle. */
static guint8
in_step_with (int mode, int cycle)
{
    static const guint8 every[] = { 0xff, 0x55, 0x11, 0x01 };

    return every[slot_shift (mode)] << (cycle & ((1 << slot_shift (mode)) - 1));
}

static guint8
ring_at (const AnticPlan *plan, int cycle)
{
    guint8 ring = plan->stray_slots;

    if (cycle >= plan->start_cycle)
        ring |= in_step_with (plan->mode, plan->start_cycle);
    if (cycle >= plan->stop_cycle)
        ring &= ~in_step_with (plan->mode, plan->stop_cycle);
    return ring;
}

gboolean
antic_plan_has_slot (const AnticPlan *plan, int cycle)
{
    return ring_at (plan, cycle) >> (cycle & (RING_CYCLES - 1)) & 1;
}

guint8
antic_plan_leftovers (const AnticPlan *plan)
{
    guint8 ring = ring_at (plan, ANTIC_LINE_CYCLES);
    int turn = ANTIC_LINE_CYCLES % RING_CYCLES;

    return ring >> turn | ring << (RING_CYCLES - turn);
}

static gboolean
steals (const AnticPlan *plan, int cycle)
{
    if (!plan->enabled || cycle == 0 || cycle >= ANTIC_LATE_CYCLE)
        return FALSE;
    return (plan->loads && antic_plan_has_slot (plan, cycle - load_delay (plan->mode))) ||
           (uses_font (plan->mode) && antic_plan_has_slot (plan, cycle - GLYPH_DELAY));
}

/* Schedules */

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
make_schedule (AnticSchedule *schedule, const AnticPlan *plan)
{
    guint8 *stolen = schedule->stolen_run;
    int run = 0, n_free = 0;

    *schedule = (AnticSchedule){ .cycle_with_free = { ANTIC_LINE_CYCLES } };
    for (int cycle = ANTIC_QUIET_CYCLE; cycle < ANTIC_LINE_CYCLES; cycle++)
        stolen[cycle] = steals (plan, cycle);
    add_refresh (stolen);
    for (int cycle = ANTIC_LINE_CYCLES - 1; cycle >= ANTIC_QUIET_CYCLE; cycle--) {
        run = stolen[cycle] ? run + 1 : 0;
        n_free += !stolen[cycle];
        stolen[cycle] = run;
        schedule->n_free[cycle] = n_free;
        schedule->cycle_with_free[n_free] = cycle;
    }
}

/* Scrolling fetches the next width up. */
static inline int
fetched_width (const Antic *antic)
{
    int width = antic->registers[ANTIC_DMACTL] & WIDTH_MASK;

    if ((antic->instruction & INSTRUCTION_MODE) <= MODE_JUMP || width == WIDTH_OFF ||
        !antic_line_is_shown (antic))
        return WIDTH_OFF;
    return width + (antic->instruction & INSTRUCTION_HSCROLL && width != WIDTH_WIDE);
}

/* For a plan that has just been made from the registers, with no stray slots. */
static const AnticSchedule *
usual_schedule (const Antic *antic)
{
    typedef struct {
        gsize ready;
        AnticSchedule schedule;
    } Entry;
    static Entry entries[INSTRUCTION_MODE + 1][2][WIDTH_WIDE + 1][N_SCROLL_CYCLES];
    const AnticPlan *plan = &antic->plan;
    Entry *entry =
        &entries[plan->mode][plan->loads][fetched_width (antic)][scroll_clocks (antic) / 2];

    if (g_once_init_enter (&entry->ready)) {
        make_schedule (&entry->schedule, plan);
        g_once_init_leave (&entry->ready, TRUE);
    }
    return &entry->schedule;
}

/* Plans */

/* The plan if the registers had been as they are now since the line began. */
static AnticPlan
wanted_plan (const Antic *antic)
{
    int mode = antic->instruction & INSTRUCTION_MODE;
    int width = fetched_width (antic);
    int centre = CENTRE_CYCLE + scroll_clocks (antic) / 2;
    guint8 stray_slots = 0;

    if (width == WIDTH_OFF)
        return (AnticPlan){ .start_cycle = ANTIC_NO_CYCLE,
                            .stop_cycle = ANTIC_NO_CYCLE,
                            .odd_cycle = ANTIC_NO_CYCLE };
    for (int cycle = 0; antic->stray_slots >> cycle; cycle++)
        if (antic->stray_slots >> cycle & 1)
            stray_slots |= in_step_with (mode, cycle);
    return (AnticPlan){
        .start_cycle = centre - half_width_cycles (width),
        .stop_cycle = centre + half_width_cycles (width),
        .odd_cycle = stray_slots             ? 0
                     : antic_is_wide (antic) ? ANTIC_LATE_CYCLE
                                             : ANTIC_NO_CYCLE,
        .stray_slots = stray_slots,
        .mode = mode,
        .loads = antic->first_row,
        .enabled = TRUE,
    };
}

gboolean
antic_stray_slot_steals (const Antic *antic, int cycle)
{
    AnticPlan plan = wanted_plan (antic);

    return steals (&plan, cycle);
}

/* All that wanted_plan() reads, but for stray slots. It is never 0. */
static guint32
plan_inputs (const Antic *antic)
{
    const guint8 *registers = antic->registers;

    return 1U << 31 | antic_line_is_shown (antic) << 25 | antic->first_row << 24 |
           registers[ANTIC_HSCROL] << 16 | registers[ANTIC_DMACTL] << 8 |
           (antic->instruction & (INSTRUCTION_MODE | INSTRUCTION_HSCROLL));
}

void
antic_plan_line (Antic *antic)
{
    int mode = antic->instruction & INSTRUCTION_MODE;
    guint32 inputs = plan_inputs (antic);

    if (inputs == antic->plan_inputs && !antic->stray_slots)
        return;
    antic->signal.hires = mode == 2 || mode == 3 || mode == 15;
    antic->plan = wanted_plan (antic);
    antic->plan_inputs = antic->stray_slots ? 0 : inputs;
    if (antic->stray_slots)
        make_schedule (&antic->schedule, &antic->plan);
    else
        antic->schedule = *usual_schedule (antic);
}

/* A start moved into the past never happens. A stop moved there gives way to the wide one. */
void
antic_replan_line (Antic *antic)
{
    int first_open_cycle = antic->cycle + DECISION_CYCLES;
    AnticPlan wanted = wanted_plan (antic);
    AnticPlan plan = antic->plan;

    if (plan.start_cycle >= first_open_cycle) {
        plan = wanted;
        if (plan.start_cycle < first_open_cycle)
            plan.start_cycle = plan.stop_cycle = ANTIC_NO_CYCLE;
    } else if (plan.stop_cycle >= first_open_cycle) {
        plan.enabled = wanted.enabled;
        plan.stop_cycle = wanted.stop_cycle;
        if (!wanted.enabled || wanted.stop_cycle < first_open_cycle)
            plan.stop_cycle =
                CENTRE_CYCLE + scroll_clocks (antic) / 2 + half_width_cycles (WIDTH_WIDE);
    }
    plan.odd_cycle = MIN (plan.odd_cycle, wanted.odd_cycle);
    if (antic_plan_leftovers (&plan))
        plan.odd_cycle = MIN (plan.odd_cycle, plan.stop_cycle);
    if (memcmp (&plan, &antic->plan, sizeof plan) == 0)
        return;
    antic->plan = plan;
    antic->plan_inputs = 0;
    make_schedule (&antic->schedule, &plan);
}
