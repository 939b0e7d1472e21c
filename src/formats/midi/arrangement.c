#include "formats/midi/arrangement.h"

#include "base/error.h"
#include "formats/midi/patterns.h"
#include "formats/midi/trio.h"
#include "games/engines/sound/chips.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#define SHORTEST_STEP_SECONDS 0.04
#define LONGEST_STEP_SECONDS 0.5
#define MOST_OCTAVES_MOVED 3
#define HIGHEST_BASS 62 /* D4: above it, the bass would get in the melody's way */
#define ORDINARY_LOUDNESS 64.0
#define QUIETEST_SHARE 0.5

G_STATIC_ASSERT ((int) ROLE_MELODY == VOICE_MELODY && (int) ROLE_HARMONY == VOICE_HARMONY &&
                 (int) ROLE_BASS == VOICE_BASS);

typedef struct {
    Import *import;
    const Score *score;
    const Trio *trio;
    Tune *tune;
    gboolean keeps_drums;
} Arrangement;

static const SongPart *
find_part (const Arrangement *self, Voice voice)
{
    const int part = self->trio->parts[voice];

    return part == NO_PART ? NULL : &g_array_index (self->score->song->parts, SongPart, part);
}

static Instrument
choose_instrument (guint program)
{
    /* Each row is a run of General MIDI's programs. */
    static const struct {
        guint last;
        Instrument instrument;
    } runs[] = {
        { 11, INSTRUMENT_PIANO },  /* pianos and bells */
        { 12, INSTRUMENT_PLUCK },  /* marimba */
        { 13, INSTRUMENT_BLIP },   /* xylophone */
        { 15, INSTRUMENT_PIANO },  /* tubular bells and dulcimer */
        { 23, INSTRUMENT_ORGAN },  /* organs */
        { 28, INSTRUMENT_PIANO },  /* guitars */
        { 31, INSTRUMENT_LEAD },   /* distorted guitars */
        { 39, INSTRUMENT_PIANO },  /* basses */
        { 44, INSTRUMENT_LEAD },   /* bowed strings */
        { 47, INSTRUMENT_PLUCK },  /* plucked strings and timpani */
        { 87, INSTRUMENT_LEAD },   /* ensembles, brass, reeds, pipes and leads */
        { 103, INSTRUMENT_ORGAN }, /* pads */
        { 108, INSTRUMENT_PLUCK }, /* sitar to kalimba */
        { 111, INSTRUMENT_LEAD },  /* bagpipe, fiddle and shanai */
    };

    for (guint i = 0; i < G_N_ELEMENTS (runs); i++)
        if (program <= runs[i].last)
            return runs[i].instrument;
    return INSTRUMENT_PLUCK;
}

/* A soft part is made quieter than the voice usually is, but never so that it is lost. */
static guint
choose_volume (const GArray *line, guint usual)
{
    double loudness = 0;

    for (guint i = 0; i < line->len; i++)
        loudness += g_array_index (line, ScoreNote, i).loudness / ORDINARY_LOUDNESS / line->len;
    return (guint) lround (usual * CLAMP (loudness, QUIETEST_SHARE, 1));
}

/* If the tempo is out of range, a beat gets more or fewer steps. Returns FALSE if that fails. */
static gboolean
set_tempo (Tune *tune, const Score *score)
{
    const double steps_per_minute = 60 / score->row_seconds;
    guint steps = MIN (score->rows_per_beat, TUNE_MAX_STEPS_PER_BEAT);
    double tempo;

    while (steps > 1 && steps_per_minute / steps < TUNE_MIN_TEMPO)
        steps /= 2;
    while (steps * 2 <= TUNE_MAX_STEPS_PER_BEAT && steps_per_minute / steps > TUNE_MAX_TEMPO)
        steps *= 2;
    tempo = round (steps_per_minute / steps);
    tune->steps_per_beat = steps;
    tune->tempo = (guint) CLAMP (tempo, TUNE_MIN_TEMPO, TUNE_MAX_TEMPO);
    return tune->tempo == tempo;
}

/* The worse of the two chips' reaches, as a tune serves both. */
static NoteReach
find_reach (const Tune *tune, Voice voice, int note)
{
    if (note < NOTE_LOWEST || note > NOTE_HIGHEST)
        return REACH_NONE;
    return MAX (chip_reach (CHIP_POKEY, tune, voice, note),
                chip_reach (CHIP_AY, tune, voice, note));
}

