/* Where the player and the guards might get to. The estimate is optimistic: a brick that could ever
 * be dug counts as both open and solid, and the player can stand on a guard wherever one might be.
 * So a cell that is left out certainly cannot be reached. */
#pragma once

#include "games/runner/loading.h"
#include "games/solving/obstacle.h"
#include "project/project.h"

/* A set of cells: bit x of each row. */
typedef struct {
    guint32 rows[RUNNER_MOST_ROWS];
} Cells;

gboolean cells_have (const Cells *cells, Cell cell);

/* The cells that the player might ever reach. Without @over_guards, guards are ignored. */
Cells runner_find_reach (const Level *level, gboolean over_guards);

/* The Solver's find_obstacle and find_traps. Both find nothing in a level with no player. */
Obstacle *runner_find_obstacle (const Level *level, guint index);
Cells runner_find_traps (const Level *level);

/* The player's start that the game uses, if the level has several. NO_CELL if it has none. */
Cell runner_find_player (const Level *level);

/* Whether a figure can stay in @cell, with the escape ladders showing and nothing dug. */
gboolean runner_is_supported (const Level *level, Cell cell);
