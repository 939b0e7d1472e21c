/* The size of a project's levels and, for a map, its tiles, classes and types of thing. */
#pragma once

#include "app/editor/editor.h"

#include <adwaita.h>

G_DECLARE_FINAL_TYPE (ShapeDialog, shape_dialog, TILESPOOL, SHAPE_DIALOG, AdwWindow)

/* @page is "grid", "classes" or "types". All of its changes are one undo step. */
void shape_dialog_show (GtkWindow *parent, Editor *editor, const char *page);
