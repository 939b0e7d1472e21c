/* One level's thumbnail, name and size. */
#pragma once

#include "app/pane.h"

G_DECLARE_FINAL_TYPE (LevelRow, level_row, TILESPOOL, LEVEL_ROW, Pane)

/* The row follows whichever level is at @index, as the project changes. */
void level_row_set_index (LevelRow *self, guint index);
