/* One level's thumbnail, verdict, name and size. */
#pragma once

#include "app/editor/pane.h"

G_DECLARE_FINAL_TYPE (LevelRow, level_row, TILESPOOL, LEVEL_ROW, Pane)

/* The row follows whichever level is at @index, as the project changes. */
void level_row_set_index (LevelRow *self, guint index);
guint level_row_index (LevelRow *self);

/* The row at this height in the list @view, or NULL. */
LevelRow *level_row_at (GtkWidget *view, double y);
