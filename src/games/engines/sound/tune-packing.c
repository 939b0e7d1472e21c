#include "base/bytes.h"
#include "games/engines/sound/packing.h"
#include "games/engines/sound/repeats.h"
#include "machines/tune-codes.h"

#include <math.h>

#define LEVELS_PER_VOLUME 16
#define LEAST_EXACT_RATE 1024 /* rounding changes such a tempo by under 0.05% */
#define LOWEST_DRUM 13        /* the noise's period, of which the cymbal has 1 */
#define TOKEN_SHIFT(semitones) (2 * FIRST_PLAIN_TOKEN + (guint8) (semitones))

/* A voice's level falls in each jiffy, as far as a share of its volume. */
static const struct {
    guint8 fall;
    guint8 held_percent;
} envelopes[N_INSTRUMENTS] = {
    [INSTRUMENT_PLUCK] = { 8, 0 }, [INSTRUMENT_PIANO] = { 2, 0 },
    [INSTRUMENT_BLIP] = { 20, 0 }, [INSTRUMENT_LEAD] = { 10, 60 },
    [INSTRUMENT_ORGAN] = { 0, 0 }, [INSTRUMENT_DRUMS] = { 18 | FALL_OF_DRUMS, 0 },
};

/* A note, a rest or a hold, until the next one. */
typedef struct {
    guint8 note;
    guint n_steps;
} Span;

/* A voice is two runs of tokens: what is played once, and what is then played in a loop. */
enum {
    RUN_ONCE,
    RUN_LOOP,
    RUNS_PER_VOICE
};

typedef struct {
    SoundChip chip;
    const Tune *tune;
    GArray *spans[N_VOICES][RUNS_PER_VOICE];
    guint unit; /* the steps that the player takes as one */
    guint8 first_pitches[N_VOICES];
} Packer;

static guint8
attack_of (const Tune *tune, Voice voice)
{
    return tune->volumes[voice] * LEVELS_PER_VOLUME + LEVELS_PER_VOLUME / 2;
}

static guint8
floor_of (const Tune *tune, Voice voice)
{
    const guint percent = envelopes[tune->instruments[voice]].held_percent;

    return percent ? MAX (attack_of (tune, voice) * percent / 100, LEVELS_PER_VOLUME) : 0;
}

/* Whether a rest after @span would change nothing. Drums always ring on. */
static gboolean
has_died_away (const Tune *tune, Voice voice, const Span *span)
{
    const double jiffies = floor (span->n_steps * tune_step_seconds (tune) * JIFFIES_PER_SECOND);
    const Instrument instrument = tune->instruments[voice];

    return span->note == NOTE_REST || instrument == INSTRUMENT_DRUMS ||
           (!floor_of (tune, voice) &&
            attack_of (tune, voice) - jiffies * envelopes[instrument].fall < LEVELS_PER_VOLUME);
}

static GArray *
list_spans (const Tune *tune, Voice voice, guint first, guint limit)
{
    GArray *spans = g_array_new (FALSE, FALSE, sizeof (Span));

    for (guint step = first; step < limit; step++) {
        const guint8 note = tune_note_at (tune, voice, step);
        Span *last = spans->len ? &g_array_index (spans, Span, spans->len - 1) : NULL;

        if (last && (note == NOTE_HOLD || (note == NOTE_REST && has_died_away (tune, voice, last))))
            last->n_steps++;
        else
            g_array_append_vals (spans, &(Span){ note, 1 }, 1);
    }
    return spans;
}

