/* The clear check of all three games: what it wins, what it proves, and that the two never clash.
 */
#include "games/dungeon/footing.h"
#include "games/rulebook.h"
#include "games/solving/clear-check.h"
#include "play/replayer.h"
#include "project/area.h"
#include "support/dungeon-levels.h"
#include "support/runner-levels.h"
#include "support/scroller-levels.h"

static const ClearOptions patient = { G_MAXINT, 20000000 };

static void
assert_verdict (const Project *project, const char *expected)
{
    g_autoptr (Clearance) clearance = clear_check (project, 0, &patient);

    g_assert_cmpstr (clearance->obstacle ? clearance->obstacle->code
                                         : verdict_key (clearance->verdict),
                     ==, expected);
}

static void
assert_marks (const Project *project, guint level, Cell cell)
{
    g_autoptr (Clearance) clearance = clear_check_quickly (project, 0, NULL);
    const LevelCell *mark = &g_array_index (clearance->obstacle->marks, LevelCell, 0);

    g_assert_cmpuint (mark->level, ==, level);
    g_assert_true (cell_equal (mark->cell, cell));
}

static gboolean
is_trap (const Project *project, guint level, Cell cell)
{
    g_autofree guint8 *traps = clear_check_dup_traps (project, level);

    return traps[cell.y * project_level (project, level)->width + cell.x];
}

static void
assert_wins_on_machines (const Project *project, guint level, const Route *route)
{
    for (TargetId target = 0; target < N_TARGETS; target++) {
        g_autoptr (GError) error = NULL;
        Waypoint end;

        replayer_play (project, target, level, route, &end, &error);
        g_assert_no_error (error);
        g_assert_cmpuint (end.outcome, ==, OUTCOME_WON);
    }
}

static void
test_sample (gconstpointer game)
{
    g_autoptr (Project) project = game_new_sample (game);

    for (guint level = 0; level < project_n_levels (project); level++) {
        g_autoptr (Clearance) clearance = NULL;

        if (puzzle_of_level (project, level) != level)
            continue;
        clearance = clear_check (project, level, &patient);
        g_assert_cmpuint (clearance->verdict, ==, VERDICT_WON);
        g_assert_cmpuint (clearance->trace->n_deaths, ==, 0);
        if (level == puzzle_of_level (project, 0) || g_test_thorough ())
            assert_wins_on_machines (project, level, clearance->route);
    }
}

static void
test_real_levels_pass (gconstpointer name)
{
    g_autoptr (Project) project = runner_project_from_reference (name);

    for (guint level = 0; project && level < project_n_levels (project); level++) {
        g_autoptr (Clearance) clearance = clear_check_quickly (project, level, NULL);

        g_assert_cmpuint (clearance->verdict, ==, VERDICT_UNKNOWN);
    }
}

/* With a ladder up the left edge, and @rows beside it. */
static Project *
runner_with (const char *const *rows)
{
    Project *project = runner_project_from_rows (rows);

    for (int y = 0; y < RUNNER_HEIGHT - 1; y++)
        level_set (project_edit_level (project, 0), 0, (Cell){ 0, y }, TILE_LADDER);
    return project;
}

static void
test_runner_verdicts (void)
{
    static const struct {
        const char *expected;
        const char *rows[5];
    } cases[] = {
        { "won", { " &  $", "@@@@@@" } },
        { "no-player", { "    $", "@@@@@@" } },
        { "no-way-up", { "  @@@", "  @&@", "@@@@@@" } },
        { "gold-out-of-reach", { "    $", "    @", " &", "@@@@@@" } },
        { "gold-in-trap", { " &", "@@@ @", "@@@$@", "@@@@@" } },
    };

    for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
        g_autoptr (Project) project = runner_with (cases[i].rows);

        assert_verdict (project, cases[i].expected);
    }
}

static void
test_runner_traps (void)
{
    g_autoptr (Project) project = runner_with ((const char *[]){ " &$", "@@@@ @", "@@@@@@", NULL });

    g_assert_true (is_trap (project, 0, (Cell){ 4, 14 }));
    g_assert_false (is_trap (project, 0, (Cell){ 3, 13 }));
}

