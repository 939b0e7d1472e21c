/* Fits a level of any size on the 5200's screen. The cells of a tall level have fewer lines than
 * the art has, so some of its lines are left out. */
#pragma once

#include "games/runner/a5200/parameters.h"
#include "games/runner/a5200/sheets.h"

/* The level stands on the status area, in the middle. */
Field runner_a5200_plan_field (const Schema *schema);

/* Sets the first @count of @lines to those of @sheet's that are shown, from the top. */
void runner_a5200_choose_lines (const Art *art, Sheet sheet, guint count,
                                guint8 lines[CELL_HEIGHT]);
