/* Where the player and the guards might get to. It errs only on the hopeful side: a brick that
 * could ever be dug is both open and there to stand on, and wherever a guard might be there is a
 * head to stand on. So a cell that it leaves out truly cannot be reached. */
#pragma once

#include "games/runner/rules.h"
#include "games/solving/obstacle.h"
#include "project/project.h"

/* A set of cells: bit x of each row. */
typedef struct {
    guint32 rows[RUNNER_HEIGHT];
} Cells;

gboolean cells_have (const Cells *cells, Cell cell);

/* The player's, over the whole of a run. Without @over_guards, it takes the level to have none. */
Cells runner_find_reach (const Level *level, gboolean over_guards);

/* The Solver's, for @level as number @index. Without a player it finds neither. */
Obstacle *runner_find_obstacle (const Level *level, guint index);
Cells runner_find_traps (const Level *level);

/* The one that the game uses, or NO_CELL. */
Cell runner_find_player (const Level *level);

/* Whether a figure can stay in @cell, with the escape ladders showing and nothing dug. */
gboolean runner_is_supported (const Level *level, Cell cell);
