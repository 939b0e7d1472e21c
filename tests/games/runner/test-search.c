/* The runner's search: its model of the rules, the puzzles that it plans for, and its proofs. */
#include "games/runner/plan.h"
#include "games/runner/reach.h"
#include "games/runner/steps.h"
#include "support/runner-levels.h"

#define EFFORT 3000000

static SearchLimits limits = { G_MAXINT64, NULL, EFFORT };

/* Each is the lowest rows of a level with a ladder up its left edge. */
static const char *const deep_pit[] = {
    " &",
    " @########@@@",
    " @########@@@",
    " @########@@@",
    " @########@@@",
    " @########@@@",
    " @########@@@",
    " @@@@@$@@@@@@",
    "",
    "@@@@@@@@@@@@@",
    NULL,
};

/* The only way out of the cellar is through a brick that must be dug before he goes in. */
static const char *const cellar[] = {
    "       &", " @@@@@@@@@ @", " H @@@@@@@ @", " H#  $  $  @", "@@@@@@@@@@@@", NULL,
};

/* It is a row too deep for its width, but the estimate of reach cannot tell. */
static const char *const narrow_pit[] = {
    " &", " @@##@", " @@##@", " @@##@", " @@$ @", " @@@ @", "", "@@@@@@", NULL,
};

static Project *
load (const char *const *rows)
{
    Project *project = runner_project_from_rows (rows);

    for (int y = 0; y < RUNNER_HEIGHT - 1; y++)
        level_set (project_edit_level (project, 0), 0, (Cell){ 0, y }, TILE_LADDER);
    runner_load_level (project_level (project, 0));
    return project;
}

/* Searches from the game in the rulebook, and plays any win that it finds. */
static gboolean
wins (void)
{
    const RunnerState start = runner;
    Search search = { .limits = &limits };
    g_autoptr (Route) route = NULL;

    runner_search (&search);
    route = search.route;
    runner = start;
    for (guint tick = 0; tick < route->len; tick++)
        runner_tick (route->data[tick]);
    g_assert_cmpint (runner.outcome == OUTCOME_WON, ==, search.won);
    return search.won;
}

static gboolean
tour_takes_all (const Plan *plan)
{
    const Outlook *outlook = plan->outlooks[plan->atlases[FALSE]->zones[plan->start]];
    Spots both = outlook->tours[0];

    spots_add_all (&both, &plan->goals);
    return spots_count (&both) == spots_count (&outlook->tours[0]);
}

static void
test_planning (gconstpointer rows)
{
    G_GNUC_UNUSED g_autoptr (Project) project = load (rows);
    g_autoptr (Plan) plan = plan_new ();
    const gboolean is_possible = rows != narrow_pit;
    Search search = { .limits = &limits };

    g_assert_false (tour_takes_all (plan));
    while (plan_refine (plan, &search, &plan->goals))
        ;
    g_assert_cmpint (tour_takes_all (plan), ==, is_possible);
    g_assert_cmpint (wins (), ==, is_possible);
}

/* Returns whether the player has gone where the trip says. */
static gboolean
play_trip (Search *search, const TripStep *step)
{
    runner.player.x = step->spot / RUNNER_COLUMN_SIZE - 1;
    runner.player.y = step->spot % RUNNER_COLUMN_SIZE;
    for (; step->n_left && step->spot == SPOT_OF (runner.player); step++) {
        do
            runner_hurry (search, step->input);
        while (runner.outcome == OUTCOME_PLAYING &&
               (step->input ? runner.player.pose == MOVE_FALL && !runner_find_options ()
                            : terrain_at_spot (step->lid) != TERRAIN_BRICK));
    }
    return runner.outcome == OUTCOME_PLAYING && step->spot == SPOT_OF (runner.player);
}

static void
test_trips_obey_the_rules (void)
{
    g_autoptr (GRand) random = g_rand_new_with_seed (1);
    guint n_long = 0;

    for (guint i = 0; i < 20; i++) {
        g_autoptr (Level) level = runner_random_level (&runner_game.schema, random);
        g_autoptr (Atlas) atlas = NULL;
        Expedition expedition = { .detail = i % N_DETAILS };
        Search search = { .limits = &(SearchLimits){ G_MAXINT64, NULL, EFFORT / 10 } };
        RunnerState start;

        for (gsize cell = 0; cell < level_area (level); cell++)
            if (level->tiles[cell] == TILE_GUARD || level->tiles[cell] == TILE_GOLD)
                level->tiles[cell] = TILE_EMPTY;
        runner_load_level (level);
        runner.gold_left = 1; /* so that the top row does not end the game */
        start = runner;
        atlas = atlas_draw (FALSE, TRUE);
        memset (&expedition.starts, 0xFF, sizeof expedition.starts);
        digging_find_trips (atlas, &search, &expedition);
        for (guint t = 0; t < atlas->trips->len; t++) {
            const Trip *trip = &g_array_index (atlas->trips, Trip, t);
            const TripStep *first = &g_array_index (atlas->steps, TripStep, trip->first_step);

            runner = start;
            g_assert_true (play_trip (&search, first));
            n_long += first->n_left > 10;
        }
    }
    g_assert_cmpuint (n_long, >, 50);
}

