/* Editing tunes and sound effects. */
#include "games/game.h"
#include "project/composer.h"
#include "project/effect-presets.h"
#include "project/project-json.h"

enum {
    C5 = 72,
    D5 = 74,
    E5 = 76,
    F5 = 77,
    G5 = 79,
};

typedef struct {
    Document *document;
    Composer *composer;
    guint sounded; /* the last pitch that was */
} Fixture;

static void
sounded_cb (Fixture *fixture, guint pitch)
{
    fixture->sounded = pitch;
}

static void
set_up (Fixture *fixture, gconstpointer unused)
{
    Tune tune;

    tune_init (&tune, "Test");
    tune.n_steps = 8;
    tune.steps_per_beat = 2;
    fixture->document = document_new_draft (game_new_project (game_list ()[0], ""), NULL);
    fixture->composer = composer_new (fixture->document);
    composer_add_tune (fixture->composer, &tune);
    g_signal_connect_swapped (fixture->composer, "sounded", G_CALLBACK (sounded_cb), fixture);
}

static void
tear_down (Fixture *fixture, gconstpointer unused)
{
    g_object_unref (fixture->composer);
    g_object_unref (fixture->document);
}

/* As the document has it. A dash is a held note, and a dot is a rest. */
static void
assert_voice (Fixture *fixture, Voice voice, const char *expected)
{
    const Tune *tune = project_find_tune_named (document_project (fixture->document), "Test");
    g_autoptr (GString) text = g_string_new (NULL);

    for (guint step = 0; step < tune_length (tune); step++) {
        const guint note = tune_note_at (tune, voice, step);

        g_string_append (text, note == NOTE_REST   ? "."
                               : note == NOTE_HOLD ? "-"
                                                   : note_to_text (note).text);
    }
    g_assert_cmpstr (text->str, ==, expected);
    g_assert_true (tune_equal (tune, composer_tune (fixture->composer)));
}

static void
drag (Fixture *fixture, int step, int pitch, int end_step, int end_pitch)
{
    composer_press (fixture->composer, step, pitch);
    composer_move (fixture->composer, end_step, end_pitch);
    composer_release (fixture->composer);
}

static void
test_drawing (Fixture *fixture, gconstpointer unused)
{
    drag (fixture, 1, C5, 4, D5);
    assert_voice (fixture, VOICE_MELODY, ".C5---...");
    g_assert_cmpuint (fixture->sounded, ==, C5);
    drag (fixture, 3, E5, 3, E5);
    assert_voice (fixture, VOICE_MELODY, ".C5-E5-...");
    drag (fixture, 4, E5, 4, G5);
    assert_voice (fixture, VOICE_MELODY, ".C5-G5-...");
    g_assert_cmpuint (fixture->sounded, ==, G5);
    drag (fixture, 4, G5, 99, G5);
    assert_voice (fixture, VOICE_MELODY, ".C5-G5----");
    drag (fixture, 2, C5, 2, C5);
    assert_voice (fixture, VOICE_MELODY, "...G5----");
    document_undo (fixture->document);
    assert_voice (fixture, VOICE_MELODY, ".C5-G5----");
}

static void
test_a_drag_gives_back_what_it_leaves (Fixture *fixture, gconstpointer unused)
{
    drag (fixture, 3, E5, 5, E5);
    composer_press (fixture->composer, 0, C5);
    composer_move (fixture->composer, 7, C5);
    composer_move (fixture->composer, 1, C5);
    composer_release (fixture->composer);
    assert_voice (fixture, VOICE_MELODY, "C5-.E5--..");
}

static void
test_keys_keep_to_the_scale (Fixture *fixture, gconstpointer unused)
{
    Composer *composer = fixture->composer;

    composer_set_scale (composer, SCALE_PENTATONIC);
    drag (fixture, 0, F5, 0, F5);
    assert_voice (fixture, VOICE_MELODY, "E5.......");
    composer_bend (composer, 1);
    composer_stretch (composer, 1);
    composer_stretch (composer, 1);
    composer_stretch (composer, -1);
    assert_voice (fixture, VOICE_MELODY, "G5-......");
    composer_move_cursor (composer, 0, -1);
    g_assert_cmpuint (fixture->sounded, ==, E5);
    composer_erase (composer);
    assert_voice (fixture, VOICE_MELODY, "........");
}

static void
test_accompaniment_follows_the_key (Fixture *fixture, gconstpointer unused)
{
    static const int melody[] = { 74, 78, 81, 78, 76, 73, 69, 73 }; /* D major, then A major */

    for (int step = 0; step < (int) G_N_ELEMENTS (melody); step++)
        drag (fixture, step, melody[step], step, melody[step]);
    g_assert_cmpuint (scale_fit (SCALE_MAJOR, composer_tune (fixture->composer)).tonic, ==, 2);
    tune_accompany (composer_edit (fixture->composer), 0);
    composer_commit (fixture->composer, 0);
    assert_voice (fixture, VOICE_HARMONY, "F#4---C#4---");
    assert_voice (fixture, VOICE_BASS, "D3-A3-A3-E3-");
}

