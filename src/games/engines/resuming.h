/* How a game's level is entered at any cell, and how a run is carried into an edited level. A state
 * is the rulebook's, as it lies in either machine's RAM. */
#pragma once

#include "project/project.h"

/* The level that a preview was linked for. */
typedef struct {
    const Project *project;
    guint index;
} Played;

typedef struct {
    gsize state_size; /* as much as every engine keeps */

    /* Fails, saying why, for a cell of @level in which the player cannot be. */
    gboolean (*check_start) (const Project *project, const Level *level, Cell cell, GError **error);

    /* Moves the player of a freshly loaded @state to a cell that has passed that check. */
    void (*start_at) (void *state, Cell cell);

    /* For levels that are played from the bottom up, and NULL otherwise: how many rows a machine
     * should leave out, to start at @start or to go on with @state, which may be NULL. @n_skipped
     * rows were left out of the level that @state was playing. */
    guint (*count_rows_behind) (const Level *level, Cell start, const void *state, guint n_skipped);

    /* For the same levels: how many rows have left the screen since @state's level began. */
    guint (*count_rows_passed) (const void *state);

    /* For rooms, and NULL otherwise: the one that the player has walked on to. */
    guint (*find_level) (const void *state, const Played *played);

    /* Changes @state, which was between ticks @before, to go on @now. With rows left out, the level
     * now begins at that state's checkpoint. FALSE if there is no room left for the player. */
    gboolean (*carry_over) (void *state, const Played *before, const Played *now);
} Resuming;
