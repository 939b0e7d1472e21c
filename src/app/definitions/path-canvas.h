/* The current definition's path, to draw with the pointer or the keyboard. Hidden while the layer
 * has no paths. */
#pragma once

#include "app/editor/definition-editor.h"
#include "app/parts/widgets.h"

G_DECLARE_FINAL_TYPE (PathCanvas, path_canvas, TILESPOOL, PATH_CANVAS, GtkDrawingArea)

/* @editor must outlive it. */
GtkWidget *path_canvas_new (DefinitionEditor *editor);
