/* The tools above the canvas, and the current level's name and size. */
#pragma once

#include "app/editor/pane.h"

G_DECLARE_FINAL_TYPE (ToolBar, tool_bar, TILESPOOL, TOOL_BAR, Pane)
