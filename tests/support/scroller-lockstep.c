#include "support/scroller-lockstep.h"

#include "games/scroller/a5200/symbols.h"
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

#define ZX81_LAYOUT                                                                                \
    SCROLLER_ZX81_SCROLLER, SCROLLER_ZX81_TICK_INPUT, SCROLLER_ZX81_TICK_COUNT,                    \
        offsetof (ScrollerState, events) + 1, SCROLLER_ZX81_GAME_WON

static const Rig rigs[] = {
    { "zx81-50hz", &rules, TARGET_ZX81, 50, ZX81_LAYOUT },
    { "zx81-60hz", &rules, TARGET_ZX81, 60, ZX81_LAYOUT },
    { "5200", &rules, TARGET_A5200, 60, SCROLLER_A5200_SCROLLER, SCROLLER_A5200_TICK_INPUT,
      SCROLLER_A5200_TICK_COUNT, offsetof (ScrollerState, events) + 1, SCROLLER_A5200_SHOW_ENDING },
};

void
scroller_lockstep_add_test (const char *name, GTestDataFunc test)
{
    lockstep_add_test (rigs, G_N_ELEMENTS (rigs), name, test);
}
