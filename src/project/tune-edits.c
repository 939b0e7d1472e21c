#include "project/tune-edits.h"

#define N_LETTERS 26

static guint8 *
edit_notes (Tune *tune, guint position, Voice voice)
{
    return tune->patterns[tune->order[position]].notes[voice];
}

HeldNote
tune_find_note (const Tune *tune, guint position, Voice voice, guint step)
{
    const guint first = position * tune->n_steps;
    guint start = first + step, end = step + 1;
    guint pitch;

    while ((pitch = tune_note_at (tune, voice, start)) == NOTE_HOLD && start > 0)
        start--;
    while (end < tune->n_steps && tune_note_at (tune, voice, first + end) == NOTE_HOLD)
        end++;
    start = MAX (start, first) - first;
    return (HeldNote){ start, end - start, pitch == NOTE_HOLD ? NOTE_REST : pitch };
}

void
tune_write_note (Tune *tune, guint position, Voice voice, HeldNote note)
{
    guint8 *notes = edit_notes (tune, position, voice);
    const guint end = MIN (note.step + note.n_steps, tune->n_steps);

    for (guint step = note.step; step < end; step++)
        notes[step] = step == note.step || note.pitch == NOTE_REST ? note.pitch : NOTE_HOLD;
    for (guint step = end; step < tune->n_steps && notes[step] == NOTE_HOLD; step++)
        notes[step] = NOTE_REST;
}

gboolean
tune_transpose (Tune *tune, guint position, Voice voice, int semitones)
{
    guint8 *notes = edit_notes (tune, position, voice);

    for (guint step = 0; step < tune->n_steps; step++)
        if (notes[step] > NOTE_HOLD &&
            (notes[step] + semitones < NOTE_LOWEST || notes[step] + semitones > NOTE_HIGHEST))
            return FALSE;
    for (guint step = 0; step < tune->n_steps; step++)
        if (notes[step] > NOTE_HOLD)
            notes[step] += semitones;
    return TRUE;
}

gboolean
tune_can_insert (const Tune *tune, NewPattern kind)
{
    return tune->order_length < TUNE_MAX_ORDER &&
           (kind == PATTERN_REPEAT || tune->n_patterns < TUNE_MAX_PATTERNS);
}

void
tune_insert (Tune *tune, guint position, NewPattern kind)
{
    guint8 *entry = &tune->order[position];

    if (!tune_can_insert (tune, kind))
        return;
    memmove (entry + 1, entry, tune->order_length++ - position);
    if (tune->loop > (int) position)
        tune->loop++;
    if (kind == PATTERN_REPEAT)
        return;
    entry[1] = tune->n_patterns++;
    tune->patterns[entry[1]] = kind == PATTERN_COPY ? tune->patterns[*entry] : (Pattern){ 0 };
}

void
tune_remove (Tune *tune, guint position)
{
    const guint pattern = tune->order[position];

    if (tune->order_length == 1) {
        tune->patterns[pattern] = (Pattern){ 0 };
        return;
    }
    memmove (&tune->order[position], &tune->order[position + 1], --tune->order_length - position);
    if (tune->loop > (int) position || tune->loop == (int) tune->order_length)
        tune->loop--;
    if (memchr (tune->order, (int) pattern, tune->order_length))
        return;
    memmove (&tune->patterns[pattern], &tune->patterns[pattern + 1],
             (--tune->n_patterns - pattern) * sizeof (Pattern));
    for (guint i = 0; i < tune->order_length; i++)
        tune->order[i] -= tune->order[i] > pattern;
}

void
tune_swap (Tune *tune, guint position)
{
    const guint8 first = tune->order[position];

    tune->order[position] = tune->order[position + 1];
    tune->order[position + 1] = first;
}

void
tune_set_n_steps (Tune *tune, guint n_steps)
{
    for (guint pattern = 0; pattern < tune->n_patterns; pattern++)
        for (Voice voice = 0; voice < N_VOICES; voice++)
            for (guint step = tune->n_steps; step < n_steps; step++)
                tune->patterns[pattern].notes[voice][step] = NOTE_REST;
    tune->n_steps = n_steps;
}

PatternName
pattern_name (guint pattern)
{
    return (PatternName){ { (char) ('A' + pattern % N_LETTERS),
                            (char) (pattern < N_LETTERS ? 0 : '1' + pattern / N_LETTERS) } };
}
