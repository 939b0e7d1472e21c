/* What must hold after every tick of the rulebook, on random levels with random input. */
#include "games/runner/rules.h"
#include "support/runner-invariants.h"

#include <glib.h>

#define SEED 1983
#define N_LEVELS 1500
#define TICKS_PER_LEVEL 1000
#define AREA (RUNNER_WIDTH * RUNNER_HEIGHT)
#define ALL_INPUTS (2 * INPUT_DIG_RIGHT)
#define ALL_EVENTS (2 * EVENT_BURIED - 1)

/* Brick floors, so that there is digging, under anything from a little noise to nothing else. */
static void
make_level (GRand *random, guint8 *tiles)
{
    int storey = g_rand_int_range (random, 2, 5);
    double noise = g_rand_double (random) * g_rand_double (random);

    for (int i = 0; i < AREA; i++) {
        tiles[i] = i / RUNNER_WIDTH % storey == storey - 1 ? TILE_BRICK : TILE_EMPTY;
        if (g_rand_double (random) < noise)
            tiles[i] = g_rand_int_range (random, 0, TILE_GUARD);
    }
    if (g_rand_int_range (random, 0, 8) == 0)
        for (int i = 0; i < AREA; i++)
            tiles[i] = tiles[i] == TILE_GOLD ? TILE_EMPTY : tiles[i];
    for (int guards = g_rand_int_range (random, 0, 8); guards > 0; guards--)
        tiles[g_rand_int_range (random, 0, AREA)] = TILE_GUARD;
    tiles[g_rand_int_range (random, 0, AREA)] = TILE_PLAYER;
}

/* Gold goes only to the player, or with a guard that was carrying it. */
static void
check_gold_since (const RunnerState *before)
{
    int taken = (runner.events & EVENT_GOLD) != 0;
    int let_go = 0;

    for (guint i = 0; i < runner.n_guards; i++)
        let_go += before->guards[i].carrying && !runner.guards[i].carrying;
    g_assert_cmpint (before->gold_left - runner.gold_left, >=, taken);
    g_assert_cmpint (before->gold_left - runner.gold_left, <=, taken + let_go);
}

static void
test_random_play (void)
{
    g_autoptr (GRand) random = g_rand_new_with_seed (SEED);
    guint events = 0;

    for (guint level = 0; level < N_LEVELS; level++) {
        guint8 tiles[AREA], input = 0;

        make_level (random, tiles);
        runner_load (tiles);
        for (guint tick = 0; tick < TICKS_PER_LEVEL && runner.outcome == OUTCOME_PLAYING; tick++) {
            RunnerState before = runner;

            if (g_rand_int_range (random, 0, 8) == 0)
                input = g_rand_int_range (random, 0, ALL_INPUTS);
            runner_tick (input);
            runner_assert_invariants ();
            check_gold_since (&before);
            events |= runner.events;
        }
    }
    g_assert_cmphex (events, ==, ALL_EVENTS); /* or the levels are too tame to prove much */
}

int
main (int argc, char **argv)
{
    g_test_init (&argc, &argv, NULL);
    g_test_add_func ("/runner/invariants/random-play", test_random_play);
    return g_test_run ();
}
