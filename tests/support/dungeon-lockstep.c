#include "support/dungeon-lockstep.h"

#include "games/dungeon/a5200/symbols.h"
#include "games/dungeon/zx81/symbols.h"
#include "link/link.h"
#include "support/dungeon-levels.h"

#define TITLE_FRAMES 250

static RulesReport
report (void)
{
    return (RulesReport){ &dungeon, dungeon.outcome, dungeon.events, dungeon.card != 0,
                          dungeon.page != 0 };
}

static RulesReport
start_preview (const Project *project, const Level *level)
{
    int room = 0;

    while (project_level (project, room) != level)
        room++;
    dungeon_begin (project, room);
    return report ();
}

static RulesReport
start_export (const Project *project, const Level *level)
{
    dungeon_begin (project, -1);
    return report ();
}

static RulesReport
tick (guint8 input)
{
    dungeon_tick (input);
    return report ();
}

static RulesReport
next_life (void)
{
    dungeon_start_life ();
    return report ();
}

static const Rulebook rules = { start_preview, tick, next_life, DUNGEON_EVENT_ROOM };
static const Rulebook export_rules = { start_export, tick, next_life, DUNGEON_EVENT_ROOM };

#define ZX81_LAYOUT                                                                                \
    DUNGEON_ZX81_DUNGEON, DUNGEON_ZX81_TICK_INPUT, DUNGEON_ZX81_TICK_COUNT,                        \
        offsetof (DungeonState, events) + 1, DUNGEON_ZX81_GAME_WON

static const Rig rigs[] = {
    { "zx81-50hz", &rules, TARGET_ZX81, 50, ZX81_LAYOUT },
    { "zx81-60hz", &rules, TARGET_ZX81, 60, ZX81_LAYOUT },
    { "5200", &rules, TARGET_A5200, 60, DUNGEON_A5200_DUNGEON, DUNGEON_A5200_TICK_INPUT,
      DUNGEON_A5200_TICK_COUNT, sizeof (DungeonState), DUNGEON_A5200_SHOW_ENDING },
};

void
dungeon_lockstep_add_test (const char *name, GTestDataFunc test)
{
    lockstep_add_test (rigs, G_N_ELEMENTS (rigs), name, test);
}

Emulator *
dungeon_export_in_lockstep (const Rig *rig, const Project *project, const Codec *codec,
                            const GByteArray *route, Coverage *coverage)
{
    g_autoptr (GError) error = NULL;
    g_autoptr (GBytes) image = link_game (project, rig->target, NULL, codec, &error);
    guint16 ready = game_engine (project, rig->target)->ready_address;
    Rig exported = *rig;
    Emulator *emulator;

    g_assert_no_error (error);
    emulator = emulator_new (target_get (rig->target)->machine,
                             &(MachineSetup){ image, NULL, rig->hz, .ram_seed = 1 }, NULL);
    g_assert_false (emulator_run_to (emulator, 0, ready, TITLE_FRAMES));
    g_assert_true (run_past_stories (emulator, ready));
    exported.rules = &export_rules;
    play_in_lockstep (&exported, emulator, project, 0, route, coverage);
    return emulator;
}
