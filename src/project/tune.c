#include "project/tune.h"

#include "base/text.h"
#include "project/schema.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#define A4_HERTZ 440

static const Choice voices[N_VOICES] = {
    { "melody", N_ ("Melody") },
    { "harmony", N_ ("Harmony") },
    { "bass", N_ ("Bass") },
};

static const Choice instruments[N_INSTRUMENTS] = {
    { "pluck", N_ ("Pluck") }, { "piano", N_ ("Piano") }, { "blip", N_ ("Blip") },
    { "lead", N_ ("Horn") },   { "organ", N_ ("Organ") }, { "drums", N_ ("Drums") },
};

void
tune_init (Tune *tune, const char *name)
{
    *tune = (Tune){
        .tempo = 120,
        .steps_per_beat = 4,
        .n_steps = 16,
        .instruments = { INSTRUMENT_LEAD, INSTRUMENT_PLUCK, INSTRUMENT_PIANO },
        .volumes = { 9, 6, 7 },
        .n_patterns = 1,
        .order_length = 1,
    };
    tune_set_name (tune, name);
}

void
tune_set_name (Tune *tune, const char *name)
{
    text_copy_start (tune->name, sizeof tune->name, name);
}

gboolean
tune_equal (const Tune *a, const Tune *b)
{
    gboolean is_equal = a->id == b->id && g_str_equal (a->name, b->name) && a->tempo == b->tempo &&
                        a->steps_per_beat == b->steps_per_beat && a->n_steps == b->n_steps &&
                        a->n_patterns == b->n_patterns && a->order_length == b->order_length &&
                        a->loop == b->loop && memcmp (a->order, b->order, a->order_length) == 0;

    for (Voice voice = 0; voice < N_VOICES && is_equal; voice++) {
        is_equal = a->instruments[voice] == b->instruments[voice] &&
                   a->volumes[voice] == b->volumes[voice];
        for (guint i = 0; i < a->n_patterns && is_equal; i++)
            is_equal =
                memcmp (a->patterns[i].notes[voice], b->patterns[i].notes[voice], a->n_steps) == 0;
    }
    return is_equal;
}

guint
tune_length (const Tune *tune)
{
    return tune->order_length * tune->n_steps;
}

guint8
tune_note_at (const Tune *tune, Voice voice, guint step)
{
    return tune->patterns[tune->order[step / tune->n_steps]].notes[voice][step % tune->n_steps];
}

double
tune_step_seconds (const Tune *tune)
{
    return 60.0 / (tune->tempo * tune->steps_per_beat);
}

gboolean
tune_uses_voice (const Tune *tune, Voice voice)
{
    for (guint step = 0; step < tune_length (tune); step++)
        if (tune_note_at (tune, voice, step) > NOTE_HOLD)
            return TRUE;
    return FALSE;
}

const char *
voice_key (Voice voice)
{
    return voices[voice].key;
}

const char *
voice_name (Voice voice)
{
    return _ (voices[voice].name);
}

const char *
instrument_key (Instrument instrument)
{
    return instruments[instrument].key;
}

const char *
instrument_name (Instrument instrument)
{
    return _ (instruments[instrument].name);
}

NoteText
note_to_text (guint note)
{
    static const char *const names[] = { "C",  "C#", "D",  "D#", "E",  "F",
                                         "F#", "G",  "G#", "A",  "A#", "B" };
    NoteText written;

    g_snprintf (written.text, sizeof written.text, "%s%d", names[note % 12], (int) note / 12 - 1);
    return written;
}

guint
note_parse (const char **text)
{
    static const int semitones_from_c[] = { 9, 11, 0, 2, 4, 5, 7 };
    const char *next = *text;
    int semitones;

    if (*next < 'A' || *next > 'G')
        return 0;
    semitones = semitones_from_c[*next++ - 'A'];
    if (*next == '#' || *next == 'b')
        semitones += *next++ == '#' ? 1 : -1;
    if (!g_ascii_isdigit (*next))
        return 0;
    *text = next + 1;
    return semitones + 12 * (*next - '0' + 1);
}

double
note_hertz (guint note)
{
    return A4_HERTZ * exp2 (((int) note - NOTE_A4) / 12.0);
}
