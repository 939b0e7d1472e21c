/* Where tunes play in each game, judged by recordings of its exports. */
#include "link/link.h"
#include "project/soundtrack.h"
#include "support/add-ons.h"
#include "support/adventures.h"
#include "support/hearing.h"
#include "support/scroller-levels.h"

#define FRAME_LIMIT 600
#define WINDOW 0.1

enum {
    NOTE_G3 = 55,
    NOTE_FIS4 = 66,
    NOTE_C5 = 72,
    NOTE_E5 = 76
};

typedef struct {
    const char *name;
    TargetId target;
    int hz;
} Console;

static const Console consoles[] = {
    { "5200-60hz", TARGET_A5200, 60 },
    { "5200-50hz", TARGET_A5200, 50 },
    { "zx81-60hz", TARGET_ZX81, 60 },
    { "zx81-50hz", TARGET_ZX81, 50 },
};

/* A second of music. */
static void
give (Project *project, TunePlace place, int loop, const char *melody, const char *harmony,
      const char *bass)
{
    g_autofree Tune *tune = tune_of_notes (120, 8, melody, harmony, bass);

    tune->loop = loop;
    project_give_tune (project, place, project_add_tune (project, tune));
}

static Emulator *
start_level (const Console *console, const Project *project, guint level)
{
    g_autoptr (GBytes) image = link_preview_with_add_ons (project, console->target, level, NULL);
    const Engine *engine = game_engine (project, console->target);
    const MachineSetup setup = { image, .hz = console->hz,
                                 .add_ons = console->target == TARGET_ZX81 ? ADD_ON_AY : 0 };
    Emulator *emulator = emulator_new (target_get (console->target)->machine, &setup, NULL);

    g_assert_true (emulator_run_to (emulator, 0, engine->ready_address, FRAME_LIMIT));
    for (guint frame = 0; frame < 10; frame++)
        emulator_run_frame (emulator, CONTROL_NONE);
    g_assert_true (emulator_run_to (emulator, project->schema->rooms ? CONTROL_LEFT : CONTROL_DOWN,
                                    engine->tick_address, FRAME_LIMIT));
    return emulator;
}

/* Whether the note is heard in the last moment of @seconds more. */
static gboolean
comes_to_play (Emulator *emulator, Controls controls, double seconds, guint note)
{
    g_autoptr (GArray) samples = recording_empty ();

    record_machine (emulator, controls, seconds, samples);
    return hears_note (samples, seconds - WINDOW, WINDOW, note);
}

/* The first time after @from that the melody goes from A4 up to E5. */
static double
find_rise (const GArray *samples, double from)
{
    gboolean was_low = FALSE;

    for (int step = 0;; step++) {
        const double time = from + step * 0.004;
        const gboolean is_low = strength_at (samples, time, 0.03, note_hertz (NOTE_A4)) >
                                strength_at (samples, time, 0.03, note_hertz (NOTE_E5));

        if (was_low && !is_low && hears_note (samples, time + 0.1, 0.06, NOTE_E5))
            return time;
        was_low = is_low;
    }
}

static Project *
new_peaceful_game (const Game *game)
{
    if (game == &scroller_game)
        return scroller_empty_project (200);
    return game == &dungeon_game ? adventure_new (1) : game_new_project (game, "Tempo");
}

/* The player fires or digs all the while. A PAL 5200's clock is 16 cents slow. */
static void
test_pitch_and_tempo_in_play (gconstpointer data)
{
    const Console *console = data;
    const double flat = console->target == TARGET_A5200 && console->hz == 50 ? -16 : 0;

    for (const Game *const *game = game_list (); *game; game++) {
        g_autoptr (Project) project = new_peaceful_game (*game);
        g_autoptr (GArray) samples = recording_empty ();
        g_autoptr (Emulator) emulator = NULL;
        double first;

        give (project, (TunePlace){ OCCASION_PLAY }, 0, "A4:4 E5:4", "F#4:8", "G3:8");
        emulator = start_level (console, project, 0);
        for (guint i = 0; i < 22; i++)
            record_machine (emulator, i % 2 ? CONTROL_ACTION_LEFT : CONTROL_NONE, 0.5, samples);
        first = find_rise (samples, 1.1);
        g_assert_cmpfloat_with_epsilon (find_rise (samples, first + 7.7) - first, 8, 0.06);
        g_assert_cmpfloat_with_epsilon (cents_from_note (samples, first + 0.1, 0.3, NOTE_E5), flat,
                                        5);
        g_assert_cmpfloat_with_epsilon (cents_from_note (samples, first + 0.6, 0.3, NOTE_A4), flat,
                                        5);
    }
}

