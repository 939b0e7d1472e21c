/* Where the player might get to. It errs only on the hopeful side: any brick that could ever be
 * dug is open, escape ladders are both there and not, and with guards about there may always be a
 * head to stand on. So a cell that it leaves out truly cannot be reached. */
#pragma once

#include "games/problem.h"
#include "games/runner/rules.h"

typedef struct {
    gboolean cells[RUNNER_HEIGHT][RUNNER_WIDTH];
} Reach;

/* Without @over_guards, it takes the level to have none. */
void runner_find_reach (const Level *level, Cell start, gboolean over_guards, Reach *reach);

/* The one that the game uses, or NO_CELL. */
Cell runner_find_player (const Level *level);

/* Whether a figure can stay in @cell, with the escape ladders showing and nothing dug. */
gboolean runner_is_supported (const Level *level, Cell cell);
