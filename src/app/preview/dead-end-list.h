/* Warns of the game's dead ends, and opens to show the steps of each. Hidden if there are none. */
#pragma once

#include "app/editor/pane.h"

G_DECLARE_FINAL_TYPE (DeadEndList, dead_end_list, TILESPOOL, DEAD_END_LIST, Pane)
