/* Reduces a score to three lines, each of which plays one note at a time. */
#pragma once

#include "formats/midi/roles.h"

#define NO_PART (-1)

typedef struct {
    GArray *lines[N_ROLES]; /* of ScoreNote, in order and not overlapping */
    int parts[N_ROLES];     /* the one that each line mostly follows, or NO_PART */
} Trio;

/* The score must have notes. */
Trio *trio_new (const Score *score);
void trio_free (Trio *trio);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Trio, trio_free)