static void
test_effect_borrows_a_voice (gconstpointer console)
{
    g_autoptr (Project) project = adventure_new (1);
    g_autoptr (GArray) samples = recording_empty ();
    g_autoptr (Emulator) emulator = NULL;
    SoundEffect swing;

    sound_effect_parse (&swing, "hold C5:24", NULL);
    project_set_effect (project, 0, &swing);
    give (project, (TunePlace){ OCCASION_PLAY }, 0, "A4:8", "F#4:8", "G3:8");
    emulator = start_level (console, project, 0);
    g_assert_true (comes_to_play (emulator, CONTROL_NONE, 1.5, NOTE_FIS4));
    record_machine (emulator, CONTROL_ACTION_LEFT, 0.1, samples);
    record_machine (emulator, CONTROL_NONE, 0.8, samples);
    for (guint is_over = FALSE; is_over <= TRUE; is_over++) {
        const double time = is_over ? 0.75 : 0.25;

        g_assert_cmpint (hears_note (samples, time, WINDOW, NOTE_C5), ==, !is_over);
        g_assert_cmpint (hears_note (samples, time, WINDOW, NOTE_FIS4), ==, is_over);
        g_assert_true (hears_note (samples, time, WINDOW, NOTE_A4));
        g_assert_true (hears_note (samples, time, WINDOW, NOTE_G3));
    }
}

/* The hero walks east: over a trigger, into a room with its own tune, and then into the boss's. */
static void
test_rooms_triggers_and_bosses (gconstpointer console)
{
    g_autoptr (Project) project = adventure_new (3);
    const Id trigger = adventure_place (project, 0, &trigger_kind, 5, 5)->id;
    g_autoptr (GString) heard = g_string_new ("");
    g_autoptr (Emulator) emulator = NULL;

    adventure_place_boss (project, 2);
    SET (project_edit_record (project, trigger), TRIGGER_WHEN, WHEN_STEPS);
    give (project, (TunePlace){ OCCASION_PLAY }, 0, "A4:8", NULL, NULL);
    give (project, (TunePlace){ OCCASION_TRIGGER, trigger }, TUNE_PLAYS_ONCE, "C5:4", NULL, NULL);
    give (project, (TunePlace){ OCCASION_PLAY, project_level (project, 1)->id }, 0, "F#4:8", NULL,
          NULL);
    give (project, (TunePlace){ OCCASION_BOSS }, 0, "E5:8", NULL, NULL);
    project_give_tune (project, (TunePlace){ OCCASION_READY }, NO_ID);
    emulator = start_level (console, project, 0);
    for (guint i = 0; i < 150 && !g_str_has_suffix (heard->str, "E5 "); i++) {
        static const guint notes[] = { NOTE_A4, NOTE_C5, NOTE_FIS4, NOTE_E5 };
        g_autoptr (GArray) samples = recording_empty ();
        guint loudest = notes[0];
        g_autofree char *word = NULL;

        record_machine (emulator, i < 3 ? CONTROL_NONE : CONTROL_RIGHT, WINDOW, samples);
        for (guint n = 1; n < G_N_ELEMENTS (notes); n++)
            if (strength_at (samples, 0, WINDOW, note_hertz (notes[n])) >
                strength_at (samples, 0, WINDOW, note_hertz (loudest)))
                loudest = notes[n];
        word = g_strconcat (note_to_text (loudest).text, " ", NULL);
        if (hears_note (samples, 0, WINDOW, loudest) && !g_str_has_suffix (heard->str, word))
            g_string_append (heard, word);
    }
    g_assert_cmpstr (heard->str, ==, "A4 C5 A4 F#4 E5 ");
}

/* A ZX81 counts its stages in decimal digits, which part from binary at ten. */
static void
test_each_stage_has_its_tune (gconstpointer data)
{
    const Console *console = data;
    g_autoptr (Project) project = scroller_empty_project (14);
    g_autoptr (Level) stage = level_ref (project_level (project, 0));
    const Engine *engine = game_engine (project, console->target);
    g_autoptr (GBytes) image = NULL;
    g_autoptr (Emulator) emulator = NULL;

    while (project_n_levels (project) < 12)
        project_insert_level (project, 1, stage, NULL);
    give (project, (TunePlace){ OCCASION_PLAY }, 0, "A4:8", NULL, NULL);
    give (project, (TunePlace){ OCCASION_PLAY, project_level (project, 1)->id }, 0, "C5:8", NULL,
          NULL);
    give (project, (TunePlace){ OCCASION_PLAY, project_level (project, 10)->id }, 0, "E5:8", NULL,
          NULL);
    project_give_tune (project, (TunePlace){ OCCASION_READY }, NO_ID);
    image = link_export (project, console->target,
                         &(ExportOptions){ .unwanted = EXTRAS_ALL & ~EXTRA_SOUND }, NULL);
    emulator = emulator_new (
        target_get (console->target)->machine,
        &(MachineSetup){ image, .add_ons = console->target == TARGET_ZX81 ? ADD_ON_AY : 0 }, NULL);
    for (guint frame = 0; frame < SETUP_FRAMES; frame++)
        emulator_run_frame (emulator, CONTROL_NONE);
    for (guint i = 0; i < project_n_levels (project); i++) {
        const guint special = i == 1 ? NOTE_C5 : NOTE_E5;

        g_assert_true (emulator_run_to (emulator, i == 0 ? CONTROL_START : CONTROL_NONE,
                                        engine->ready_address, FRAME_LIMIT));
        g_assert_true (emulator_run_to (emulator, CONTROL_DOWN, engine->tick_address, FRAME_LIMIT));
        g_assert_true (comes_to_play (emulator, CONTROL_NONE, 0.3, i % 9 == 1 ? special : NOTE_A4));
    }
}

