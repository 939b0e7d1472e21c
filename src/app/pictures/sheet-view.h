/* A sheet of art as the game will show it: its frames in turn, or a still tile repeated so that
 * its seams can be seen. */
#pragma once

#include "app/editor/editor.h"
#include "app/parts/widgets.h"

G_DECLARE_FINAL_TYPE (SheetView, sheet_view, TILESPOOL, SHEET_VIEW, GtkDrawingArea)

/* Call before it is drawn, and again when the art changes. @editor must outlive it. */
void sheet_view_show (SheetView *self, Editor *editor, SheetId id);
