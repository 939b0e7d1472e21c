/* The Sizes view: a bar across a picture, as long as its share of the largest one's bytes. */
#pragma once

#include "app/editor/editor.h"

#include <gtk/gtk.h>

/* These draw nothing unless that view is on. The first adds the figure if @labeller is a widget. */
void size_marks_draw_level (cairo_t *cr, Editor *editor, const Level *level, GdkRectangle box,
                            GtkWidget *labeller);

/* A bar for each row of the current level. Rows that share a line of pixels show their largest. */
void size_marks_draw_rows (cairo_t *cr, Editor *editor, GdkRectangle box);
