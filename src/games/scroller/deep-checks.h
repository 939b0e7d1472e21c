#pragma once

#include "games/scroller/scroller.h"

/* Adds the problems of the stage's formations, of its large bosses, and of what its enemies leave.
 */
void scroller_check_depth (const Project *project, const Level *level, GPtrArray *problems);
