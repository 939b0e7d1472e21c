/* The dungeon view, where rooms are chosen, added, copied, moved and linked. */
#pragma once

#include "app/editor/pane.h"

G_DECLARE_FINAL_TYPE (MapView, map_view, TILESPOOL, MAP_VIEW, Pane)
