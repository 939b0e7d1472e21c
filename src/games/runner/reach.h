/* Where the player might get to. It errs only on the hopeful side: any brick that could ever be
 * dug is open, escape ladders are both there and not, and with guards about there may always be a
 * head to stand on. So a cell that it leaves out truly cannot be reached. */
#pragma once

#include "games/runner/rules.h"
#include "project/level.h"

typedef struct {
    gboolean cells[RUNNER_HEIGHT][RUNNER_WIDTH];
} Reach;

void runner_find_reach (const Level *level, Cell start, Reach *reach);
