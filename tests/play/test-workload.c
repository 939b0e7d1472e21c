/* The frame load, and the warning that a level is too much for its machine. */
#include "machines/zx81/program.h"
#include "play/workload.h"
#include "support/scroller-levels.h"

/* Each frame: counts B down, at 13 T a time, and then waits for FRAMES to change. */
static double
measure_loop (guint8 count)
{
    const guint8 code[] = {
        0x3A, 0x34,  0x40, 0x4F,             /* frame: ld a,(FRAMES) : ld c,a */
        0x06, count, 0x10, 0xFE,             /* ld b,count : djnz $ */
        0x3A, 0x34,  0x40, 0xB9, 0x28, 0xFA, /* wait: ld a,(FRAMES) : cp c : jr z,wait */
        0x18, 0xF0,                          /* jr frame */
    };
    g_autoptr (GBytes) bytes = g_bytes_new (code, sizeof code);
    g_autoptr (GBytes) image = zx81_program_build (bytes);
    g_autoptr (Session) session =
        session_new (emulator_new (MACHINE_ZX81, &(MachineSetup){ image }, NULL));
    Workload workload = { 0 };

    for (int frame = 0; frame < 100; frame++) {
        session_run_frame (session);
        workload_follow (&workload, session);
    }
    return workload.load;
}

static void
test_known_load (void)
{
    enum {
        FREE_CLOCKS = 17500
    };

    g_assert_cmpfloat (measure_loop (1), <, 0.02);
    g_assert_cmpfloat_with_epsilon (measure_loop (250), 250.0 * 13 / FREE_CLOCKS, 0.02);
}

static Workload
play_bosses (TargetId target, int n_bosses, guint speed_percent)
{
    static const guint8 weave[] = { STEP_DOWN, STEP_LEFT, STEP_UP, STEP_RIGHT };
    g_autoptr (Project) project = scroller_empty_project (200);
    Trial trial = { NO_CELL };
    Workload workload = { 0 };
    double highest_load = 0;

    project->speed_percent = speed_percent;
    for (int i = 0; i < n_bosses; i++) {
        Definition *enemy =
            scroller_place_enemy (project, i, i + (i >= 3), FIRST_SCREEN_ROWS, HABITAT_BOSS);

        definition_set_path (enemy, weave, G_N_ELEMENTS (weave));
        enemy->values[ENEMY_PROPERTY_WEAPON] = WEAPON_DOWN;
        enemy->values[ENEMY_PROPERTY_RELOAD] = 4;
    }

    g_autoptr (Session) session =
        session_new (trial_boot (&trial, project, target, ADD_ONS_NONE, 0, NULL));

    session_follow_trial (session, &trial, project, 0);
    session->gamepad = CONTROL_FIRE;
    for (int frame = 0; frame < 500; frame++) {
        session_run_frame (session);
        if (workload_follow (&workload, session))
            highest_load = MAX (highest_load, workload.load);
    }
    workload.load = highest_load;
    g_test_message ("%d bosses at %u%%: load %.2f, speed %.2f", n_bosses, speed_percent,
                    workload.load, workload.slowest);
    return workload;
}

/* A 5200 keeps up with any speed that a project can ask for, so this asks for more. */
static void
test_overload (void)
{
    for (TargetId target = 0; target < N_TARGETS; target++) {
        Workload calm = play_bosses (target, 0, 100);
        Workload busy = play_bosses (target, SCROLLER_MAX_ENEMIES, 100);
        Workload overloaded = play_bosses (target, SCROLLER_MAX_ENEMIES, 200);

        g_assert_cmpfloat (calm.load, >, 0.05);
        g_assert_cmpfloat (busy.load, >, calm.load + 0.1);
        g_assert_cmpfloat (busy.slowest, ==, 0);
        g_assert_cmpfloat (overloaded.slowest, >, 0.5);
        g_assert_cmpfloat (overloaded.where.y, >, 180);
    }
}

static void
test_slowing_down (void)
{
    Workload workload = play_bosses (TARGET_ZX81, SCROLLER_MAX_ENEMIES, 330);

    g_assert_cmpfloat (workload.slowest, >, 0.2);
    g_assert_cmpfloat (workload.slowest, <, 0.9);
}

int
main (int argc, char **argv)
{
    g_test_init (&argc, &argv, NULL);
    g_test_add_func ("/workload/known-load", test_known_load);
    g_test_add_func ("/workload/overload", test_overload);
    g_test_add_func ("/workload/slowing-down", test_slowing_down);
    return g_test_run ();
}
