#include "games/dungeon/adventure/things.h"
#include "project/collections.h"
#include "project/project-json.h"
#include "project/rooms.h"
#include "project/soundtrack.h"
#include "support/adventures.h"
#include "support/hearing.h"

static char *
dup_file (const Project *project)
{
    g_autoptr (GBytes) bytes = project_to_bytes (project);

    return g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
}

static Project *
parse (const char *text, GError **error)
{
    g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));

    return game_parse_project (bytes, error);
}

static Id
add_tune (Project *project, const char *name)
{
    g_autofree Tune *tune = tune_of_notes (120, 8, "C#4:2 .:1 Db5 ~:2", NULL, "C3:8");

    tune_set_name (tune, name);
    return project_add_tune (project, tune);
}

static void
test_new_games_have_their_own_sounds (void)
{
    for (const Game *const *game = game_list (); *game; game++) {
        g_autoptr (Project) project = game_new_project (*game, "New");
        g_autofree char *file = dup_file (project);

        g_assert_nonnull (project_tune_heard (project, (TunePlace){ OCCASION_TITLE }));
        for (guint i = 0; i < project->schema->sounds->n_events; i++) {
            const SoundEffect flat = sound_effect_flatten (project_effect (project, i));

            g_assert_cmpuint (flat.n_steps, >, 0);
            g_assert_true (sound_effect_equal (&flat, project_effect (project, i)));
        }
        g_assert_null (strstr (file, "\"sound\""));
    }
}

static void
make_random_tune (GRand *rand, Tune *tune)
{
    tune_init (tune, "Nº \"1\"");
    tune->tempo = g_rand_int_range (rand, TUNE_MIN_TEMPO, TUNE_MAX_TEMPO + 1);
    tune->steps_per_beat = g_rand_int_range (rand, 1, TUNE_MAX_STEPS_PER_BEAT + 1);
    tune->n_steps = g_rand_int_range (rand, 1, TUNE_MAX_STEPS + 1);
    tune->n_patterns = g_rand_int_range (rand, 1, TUNE_MAX_PATTERNS + 1);
    tune->order_length = g_rand_int_range (rand, 1, TUNE_MAX_ORDER + 1);
    tune->loop = g_rand_int_range (rand, TUNE_PLAYS_ONCE, (int) tune->order_length);
    for (guint i = 0; i < tune->order_length; i++)
        tune->order[i] = g_rand_int_range (rand, 0, (int) tune->n_patterns);
    for (Voice voice = 0; voice < N_VOICES; voice++) {
        tune->instruments[voice] = g_rand_int_range (rand, 0, N_INSTRUMENTS);
        tune->volumes[voice] = g_rand_int_range (rand, 1, MAX_VOLUME + 1);
        for (guint i = 0; i < tune->n_patterns * tune->n_steps; i++)
            tune->patterns[i / tune->n_steps].notes[voice][i % tune->n_steps] =
                g_rand_boolean (rand) ? g_rand_int_range (rand, NOTE_REST, NOTE_HOLD + 1)
                                      : g_rand_int_range (rand, NOTE_LOWEST, NOTE_HIGHEST + 1);
    }
}

static SoundEffect
make_random_effect (GRand *rand)
{
    SoundEffect effect = { g_rand_int_range (rand, 0, EFFECT_MAX_STEPS + 1) };

    for (guint i = 0; i < effect.n_steps; i++)
        effect.steps[i] = (SoundStep){
            g_rand_int_range (rand, 1, STEP_MAX_JIFFIES + 1),
            g_rand_int_range (rand, 1, STEP_MAX_PERIOD + 1),
            g_rand_int_range (rand, -STEP_MAX_SLIDE, STEP_MAX_SLIDE + 1),
            g_rand_int_range (rand, 0, N_WAVES),
            g_rand_int_range (rand, 0, MAX_VOLUME + 1),
            g_rand_boolean (rand),
        };
    for (Slider slider = 0; slider < N_SLIDERS; slider++)
        effect.sliders[slider] =
            g_rand_int_range (rand, -slider_kinds[slider].most, slider_kinds[slider].most + 1);
    return effect;
}