static void
hear_boss_come (const Console *console, guint habitat)
{
    g_autoptr (Project) project = scroller_empty_project (40);
    g_autoptr (Emulator) emulator = NULL;
    guint n_seconds = 0;

    scroller_place_enemy (project, 0, 0, 16, habitat);
    give (project, (TunePlace){ OCCASION_PLAY }, 0, "A4:8", NULL, NULL);
    give (project, (TunePlace){ OCCASION_BOSS }, 0, "C5:8", NULL, NULL);
    project_give_tune (project, (TunePlace){ OCCASION_READY }, NO_ID);
    emulator = start_level (console, project, 0);
    g_assert_true (comes_to_play (emulator, CONTROL_NONE, 0.4, NOTE_A4));
    while (!comes_to_play (emulator, CONTROL_NONE, 1, NOTE_C5))
        g_assert_cmpuint (n_seconds++, <, 10);
    g_assert_false (comes_to_play (emulator, CONTROL_NONE, 1.5, NOTE_A4));
}

static void
test_scrollers_bosses (gconstpointer console)
{
    hear_boss_come (console, HABITAT_BOSS);
    hear_boss_come (console, HABITAT_LARGE_BOSS);
}

static void
press_key (Emulator *emulator, const char *key)
{
    for (guint frame = 0; frame < 12; frame++)
        emulator_run_frame_with_keys (emulator,
                                      frame < 6 ? machine_find_key (emulator->machine, key) : 0);
}

static void
test_pause_and_the_music_key (void)
{
    g_autoptr (Project) project = adventure_new (1);
    g_autoptr (Emulator) emulator = NULL;

    give (project, (TunePlace){ OCCASION_PLAY }, 0, "E5:8", NULL, NULL);
    emulator = start_level (consoles, project, 0);
    for (const char *const *key = (const char *const[]){ "PAUSE", "STAR", NULL }; *key; key++) {
        press_key (emulator, *key);
        g_assert_false (comes_to_play (emulator, CONTROL_NONE, 0.3, NOTE_E5));
        press_key (emulator, *key);
        g_assert_true (comes_to_play (emulator, CONTROL_NONE, 0.5, NOTE_E5));
    }
}

static void
test_only_tunes_that_play_take_room (void)
{
    g_autoptr (Project) project = scroller_empty_project (40);
    g_autofree Tune *tune = tune_of_notes (120, 8, "A4:2 C5:6", NULL, "G3:8");
    const Id id = project_add_tune (project, tune);

    for (TargetId target = 0; target < N_TARGETS; target++) {
        const SoundChip chip = target == TARGET_ZX81 ? CHIP_AY : CHIP_POKEY;
        g_autoptr (Project) changed = project_copy (project);
        const Tune *title = project_tune_heard (project, (TunePlace){ OCCASION_TITLE });
        const Budget before = link_budget (project, target, NULL, NULL);
        Budget after;

        project_give_tune (changed, (TunePlace){ OCCASION_TITLE }, id);
        after = link_budget (changed, target, NULL, NULL);
        g_assert_cmpuint (before.sound - after.sound, ==,
                          chip_tune_size (chip, title) - chip_tune_size (chip, tune));
        g_assert_cmpuint (before.engine - after.engine, ==,
                          chip == CHIP_POKEY ? before.sound - after.sound : 0);
    }
}

static void
add_for_consoles (const char *name, GTestDataFunc test, guint stride)
{
    for (guint i = 0; i < G_N_ELEMENTS (consoles); i += stride) {
        g_autofree char *path = g_strdup_printf ("/music/%s/%s", name, consoles[i].name);

        g_test_add_data_func (path, &consoles[i], test);
    }
}

int
main (int argc, char **argv)
{
    g_test_init (&argc, &argv, NULL);
    add_for_consoles ("pitch-and-tempo", test_pitch_and_tempo_in_play, 1);
    add_for_consoles ("borrowing", test_effect_borrows_a_voice, 3);
    add_for_consoles ("rooms", test_rooms_triggers_and_bosses, 3);
    add_for_consoles ("stages", test_each_stage_has_its_tune, 3);
    add_for_consoles ("boss", test_scrollers_bosses, 3);
    g_test_add_func ("/music/pause", test_pause_and_the_music_key);
    g_test_add_func ("/music/room", test_only_tunes_that_play_take_room);
    return g_test_run ();
}
