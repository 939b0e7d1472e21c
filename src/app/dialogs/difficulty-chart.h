/* Draws a bar for each level's difficulty, and a line through their running average. */
#pragma once

#include "games/solving/difficulty.h"

#include <gtk/gtk.h>

/* @difficulties holds a Difficulty for each level. The @current level's bar stands out. */
void difficulty_chart_draw (GtkWidget *widget, cairo_t *cr, const GArray *difficulties,
                            guint current);

/* The level whose bar is nearest to @x. */
guint difficulty_chart_level_at (GtkWidget *widget, guint n_levels, double x);
