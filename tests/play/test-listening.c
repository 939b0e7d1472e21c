/* The packer and both players, judged by what the emulated chips put out. */
#include "games/game.h"
#include "project/soundtrack.h"
#include "support/hearing.h"

#include <math.h>

#define LONGEST_JINGLE_SECONDS 10
#define FRAME_RATE_SLACK 0.003 /* the machines make a little under 60 frames a second */

static SoundChip
chip_of (gconstpointer data)
{
    return GPOINTER_TO_INT (data);
}

/* A run of @voice through every note, with a drone that keeps the harmony's channel busy. */
static void
check_every_note (SoundChip chip, Voice voice, gboolean has_harmony)
{
    static const double most_cents[] = { [REACH_IN_TUNE] = 11, [REACH_ROUGH] = 21 };
    const guint n_notes = NOTE_HIGHEST - NOTE_LOWEST + 1;
    g_autofree Tune *tune = tune_of_notes (100, n_notes, NULL, has_harmony ? "C5:61" : NULL, NULL);
    const double step = tune_step_seconds (tune) * (1 + FRAME_RATE_SLACK / 2);
    g_autoptr (GArray) samples = NULL;

    tune->instruments[VOICE_HARMONY] = has_harmony ? INSTRUMENT_BLIP : INSTRUMENT_ORGAN;
    for (guint i = 0; i < n_notes; i++)
        tune->patterns->notes[voice][i] = NOTE_LOWEST + i;
    samples = record_listener (listener_new_for_tune (chip, tune, 0), 20);
    for (guint i = has_harmony; i < n_notes; i++) {
        const guint played = chip_note_played (chip, tune, voice, NOTE_LOWEST + i);
        const double from = find_sound (samples, FALSE) + i * step + 0.03;

        g_assert_cmpuint (played % 12, ==, (NOTE_LOWEST + i) % 12);
        g_assert_true (hears_note (samples, from, 0.03, played));
        g_assert_cmpfloat (fabs (cents_from_note (samples, from, 0.1, played)), <=,
                           most_cents[chip_reach (chip, tune, voice, played)]);
    }
}

static void
test_notes_are_in_tune (gconstpointer chip)
{
    for (Voice voice = 0; voice < N_VOICES; voice++)
        check_every_note (chip_of (chip), voice, FALSE);
    check_every_note (chip_of (chip), VOICE_BASS, TRUE);
}

static void
test_pokeys_reach (void)
{
    g_autofree Tune *duet = tune_of_notes (120, 1, "C4", NULL, "C3");
    g_autofree Tune *trio = tune_of_notes (120, 1, "C4", "E4", "C3");

    for (guint note = NOTE_LOWEST; note <= NOTE_HIGHEST; note++) {
        g_assert_cmpint (chip_reach (CHIP_POKEY, trio, VOICE_MELODY, note), ==, REACH_IN_TUNE);
        g_assert_cmpint (chip_reach (CHIP_POKEY, duet, VOICE_BASS, note), ==, REACH_IN_TUNE);
    }
    g_assert_cmpint (chip_reach (CHIP_POKEY, trio, VOICE_BASS, NOTE_A4 - 24), ==, REACH_NONE);
    g_assert_cmpuint (chip_note_played (CHIP_POKEY, trio, VOICE_BASS, NOTE_A4 - 24), ==,
                      NOTE_A4 - 12);
    g_assert_cmpint (chip_reach (CHIP_POKEY, trio, VOICE_HARMONY, NOTE_A4 + 7), ==, REACH_ROUGH);
}

/* Motifs within motifs, in several keys, with rests, long notes and wide leaps. Each voice keeps to
 * notes that are no overtones of the others'. */
static void
compose (GRand *rand, Tune *tune)
{
    static const guint8 lowest[N_VOICES] = { 72, 62, 49 }, spans[N_VOICES] = { 5, 4, 3 };

    tune->n_patterns = 4;
    tune->order_length = 6;
    tune->loop = g_rand_int_range (rand, 0, 4);
    for (guint i = 0; i < tune->order_length; i++)
        tune->order[i] = g_rand_int_range (rand, 0, (int) tune->n_patterns);
    for (guint i = 0; i < tune->n_patterns * N_VOICES; i++) {
        const Voice voice = i % N_VOICES;
        guint8 *notes = tune->patterns[i / N_VOICES].notes[voice];

        for (guint step = 0; step < tune->n_steps; step++) {
            const int dice = g_rand_int_range (rand, 0, 10);

            if (step >= 6 && i % 2)
                notes[step] = notes[step - 6];
            else if (dice < 2 || i == 4)
                notes[step] = dice == 0 ? NOTE_REST : NOTE_HOLD;
            else
                notes[step] = lowest[voice] + g_rand_int_range (rand, 0, spans[voice]) +
                              (voice == VOICE_MELODY && dice == 9 ? 14 : 0);
        }
    }
}

