/* A button for each of the things that share the selected one's cell, such as a person and the
 * triggers that give their lines. It is hidden while that thing is alone. */
#pragma once

#include "app/editor/pane.h"

G_DECLARE_FINAL_TYPE (CellSwitcher, cell_switcher, TILESPOOL, CELL_SWITCHER, Pane)
