/* A song's notes, moved onto a grid of rows. */
#pragma once

#include "formats/midi/song.h"

typedef struct {
    guint row;
    guint end; /* the first row after it */
    guint8 pitch;
    guint8 loudness;
    guint8 part;
    guint8 is_moved; /* it was audibly off the grid */
} ScoreNote;

typedef struct {
    const Song *song;
    GArray *notes; /* of ScoreNote, by their rows, and in one row from the highest pitch */
    GArray *drums; /* the same for the drum channel, whose notes are not in `notes` */
    guint rows_per_beat;
    guint bar_rows;
    guint n_rows;   /* whole bars, from the first that has a note to the last */
    guint loop_row; /* the start of a bar */
    double row_seconds;
    double seconds;    /* of the whole song, which may be more than its rows */
    guint n_unpitched; /* notes of drums and sound effects, in the whole song */
} Score;

/* Chooses the coarsest grid that suits the notes, with rows of @least_seconds to @most_seconds.
 * Notes after @most_rows are left out. The score borrows @song, and may have no notes. */
Score *score_new (const Song *song, double least_seconds, double most_seconds, guint most_rows);
void score_free (Score *score);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Score, score_free)

static inline const ScoreNote *
score_note (const Score *score, guint index)
{
    return &g_array_index (score->notes, ScoreNote, index);
}
