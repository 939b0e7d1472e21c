/* Every cartridge keeps the same time on a PAL console as on an NTSC one, and so does a computer.
 */
#include "link/link.h"
#include "support/player.h"

#include <math.h>

#define TALL_ROWS 100
#define TIMED_SECONDS 3.0
#define TUNE_SECONDS 6.0
#define SLICE_SAMPLES (MACHINE_SAMPLE_RATE / 4)

static Emulator *
boot (GBytes *image, MachineId machine, int hz)
{
    return emulator_new (machine, &(MachineSetup){ image, .hz = hz, .ram_seed = 1 }, NULL);
}

static double
seconds (const Emulator *emulator)
{
    return emulator->machine->seconds (emulator->state);
}

/* Ticks a second, from the first of a level. */
static double
measure_pace (const Project *project, TargetId target, int hz)
{
    const Engine *engine = game_engine (project, target);
    g_autoptr (GBytes) image = link_preview (project, target, 0, NULL);
    g_autoptr (Emulator) emulator = boot (image, target_get (target)->machine, hz);
    guint n_ticks = 0;
    double start;

    g_assert_true (emulator_run_to (emulator, 0, engine->ready_address, 600));
    hold (emulator, 0, 5);
    g_assert_true (emulator_run_to (emulator, CONTROL_DOWN, engine->tick_address, 600));
    for (int i = 0; i < 4; i++) /* the first few may be run ahead */
        g_assert_true (emulator_run_to (emulator, 0, engine->tick_address, 60));
    for (start = seconds (emulator); seconds (emulator) - start < TIMED_SECONDS; n_ticks++)
        g_assert_true (emulator_run_to (emulator, 0, engine->tick_address, 30));
    return n_ticks / (seconds (emulator) - start);
}

/* In a sample, a player who stands still may die, and a new scroller's stage ends too soon. */
static Project *
new_quiet_project (const Game *game)
{
    Project *project = game_new_project (game, "");

    if (game->schema.most_height) {
        g_autoptr (Level) tall = level_new_with_height (project->schema, TALL_ROWS, NULL);

        g_assert_true (project_replace_level (project, 0, tall, NULL));
    }
    return project;
}

static void
test_pace (gconstpointer data)
{
    const Game *game = data;
    const int speeds[] = { PROJECT_MIN_SPEED, 100, PROJECT_MAX_SPEED };

    for (gsize i = 0; i < G_N_ELEMENTS (speeds); i++) {
        g_autoptr (Project) project = new_quiet_project (game);
        double ntsc, pal;

        project->speed_percent = speeds[i];
        ntsc = measure_pace (project, TARGET_A5200, 60);
        pal = measure_pace (project, TARGET_A5200, 50);
        g_test_message ("%d%%: %.2f ticks a second on NTSC, %.2f on PAL", speeds[i], ntsc, pal);
        g_assert_cmpfloat_with_epsilon (pal / ntsc, 1, 0.015);
        for (int hz = 50; hz <= 60; hz += 10)
            g_assert_cmpfloat_with_epsilon (measure_pace (project, TARGET_A800, hz) / ntsc, 1,
                                            0.015);
    }
}

/* Of double: the loudness of each quarter of a second of the title's tune, from its first note. */
static GArray *
record_title (GBytes *image, int hz)
{
    g_autoptr (Emulator) emulator = boot (image, MACHINE_A5200, hz);
    GArray *slices = g_array_new (FALSE, TRUE, sizeof (double));
    gsize n_heard = 0, n_total = 0;

    g_array_set_size (slices, (guint) (TUNE_SECONDS * MACHINE_SAMPLE_RATE) / SLICE_SAMPLES);
    while (n_heard < (gsize) slices->len * SLICE_SAMPLES) {
        gsize n_samples;
        const gint16 *samples;

        hold (emulator, 0, 1);
        g_assert_cmpfloat (seconds (emulator), <, 2 * TUNE_SECONDS);
        samples = emulator->machine->sound (emulator->state, &n_samples);
        for (gsize i = 0; i < n_samples; i++)
            if ((n_heard > 0 || samples[i] != 0) && n_heard++ / SLICE_SAMPLES < slices->len)
                g_array_index (slices, double, (n_heard - 1) / SLICE_SAMPLES) += abs (samples[i]);
        n_total += n_samples;
    }
    g_assert_cmpfloat_with_epsilon ((double) n_total / MACHINE_SAMPLE_RATE, seconds (emulator),
                                    0.01);
    return slices;
}

static void
test_music (gconstpointer game)
{
    g_autoptr (Project) project = game_new_sample (game);
    g_autoptr (GBytes) image = link_game (project, TARGET_A5200, NULL, NULL, NULL);
    g_autoptr (GArray) ntsc = record_title (image, 60);
    g_autoptr (GArray) pal = record_title (image, 50);
    double total = 0, difference = 0;

    for (guint i = 0; i < ntsc->len; i++) {
        total += g_array_index (ntsc, double, i);
        difference += fabs (g_array_index (ntsc, double, i) - g_array_index (pal, double, i));
    }
    g_test_message ("The loudness differs by %.1f%%", 100 * difference / total);
    g_assert_cmpfloat (difference / total, <, 0.05);
}

int
main (int argc, char **argv)
{
    g_test_init (&argc, &argv, NULL);
    for (const Game *const *game = game_list (); *game; game++) {
        g_autofree char *pace = g_strdup_printf ("/pal/%s/pace", (*game)->schema.key);
        g_autofree char *music = g_strdup_printf ("/pal/%s/music", (*game)->schema.key);

        g_test_add_data_func (pace, *game, test_pace);
        g_test_add_data_func (music, *game, test_music);
    }
    return g_test_run ();
}
