/* Under the canvas: the level's name and size, the cursor's cell, and the walkability legend. */
#pragma once

#include "app/editor/pane.h"

G_DECLARE_FINAL_TYPE (StatusBar, status_bar, TILESPOOL, STATUS_BAR, Pane)
