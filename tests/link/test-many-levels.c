/* Games that fill a machine: every level is chosen on the title and must unpack exactly. */
#include "games/runner/a5200/symbols.h"
#include "games/runner/zx81/symbols.h"
#include "link/link.h"
#include "support/runner-levels.h"
#include "support/zx81-player.h"

#define CLASSIC "runner/classic.txt"
#define N_LEVELS 150
#define SECONDS_TO_APPEAR 2.5 /* with the fades and the card around the unpacking */
#define PATIENCE 600

typedef struct {
    TargetId target;
    gboolean expanded;
    const Codec *codec;
} Build;

/* The classic set or, without it, the sample's levels with their rows turned, which takes about as
 * much room. */
static Project *
many_levels (void)
{
    g_autofree char *path = g_build_filename (g_getenv ("TILESPOOL_DATA") ?: "", CLASSIC, NULL);
    g_autoptr (Project) sample = game_new_sample (&runner_game);
    Project *project;

    if (g_file_test (path, G_FILE_TEST_EXISTS))
        return runner_project_from_reference (CLASSIC);
    project = project_new (&runner_game.schema, "Many");
    for (guint i = 0; i < N_LEVELS; i++) {
        const Level *source = project_level (sample, i % project_n_levels (sample));
        g_autoptr (Level) level = level_new (project->schema);

        for (guint cell = 0; cell < level_area (level); cell++)
            level->tiles[cell] = source->tiles[(cell + i / 10 * RUNNER_WIDTH) % level_area (level)];
        project_insert_level (project, i, level, NULL);
    }
    return project;
}

static Emulator *
boot_to_title (const Project *project, TargetId target, const ExportOptions *options)
{
    g_autoptr (GBytes) image = link_export (project, target, options, NULL);
    Emulator *emulator =
        emulator_new (target_get (target)->machine, &(MachineSetup){ image, .ram_seed = 5 }, NULL);

    hold (emulator, 0, 30);
    return emulator;
}

static void
tap (Emulator *emulator, Controls controls)
{
    hold (emulator, controls, 3);
    hold (emulator, 0, 5);
}

/* Starts a game on a copy of the machine, which must load the project's @level. */
static void
assert_starts_at (const Emulator *title, const Project *project, guint level)
{
    const Machine *machine = title->machine;
    const Engine *engine = runner_game.engines[machine->id];
    g_autoptr (Emulator) emulator = emulator_copy (title);
    double start = machine->seconds (emulator->state);
    const guint8 *number;

    g_assert_true (emulator_run_to (emulator, CONTROL_START, engine->loaded_address, PATIENCE));
    g_assert_cmpfloat (machine->seconds (emulator->state) - start, <, SECONDS_TO_APPEAR);
    runner_load (project_level (project, level)->tiles);
    g_assert_cmpmem (machine_ram_at (machine, emulator->state, engine->run_memory.state),
                     offsetof (RunnerState, events), &runner, offsetof (RunnerState, events));
    if (machine->id == MACHINE_ZX81) {
        const guint8 *pairs = ram_at (emulator, RUNNER_ZX81_LEVEL_TILES);

        for (guint i = 0; i < RUNNER_WIDTH * RUNNER_HEIGHT; i++)
            g_assert_cmpuint (pairs[i / 2] >> (i % 2 ? 0 : 4) & 15, ==,
                              project_level (project, level)->tiles[i]);
        g_assert_true (emulator_run_to (emulator, 0, engine->ready_address, PATIENCE));
        g_assert_true (shows_status (emulator, 0, project->lives, level + 1));
    } else {
        number = machine_ram_at (machine, emulator->state, RUNNER_A5200_LEVEL_NUMBER);
        g_assert_cmpuint (number[0] | number[1] << 8, ==, level + 1);
    }
}

static void
test_every_level (gconstpointer data)
{
    const Build *build = data;
    g_autoptr (Project) project = many_levels ();
    ExportOptions options = { NULL, build->codec, build->expanded };
    Budget budget = link_measure (project, build->target, &options, NULL);
    g_autoptr (Emulator) title = NULL;

    g_assert_cmpuint (budget.n_fitting, ==, N_LEVELS);
    g_assert_cmpint (budget.needs_poke, ==, build->expanded);
    title = boot_to_title (project, build->target, &options);
    for (guint level = 0; level < N_LEVELS; level++) {
        assert_starts_at (title, project, level);
        tap (title, CONTROL_RIGHT);
    }
}

