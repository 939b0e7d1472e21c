/* The button that lists the project's saved stamps. It is hidden while there are none. */
#pragma once

#include "app/editor/pane.h"

G_DECLARE_FINAL_TYPE (StampShelf, stamp_shelf, TILESPOOL, STAMP_SHELF, Pane)
