/* A way for a player to spend what he has so that the game can no longer be won. */
#pragma once

#include "games/solving/obstacle.h"

typedef struct {
    char *text;      /* translated */
    LevelCell place; /* whose cell may be NO_CELL */
} DeadEndStep;

typedef struct {
    char *summary; /* translated */
    GArray *steps; /* of DeadEndStep, in order */
} DeadEnd;

/* An array of DeadEnd, which frees them. */
GPtrArray *dead_ends_new (void);

gboolean dead_ends_equal (const GPtrArray *a, const GPtrArray *b);

/* These take the text. */
DeadEnd *dead_ends_add (GPtrArray *dead_ends, char *summary);
void dead_end_add_step (DeadEnd *dead_end, char *text, LevelCell place);