static double
find_cost (const Tune *tune, Voice voice, int note)
{
    static const double costs[] = { [REACH_IN_TUNE] = 0, [REACH_ROUGH] = 0.2, [REACH_NONE] = 1 };

    return voice == VOICE_BASS && note > HIGHEST_BASS ? 1 : costs[find_reach (tune, voice, note)];
}

/* Moving a whole line keeps its shape, so that is tried before single notes are moved. */
static int
choose_octaves (const Tune *tune, Voice voice, const GArray *line)
{
    const double cost_of_octave = 0.15;
    guint counts[SONG_N_PITCHES] = { 0 };
    double least_cost = G_MAXDOUBLE;
    int best = 0;

    for (guint i = 0; i < line->len; i++)
        counts[g_array_index (line, ScoreNote, i).pitch]++;
    for (int octaves = -MOST_OCTAVES_MOVED; octaves <= MOST_OCTAVES_MOVED; octaves++) {
        double cost = cost_of_octave * ABS (octaves) * line->len;

        for (int pitch = 0; pitch < SONG_N_PITCHES; pitch++)
            if (counts[pitch] > 0)
                cost += counts[pitch] * find_cost (tune, voice, pitch + 12 * octaves);
        if (cost < least_cost) {
            least_cost = cost;
            best = octaves;
        }
    }
    return best;
}

static guint8
bring_into_reach (const Tune *tune, Voice voice, int note)
{
    for (int distance = 0; distance < 2 * SONG_N_PITCHES; distance += 12) {
        if (find_reach (tune, voice, note + distance) != REACH_NONE)
            return note + distance;
        if (find_reach (tune, voice, note - distance) != REACH_NONE)
            return note - distance;
    }
    return NOTE_A4;
}

/* Returns how many notes had to change their octave. */
static guint
write_line (const Arrangement *self, Voice voice, LongPattern *whole)
{
    const GArray *line = self->trio->lines[voice];
    const int shift = 12 * choose_octaves (self->tune, voice, line);
    guint8 *notes = whole->notes[voice];
    guint8 played[SONG_N_PITCHES] = { 0 };
    guint n_moved = 0;

    for (guint i = 0; i < line->len; i++) {
        const ScoreNote *note = &g_array_index (line, ScoreNote, i);

        if (!played[note->pitch])
            played[note->pitch] = bring_into_reach (self->tune, voice, note->pitch + shift);
        memset (notes + note->row, NOTE_HOLD, note->end - note->row);
        notes[note->row] = played[note->pitch];
        n_moved += notes[note->row] != note->pitch;
    }
    return n_moved;
}

/* Where several drums are hit together, the deepest is kept. */
static void
write_drums (const GArray *drums, guint8 *notes, guint n_steps)
{
    const guint last_bass_drum = 36, last_snare = 40; /* in General MIDI's kit */

    for (guint i = 0; i < drums->len; i++) {
        const ScoreNote *hit = &g_array_index (drums, ScoreNote, i);

        notes[hit->row] = hit->pitch <= last_bass_drum ? NOTE_BASS_DRUM
                          : hit->pitch <= last_snare   ? NOTE_SNARE
                                                       : NOTE_CYMBAL;
    }

    /* A drum dies away by itself, and a rest would take a byte. */
    for (guint step = 1; step < n_steps; step++)
        if (notes[step] == NOTE_REST && notes[step - 1] != NOTE_REST)
            notes[step] = NOTE_HOLD;
}

static void
note_sources (const Arrangement *self)
{
    g_autoptr (GString) text = g_string_new (NULL);

    for (Voice voice = 0; voice < N_VOICES; voice++) {
        const SongPart *part = find_part (self, voice);

        if (!part)
            continue;
        g_string_append_printf (text, "%s%s: ", text->len ? ". " : "", voice_name (voice));
        if (*part->name)
            g_string_append_printf (text, _ ("“%s” on channel %u"), part->name, part->channel + 1);
        else
            g_string_append_printf (text, _ ("channel %u"), part->channel + 1);
    }
    import_note (self->import, "%s", text->str);
}

