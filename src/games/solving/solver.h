/* What a game supplies to the clear check. Everything here can be called from any thread, and may
 * replace the game in that thread's rulebook. Callers use clear-check.h and trace.h. */
#pragma once

#include "games/solving/dead-end.h"
#include "games/solving/opening.h"
#include "games/solving/search.h"
#include "project/playlist.h"

/* Where a run has got to. */
typedef struct {
    guint level;
    float x; /* the player's middle, in cells from the level's top left corner */
    float y;
    guint8 outcome;   /* see rulebook.h */
    guint8 is_acting; /* a dig has just begun */
} Waypoint;

/* Whether a new life that begins at a checkpoint, or at the start, can win with no power-ups. */
typedef struct {
    guint y; /* its row, from the top */
    gboolean is_won;
} CheckpointProof;

typedef enum {
    ADDED_NOTHING = 0,
    ADDED_START = 1 << 0,
    ADDED_WAY_OUT = 1 << 1,
} Additions;

typedef struct {
    const char *keys; /* the letter for each input bit, from the lowest */

    /* If all the levels are won together, returns the level where play begins. Otherwise NULL. */
    guint (*find_first_level) (const Project *project);

    /* Starts this thread's rulebook as a preview of @level does. The caller keeps the returned data
     * during play, then unrefs it. Returns NULL if the level is too big for the rulebook. */
    GByteArray *(*start) (const Project *project, guint level);
    void (*tick) (guint8 input);
    void (*next_life) (void); /* NULL where a win has to come in one life */
    void *(*state) (void);
    gsize state_size; /* copying this many bytes saves a game; 0 if the levels are won together */

    /* Reads a @state between ticks, the rulebook's or a machine's, of a game of these @levels. */
    Waypoint (*locate) (const void *state, const Project *project, const Playlist *levels);

    /* Quick enough for every stroke, and never wrong. NULL does not prove a level winnable. */
    Obstacle *(*find_obstacle) (const Project *project, guint level);

    /* Also quick and never wrong. Sets each of @traps, in rows from the top, to whether the player
     * can get to that cell but cannot go on from it to win. */
    void (*find_traps) (const Project *project, guint level, guint8 *traps);

    /* NULL, or gives a level the start and the way out that it lacks, in cells that are empty. */
    Additions (*complete_level) (Level *level);

    /* Each is NULL unless the player has things to spend and find. The first adds a few DeadEnds,
     * and the second returns NULL if it has nothing to say. */
    void (*find_dead_ends) (const Project *project, GPtrArray *dead_ends);
    OpeningOrder *(*find_opening) (const Project *project);

    /* Both begin with the rulebook started. The second, which may be NULL, improves a win. */
    void (*search) (Search *search);
    void (*shorten) (Search *search);

    /* NULL, or adapts the search's hint, which won @before, to the level as it now is. It begins
     * with the rulebook started, and gives up quickly. */
    void (*mend) (Search *search, const Level *before);

    /* NULL in a game without checkpoints. Adds a CheckpointProof for each, from the start on. */
    void (*search_checkpoints) (Search *search, GArray *proofs);

    /* NULL, or sets a byte for each row, from the top, to how much room there is to dodge. */
    void (*measure_room) (const Project *project, guint level, guint8 *rooms);

    /* Translated: "12 of 14 pieces of gold", and "3 digs". The second may be NULL. */
    char *(*dup_progress) (guint done, guint goal);
    char *(*dup_actions) (guint count);
} Solver;
