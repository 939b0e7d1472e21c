#include "project/rooms.h"
#include "support/dungeon-levels.h"
#include "support/dungeon-lockstep.h"

static void
test_random_rooms (gconstpointer data)
{
    const Rig *rig = data;
    g_autoptr (GRand) random = g_rand_new_with_seed (1 + rig->target + rig->hz);
    Coverage coverage = { 0 };

    for (guint i = 0; i < (g_test_thorough () ? 200 : 16); i++) {
        g_autoptr (Project) project = dungeon_random_project (random, 1 + i % 3, 1 + i / 3 % 3);
        g_autoptr (GByteArray) route = dungeon_random_route (project, 900, random);

        run_in_lockstep (rig, project, 0, route, &coverage);
    }
    g_test_message ("%u ticks, at worst %.0f ms late, and %.0f ms to change rooms",
                    coverage.n_ticks, coverage.lateness * 1000, coverage.longest_stop * 1000);
    g_assert_cmphex (coverage.events, ==, 2 * DUNGEON_EVENT_ROOM - 1);
    g_assert_true (coverage.outcomes & 1 << OUTCOME_WON);
    g_assert_cmpfloat (coverage.longest_stop, <, MOST_ROOM_CHANGE_SECONDS);
}

/* Long pushes in one direction, which meet the edges often. */
static GByteArray *
roam (const Project *project, guint n_ticks, GRand *random, guint *n_crossings)
{
    GByteArray *route = g_byte_array_new ();
    guint8 input = 0;

    dungeon_begin (project, 0);
    while (route->len < n_ticks) {
        if (g_rand_int_range (random, 0, 6) == 0)
            input = 1 << g_rand_int_range (random, 0, 4);
        dungeon_tick (input);
        *n_crossings += dungeon.is_crossing;
        g_byte_array_append (route, &input, 1);
    }
    return route;
}

static void
test_open_edges (gconstpointer data)
{
    const Rig *rig = data;
    g_autoptr (GRand) random = g_rand_new_with_seed (rig->hz);
    guint n_crossings = 0;

    for (guint i = 0; i < (g_test_thorough () ? 40 : 4); i++) {
        g_autoptr (Project) project = dungeon_random_overworld (random, 2, 2);
        g_autoptr (GByteArray) route = NULL;

        /* Every side leads somewhere, and the hero starts in a corner. */
        for (guint room = 0; room < 4; room++) {
            Room *links = &project_edit_level (project, room)->room;

            for (Side side = 0; side < N_SIDES; side++) {
                Cell next = cell_beside (links->place, side);

                project_link_room (project, room, side, (Cell){ next.x & 1, next.y & 1 });
            }
        }
        level_set (project_edit_level (project, 0), ROOM_LAYER_TILES, (Cell){ 0 }, ROOM_TILE_FLOOR);
        dungeon_put (project, 0, (Cell){ 0 }, OBJECT_START);
        route = roam (project, 600, random, &n_crossings);
        run_in_lockstep (rig, project, 0, route, &(Coverage){ 0 });
    }
    g_assert_cmpuint (n_crossings, >, 20);
}

int
main (int argc, char **argv)
{
    g_test_init (&argc, &argv, NULL);
    dungeon_lockstep_add_test ("random-rooms", test_random_rooms);
    dungeon_lockstep_add_test ("open-edges", test_open_edges);
    return g_test_run ();
}
