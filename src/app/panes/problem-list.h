/* What is wrong with the current level. Activating a problem marks its cell. */
#pragma once

#include "app/editor/pane.h"

G_DECLARE_FINAL_TYPE (ProblemList, problem_list, TILESPOOL, PROBLEM_LIST, Pane)
