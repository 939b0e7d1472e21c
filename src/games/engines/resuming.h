/* Starts a level at any cell, and carries a game in progress over into an edited level. Each @state
 * is the rulebook's state, laid out as in either machine's RAM. */
#pragma once

#include "project/project.h"

/* The level that a preview was linked for. */
typedef struct {
    const Project *project;
    guint index;
} Played;

/* How many the player has of an item, or whether a flag is set. */
typedef struct {
    Id id; /* of its record */
    guint amount;
    guint most;
} Belonging;

typedef struct {
    gsize state_size; /* the bytes of the state that every engine keeps */

    /* Fails, saying why, for a cell of @level in which the player cannot be. */
    gboolean (*check_start) (const Project *project, const Level *level, Cell cell, GError **error);

    /* Moves the player of a freshly loaded @state to a cell that has passed that check. This
     * and `carry_over` are NULL if the engines have a Viewer, which is linked to start there. */
    void (*start_at) (void *state, Cell cell);

    /* Only for levels played from the bottom up, and otherwise NULL. Returns how many bottom rows
     * to leave out, so as to resume @state or, if that is NULL, to start at @start. @n_skipped rows
     * were already left out of the level that @state was playing. */
    guint (*count_rows_behind) (const Level *level, Cell start, const void *state, guint n_skipped);

    /* For the same levels: how many rows have left the screen since @state's level began. */
    guint (*count_rows_passed) (const void *state);

    /* Only for games of rooms, and otherwise NULL. Returns the room that the player is now in. */
    guint (*find_level) (const void *state, const Played *played);

    /* Only for games with items and flags, and otherwise NULL. The first returns the Belongings
     * that a player would have on first getting to the level. The second gives them to a freshly
     * loaded
     * @state, except that any among @chosen, which may be NULL, are as they are there. */
    GArray *(*list_belongings) (const Played *played);
    void (*equip) (void *state, const Played *played, const GArray *chosen);

    /* Adapts @state, taken between ticks of @before, to continue in @now. If rows were left out,
     * the level now begins at the state's checkpoint. FALSE if no cell is free for the player. */
    gboolean (*carry_over) (void *state, const Played *before, const Played *now);
} Resuming;
