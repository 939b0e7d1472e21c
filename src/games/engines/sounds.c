#include "games/engines/sounds.h"

#include "base/resource.h"
#include "project/json-io.h"

#include <math.h>

#define A4_HERTZ 440

static const char *const voice_keys[N_VOICES] = { "melody", "bass", "others", "player" };
static const char *const wave_keys[N_WAVES] = { "pure", "buzz", "noise" };
static const char *const common_keys[FIRST_EVENT_SOUND] = {
    "title", "ready", "win", "ending", "game-over", "death", "music-on",
};

/* A note such as "F4", or a period. Moves @text past it. */
static guint
read_pitch (char **text)
{
    static const int semitones_from_a[] = { 0, 2, -9, -7, -5, -4, -2 };
    int semitones;

    if (**text < 'A' || **text > 'G')
        return strtol (*text, text, 10);
    semitones = semitones_from_a[**text - 'A'];
    semitones += 12 * (int) (strtol (*text + 1, text, 10) - 4);
    return lround (PERIODS_PER_SECOND / (A4_HERTZ * exp2 (semitones / 12.0)));
}

/* Changes @step, and appends it to @steps if the word is one. */
static gboolean
read_word_of_steps (char *word, SoundStep *step, guint *beat, GArray *steps)
{
    for (Wave wave = 0; wave < N_WAVES; wave++) {
        if (g_str_equal (word, wave_keys[wave])) {
            step->wave = wave;
            return TRUE;
        }
    }
    if (g_str_equal (word, "fade") || g_str_equal (word, "hold")) {
        step->fades = *word == 'f';
        return TRUE;
    }
    if (*word == 'v' || *word == 'x') {
        guint *setting = *word == 'v' ? &step->volume : beat;

        *setting = strtol (word + 1, &word, 10);
        return !*word;
    }
    step->period = read_pitch (&word);
    step->slide = (int) strtol (word, &word, 10);
    if (*word != ':')
        return FALSE;
    step->jiffies = *beat * strtol (word + 1, &word, 10);
    g_array_append_vals (steps, step, 1);
    return !*word && step->period > 0 && step->jiffies > 0;
}

GArray *
sound_parse_steps (const char *text)
{
    g_auto (GStrv) words = g_strsplit (text, " ", -1);
    g_autoptr (GArray) steps = g_array_new (FALSE, FALSE, sizeof (SoundStep));
    SoundStep step = { .volume = 9, .fades = TRUE };
    guint beat = 1;

    for (char **word = words; *word; word++)
        if (!read_word_of_steps (*word, &step, &beat, steps))
            return NULL;
    return g_steal_pointer (&steps);
}

Sound *
sounds_load (const SoundList *list)
{
    g_autoptr (GBytes) bytes = resource_bytes (list->resource);
    g_autoptr (json_object) root = json_from_bytes (bytes, NULL);
    Sound *sounds = g_new0 (Sound, N_SOUNDS);

    for (guint i = 0; i < N_SOUNDS; i++) {
        const char *key = i < FIRST_EVENT_SOUND ? common_keys[i] : list->keys[i];
        json_object *sound = key ? json_object_object_get (root, key) : NULL, *text;

        g_assert (sound || !list->keys[i]);
        for (guint voice = 0; voice < N_VOICES; voice++) {
            if (json_object_object_get_ex (sound, voice_keys[voice], &text)) {
                sounds[i].voices[voice] = sound_parse_steps (json_object_get_string (text));
                g_assert (sounds[i].voices[voice]);
            }
        }
    }
    return sounds;
}

void
sounds_free (Sound *sounds)
{
    for (guint i = 0; i < N_SOUNDS; i++)
        for (guint voice = 0; voice < N_VOICES; voice++)
            g_clear_pointer (&sounds[i].voices[voice], g_array_unref);
    g_free (sounds);
}
