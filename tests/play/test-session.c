#include "games/game.h"
#include "play/gamepad.h"
#include "play/session.h"

#include <SDL.h>

static guint
count_frames_held (HeldControls *held, Controls controls)
{
    guint count = 0;

    while (count < 100 && held_controls_take_frame (held) == controls)
        count++;
    return count;
}

static void
test_tap_counts (void)
{
    HeldControls held = { 0 };

    held_controls_press (&held, 7, CONTROL_FIRE);
    held_controls_release (&held, 7);
    g_assert_cmpuint (count_frames_held (&held, CONTROL_FIRE), ==, SHORTEST_PRESS_FRAMES);
}

static void
test_repeat_does_not_linger (void)
{
    HeldControls held = { 0 };

    held_controls_press (&held, 7, CONTROL_LEFT);
    g_assert_cmpuint (count_frames_held (&held, CONTROL_LEFT), ==, 100);
    held_controls_press (&held, 7, CONTROL_LEFT);
    held_controls_release (&held, 7);
    g_assert_cmpuint (held_controls_take_frame (&held), ==, 0);
}

static void
test_release_all (void)
{
    HeldControls held = { 0 };

    for (guint code = 0; code < 2 * MAX_HELD_KEYS; code++)
        held_controls_press (&held, code, code % 2 ? CONTROL_UP : CONTROL_FIRE);
    g_assert_cmpuint (held_controls_take_frame (&held), ==, CONTROL_UP | CONTROL_FIRE);
    held_controls_release_all (&held);
    g_assert_cmpuint (held_controls_take_frame (&held), ==, 0);
}

static Session *
session_for_test (TargetId target)
{
    g_autoptr (Project) project = game_new_project (game_list ()[0], "Test");

    return session_new (emulator_new_preview (project, target, 0, NULL));
}

static void
test_pace (void)
{
    for (TargetId id = 0; id < N_TARGETS; id++) {
        g_autoptr (Session) session = session_for_test (id);
        const Emulator *emulator = session->emulator;
        double start = emulator->machine->seconds (emulator->state);

        for (guint tick = 0; tick < 2 * 144; tick++)
            session_advance (session, 1.0 / 144);
        g_assert_cmpfloat_with_epsilon (emulator->machine->seconds (emulator->state) - start, 2,
                                        0.03);
        g_assert_cmpuint (session_advance (session, 60), <=, 7);
    }
}

static void
count_samples (gpointer total, const gint16 *samples, gsize n_samples)
{
    *(gsize *) total += n_samples;
}

static void
test_sound (void)
{
    g_autoptr (Session) session = session_for_test (TARGET_A5200);
    gsize total = 0;

    session->play_sound = count_samples;
    session->sound_data = &total;
    for (guint tick = 0; tick < 20; tick++)
        session_advance (session, 0.05);
    g_assert_cmpfloat_with_epsilon (total, MACHINE_SAMPLE_RATE, MACHINE_SAMPLE_RATE / 50.0);
}

static void
count_changes (gpointer total, const gint16 *samples, gsize n_samples)
{
    for (gsize i = 1; i < n_samples; i++)
        *(gsize *) total += samples[i] != samples[i - 1];
}

static gboolean
is_digging_heard (AddOns add_ons)
{
    g_autoptr (Project) project = game_new_project (game_list ()[0], "Test");
    g_autoptr (Session) session =
        session_new (trial_boot (&(Trial){ NO_CELL }, project, TARGET_ZX81, add_ons, 0, NULL));
    gsize total = 0;

    session->play_sound = count_changes;
    session->sound_data = &total;
    session->gamepad = CONTROL_ACTION_RIGHT;
    for (guint frame = 0; frame < 50; frame++)
        session_run_frame (session);
    return total > 100;
}

static void
test_zx81_sound (void)
{
    g_assert_false (is_digging_heard (ADD_ONS_NONE));
    g_assert_true (is_digging_heard (ADD_ONS_ALL));
}

/* The machine's `run` is replaced, to see which keys it is given. */
static MachineKeys given_keys;

static int
note_keys (void *state, MachineKeys keys, int first, int second)
{
    given_keys = keys;
    return NO_STOP;
}

static void
test_gamepad_is_the_joystick (void)
{
    Machine machine = *machine_get (MACHINE_ZX81);
    g_autoptr (Session) session = session_for_test (TARGET_ZX81);
    const MachineKeys keys = machine.keys_for_controls (CONTROL_UP | CONTROL_FIRE);

    machine.run = note_keys;
    session->emulator->machine = &machine;
    session->gamepad = CONTROL_UP | CONTROL_FIRE;
    session_run_frame (session);
    g_assert_cmphex (given_keys, ==, keys);
    session->has_whole_keyboard = TRUE;
    session_run_frame (session);
    g_assert_cmphex (given_keys ^ keys, ==,
                     machine_find_key (&machine, "STICK-UP") |
                         machine_find_key (&machine, "STICK-FIRE"));
    g_assert_cmpint (__builtin_popcountll (given_keys ^ keys), ==, 2);
}

static void
test_gamepad (void)
{
    g_autoptr (Gamepad) gamepad = gamepad_new ();
    SDL_Joystick *joystick;
    int index;

    if (SDL_NumJoysticks () > 0) {
        g_test_skip ("a real controller is plugged in");
        return;
    }
    g_assert_cmpuint (gamepad_read (gamepad), ==, 0);
    index = SDL_JoystickAttachVirtual (SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                                       SDL_CONTROLLER_BUTTON_MAX, 0);
    joystick = SDL_JoystickOpen (index);
    SDL_JoystickSetVirtualButton (joystick, SDL_CONTROLLER_BUTTON_B, SDL_PRESSED);
    SDL_JoystickSetVirtualAxis (joystick, SDL_CONTROLLER_AXIS_LEFTX, SDL_JOYSTICK_AXIS_MIN);
    SDL_JoystickSetVirtualAxis (joystick, SDL_CONTROLLER_AXIS_LEFTY, SDL_JOYSTICK_AXIS_MAX / 10);
    g_assert_cmpuint (gamepad_read (gamepad), ==, CONTROL_ACTION_RIGHT | CONTROL_LEFT);
    SDL_JoystickDetachVirtual (index);
    g_assert_cmpuint (gamepad_read (gamepad), ==, 0);
}

int
main (int argc, char **argv)
{
    g_test_init (&argc, &argv, NULL);
    g_test_add_func ("/held-controls/tap-counts", test_tap_counts);
    g_test_add_func ("/held-controls/repeat-does-not-linger", test_repeat_does_not_linger);
    g_test_add_func ("/held-controls/release-all", test_release_all);
    g_test_add_func ("/session/pace", test_pace);
    g_test_add_func ("/session/sound", test_sound);
    g_test_add_func ("/session/zx81-sound", test_zx81_sound);
    g_test_add_func ("/gamepad/plug-and-unplug", test_gamepad);
    g_test_add_func ("/gamepad/joystick", test_gamepad_is_the_joystick);
    return g_test_run ();
}