static void
test_choosing (gconstpointer target)
{
    static const struct {
        Controls controls;
        guint level;
    } steps[] = {
        { CONTROL_LEFT, 149 },  { CONTROL_RIGHT, 0 }, { CONTROL_DOWN, 140 },
        { CONTROL_RIGHT, 141 }, { CONTROL_UP, 1 },    { CONTROL_UP, 11 },
    };
    g_autoptr (Project) project = many_levels ();
    g_autoptr (Emulator) title =
        boot_to_title (project, GPOINTER_TO_INT (target), &(ExportOptions){ 0 });

    for (guint i = 0; i < G_N_ELEMENTS (steps); i++) {
        tap (title, steps[i].controls);
        assert_starts_at (title, project, steps[i].level);
    }

    /* A held key steps once, waits, and then repeats. */
    hold (title, CONTROL_RIGHT, 21);
    hold (title, 0, 5);
    assert_starts_at (title, project, 13);
}

static void
scatter_bricks (Level *level, guint seed)
{
    g_autoptr (GRand) random = g_rand_new_with_seed (seed);

    for (guint cell = 0; cell < level_area (level); cell++)
        if (level->tiles[cell] == TILE_EMPTY && g_rand_int_range (random, 0, 20) == 0)
            level->tiles[cell] = TILE_BRICK;
}

/* The bytes that a stream shares with the next must be below 8000h with it. */
static void
test_model_across_the_gap (void)
{
    g_autoptr (Project) project = many_levels ();
    g_autoptr (Emulator) title = NULL;
    const ExportOptions options = { NULL, &model_codec, TRUE };
    const guint n_levels = runner_zx81_engine.max_levels;
    guint n_low;

    /* Repeats alone would pack too well to reach the gap. */
    for (guint i = N_LEVELS; i < n_levels; i++) {
        project_insert_level (project, i, project_level (project, i - N_LEVELS), NULL);
        scatter_bricks (project_edit_level (project, i), i);
    }
    g_assert_true (link_measure (project, TARGET_ZX81, &options, NULL).needs_poke);
    n_low = link_budget (project, TARGET_ZX81, NULL, &model_codec).n_fitting;
    title = boot_to_title (project, TARGET_ZX81, &options);
    for (guint level = n_levels; level-- > n_low - 10;) {
        tap (title, CONTROL_LEFT);
        if (level < n_low + 3 || level == n_levels - 1)
            assert_starts_at (title, project, level);
    }
}

static void
test_the_fastest_that_fits (void)
{
    static const Codec *const by_speed[] = { &rle_codec, &zx0_codec, &model_codec };
    g_autoptr (Project) project = many_levels ();

    for (guint i = 0; i + 1 < G_N_ELEMENTS (by_speed); i++) {
        guint most = link_budget (project, TARGET_ZX81, NULL, by_speed[i]).n_fitting;
        g_autoptr (Playlist) fitting = playlist_new_range (0, most);
        g_autoptr (Playlist) one_more = playlist_new_range (0, most + 1);

        g_assert_true (link_budget (project, TARGET_ZX81, fitting, NULL).codec == by_speed[i]);
        g_assert_true (link_budget (project, TARGET_ZX81, one_more, NULL).codec == by_speed[i + 1]);
    }
}

int
main (int argc, char **argv)
{
    g_test_init (&argc, &argv, NULL);
    g_test_add_data_func ("/many-levels/zx81", &(Build){ TARGET_ZX81, FALSE, &model_codec },
                          test_every_level);
    g_test_add_data_func ("/many-levels/zx81-32k", &(Build){ TARGET_ZX81, TRUE, &zx0_codec },
                          test_every_level);
    g_test_add_data_func ("/many-levels/5200", &(Build){ TARGET_A5200, FALSE, &model_codec },
                          test_every_level);
    g_test_add_data_func ("/many-levels/choosing/zx81", GINT_TO_POINTER (TARGET_ZX81),
                          test_choosing);
    g_test_add_data_func ("/many-levels/choosing/5200", GINT_TO_POINTER (TARGET_A5200),
                          test_choosing);
    g_test_add_func ("/many-levels/model-across-the-gap", test_model_across_the_gap);
    g_test_add_func ("/many-levels/fastest-that-fits", test_the_fastest_that_fits);
    return g_test_run ();
}
