/* The project's levels, with the current one selected. */
#pragma once

#include "app/editor/pane.h"

G_DECLARE_FINAL_TYPE (LevelList, level_list, TILESPOOL, LEVEL_LIST, Pane)