static void
test_from_the_middle_of_a_game (void)
{
    G_GNUC_UNUSED g_autoptr (Project) project = load (deep_pit);
    Search search = { .limits = &limits };

    runner_hold (&search, INPUT_RIGHT, 11);
    runner_hold (&search, INPUT_DIG_LEFT, RUNNER_DIG_TICKS);
    runner_hold (&search, INPUT_DIG_RIGHT, 5);
    g_assert_cmpuint (runner.hole_ticks[0] * runner.dig_ticks, >, 0);
    g_assert_true (wins ());
}

static void
test_gold_with_a_guard (void)
{
    static const struct {
        const char *code; /* NULL if it can be won */
        const char *rows[6];
    } cases[] = {
        { "gold-out-of-reach", { "   @@@@@", " & @$ 0@", "@@@@@@@@" } },
        /* The guard can only drop with the gold into a pit that has no way out. */
        { "gold-out-of-reach", { "   @@@@@", " & @ $0@", "@@   @@@", "@@@ @@@@", "@@@@@@@@" } },
        { NULL, { "   @@@@@", "     $0@", "    @@@@", " &", "@####@@@" } },
    };

    for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
        g_autoptr (Project) project = load (cases[i].rows);
        g_autoptr (Obstacle) obstacle = runner_find_obstacle (project_level (project, 0), 0);

        g_assert_cmpstr (obstacle ? obstacle->code : NULL, ==, cases[i].code);
        if (!obstacle)
            g_assert_true (wins ());
    }
}

/* A buried guard comes back in row 1, so he can take gold from a room there. */
static void
test_guard_comes_back_in_a_room (void)
{
    g_autoptr (Project) project = load ((const char *[]){ " &       0", "@#########@", NULL });
    Level *level = project_edit_level (project, 0);
    g_autoptr (Obstacle) sealed = NULL;
    g_autoptr (Obstacle) open = NULL;

    g_assert_true (level_parse_row (level, 0, 0, "H@@@@@@@@@@@@@@@@@@@@@@@@@@@", NULL));
    g_assert_true (level_parse_row (level, 0, 1, "H@@@@@@@ $                 @", NULL));
    g_assert_true (level_parse_row (level, 0, 2, "H@@@@@@@@@@@@@@@@@@@@@@@@@@@", NULL));
    sealed = runner_find_obstacle (level, 0);
    g_assert_cmpstr (sealed->code, ==, "gold-out-of-reach");

    level_set (level, 0, (Cell){ 8, 2 }, TILE_EMPTY);
    open = runner_find_obstacle (level, 0);
    g_assert_null (open);
    runner_load_level (level);
    g_assert_true (wins ());
}

/* A few cramped rows, mostly of blocks, with one piece of gold and some guards. */
static Project *
new_cramped_level (GRand *random)
{
    static const char tiles[] = "         @@@@@@##XH-";
    char rows[5][9] = { 0 };

    for (guint y = 0; y < 5; y++)
        for (guint x = 0; x < 8; x++)
            rows[y][x] = tiles[g_rand_int_range (random, 0, sizeof tiles - 1)];
    for (const char *figure = "00$"; *figure; figure++) {
        const int y = g_rand_int_range (random, 0, 5);

        rows[y][g_rand_int_range (random, 2, 8)] = *figure;
    }
    rows[0][1] = '&';
    return load ((const char *[]){ rows[0], rows[1], rows[2], rows[3], rows[4], "@", NULL });
}

static void
test_guards_never_disprove_an_obstacle (void)
{
    g_autoptr (GRand) random = g_rand_new_with_seed (1);
    guint n_proved = 0;

    for (guint i = 0; i < (g_test_thorough () ? 5000 : 400); i++) {
        g_autoptr (Project) project = new_cramped_level (random);
        g_autoptr (Obstacle) obstacle = runner_find_obstacle (project_level (project, 0), 0);
        Search search = { .limits = &(SearchLimits){ G_MAXINT64, NULL, 30000 } };

        if (!obstacle)
            continue;
        runner_search (&search);
        g_assert_false (search.won);
        g_byte_array_unref (search.route);
        n_proved++;
    }
    g_assert_cmpuint (n_proved, >, 50);
}

int
main (int argc, char **argv)
{
    g_test_init (&argc, &argv, NULL);
    g_test_add_func ("/runner/search/trips", test_trips_obey_the_rules);
    g_test_add_data_func ("/runner/search/deep-pit", deep_pit, test_planning);
    g_test_add_data_func ("/runner/search/cellar", cellar, test_planning);
    g_test_add_data_func ("/runner/search/narrow-pit", narrow_pit, test_planning);
    g_test_add_func ("/runner/search/middle-of-a-game", test_from_the_middle_of_a_game);
    g_test_add_func ("/runner/search/gold-with-a-guard", test_gold_with_a_guard);
    g_test_add_func ("/runner/search/guard-comes-back", test_guard_comes_back_in_a_room);
    g_test_add_func ("/runner/search/never-wrong", test_guards_never_disprove_an_obstacle);
    return g_test_run ();
}