static void
test_random_edits_are_saved_and_spare_snapshots (void)
{
    g_autoptr (GRand) rand = g_rand_new_with_seed (19);
    g_autoptr (Project) project = adventure_new (2);
    g_autofree Tune *tune = g_new (Tune, 1);

    adventure_place (project, 1, &trigger_kind, 5, 5);
    project_add_member (project, &named_maps, "Cave", NULL);
    for (guint round = 0; round < 12; round++) {
        g_autoptr (Project) snapshot = project_copy (project);
        g_autoptr (GArray) places = project_list_tune_places (project);
        g_autofree char *before = dup_file (snapshot);
        g_autofree char *after = NULL;
        g_autofree char *snapshot_after = NULL;
        g_autoptr (Project) loaded = NULL;
        const SoundEffect effect = make_random_effect (rand);

        make_random_tune (rand, tune);
        tune->id = round % 2 ? project_tune (project, 0)->id : project_add_tune (project, tune);
        if (round % 2)
            project_set_tune (project, tune);
        for (guint i = round % 3; i < places->len; i += 3)
            project_give_tune (project, g_array_index (places, TunePlace, i),
                               i % 4 ? tune->id : SILENCE);
        if (round % 3 == 0)
            project_remove_tune (project, project_tune (project, 1)->id);
        project_set_effect (project, round % project->schema->sounds->n_events, &effect);
        after = dup_file (project);
        loaded = parse (after, NULL);
        snapshot_after = dup_file (snapshot);
        g_assert_true (project_equal (loaded, project));
        g_assert_false (project_equal (snapshot, project));
        g_assert_cmpstr (snapshot_after, ==, before);
    }
}

static void
test_sliders_keep_steps_in_range (void)
{
    g_autoptr (GRand) rand = g_rand_new_with_seed (3);

    for (guint round = 0; round < 2000; round++) {
        const SoundEffect effect = make_random_effect (rand), flat = sound_effect_flatten (&effect);

        for (const SoundStep *step = flat.steps; step < flat.steps + flat.n_steps; step++) {
            const int last = (int) step->period + step->slide * ((int) step->jiffies - 1);

            g_assert_true (step->jiffies >= 1 && step->jiffies <= STEP_MAX_JIFFIES);
            g_assert_true (MIN (last, (int) step->period) >= 1);
            g_assert_true (MAX (last, (int) step->period) <= STEP_MAX_PERIOD);
            g_assert_cmpuint (step->volume, <=, MAX_VOLUME);
        }
    }
}

static const char *
name_heard (const Project *project, Occasion occasion, Id owner)
{
    const Tune *tune = project_tune_heard (project, (TunePlace){ occasion, owner });

    return tune ? tune->name : NULL;
}

static void
test_rooms_fall_back_on_maps_and_the_game (void)
{
    g_autoptr (Project) project = adventure_new (2);
    const Id map = project_add_member (project, &named_maps, "Cave", NULL);
    const Id room = project_level (project, 1)->id, drip = add_tune (project, "Drip");
    g_autofree char *file = NULL;

    g_assert_cmpstr (name_heard (project, OCCASION_PLAY, room), ==, "Wandering");
    project_edit_level (project, 1)->room.map = map;
    project_give_tune (project, (TunePlace){ OCCASION_PLAY, map }, drip);
    g_assert_cmpstr (name_heard (project, OCCASION_PLAY, room), ==, "Drip");
    g_assert_cmpstr (name_heard (project, OCCASION_BOSS, room), ==, "Lair");
    project_remove_tune (project, project_find_tune_named (project, "LAIR")->id);
    g_assert_cmpstr (name_heard (project, OCCASION_BOSS, room), ==, "Drip");
    project_give_tune (project, (TunePlace){ OCCASION_PLAY, room }, add_tune (project, "Drip"));
    g_assert_cmpstr (name_heard (project, OCCASION_PLAY, room), ==, "Drip 2");
    project_copy_tunes_of_level (project, project_level (project, 1), project_level (project, 0));
    g_assert_cmpstr (name_heard (project, OCCASION_PLAY, project_level (project, 0)->id), ==,
                     "Drip 2");
    project_give_tune (project, (TunePlace){ OCCASION_PLAY, room }, SILENCE);
    g_assert_null (name_heard (project, OCCASION_PLAY, room));

    project_remove_level (project, 1);
    file = dup_file (project);
    g_assert_null (strstr (file, id_to_text (room).text));
}

static void
test_limit_of_tunes (void)
{
    g_autoptr (Project) project = adventure_new (1);

    while (add_tune (project, "Again") != NO_ID)
        g_assert_cmpuint (project_n_tunes (project), <=, PROJECT_MAX_TUNES);
    g_assert_cmpuint (project_n_tunes (project), ==, PROJECT_MAX_TUNES);
}

