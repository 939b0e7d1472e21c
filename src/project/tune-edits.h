/* Changes to a Tune, each of which leaves it valid. A position is an index into its order. */
#pragma once

#include "project/tune.h"

typedef struct {
    guint step; /* in its pattern */
    guint n_steps;
    guint pitch; /* or NOTE_REST */
} HeldNote;

/* The note that @voice has at @step, from where it starts, or the pattern does, to its end. */
HeldNote tune_find_note (const Tune *tune, guint position, Voice voice, guint step);

/* Writes over whatever is there, and silences the rest of a note that it cuts into. */
void tune_write_note (Tune *tune, guint position, Voice voice, HeldNote note);

/* Moves a voice's notes in one pattern. Fails, changing nothing, if any would leave the range. */
gboolean tune_transpose (Tune *tune, guint position, Voice voice, int semitones);

typedef enum {
    PATTERN_EMPTY,
    PATTERN_COPY,   /* which can then be changed by itself */
    PATTERN_REPEAT, /* the same pattern again */
} NewPattern;

/* Inserts after @position. */
gboolean tune_can_insert (const Tune *tune, NewPattern kind);
void tune_insert (Tune *tune, guint position, NewPattern kind);

/* A pattern that is no longer played is deleted. The last position is only emptied. */
void tune_remove (Tune *tune, guint position);

/* Swaps @position with the next. */
void tune_swap (Tune *tune, guint position);

/* New steps are silent. */
void tune_set_n_steps (Tune *tune, guint n_steps);

typedef struct {
    char text[4];
} PatternName;

/* A to Z, and then A2 to Z2, and so on. @pattern is an index into a tune's patterns. */
PatternName pattern_name (guint pattern);