static void
note_lost_notes (const Arrangement *self)
{
    const Score *score = self->score;
    const guint length = tune_length (self->tune);
    guint n_dropped = 0, n_retimed = 0;

    for (guint i = 0; i < score->notes->len; i++)
        n_dropped += score_note (score, i)->row < length;
    for (Voice voice = 0; voice < N_VOICES; voice++) {
        for (guint i = 0; i < self->trio->lines[voice]->len; i++) {
            const ScoreNote *note = &g_array_index (self->trio->lines[voice], ScoreNote, i);

            n_dropped -= note->row < length;
            n_retimed += note->row < length && note->is_moved;
        }
    }
    if (n_dropped > 0)
        import_note (self->import,
                     ngettext ("%u note is dropped, as a tune has three voices",
                               "%u notes are dropped, as a tune has three voices", n_dropped),
                     n_dropped);
    if (n_retimed > 0)
        import_note (self->import,
                     ngettext ("%u note is moved to the nearest step",
                               "%u notes are moved to the nearest step", n_retimed),
                     n_retimed);
}

static void
note_losses (const Arrangement *self)
{
    const Score *score = self->score;
    const double seconds = tune_length (self->tune) * score->row_seconds;

    note_lost_notes (self);
    if (self->keeps_drums)
        import_note (self->import, _ ("The drums are played in the harmony, one at a time"));
    else if (score->n_unpitched > 0)
        import_note (self->import, _ ("The drums are dropped"));
    if (score->song->bends_pitch)
        import_note (self->import, _ ("Pitch bends are dropped"));
    if (score->song->n_other_songs > 0)
        import_note (self->import, _ ("Only the file’s first song is read"));
    if (seconds + score->row_seconds / 2 < score->seconds)
        import_note (self->import, _ ("The tune is too long: %.0f of its %.0f seconds are kept"),
                     floor (seconds), ceil (score->seconds));
}

static void
arrange (Arrangement *self)
{
    const Score *score = self->score;
    g_autofree LongPattern *whole = g_new0 (LongPattern, 1);
    Tune *tune = self->tune;

    whole->n_steps = score->n_rows;
    whole->bar_steps = score->bar_rows;
    whole->loop_step = score->loop_row;
    note_sources (self);

    /* POKEY's reach depends on whether there is a harmony, so a note stands in for it. */
    if (self->keeps_drums || find_part (self, VOICE_HARMONY))
        tune->patterns[0].notes[VOICE_HARMONY][0] = NOTE_A4;
    for (Voice voice = 0; voice < N_VOICES; voice++) {
        guint n_moved;

        if (!find_part (self, voice))
            continue;
        tune->instruments[voice] = choose_instrument (find_part (self, voice)->program);
        tune->volumes[voice] = choose_volume (self->trio->lines[voice], tune->volumes[voice]);
        if ((n_moved = write_line (self, voice, whole)) > 0)
            import_note (self->import,
                         ngettext ("%s: %u note changes octave, to be within reach",
                                   "%s: %u notes change octave, to be within reach", n_moved),
                         voice_name (voice), n_moved);
    }
    if (self->keeps_drums) {
        tune->instruments[VOICE_HARMONY] = INSTRUMENT_DRUMS;
        tune->volumes[VOICE_HARMONY] = choose_volume (score->drums, tune->volumes[VOICE_HARMONY]);
        write_drums (score->drums, whole->notes[VOICE_HARMONY], whole->n_steps);
    }
    patterns_cut (whole, tune);
    if (!set_tempo (tune, score) || score->song->changes_tempo)
        import_note (self->import, _ ("Changes of tempo are dropped. The tempo is %u throughout"),
                     tune->tempo);
    note_losses (self);
}

gboolean
arrangement_make (Import *import, const Song *song, Tune *tune, GError **error)
{
    g_autoptr (Score) score =
        score_new (song, SHORTEST_STEP_SECONDS, LONGEST_STEP_SECONDS, MOST_TUNE_STEPS);
    g_autoptr (Trio) trio = NULL;

    if (score->notes->len == 0)
        return fail (error, TILESPOOL_ERROR_INPUT, _ ("The MIDI file has only drums"));
    trio = trio_new (score);
    arrange (&(Arrangement){ import, score, trio, tune,
                             trio->parts[ROLE_HARMONY] == NO_PART && score->drums->len > 0 });
    return TRUE;
}