static char *
dup_file_with_sound (void)
{
    g_autoptr (Project) project = game_new_project (game_find ("runner", NULL), "Sound");
    SoundEffect effect;

    while (project_n_tunes (project) > 0)
        project_remove_tune (project, project_tune (project, 0)->id);
    project_give_tune (project, (TunePlace){ OCCASION_TITLE }, add_tune (project, "Mine"));
    sound_effect_parse (&effect, "noise 51+2:12", NULL);
    effect.sliders[SLIDER_PITCH] = -3;
    project_set_effect (project, 0, &effect);
    return dup_file (project);
}

static void
test_mistakes_are_explained (void)
{
    static const char *const cases[][3] = {
        { "C#4:2", "H4:2", "“H4:2” is not known here" },
        { "C#4:2", "C#4:0", "“C#4:0” is not known here" },
        { "C#4:2", "C8:2", "“C8:2” is not a note from C2 to C7" },
        { "C3:8", "C3:9", "“C3:9” goes past step 8" },
        { "\"order\": \"A\"", "\"order\": \"A B\"", "“B” is not known here" },
        { "\"order\": \"A\"", "\"order\": \"A\", \"loop\": 2", "“loop” must be from 1 to 1" },
        { "\"tempo\": 120", "\"tempo\": 1200", "“tempo” must be from 30 to 300" },
        { "\"bass\": \"organ v8", "\"bass\": \"tuba v8", "“tuba” is not known here" },
        { "\"bass\": \"organ v8", "\"bass\": \"organ v16", "“v16” is not known here" },
        { "\"plays\": {", "\"plays\": { \"win\": \"aaaaab\",", "No tune has the id “aaaaab”" },
        { "\"plays\": {", "\"plays\": { \"boss\": \"silence\",", "“boss” is not known here" },
        { "51+2:12", "51+2:128", "“51+2:128” is not known here" },
        { "51+2:12", "257:1", "“257:1” is not known here" },
        { "\"pitch\": -3", "\"pitch\": -25", "“pitch” must be from -24 to 24" },
        { "\"gold\": {", "\"silver\": {", "“silver” is not known here" },
    };
    g_autofree char *good = dup_file_with_sound ();

    for (guint i = 0; i < G_N_ELEMENTS (cases); i++) {
        g_autoptr (GString) text = g_string_new (good);
        g_autoptr (GError) error = NULL;
        g_autofree char *line = NULL;
        guint n_lines = 1;

        for (const char *before = good; before < strstr (good, cases[i][0]); before++)
            n_lines += *before == '\n';
        line = g_strdup_printf ("ine %u", n_lines);
        g_assert_cmpuint (g_string_replace (text, cases[i][0], cases[i][1], 1), ==, 1);
        g_assert_null (parse (text->str, &error));
        g_test_message ("%s", error->message);
        g_assert_nonnull (strstr (error->message, cases[i][2]));
        g_assert_nonnull (strstr (error->message, line));
    }
}

/* Whatever is accepted can be packed. */
static void
test_damaged_files (void)
{
    static const char marks[] = "0179ABG#b:.~ +-v\"";
    g_autoptr (GRand) rand = g_rand_new_with_seed (4);
    g_autofree char *good = dup_file_with_sound ();
    const int first = (int) (strstr (good, "\"sound\"") - good);
    const int limit = (int) (strstr (good, "\"pitch\"") - good);
    guint n_accepted = 0;

    for (guint round = 0; round < 600; round++) {
        g_autofree char *text = g_strdup (good);
        g_autoptr (GError) error = NULL;
        g_autoptr (Project) project = NULL;

        text[g_rand_int_range (rand, first, limit)] =
            marks[g_rand_int_range (rand, 0, sizeof marks - 1)];
        project = parse (text, &error);
        g_assert_true (!project != !error);
        n_accepted += project && chip_tune_size (round % N_CHIPS, project_tune (project, 0)) > 0;
    }
    g_assert_cmpuint (n_accepted, >, 10);
}

int
main (int argc, char **argv)
{
    g_test_init (&argc, &argv, NULL);
    g_test_add_func ("/soundtrack/new-games", test_new_games_have_their_own_sounds);
    g_test_add_func ("/soundtrack/random-edits", test_random_edits_are_saved_and_spare_snapshots);
    g_test_add_func ("/soundtrack/sliders", test_sliders_keep_steps_in_range);
    g_test_add_func ("/soundtrack/falling-back", test_rooms_fall_back_on_maps_and_the_game);
    g_test_add_func ("/soundtrack/limit", test_limit_of_tunes);
    g_test_add_func ("/soundtrack/mistakes", test_mistakes_are_explained);
    g_test_add_func ("/soundtrack/damage", test_damaged_files);
    return g_test_run ();
}
