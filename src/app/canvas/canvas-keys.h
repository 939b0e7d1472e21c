/* Painting from the keyboard: arrows move the cursor or the selection, Shift+arrows select, Enter
 * acts as the mouse button, and Escape cancels. */
#pragma once

#include "app/editor/pane.h"

/* @widget is the part of @pane that takes the focus. */
void canvas_keys_attach (Pane *pane, GtkWidget *widget);

/* Ends a press, whether of Enter or of the pointer. A new thing's form takes the focus. */
void canvas_keys_release (Pane *pane);
