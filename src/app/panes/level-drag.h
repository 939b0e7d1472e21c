/* Reordering levels by dragging their rows. */
#pragma once

#include <gtk/gtk.h>

/* @view is a list of LevelRows. */
void level_drag_install (GtkWidget *view);
