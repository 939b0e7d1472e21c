/* The host's side of the cartridge's high-score table. */
#pragma once

#include "games/engines/a5200/easel.h"
#include "games/engines/high-scores.h"

/* Draws the empty table, with its request for initials. */
void a5200_high_scores_draw (Easel *easel);

/* Appends the table's pictures and its HighScoreArt, and returns the address of that. */
CartAddress a5200_high_scores_append (const Project *project, GByteArray *program);