static void
check_tune_is_followed (SoundChip chip, const Tune *tune, guint first_step)
{
    const guint n_steps = tune_length (tune) + 2 * tune->n_steps;
    const double seconds = tune_step_seconds (tune) * (1 + FRAME_RATE_SLACK / 2);
    g_autoptr (GArray) samples =
        record_listener (listener_new_for_tune (chip, tune, first_step), (n_steps + 1) * seconds);
    guint8 sounding[N_VOICES] = { 0 };

    for (guint step = 0, n_heard = 0; n_heard < n_steps;) {
        const gboolean is_heard = n_heard > 0 || step == first_step;

        for (Voice voice = 0; voice < N_VOICES; voice++) {
            const guint8 note = tune_note_at (tune, voice, step), last = sounding[voice];
            const double from = n_heard * seconds + 0.035;

            sounding[voice] = note == NOTE_HOLD ? last : note;
            if (is_heard && sounding[voice] != NOTE_REST)
                g_assert_true (hears_note (samples, from, 0.08, sounding[voice]));
            else if (is_heard && last != NOTE_REST)
                g_assert_false (hears_note (samples, from, 0.08, last));
        }
        n_heard += is_heard;
        step = step + 1 < tune_length (tune) ? step + 1 : tune->loop * tune->n_steps;
    }
}

static void
test_random_tunes (gconstpointer chip)
{
    for (guint seed = 0; seed < 3; seed++) {
        g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
        g_autofree Tune *tune = tune_of_notes (120, 18, NULL, NULL, NULL);

        compose (rand, tune);
        check_tune_is_followed (chip_of (chip), tune, 31 * seed);
    }
}

/* Each half is its own first half twice and then a new note, so the phrases nest deeply. */
static void
test_nested_repeats (gconstpointer chip)
{
    g_autofree Tune *tune = tune_of_notes (120, 64, NULL, NULL, NULL);
    guint8 *notes = tune->patterns->notes[VOICE_MELODY];

    for (guint step = 0; step < tune->n_steps; step++)
        notes[step] = 72 + 2 * g_bit_nth_lsf (step + 1, -1);
    tune->order_length = 2;
    tune->loop = 0;
    g_assert_cmpuint (chip_tune_size (chip_of (chip), tune), <, 60);
    check_tune_is_followed (chip_of (chip), tune, 0);
}

/* No pattern is played twice, but the second half is the first in another key. */
static void
test_repeats_are_found_in_any_key (void)
{
    g_autoptr (GRand) rand = g_rand_new_with_seed (1);
    g_autofree Tune *tune = tune_of_notes (120, 64, NULL, NULL, NULL);
    gsize half;

    for (guint step = 0; step < tune->n_steps; step++) {
        tune->patterns[0].notes[VOICE_MELODY][step] = g_rand_int_range (rand, 60, 72);
        tune->patterns[1].notes[VOICE_MELODY][step] =
            tune->patterns[0].notes[VOICE_MELODY][step] + 1;
    }
    half = chip_tune_size (CHIP_POKEY, tune);
    tune->n_patterns = tune->order_length = 2;
    tune->order[1] = 1;
    g_assert_cmpuint (half, <=, tune->n_steps + 16);
    g_assert_cmpuint (chip_tune_size (CHIP_POKEY, tune), <=, half + 6);
}

static void
test_instruments_die_away_in_order (gconstpointer chip)
{
    static const Instrument shortest_first[] = { INSTRUMENT_BLIP, INSTRUMENT_DRUMS,
                                                 INSTRUMENT_PLUCK, INSTRUMENT_PIANO,
                                                 INSTRUMENT_LEAD };
    g_autofree Tune *tune = tune_of_notes (120, 16, "E4:16", NULL, NULL);
    double last = 0;

    tune->volumes[VOICE_MELODY] = 12;
    for (guint i = 0; i < G_N_ELEMENTS (shortest_first); i++) {
        g_autoptr (GArray) samples = NULL;

        tune->instruments[VOICE_MELODY] = shortest_first[i];
        samples = record_listener (listener_new_for_tune (chip_of (chip), tune, 0), 3);
        g_assert_cmpfloat (find_sound (samples, TRUE), >, last);
        last = find_sound (samples, TRUE);
    }
    g_assert_cmpfloat_with_epsilon (last, 2, 0.06);
}

