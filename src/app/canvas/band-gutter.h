/* The strip beside the canvas where the level's colour bands are added, dragged and chosen.
 * Its "canvas" property is the Canvas whose rows it follows. */
#pragma once

#include "app/editor/pane.h"

G_DECLARE_FINAL_TYPE (BandGutter, band_gutter, TILESPOOL, BAND_GUTTER, Pane)
