/* Every sample's export on both machines, in strict mode, under random input: an emulated minute,
 * or with "-m thorough" an hour. */
#include "link/link.h"
#include "play/emulator.h"
#include "support/reference.h"

#define MOVES (CONTROL_LEFT | CONTROL_RIGHT | CONTROL_UP | CONTROL_DOWN)
#define ACTIONS (CONTROL_ACTION_LEFT | CONTROL_ACTION_RIGHT | CONTROL_FIRE)
#define MAX_HELD_FRAMES 40
#define STARTING_FRAMES 5

/* Random play seldom wins, so the time is shared among several starting levels. */
#define N_STARTS 6

typedef struct {
    const Game *game;
    TargetId target;
} Subject;

static const char *const other_firmwares[N_TARGETS] = { "zx81/zx81a.rom", "a5200/altirra.rom" };

static Controls
random_controls (GRand *random)
{
    static const Controls rare[] = { CONTROL_START, CONTROL_START, CONTROL_PAUSE, CONTROL_GIVE_UP };
    guint pick = g_rand_int_range (random, 0, 40);

    return (g_rand_int (random) & (MOVES | ACTIONS)) |
           (pick < G_N_ELEMENTS (rare) ? rare[pick] : 0);
}

/* Returns how often the game was found ticking. */
static guint
play (Emulator *emulator, const Engine *engine, GRand *random, double seconds)
{
    guint n_ticks = 0;

    /* Sinclair's ROM takes Space for BREAK until it has started the game. */
    for (guint frame = 0; frame < STARTING_FRAMES; frame++)
        emulator_run_frame (emulator, 0);
    while (emulator->machine->seconds (emulator->state) < seconds) {
        Controls controls = random_controls (random);

        for (int i = g_rand_int_range (random, 1, MAX_HELD_FRAMES); i > 0; i--)
            n_ticks += emulator_run_to (emulator, controls, engine->tick_address, 1);
    }
    g_assert_true (emulator->machine->strict (emulator->state)->on);
    g_assert_cmpuint (emulator->machine->strict (emulator->state)->n_reports, ==, 0);
    return n_ticks;
}

static void
play_sample (const Subject *subject, GBytes *firmware, double seconds)
{
    g_autoptr (Project) project = game_new_sample (subject->game);
    g_autoptr (GRand) random = g_rand_new_with_seed (subject->target + 1);
    guint n_ticks = 0;

    for (guint start = 0; start < N_STARTS; start++) {
        guint level = start * project_n_levels (project) / N_STARTS;
        g_autoptr (GBytes) image = start % 2
                                       ? link_preview (project, subject->target, level, NULL)
                                       : link_game (project, subject->target, NULL, NULL, NULL);
        MachineSetup setup = { image, firmware, start % 3 ? 0 : 60, start, .strict = TRUE };
        g_autoptr (Emulator) emulator =
            emulator_new (target_get (subject->target)->machine, &setup, NULL);

        n_ticks +=
            play (emulator, game_engine (project, subject->target), random, seconds / N_STARTS);
    }
    g_test_message ("%u ticks in %.0f seconds", n_ticks, seconds);
    g_assert_cmpuint (n_ticks, >, seconds);
}

static void
test_our_firmware (const void *subject)
{
    play_sample (subject, NULL, g_test_thorough () ? 3600 : 60);
}

static void
test_other_firmware (const void *data)
{
    const Subject *subject = data;
    g_autoptr (GBytes) firmware = reference_rom (other_firmwares[subject->target]);

    if (firmware)
        play_sample (subject, firmware, 60);
}

int
main (int argc, char **argv)
{
    g_test_init (&argc, &argv, NULL);
    for (const Game *const *game = game_list (); *game; game++) {
        for (TargetId target = 0; target < N_TARGETS; target++) {
            g_autofree char *path = g_strdup_printf ("/random-play/%s/%s", (*game)->schema.key,
                                                     target_get (target)->key);
            g_autofree char *other = g_strconcat (path, "-on-other-firmware", NULL);
            Subject *subject = g_memdup2 (&(Subject){ *game, target }, sizeof (Subject));

            g_test_add_data_func (path, subject, test_our_firmware);
            g_test_add_data_func_full (other, subject, test_other_firmware, g_free);
        }
    }
    return g_test_run ();
}