static void
test_note_and_effect (gconstpointer chip)
{
    g_autofree Tune *tune = tune_of_notes (120, 1, NULL, NULL, NULL);
    g_autoptr (GArray) note =
        record_listener (listener_new_for_note (chip_of (chip), tune, VOICE_BASS, NOTE_A4), 5);
    g_autoptr (GArray) heard = NULL;
    SoundEffect effect;

    g_assert_cmpfloat (find_sound (note, FALSE), <, 0.04);
    g_assert_true (hears_note (note, 0.05, 0.2, NOTE_A4));
    g_assert_true (sound_effect_parse (&effect, "hold A3:15 E4:15", NULL));
    effect.sliders[SLIDER_PITCH] = 12;
    effect.sliders[SLIDER_LENGTH] = 4;
    heard = record_listener (listener_new_for_effect (chip_of (chip), &effect), 5);
    g_assert_true (hears_note (heard, 0.35, 0.1, NOTE_A4));
    g_assert_true (hears_note (heard, 0.85, 0.1, NOTE_A4 + 7));
    g_assert_cmpfloat_with_epsilon (find_sound (heard, TRUE), 1, 0.06);
}

static void
test_playhead_follows_the_loop (void)
{
    g_autofree Tune *tune = tune_of_notes (150, 4, "C4:4", NULL, NULL);
    g_autoptr (Listener) listener = NULL;
    g_autoptr (GString) steps = g_string_new ("");
    gsize count;

    tune->order_length = 2;
    tune->loop = 1;
    listener = listener_new_for_tune (CHIP_POKEY, tune, 2);
    for (guint frame = 0; frame < 60; frame++) {
        g_assert_nonnull (listener_next (listener, &count));
        if (frame % 6 == 3)
            g_string_append_printf (steps, "%u", listener_step (listener));
    }
    g_assert_cmpstr (steps->str, ==, "2345674567");
}

/* The limits allow more notes than a machine has bytes. */
static void
test_longest_tune_is_heard (gconstpointer chip)
{
    g_autoptr (GRand) rand = g_rand_new_with_seed (2);
    g_autofree Tune *tune = tune_of_notes (120, TUNE_MAX_STEPS, NULL, NULL, NULL);
    g_autoptr (GArray) samples = NULL;

    tune->n_patterns = TUNE_MAX_PATTERNS;
    tune->order_length = TUNE_MAX_PATTERNS;
    for (guint i = 0; i < TUNE_MAX_PATTERNS; i++) {
        tune->order[i] = i;
        for (guint n = 0; n < N_VOICES * TUNE_MAX_STEPS; n++)
            tune->patterns[i].notes[n % N_VOICES][n / N_VOICES] =
                g_rand_int_range (rand, NOTE_LOWEST, NOTE_HIGHEST + 1);
    }
    tune->patterns->notes[VOICE_MELODY][0] = NOTE_A4;
    samples = record_listener (listener_new_for_tune (chip_of (chip), tune, 0), 0.2);
    g_assert_true (hears_note (samples, 0.035, 0.08, NOTE_A4));
}

static void
test_a_minute_of_each_sample (gconstpointer chip)
{
    for (const Game *const *game = game_list (); *game; game++) {
        g_autoptr (Project) project = (*game)->sample ? game_new_sample (*game) : NULL;
        double bytes = 0, minutes = 0;

        for (guint i = 0; project && i < project_n_tunes (project); i++) {
            const Tune *tune = project_tune (project, i);
            const double seconds = tune_length (tune) * tune_step_seconds (tune);

            if (seconds < LONGEST_JINGLE_SECONDS)
                continue;
            bytes += (double) chip_tune_size (chip_of (chip), tune);
            minutes += seconds / 60;
        }
        if (!project || !project->schema->sounds)
            continue;
        g_test_message ("%s: %.0f bytes a minute", project->schema->key, bytes / minutes);
        g_assert_cmpfloat (bytes / minutes, <, 600);
    }
}

static void
add_for_chips (const char *name, GTestDataFunc test)
{
    for (SoundChip chip = 0; chip < N_CHIPS; chip++) {
        g_autofree char *path =
            g_strdup_printf ("/listening/%s/%s", chip == CHIP_AY ? "ay" : "pokey", name);

        g_test_add_data_func (path, GINT_TO_POINTER (chip), test);
    }
}

int
main (int argc, char **argv)
{
    g_test_init (&argc, &argv, NULL);
    g_test_add_func ("/listening/reach", test_pokeys_reach);
    g_test_add_func ("/listening/any-key", test_repeats_are_found_in_any_key);
    g_test_add_func ("/listening/playhead", test_playhead_follows_the_loop);
    add_for_chips ("note-and-effect", test_note_and_effect);
    add_for_chips ("in-tune", test_notes_are_in_tune);
    add_for_chips ("random-tunes", test_random_tunes);
    add_for_chips ("nested-repeats", test_nested_repeats);
    add_for_chips ("instruments", test_instruments_die_away_in_order);
    add_for_chips ("longest", test_longest_tune_is_heard);
    add_for_chips ("samples", test_a_minute_of_each_sample);
    return g_test_run ();
}
