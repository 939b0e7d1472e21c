#include "formats/midi/score.h"

#include <math.h>

#define FIRST_UNPITCHED_PROGRAM 115 /* wood blocks, drums and sound effects */
#define SLACK_SECONDS 0.03          /* a note that is moved by less still sounds on time */
#define WORTHWHILE_GAIN 0.06        /* the share of notes that a finer grid must put on time */
#define SHORTEST_EASY_ROW_SECONDS 0.07

static gboolean
is_pitched (const Song *song, const SongNote *note)
{
    const SongPart *part = &g_array_index (song->parts, SongPart, note->part);

    return !part->is_drums && part->program < FIRST_UNPITCHED_PROGRAM;
}

static double
beat_seconds (const Song *song)
{
    return (double) song->beat_microseconds / G_USEC_PER_SEC;
}

static double
to_rows (const Song *song, guint32 tick, guint rows_per_beat)
{
    return (double) tick * rows_per_beat / song->ticks_per_beat;
}

static gboolean
is_on_grid (const Song *song, const SongNote *note, guint rows_per_beat)
{
    const double row = to_rows (song, note->start, rows_per_beat);

    return fabs (row - round (row)) * beat_seconds (song) / rows_per_beat <= SLACK_SECONDS;
}

static double
share_on_grid (const Song *song, guint rows_per_beat)
{
    guint n_pitched = 0, n_on_grid = 0;

    for (guint i = 0; i < song->notes->len; i++) {
        const SongNote *note = &g_array_index (song->notes, SongNote, i);

        n_pitched += is_pitched (song, note);
        n_on_grid += is_pitched (song, note) && is_on_grid (song, note, rows_per_beat);
    }
    return (double) n_on_grid / MAX (n_pitched, 1);
}

/* Finer rows make a tune larger and harder to edit. So sixteenth notes, or swung eighths, give way
 * to them only for a clear gain. */
static guint
choose_rows_per_beat (const Song *song, double least_seconds, double most_seconds)
{
    static const guint grids[] = { 1, 2, 3, 4, 6, 8, 12, 16 };
    guint best = 0;
    double best_share = 0;

    for (guint i = 0; i < G_N_ELEMENTS (grids); i++) {
        const double seconds = beat_seconds (song) / grids[i];
        const gboolean fills_bar = song->bar_ticks * grids[i] % song->ticks_per_beat == 0;
        const gboolean is_last = i + 1 == G_N_ELEMENTS (grids);
        double share, gain = grids[i] > 4 ? WORTHWHILE_GAIN : 0;

        if (best && seconds < least_seconds)
            break;
        if ((seconds > most_seconds || !fills_bar || grids[i] == 1) && !is_last &&
            seconds >= 2 * least_seconds)
            continue;
        if (seconds < SHORTEST_EASY_ROW_SECONDS)
            gain += 2 * WORTHWHILE_GAIN;
        share = share_on_grid (song, grids[i]);
        if (!best || share > best_share + gain) {
            best = grids[i];
            best_share = share;
        }
    }
    return best;
}

static int
compare_notes (gconstpointer first, gconstpointer second)
{
    const ScoreNote *a = first, *b = second;

    return a->row != b->row ? (int) a->row - (int) b->row : b->pitch - a->pitch;
}

/* Players let go of a note a little early, so its end is rounded up more readily than down. */
static double
round_end (double row)
{
    return floor (row + 0.7);
}

static void
place_drums (Score *score, double origin)
{
    const Song *song = score->song;

    score->drums = g_array_new (FALSE, FALSE, sizeof (ScoreNote));
    for (guint i = 0; i < song->notes->len; i++) {
        const SongNote *note = &g_array_index (song->notes, SongNote, i);
        const double row = round (to_rows (song, note->start, score->rows_per_beat)) - origin;

        if (g_array_index (song->parts, SongPart, note->part).is_drums && row >= 0 &&
            row < score->n_rows) {
            const ScoreNote hit = { (guint) row, (guint) row + 1, note->pitch, note->loudness,
                                    note->part };

            g_array_append_val (score->drums, hit);
        }
    }
    g_array_sort (score->drums, compare_notes);
}

Score *
score_new (const Song *song, double least_seconds, double most_seconds, guint most_rows)
{
    Score *score = g_new0 (Score, 1);
    const guint grid = choose_rows_per_beat (song, least_seconds, most_seconds);
    const double bar = MAX (round (to_rows (song, song->bar_ticks, grid)), 1);
    const double n_allowed = floor (most_rows / bar) * bar;
    double origin = 0, last_start = 0, last_end = 0, n_rows, loop;

    score->song = song;
    score->notes = g_array_new (FALSE, FALSE, sizeof (ScoreNote));
    for (guint i = 0; i < song->notes->len; i++) {
        const SongNote *note = &g_array_index (song->notes, SongNote, i);
        const double start = round (to_rows (song, note->start, grid));
        const double end = MAX (round_end (to_rows (song, note->end, grid)), start + 1);

        if (!is_pitched (song, note)) {
            score->n_unpitched++;
            continue;
        }
        if (score->notes->len == 0)
            origin = floor (start / bar) * bar;
        last_start = start;
        last_end = MAX (last_end, end);
        if (start - origin < n_allowed) {
            const ScoreNote placed = { (guint) (start - origin),
                                       (guint) MIN (end - origin, n_allowed),
                                       note->pitch,
                                       note->loudness,
                                       note->part,
                                       !is_on_grid (song, note, grid) };

            g_array_append_val (score->notes, placed);
        }
    }
    g_array_sort (score->notes, compare_notes);

    /* A last note that rings on for under a beat does not earn a bar. */
    n_rows = ceil (MAX (last_start + 1, last_end - grid + 1) / bar) * bar - origin;
    loop = round (to_rows (song, song->loop_start, grid) / bar) * bar - origin;
    score->rows_per_beat = grid;
    score->bar_rows = (guint) bar;
    score->n_rows = (guint) MIN (n_rows, n_allowed);
    score->loop_row = loop > 0 && loop < score->n_rows ? (guint) loop : 0;
    score->row_seconds = beat_seconds (song) / grid;
    score->seconds = n_rows * score->row_seconds;
    place_drums (score, origin);
    return score;
}

void
score_free (Score *score)
{
    g_array_unref (score->notes);
    g_array_unref (score->drums);
    g_free (score);
}