static void
test_order (Fixture *fixture, gconstpointer unused)
{
    Tune *tune = composer_edit (fixture->composer);

    tune_set_n_steps (tune, 2);
    tune_write_note (tune, 0, VOICE_MELODY, (HeldNote){ 0, 1, C5 });
    tune_insert (tune, 0, PATTERN_REPEAT);
    tune_insert (tune, 0, PATTERN_COPY);
    tune_insert (tune, 2, PATTERN_EMPTY);
    tune_write_note (tune, 0, VOICE_MELODY, (HeldNote){ 1, 1, D5 });
    tune_write_note (tune, 3, VOICE_MELODY, (HeldNote){ 0, 2, G5 });
    tune->loop = 2;
    composer_commit (fixture->composer, 0);
    assert_voice (fixture, VOICE_MELODY, "C5D5C5.C5D5G5-");
    tune_remove (tune, 1);
    tune_swap (tune, 1);
    composer_commit (fixture->composer, 0);
    assert_voice (fixture, VOICE_MELODY, "C5D5G5-C5D5");
    g_assert_cmpuint (tune->n_patterns, ==, 2);
    g_assert_cmpint (tune->loop, ==, 1);
    g_assert_true (g_str_equal (pattern_name (tune->order[1]).text, "B"));
}

static void
edit_at_random (Fixture *fixture, GRand *random)
{
    Composer *composer = fixture->composer;
    Tune *tune = composer_edit (composer);
    const guint position = composer_view (composer)->position;
    const int step = g_rand_int_range (random, -2, 20), pitch = g_rand_int_range (random, 20, 110);
    const int direction = g_rand_boolean (random) ? 1 : -1;

    switch (g_rand_int_range (random, 0, 10)) {
    case 0:
        tune_insert (tune, position, g_rand_int_range (random, 0, PATTERN_REPEAT + 1));
        break;
    case 1:
        tune_remove (tune, position);
        break;
    case 2:
        tune_set_n_steps (tune, g_rand_int_range (random, 1, TUNE_MAX_STEPS + 1));
        break;
    case 3:
        tune_transpose (tune, position, composer_view (composer)->voice, 12 * direction);
        tune->loop = (int) position;
        break;
    case 4:
        tune_accompany (tune, position);
        break;
    case 5:
        composer_set_voice (composer, g_rand_int_range (random, 0, N_VOICES));
        composer_set_scale (composer, g_rand_int_range (random, 0, N_SCALES));
        composer_move_cursor (composer, step * direction, direction);
        break;
    case 6:
        composer_stretch (composer, step);
        composer_bend (composer, direction);
        break;
    default:
        drag (fixture, step, pitch, step + g_rand_int_range (random, -1, 4), pitch + direction);
    }
    composer_commit (composer, 0);
}

static void
test_random_edits_save_and_undo (Fixture *fixture, gconstpointer unused)
{
    g_autoptr (GRand) random = g_rand_new_with_seed (1);
    g_autoptr (Project) start = game_new_project (game_list ()[0], "");

    for (guint i = 1; i <= 400; i++) {
        edit_at_random (fixture, random);
        if (i % 20 == 0) {
            g_autoptr (GBytes) saved = project_to_bytes (document_project (fixture->document));
            g_autoptr (Project) again = game_parse_project (saved, NULL);

            g_assert_nonnull (again);
            g_assert_true (project_equal (again, document_project (fixture->document)));
        }
    }
    while (document_can_undo (fixture->document))
        document_undo (fixture->document);
    g_assert_cmpuint (project_n_tunes (document_project (fixture->document)), ==,
                      project_n_tunes (start));
    g_assert_true (tune_equal (composer_tune (fixture->composer), project_tune (start, 0)));
}

static void
test_variations_differ_and_can_be_saved (Fixture *fixture, gconstpointer unused)
{
    g_autoptr (GRand) random = g_rand_new_with_seed (1);

    for (guint preset = 0; preset < n_effect_presets; preset++) {
        SoundEffect effect = effect_preset_get (preset);

        for (guint i = 0; i < 200; i++) {
            const SoundEffect before = effect;
            g_autofree char *steps = NULL;
            SoundEffect again;

            sound_effect_vary (&effect, random);
            g_assert_cmpint (sound_effect_equal (&effect, &before), ==, effect.n_steps == 0);
            steps = sound_effect_dup_steps (&effect);
            g_assert_true (sound_effect_parse (&again, steps, NULL));
            g_assert_true (sound_effect_equal (&again, &effect));
        }
    }
}

#define ADD(name, test) g_test_add ("/composer/" name, Fixture, NULL, set_up, test, tear_down)

int
main (int argc, char **argv)
{
    g_test_init (&argc, &argv, NULL);
    ADD ("drawing", test_drawing);
    ADD ("a-drag-gives-back-what-it-leaves", test_a_drag_gives_back_what_it_leaves);
    ADD ("keys-keep-to-the-scale", test_keys_keep_to_the_scale);
    ADD ("accompaniment-follows-the-key", test_accompaniment_follows_the_key);
    ADD ("order", test_order);
    ADD ("random-edits-save-and-undo", test_random_edits_save_and_undo);
    ADD ("variations-differ-and-can-be-saved", test_variations_differ_and_can_be_saved);
    return g_test_run ();
}