static void
test_routes_are_shortened (void)
{
    g_autoptr (Project) project =
        runner_with ((const char *[]){ " &  $", "@@@@@@@@@@@@@@@@@@@@@@@@@@@@", NULL });
    const Solver *solver = runner_game.solver;
    SearchLimits limits = { G_MAXINT64, NULL, G_MAXUINT64 };
    Search search = { project, .limits = &limits, .route = g_byte_array_new () };
    g_autoptr (Route) route = NULL;
    g_autoptr (Trace) trace = NULL;
    G_GNUC_UNUSED g_autoptr (GByteArray) data = solver->start (project, 0);

    route_append_text (search.route, "40. 100R 25L 25R 105L 70U", solver->keys, NULL);
    solver->shorten (&search);
    route = search.route;
    trace = trace_route (project, 0, route);
    g_assert_cmpuint (trace->outcome, ==, OUTCOME_WON);
    g_assert_cmpuint (trace->n_ticks, ==, (3 + 4 + 14) * RUNNER_STEPS_PER_CELL);
}

static void
test_same_route_every_time (void)
{
    g_autoptr (Project) project = game_new_sample (&runner_game);
    ClearOptions options = { G_MAXINT, .n_threads = 3 };
    g_autoptr (Clearance) first = clear_check (project, 6, &options);
    g_autoptr (Clearance) second = clear_check (project, 6, &options);

    g_assert_true (route_equal (first->route, second->route));
}

static void
test_cancelling (void)
{
    g_autoptr (Project) project = game_new_sample (&runner_game);
    g_autoptr (GCancellable) cancellable = g_cancellable_new ();
    g_autoptr (Clearance) clearance = NULL;

    g_cancellable_cancel (cancellable);
    clearance = clear_check (project, 6, &(ClearOptions){ G_MAXINT, .cancellable = cancellable });
    g_assert_cmpuint (clearance->verdict, ==, VERDICT_UNKNOWN);
    g_assert_cmpuint (clearance->done, <, clearance->goal);
}

static Verdict
quick_verdict (const Project *project, guint level, Proofs *proofs)
{
    g_autoptr (Clearance) clearance = clear_check_quickly (project, level, proofs);

    return clearance->verdict;
}

static void
test_proofs (void)
{
    g_autoptr (Project) project = runner_with ((const char *[]){ " &  $", "########", NULL });
    g_autoptr (Proofs) proofs = proofs_new ();
    g_autoptr (Proofs) loaded = proofs_new ();
    g_autofree char *folder = g_build_filename (g_get_user_state_dir (), "proofs", NULL);

    g_assert_cmpuint (quick_verdict (project, 0, proofs), ==, VERDICT_UNKNOWN);
    clearance_free (clear_check (project, 0, &(ClearOptions){ G_MAXINT, .proofs = proofs }));
    level_set (project_edit_level (project, 0), 0, (Cell){ 20, 3 }, TILE_BRICK);
    g_assert_cmpuint (quick_verdict (project, 0, proofs), ==, VERDICT_WON);
    g_assert_true (proofs_save (proofs, project, folder, NULL));
    proofs_load (loaded, project, 0, folder);
    g_assert_cmpuint (quick_verdict (project, 0, loaded), ==, VERDICT_WON);

    level_set (project_edit_level (project, 0), 0, (Cell){ 7, 14 }, TILE_GOLD);
    g_assert_cmpuint (quick_verdict (project, 0, proofs), ==, VERDICT_UNKNOWN);
    level_set (project_edit_level (project, 0), 0, (Cell){ 7, 14 }, TILE_EMPTY);
    g_assert_cmpuint (quick_verdict (project, 0, proofs), ==, VERDICT_WON);
}

static void
paint_crash (Project *project, guint row, const char *cells)
{
    Level *level = project_edit_level (project, 0);

    for (int x = 0; cells[x]; x++)
        level_set (level, LAYER_WALKABILITY, scroller_cell (level, x, row),
                   cells[x] == '#' ? PASSAGE_CRASH : PASSAGE_AS_TILE);
}

static void
test_scroller_verdicts (void)
{
    g_autoptr (Project) project = scroller_empty_project (70);
    const Level *level = project_level (project, 0);

    paint_crash (project, 24, "###### ");
    paint_crash (project, 23, "# #    ");
    g_assert_false (is_trap (project, 0, scroller_cell (level, 6, 24)));
    assert_verdict (project, "won");
    paint_crash (project, 25, " ######");
    assert_verdict (project, "no-way-through");
    assert_marks (project, 0, scroller_cell (level, 5, 25));
}

