#include "project/scales.h"

#include "project/tune-edits.h"

#define OCTAVE 12
#define FIFTH 7
#define LOWEST_BASS 48 /* C3: the bass and harmony stay where both chips are in tune */
#define LOWEST_HARMONY 58
#define BEATS_PER_CHORD 2

/* A bit for each semitone above the tonic. */
static const guint scale_bits[N_SCALES] = { 0xFFF, 0xAB5, 0x5AD, 0x295 };

gboolean
scale_has (Scale scale, guint pitch)
{
    return scale_bits[scale.kind] >> (pitch + OCTAVE - scale.tonic) % OCTAVE & 1;
}

static Scale
fit_voices (ScaleKind kind, const Tune *tune, guint n_voices)
{
    /* Round the circle of fifths from the white keys, so that a tie has the fewest black ones. */
    static const guint tonics[OCTAVE] = { 0, 7, 5, 2, 10, 9, 3, 4, 8, 11, 1, 6 };
    guint counts[OCTAVE] = { 0 }, most = 0;
    Scale best = { kind, 0 };

    for (Voice voice = 0; voice < n_voices; voice++)
        for (guint step = 0; step < tune_length (tune); step++)
            if (tune->instruments[voice] != INSTRUMENT_DRUMS &&
                tune_note_at (tune, voice, step) > NOTE_HOLD)
                counts[tune_note_at (tune, voice, step) % OCTAVE]++;
    for (guint i = 0; i < OCTAVE && kind != SCALE_ANY; i++) {
        const Scale scale = { kind, (tonics[i] + (kind == SCALE_MINOR ? NOTE_A4 : 0)) % OCTAVE };
        guint count = 0;

        for (guint pitch = 0; pitch < OCTAVE; pitch++)
            count += scale_has (scale, pitch) ? counts[pitch] : 0;
        if (i == 0 || count > most) {
            most = count;
            best = scale;
        }
    }
    return best;
}

Scale
scale_fit (ScaleKind kind, const Tune *tune)
{
    return fit_voices (kind, tune, N_VOICES);
}

guint
scale_step (Scale scale, guint pitch, int direction)
{
    for (int next = (int) pitch + direction; next >= NOTE_LOWEST && next <= NOTE_HIGHEST;
         next += direction)
        if (scale_has (scale, next))
            return next;
    return pitch;
}

guint
scale_snap (Scale scale, int pitch)
{
    const guint near = CLAMP (pitch, NOTE_LOWEST, NOTE_HIGHEST);
    const guint below = scale_step (scale, near, -1), above = scale_step (scale, near, 1);

    if (scale_has (scale, near))
        return near;
    return above == near || (below != near && near - below <= above - near) ? below : above;
}

typedef struct {
    guint root; /* in semitones above C */
    guint third;
} Chord;

static gboolean
chord_has (Chord chord, guint pitch)
{
    const guint interval = (pitch + OCTAVE - chord.root) % OCTAVE;

    return interval == 0 || interval == chord.third || interval == FIFTH;
}

/* The chord of the key that has the most of the melody's notes, above all those on the beat. */
static Chord
choose_chord (const Tune *tune, guint position, guint first, guint end, Scale key)
{
    /* The commonest come first, and win a tie. */
    static const Chord chords[] = { { 0, 4 }, { 7, 4 }, { 5, 4 }, { 9, 3 }, { 2, 3 }, { 4, 3 } };
    Chord best = { 0 };
    guint most = 0;

    for (guint i = 0; i < G_N_ELEMENTS (chords); i++) {
        const Chord chord = { (key.tonic + chords[i].root) % OCTAVE, chords[i].third };
        guint count = 0;

        for (guint step = first; step < end; step++) {
            const guint pitch = tune_find_note (tune, position, VOICE_MELODY, step).pitch;

            if (pitch != NOTE_REST && chord_has (chord, pitch))
                count += 1 + (step % tune->steps_per_beat == 0) + (step == first);
        }
        if (i == 0 || count > most) {
            most = count;
            best = chord;
        }
    }
    return best;
}

static guint
place_from (guint lowest, guint pitch)
{
    return lowest + (pitch + OCTAVE - lowest % OCTAVE) % OCTAVE;
}

/* The bass goes between each chord's root and fifth, under its third. */
void
tune_accompany (Tune *tune, guint position)
{
    const Scale key = fit_voices (SCALE_MAJOR, tune, VOICE_MELODY + 1);
    const guint beat = tune->steps_per_beat, span = BEATS_PER_CHORD * beat;

    for (guint first = 0; first < tune->n_steps; first += span) {
        const Chord chord =
            choose_chord (tune, position, first, MIN (first + span, tune->n_steps), key);

        tune_write_note (tune, position, VOICE_BASS,
                         (HeldNote){ first, beat, place_from (LOWEST_BASS, chord.root) });
        tune_write_note (
            tune, position, VOICE_BASS,
            (HeldNote){ first + beat, beat, place_from (LOWEST_BASS, chord.root + FIFTH) });
        if (tune->instruments[VOICE_HARMONY] != INSTRUMENT_DRUMS)
            tune_write_note (
                tune, position, VOICE_HARMONY,
                (HeldNote){ first, span, place_from (LOWEST_HARMONY, chord.root + chord.third) });
    }
}
