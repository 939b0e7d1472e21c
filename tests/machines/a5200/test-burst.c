/* With the load meter on there are no bursts, and the board runs every cycle in its turn. */
#include "machines/a5200/a5200.h"
#include "machines/a5200/atari.h"
#include "random-program.h"

#define N_FRAMES 6

static const Machine *const machine = &a5200_machine;

static void
assert_alike (const Board *fast, const Board *slow)
{
    g_assert_cmpuint (antic_time (&fast->antic), ==, antic_time (&slow->antic));
    g_assert_cmpmem (&fast->cpu, offsetof (Cpu6502, due) + 1, &slow->cpu,
                     offsetof (Cpu6502, due) + 1);
    g_assert_cmpmem (fast->memory, BOARD_RAM_SIZE, slow->memory, BOARD_RAM_SIZE);
    g_assert_cmpmem (fast->screens[fast->finished_screen], sizeof fast->screens[0],
                     slow->screens[slow->finished_screen], sizeof slow->screens[0]);
    g_assert_cmpmem (fast->pokey.speaker.samples, sizeof fast->pokey.speaker.samples,
                     slow->pokey.speaker.samples, sizeof slow->pokey.speaker.samples);
}

/* Every other frame stops, the first few times, where the last one ended. */
static void
compare_runs (guint32 seed)
{
    g_autoptr (GBytes) image = random_program_new (seed);
    g_autofree Atari *fast = g_new (Atari, 1);
    g_autofree Atari *slow = g_new (Atari, 1);
    MachineSetup setup = { image, .hz = seed % 4 ? 60 : 50, .ram_seed = seed };

    g_assert_true (machine->boot (fast, &setup, NULL));
    *slow = *fast;
    machine->load_meter (slow)->on = TRUE;
    for (int frame = 0; frame < N_FRAMES; frame++) {
        MachineKeys keys = frame == 3 ? 1 << seed % A5200_N_KEYS : 0;
        int address = slow->board.cpu.pc;
        int n_stops = frame % 2 * 3;
        int stopped_at;

        do {
            int stop = n_stops-- > 0 ? address : NO_STOP;

            stopped_at = machine->run (slow, keys, NO_STOP, stop);
            g_assert_cmpint (machine->run (fast, keys, NO_STOP, stop), ==, stopped_at);
            assert_alike (&fast->board, &slow->board);
        } while (stopped_at != NO_STOP);
    }
}

static void
test_random_programs (void)
{
    guint32 n_programs = g_test_thorough () ? 20000 : 300;

    for (guint32 seed = 0; seed < n_programs; seed++)
        compare_runs (seed);
}

int
main (int argc, char **argv)
{
    g_test_init (&argc, &argv, NULL);
    g_test_add_func ("/burst/random-programs", test_random_programs);
    return g_test_run ();
}