static void
test_scroller_traps (void)
{
    g_autoptr (Project) project = scroller_empty_project (70);

    paint_crash (project, 24, "###    ");
    for (guint row = 16; row < 24; row++)
        paint_crash (project, row, "  #    ");
    g_assert_true (is_trap (project, 0, scroller_cell (project_level (project, 0), 0, 23)));
    g_assert_false (is_trap (project, 0, scroller_cell (project_level (project, 0), 0, 16)));
}

static void
test_wall_beyond_checkpoint (void)
{
    g_autoptr (Project) project = scroller_empty_project (50);
    g_autoptr (Clearance) clearance = NULL;

    paint_crash (project, SCROLLER_CHECKPOINT_ROWS + 8, "#######");
    clearance = clear_check (project, 0, &patient);
    g_assert_cmpuint (clearance->verdict, ==, VERDICT_WON);
    g_assert_cmpuint (clearance->trace->n_deaths, ==, 1);
    assert_wins_on_machines (project, 0, clearance->route);
    project->lives = 1;
    assert_verdict (project, "no-way-through");
}

/* Four rooms from west to east, with the start in the second and the boss in the last. */
static Project *
new_corridor (void)
{
    Project *project = dungeon_plain_project (4, 1);

    dungeon_put (project, 1, (Cell){ 4, 4 }, OBJECT_START);
    dungeon_put (project, 3, (Cell){ 8, 5 }, OBJECT_BOSS);
    return project;
}

static void
test_dungeon_keys (void)
{
    g_autoptr (Project) project = new_corridor ();
    Cell east_door = find_door (project, project_level (project, 1), SIDE_EAST);
    Cell west_door = find_door (project, project_level (project, 1), SIDE_WEST);

    dungeon_put (project, 1, east_door, OBJECT_LOCK);
    dungeon_put (project, 2, (Cell){ 3, 3 }, OBJECT_KEY);
    assert_verdict (project, "locked-out");
    assert_marks (project, 1, east_door);

    dungeon_put (project, 2, (Cell){ 3, 3 }, OBJECT_NONE);
    dungeon_put (project, 1, (Cell){ 3, 3 }, OBJECT_KEY);
    dungeon_put (project, 2, west_door, OBJECT_LOCK); /* the same door, from behind */
    dungeon_put (project, 1, west_door, OBJECT_LOCK); /* which would waste the key */
    assert_verdict (project, "won");

    dungeon_put (project, 2, east_door, OBJECT_LOCK);
    assert_verdict (project, "locked-out");
    dungeon_put (project, 0, (Cell){ 3, 3 }, OBJECT_KEY);
    assert_verdict (project, "locked-out");
    dungeon_put (project, 0, (Cell){ 9, 3 }, OBJECT_KEY);
    assert_verdict (project, "won");
}

static void
test_dungeon_layout (void)
{
    g_autoptr (Project) project = new_corridor ();

    project_edit_level (project, 0)->room.links[SIDE_EAST].kind = LINK_NOWHERE;
    g_assert_true (is_trap (project, 0, (Cell){ 5, 5 }));
    g_assert_false (is_trap (project, 1, (Cell){ 5, 5 }));

    dungeon_put (project, 2, (Cell){ 2, 2 }, OBJECT_BOSS + 1);
    project_edit_level (project, 2)->room.values[ROOM_PROPERTY_SHUT] = TRUE;
    assert_verdict (project, "won");
    level_set (project_edit_level (project, 2), 0, (Cell){ 3, 2 }, ROOM_TILE_WALL);
    level_set (project_edit_level (project, 2), 0, (Cell){ 2, 3 }, ROOM_TILE_WALL);
    assert_verdict (project, "shut-in");
    assert_marks (project, 2, (Cell){ 2, 2 });

    project_edit_level (project, 1)->room.links[SIDE_EAST].kind = LINK_NOWHERE;
    assert_verdict (project, "boss-out-of-reach");
    dungeon_put (project, 3, (Cell){ 8, 5 }, OBJECT_NONE);
    assert_verdict (project, "no-boss");
}

static Project *
random_runner (GRand *random)
{
    Project *project = project_new (&runner_game.schema, "Test");
    g_autoptr (Level) level = runner_random_level (&runner_game.schema, random);

    for (gsize i = 0; i < level_area (level); i++)
        if (level->tiles[i] == TILE_GOLD && g_rand_int_range (random, 0, 4))
            level->tiles[i] = TILE_EMPTY;
    project_insert_level (project, 0, level, NULL);
    return project;
}

