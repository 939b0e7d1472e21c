#include "formats/midi/roles.h"

#include <math.h>

#define MELODY_PITCH 74 /* where a tune usually lies, and where its accompaniment does */
#define HARMONY_PITCH 64
#define BASS_PITCH 43
#define NAMED_MERIT 10 /* outweighs all the rest */

/* General MIDI's families of instruments. */
enum {
    FIRST_BASS = 32,
    FIRST_STRING = 40,
    FIRST_BRASS = 56,
    FIRST_PAD = 88,
    FIRST_ETHNIC = 104,
};

/* What one part plays in a row. */
typedef struct {
    guint8 n_sounding; /* counted up to 2 */
    guint8 highest;
    guint8 lowest;
    guint8 struck; /* the highest note that starts there, or 0 */
} Moment;

typedef struct {
    double presence;  /* the share of the song's bars in which it starts a note */
    double freshness; /* the share of those that do not repeat an earlier one */
    double chords;    /* the share of its time for which it plays several notes */
    double steps;     /* the share of its moves that are small, as a singer's are */
    double variety;   /* of its pitches, from 0 to 1 */
    double pace;      /* notes in a second, while it plays */
    double loudness;  /* from 0 to 1 */
} Character;

static double
share (double part, double whole)
{
    return whole > 0 ? part / whole : 0;
}

/* Returns the sum of the part's loudnesses. */
static double
trace_part (const Score *score, guint part, Moment *moments, PartSurvey *survey)
{
    guint traced_until[SONG_N_PITCHES] = { 0 };
    double loudness = 0;

    for (guint i = 0; i < score->notes->len; i++) {
        const ScoreNote *note = score_note (score, i);

        if (note->part != part)
            continue;
        survey->n_notes++;
        loudness += note->loudness;
        moments[note->row].struck = MAX (moments[note->row].struck, note->pitch);
        for (guint row = MAX (note->row, traced_until[note->pitch]);
             row < MIN (note->end, score->n_rows); row++) {
            Moment *moment = &moments[row];

            moment->lowest = moment->n_sounding ? MIN (moment->lowest, note->pitch) : note->pitch;
            moment->highest = MAX (moment->highest, note->pitch);
            moment->n_sounding = MIN (moment->n_sounding + 1, 2);
        }
        traced_until[note->pitch] = MAX (traced_until[note->pitch], note->end);
    }
    return loudness;
}

static void
measure_bars (const Score *score, const Moment *moments, Character *character)
{
    g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);
    guint n_played = 0, n_struck = 0;

    for (guint bar = 0; bar < score->n_rows; bar += score->bar_rows) {
        const guint n_before = n_struck;
        guint hash = 0;

        for (guint row = bar; row < bar + score->bar_rows; row++) {
            hash = hash * 131 + moments[row].struck;
            n_struck += moments[row].struck != 0;
        }
        if (n_struck > n_before) {
            n_played++;
            g_hash_table_add (seen, GUINT_TO_POINTER (hash));
        }
    }
    character->presence = share (n_played * score->bar_rows, score->n_rows);
    character->freshness = share (g_hash_table_size (seen), n_played);
    character->pace = share (n_struck, n_played * score->bar_rows * score->row_seconds);
}

static void
measure_lines (const Score *score, const Moment *moments, Character *character, PartSurvey *survey)
{
    gboolean is_used[SONG_N_PITCHES] = { 0 };
    guint n_sounding = 0, n_chords = 0, n_moves = 0, n_steps = 0, n_pitches = 0;
    int last = 0;

    for (const Moment *moment = moments; moment < moments + score->n_rows; moment++) {
        n_sounding += moment->n_sounding > 0;
        n_chords += moment->n_sounding > 1;
        survey->high_pitch += moment->highest;
        survey->low_pitch += moment->lowest;
        if (!moment->struck)
            continue;
        n_pitches += !is_used[moment->struck];
        is_used[moment->struck] = TRUE;
        n_moves += last != 0;
        n_steps += last != moment->struck && ABS (last - moment->struck) <= 3;
        last = moment->struck;
    }
    survey->high_pitch = share (survey->high_pitch, n_sounding);
    survey->low_pitch = share (survey->low_pitch, n_sounding);
    character->chords = share (n_chords, n_sounding);
    character->steps = share (n_steps, n_moves);
    character->variety = MIN (n_pitches / 10.0, 1);
}

static double
octaves_from (double pitch, double usual)
{
    return fabs (pitch - usual) / 12;
}

static gboolean
is_named (const SongPart *part, const char *pattern)
{
    return g_regex_match_simple (pattern, part->name, G_REGEX_CASELESS, 0);
}

static void
judge (const SongPart *part, const Character *is, PartSurvey *survey)
{
    const gboolean is_bass = part->program >= FIRST_BASS && part->program < FIRST_STRING;
    const gboolean is_lead = part->program >= FIRST_BRASS && part->program < FIRST_PAD;
    const gboolean is_pad = part->program >= FIRST_PAD && part->program < FIRST_ETHNIC;
    const gboolean is_singable = is->pace >= 0.9 && is->pace <= 6;

    survey->has_chords = is->chords > 0.3;
    survey->merit[ROLE_MELODY] =
        is->presence + is->steps + is->variety + 1.5 * is->loudness +
        0.5 * (is->freshness + is_singable + is_lead - is_pad) - 0.8 * is->chords - is_bass -
        0.7 * octaves_from (survey->high_pitch, MELODY_PITCH) +
        NAMED_MERIT * is_named (part, "\\bmelod|\\bvocals?\\b") +
        is_named (part, "\\blead\\b|\\bsolo\\b") - is_named (part, "\\bharmony\\b");
    survey->merit[ROLE_HARMONY] = 2 * is->presence + is->loudness + 0.5 * is->variety - is_bass -
                                  0.7 * octaves_from (survey->high_pitch, HARMONY_PITCH) +
                                  NAMED_MERIT * is_named (part, "\\bharmony\\b");
    survey->merit[ROLE_BASS] = 1.5 * is->presence + is_bass + 0.5 * is->variety -
                               octaves_from (MAX (survey->low_pitch, BASS_PITCH), BASS_PITCH) +
                               2 * is_named (part, "\\bbass\\b");
}

PartSurvey *
roles_survey (const Score *score)
{
    const GArray *parts = score->song->parts;
    PartSurvey *surveys = g_new0 (PartSurvey, parts->len);

    for (guint part = 0; part < parts->len; part++) {
        g_autofree Moment *moments = g_new0 (Moment, score->n_rows);
        const double loudness = trace_part (score, part, moments, &surveys[part]);
        Character character = { .loudness = share (loudness / 127, surveys[part].n_notes) };

        measure_bars (score, moments, &character);
        measure_lines (score, moments, &character, &surveys[part]);
        judge (&g_array_index (parts, SongPart, part), &character, &surveys[part]);
    }
    return surveys;
}
