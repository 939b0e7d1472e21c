/* While the dungeon view shows the order of opening, works that out in the background and says what
 * opens each stage. Emits "changed" when there is a new order. */
#pragma once

#include "app/editor/pane.h"
#include "games/solving/opening.h"

G_DECLARE_FINAL_TYPE (OpeningLegend, opening_legend, TILESPOOL, OPENING_LEGEND, Pane)

/* NULL if there is none to show. It may be an edit out of date, but has a stage for every level. */
const OpeningOrder *opening_legend_order (OpeningLegend *self);