static Project *
random_scroller (GRand *random)
{
    Project *project = scroller_empty_project (45);
    Level *level = project_edit_level (project, 0);
    int percent = g_rand_int_range (random, 20, 70);

    project->lives = 1;
    for (gsize i = 0; i < level_area (level); i++)
        level->tiles[LAYER_WALKABILITY * level_area (level) + i] =
            g_rand_int_range (random, 0, 100) < percent ? PASSAGE_CRASH : PASSAGE_AS_TILE;
    return project;
}

static Project *
random_dungeon (GRand *random)
{
    return dungeon_random_project (random, 3, 2);
}

static void
assert_avoids_traps (const Project *project, const Route *route)
{
    g_autoptr (Trace) trace = trace_route (project, 0, route);

    g_assert_cmpuint (trace->outcome, ==, OUTCOME_WON);
    for (guint level = 0; level < project_n_levels (project); level++) {
        g_autofree guint8 *traps = clear_check_dup_traps (project, level);

        for (guint tick = 0; tick < trace->n_ticks; tick++) {
            const Waypoint *at = &g_array_index (trace->waypoints, Waypoint, tick);

            if (at->level == level)
                g_assert_false (
                    traps[(guint) at->y * project_level (project, level)->width + (guint) at->x]);
        }
    }
}

/* The search knows nothing of the analysis, so each judges the other. */
static void
test_never_wrong (gconstpointer data)
{
    Project *(*const *make) (GRand * random) = data;
    g_autoptr (GRand) random = g_rand_new_with_seed (1);
    guint n_won = 0, n_proved = 0;

    for (guint i = 0; i < (g_test_thorough () ? 1500 : 80); i++) {
        g_autoptr (Project) project = (*make) (random);
        const Solver *solver = game_of (project->schema)->solver;
        g_autoptr (Obstacle) obstacle = solver->find_obstacle (project, 0);
        G_GNUC_UNUSED g_autoptr (GByteArray) level_data = solver->start (project, 0);
        SearchLimits limits = { G_MAXINT64, NULL, 100000 };
        Search search = { project, .limits = &limits };

        solver->search (&search);
        g_assert_false (search.won && obstacle);
        if (search.won)
            assert_avoids_traps (project, search.route);
        n_won += search.won;
        n_proved += obstacle != NULL;
        g_byte_array_unref (search.route);
    }
    g_test_message ("%u won and %u proved unwinnable", n_won, n_proved);
    g_assert_cmpuint (MIN (n_won, n_proved), >=, 5);
}

int
main (int argc, char **argv)
{
    static Project *(*const makers[]) (GRand *) = { random_runner, random_scroller,
                                                    random_dungeon };

    g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
    for (guint i = 0; i < G_N_ELEMENTS (makers); i++) {
        const Game *game = game_list ()[i];
        g_autofree char *sample = g_strdup_printf ("/clear/%s/sample", game->schema.key);
        g_autofree char *never_wrong = g_strdup_printf ("/clear/%s/never-wrong", game->schema.key);

        g_test_add_data_func (sample, game, test_sample);
        g_test_add_data_func (never_wrong, &makers[i], test_never_wrong);
    }
    g_test_add_data_func ("/clear/runner/classic", "runner/classic.txt", test_real_levels_pass);
    g_test_add_data_func ("/clear/runner/championship", "runner/championship.txt",
                          test_real_levels_pass);
    g_test_add_func ("/clear/runner/verdicts", test_runner_verdicts);
    g_test_add_func ("/clear/runner/traps", test_runner_traps);
    g_test_add_func ("/clear/runner/shortening", test_routes_are_shortened);
    g_test_add_func ("/clear/scroller/verdicts", test_scroller_verdicts);
    g_test_add_func ("/clear/scroller/traps", test_scroller_traps);
    g_test_add_func ("/clear/scroller/wall-beyond-checkpoint", test_wall_beyond_checkpoint);
    g_test_add_func ("/clear/dungeon/keys", test_dungeon_keys);
    g_test_add_func ("/clear/dungeon/layout", test_dungeon_layout);
    g_test_add_func ("/clear/same-route", test_same_route_every_time);
    g_test_add_func ("/clear/cancelling", test_cancelling);
    g_test_add_func ("/clear/proofs", test_proofs);
    return g_test_run ();
}
