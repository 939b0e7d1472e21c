#include "support/scroller-lockstep.h"

#include "games/scroller/a5200/deep/symbols.h"
#include "games/scroller/a5200/symbols.h"
#include "games/scroller/zx81/deep/symbols.h"
#include "games/scroller/zx81/symbols.h"
#include "support/scroller-levels.h"

static RulesReport
report (void)
{
    return (RulesReport){ &scroller, scroller.outcome, scroller.events };
}

static RulesReport
start (const Project *project, const Level *level)
{
    scroller_begin (project, level);
    return report ();
}

static RulesReport
tick (guint8 input)
{
    scroller_tick (input);
    return report ();
}

static RulesReport
next_life (void)
{
    scroller_start_life ();
    return report ();
}

static const Rulebook rules = { start, tick, next_life };

#define LAYOUT(prefix, ending)                                                                     \
    prefix##_SCROLLER, prefix##_TICK_INPUT, prefix##_TICK_COUNT,                                   \
        offsetof (ScrollerState, events) + 1, prefix##ending

static const Rig rigs[] = {
    { "zx81-50hz", &rules, TARGET_ZX81, 50, LAYOUT (SCROLLER_ZX81, _GAME_WON) },
    { "zx81-60hz", &rules, TARGET_ZX81, 60, LAYOUT (SCROLLER_ZX81, _GAME_WON) },
    { "5200", &rules, TARGET_A5200, 60, LAYOUT (SCROLLER_A5200, _SHOW_ENDING) },
};

static const Rig deep_rigs[] = {
    { "zx81-50hz", &rules, TARGET_ZX81, 50, LAYOUT (ZX81_DEEP, _GAME_WON) },
    { "zx81-60hz", &rules, TARGET_ZX81, 60, LAYOUT (ZX81_DEEP, _GAME_WON) },
    { "5200", &rules, TARGET_A5200, 60, LAYOUT (A5200_DEEP, _SHOW_ENDING) },
};

void
scroller_lockstep_add_test (const char *name, GTestDataFunc test)
{
    lockstep_add_test (rigs, G_N_ELEMENTS (rigs), name, test);
}

void
scroller_lockstep_add_deep_test (const char *name, GTestDataFunc test)
{
    lockstep_add_test (deep_rigs, G_N_ELEMENTS (deep_rigs), name, test);
}
