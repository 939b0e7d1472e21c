/* A model of the level with no guards, in which the player moves a whole cell at a time. It has the
 * rulebook's timing, for a player who turns or digs as soon as he enters a cell. It only suggests
 * moves: the rulebook has the last word. */
#pragma once

#include "games/runner/chart.h"

typedef struct {
    guint8 terrain[N_SPOTS];     /* with no holes, and no escape ladders that are still hidden */
    guint16 open_until[N_SPOTS]; /* the last tick of a brick's hole, or 0 */
} Ground;

typedef struct {
    guint16 spot;
    guint16 tick;
    guint16 fell_from; /* his last move took any gold from here down to `spot` */
    guint8 entered;    /* the Way that he came in by, or N_WAYS in the middle of the cell */
} Walker;

/* From this thread's rulebook. With @ladders_shown there is no gold. */
void ground_init (Ground *ground, gboolean ladders_shown);

/* Whether the player can stay at @spot with nothing dug. */
gboolean ground_is_firm (const Ground *ground, guint spot);

/* Moves a cell and then falls, if need be. Returns FALSE if that is impossible or fatal. */
gboolean ground_move (const Ground *ground, Walker *walker, Way way);

/* Returns the brick's spot, or 0 if it cannot be dug. The caller must look for gold on top of it,
 * and open the hole. */
guint ground_dig (const Ground *ground, Walker *walker, Way side);

/* For a dig that @walker has just finished. */
static inline guint
walker_hole_end (const Walker *walker)
{
    return walker->tick + RUNNER_HOLE_TICKS - 1;
}