static void
list_runs (Packer *packer, Voice voice, guint first_step)
{
    const Tune *tune = packer->tune;
    const guint end = tune_length (tune);
    const guint loop = tune->loop == TUNE_PLAYS_ONCE ? end : tune->loop * tune->n_steps;
    GArray *once = list_spans (tune, voice, first_step, first_step <= loop ? loop : end);
    Span *first = (Span *) once->data;

    /* Listening may begin in the middle of a note. */
    for (guint step = first_step; once->len && first->note == NOTE_HOLD && step-- > 0;)
        first->note = tune_note_at (tune, voice, step);
    if (loop == end && once->len && first[once->len - 1].note == NOTE_REST)
        g_array_set_size (once, once->len - 1);
    packer->spans[voice][RUN_ONCE] = once;
    packer->spans[voice][RUN_LOOP] = list_spans (tune, voice, loop, end);
}

/* What is added to a 16-bit phase in each jiffy. The player takes a step when that overflows. */
static guint
rate_of (const Tune *tune, guint unit)
{
    return lround (0x10000 / (tune_step_seconds (tune) * unit * JIFFIES_PER_SECOND));
}

static gboolean
divides_all_spans (const Packer *packer, guint unit)
{
    for (guint run = 0; run < N_VOICES * RUNS_PER_VOICE; run++) {
        const GArray *spans = packer->spans[run / RUNS_PER_VOICE][run % RUNS_PER_VOICE];

        for (guint i = 0; spans && i < spans->len; i++)
            if (g_array_index (spans, Span, i).n_steps % unit != 0)
                return FALSE;
    }
    return TRUE;
}

static guint
choose_unit (const Packer *packer)
{
    guint unit = MAX (rate_of (packer->tune, 1) / LEAST_EXACT_RATE, 1);

    while (!divides_all_spans (packer, unit))
        unit--;
    return unit;
}

/* Semitones above NOTE_LOWEST or, for drums, the period of their noise. */
static int
pitch_of (const Packer *packer, Voice voice, guint note)
{
    if (packer->tune->instruments[voice] == INSTRUMENT_DRUMS)
        return CLAMP (1 + (NOTE_CYMBAL - (int) note) / 2, 1, LOWEST_DRUM);
    return (int) chip_note_played (packer->chip, packer->tune, voice, note) - NOTE_LOWEST;
}

static void
add_token (GArray *tokens, Token token)
{
    g_array_append_val (tokens, token);
}

/* A note is a leap from the last, so a phrase is the same in any key. Moves @pitch on. */
static void
add_span (const Packer *packer, Voice voice, const Span *span, int *pitch, GArray *tokens)
{
    guint code = span->note == NOTE_REST ? CODE_REST : CODE_HOLD;

    if (span->note > NOTE_HOLD) {
        int leap = pitch_of (packer, voice, span->note) - *pitch;

        *pitch += leap;
        if (ABS (leap) > CODE_MAX_LEAP) {
            add_token (tokens, TOKEN_SHIFT (leap));
            leap = 0;
        }
        code = (leap + CODE_MAX_LEAP) * CODE_MAX_STEPS;
    }
    for (guint left = span->n_steps / packer->unit; left > 0; code = CODE_HOLD) {
        const guint n_steps = MIN (left, CODE_MAX_STEPS);

        add_token (tokens, FIRST_PLAIN_TOKEN + code + n_steps - 1);
        left -= n_steps;
    }
}

static const Span *
find_note (const GArray *spans, gboolean is_last)
{
    for (guint i = 0; i < spans->len; i++) {
        const Span *span = &g_array_index (spans, Span, is_last ? spans->len - 1 - i : i);

        if (span->note > NOTE_HOLD)
            return span;
    }
    return NULL;
}

