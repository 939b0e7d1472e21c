/* A dungeon that is not an adventure plays as it did when its route was recorded. */
#include "support/dungeon-levels.h"
#include "support/dungeon-lockstep.h"
#include "support/route.h"

#define LEAST_ROOMS 12
#define ENDING_FRAMES 300

static Project *barrow;

/* Plays the route until there is an outcome, and returns how many rooms it has been in. */
static guint
count_rooms_on_route (const Project *project, guint8 *events)
{
    g_autoptr (GByteArray) route = route_for_barrow ();
    gboolean seen[DUNGEON_MAX_ROOMS] = { FALSE };
    guint n_seen = 0;

    dungeon_begin (project, -1);
    for (guint tick = 0; tick < route->len; tick++) {
        n_seen += !seen[dungeon.room];
        seen[dungeon.room] = TRUE;
        dungeon_tick (route->data[tick]);
        *events |= dungeon.events;
    }
    return n_seen;
}

static void
test_route_wins (void)
{
    const guint8 wanted = DUNGEON_EVENT_KILL | DUNGEON_EVENT_ITEM | DUNGEON_EVENT_DOORS;
    guint8 events = 0;

    g_assert_cmpuint (project_n_levels (barrow), >=, LEAST_ROOMS);
    g_assert_cmpuint (count_rooms_on_route (barrow, &events), ==, project_n_levels (barrow));
    g_assert_cmpuint (dungeon.outcome, ==, OUTCOME_WON);
    g_assert_cmphex (events & wanted, ==, wanted);
    g_assert_cmpuint (dungeon.most_half_hearts, >, HALF_HEARTS_AT_FIRST);
}

static void
test_route_takes_a_secret_passage (void)
{
    g_autoptr (Project) shut = project_copy (barrow);
    guint8 events = 0;

    for (guint i = 0; i < project_n_levels (shut); i++)
        memset (project_edit_level (shut, i)->tiles + (gsize) ROOM_LAYER_WALKABILITY * ROOM_CELLS,
                0, ROOM_CELLS);
    g_assert_cmpuint (count_rooms_on_route (shut, &events), <, project_n_levels (barrow));
}

/* A slow codec, which an export uses only when asked, is known to miss the time for a room change.
 */
static void
test_export_is_won (gconstpointer data)
{
    const Rig *rig = data;
    g_autoptr (GByteArray) route = route_for_barrow ();

    for (const Codec *const *codec = dungeon_game.codecs; *codec; codec++) {
        Coverage coverage = { 0 };
        g_autoptr (Emulator) emulator =
            dungeon_export_in_lockstep (rig, barrow, *codec, route, &coverage);

        g_test_message ("%s: %u ticks, at worst %.0f ms late, and %.0f ms to change rooms",
                        (*codec)->key, coverage.n_ticks, coverage.lateness * 1000,
                        coverage.longest_stop * 1000);
        g_assert_cmphex (coverage.outcomes, ==, 1 << OUTCOME_WON);
        g_assert_cmpfloat (coverage.lateness, <, MOST_LATENESS_SECONDS);
        if (!(*codec)->slow_to_unpack)
            g_assert_cmpfloat (coverage.longest_stop, <, MOST_ROOM_CHANGE_SECONDS);
        g_assert_true (emulator_run_to (emulator, 0, rig->ending, ENDING_FRAMES));
    }
}

int
main (int argc, char **argv)
{
    g_autoptr (Project) project = NULL;

    g_test_init (&argc, &argv, NULL);
    project = dungeon_load_barrow ();
    barrow = project;
    g_test_add_func ("/dungeon/barrow/route", test_route_wins);
    g_test_add_func ("/dungeon/barrow/secret", test_route_takes_a_secret_passage);
    dungeon_lockstep_add_test ("barrow", test_export_is_won);
    return g_test_run ();
}
