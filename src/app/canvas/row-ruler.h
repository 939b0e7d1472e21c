/* Each row's number and packed size, and the handle of the frame. */
#pragma once

#include "app/canvas/strip.h"

G_DECLARE_FINAL_TYPE (RowRuler, row_ruler, TILESPOOL, ROW_RULER, Strip)