/* The loop is entered at the pitch that it ends on, so that every pass is the same. */
static void
add_voice (Packer *packer, Voice voice, GArray *tokens)
{
    const GArray *once = packer->spans[voice][RUN_ONCE], *loop = packer->spans[voice][RUN_LOOP];
    const Span *last = find_note (loop, TRUE), *first = find_note (once, FALSE);
    int pitch = first || last ? pitch_of (packer, voice, (first ? first : last)->note) : 0;

    packer->first_pitches[voice] = pitch;
    for (guint i = 0; i < once->len; i++)
        add_span (packer, voice, &g_array_index (once, Span, i), &pitch, tokens);
    if (last && pitch != pitch_of (packer, voice, last->note)) {
        add_token (tokens, TOKEN_SHIFT (pitch_of (packer, voice, last->note) - pitch));
        pitch = pitch_of (packer, voice, last->note);
    }
    add_token (tokens, TOKEN_END);
    for (guint i = 0; i < loop->len; i++)
        add_span (packer, voice, &g_array_index (loop, Span, i), &pitch, tokens);
    add_token (tokens, TOKEN_END);
}

static GBytes *
make_runs (Packer *packer)
{
    g_autoptr (GArray) tokens = g_array_new (FALSE, FALSE, sizeof (Token));
    g_autoptr (GBytes) plain = NULL;

    for (Voice voice = 0; voice < N_VOICES; voice++)
        if (packer->spans[voice][RUN_ONCE])
            add_voice (packer, voice, tokens);
    plain = g_bytes_new (tokens->data, tokens->len * sizeof (Token));
    return repeats_find (plain);
}

/* Moves @token past the run's end. */
static void
append_run (const Token **token, GByteArray *code)
{
    for (; **token != TOKEN_END; ++*token) {
        if (**token >= TOKEN_SHIFT (0))
            append_byte (code, CODE_SHIFT);
        append_byte (code, **token < FIRST_PLAIN_TOKEN ? CODE_LAST_CALL - (**token - TOKEN_CALL (0))
                                                       : **token & G_MAXUINT8);
    }
    ++*token;
}

static void
append_voice (const Packer *packer, Voice voice, const Token **token, guint16 origin,
              GByteArray *code)
{
    guint loop;

    append_byte (code, envelopes[packer->tune->instruments[voice]].fall);
    append_byte (code, floor_of (packer->tune, voice));
    append_byte (code, attack_of (packer->tune, voice));
    append_byte (code, packer->first_pitches[voice]);
    append_run (token, code);
    loop = code->len;
    append_run (token, code);
    if (code->len == loop) {
        append_byte (code, CODE_END);
    } else {
        append_byte (code, CODE_JUMP);
        append_word (code, origin + loop);
    }
}

guint16
tune_pack (SoundChip chip, const Tune *tune, guint first_step, guint16 origin, GByteArray *code)
{
    Packer packer = { chip, tune };
    guint16 voices[N_VOICES] = { 0 }, phrases[MAX_PHRASES], address;
    g_autoptr (GBytes) runs = NULL;
    const Token *tokens, *token;
    guint n_phrases = 0;

    for (Voice voice = 0; voice < N_VOICES; voice++)
        if (tune_uses_voice (tune, voice))
            list_runs (&packer, voice, first_step);
    packer.unit = choose_unit (&packer);
    runs = make_runs (&packer);
    token = tokens = g_bytes_get_data (runs, NULL);
    for (Voice voice = 0; voice < N_VOICES; voice++) {
        if (!packer.spans[voice][RUN_ONCE])
            continue;
        voices[voice] = origin + code->len;
        append_voice (&packer, voice, &token, origin, code);
        g_array_unref (packer.spans[voice][RUN_ONCE]);
        g_array_unref (packer.spans[voice][RUN_LOOP]);
    }
    while ((gsize) (token - tokens) < g_bytes_get_size (runs) / sizeof (Token)) {
        phrases[n_phrases++] = origin + code->len;
        append_run (&token, code);
        append_byte (code, CODE_RETURN);
    }
    while (n_phrases > 0)
        append_word (code, phrases[--n_phrases]);
    address = origin + code->len;
    append_byte (code, TUNE_MARK);
    append_word (code, rate_of (tune, packer.unit));
    for (Voice voice = 0; voice < N_VOICES; voice++)
        append_word (code, voices[voice]);
    return address;
}
