/* Small pictures to choose from, in a grid that the arrow keys move through. */
#pragma once

#include "app/parts/widgets.h"

/* A patch of one colour, 0xRRGGBB. */
GtkWidget *swatch_new (guint32 rgb, int width, int height);
void swatch_paint (cairo_t *cr, guint32 rgb);

/* Listen for "child-activated", and ask swatches_value() what was chosen. */
GtkFlowBox *swatches_new (const char *name, guint columns);
void swatches_add (GtkFlowBox *swatches, guint value, const char *name, GtkWidget *picture);
guint swatches_value (GtkFlowBoxChild *child);

/* Marks @value as the chosen one, and returns its child. NULL if there is none. */
GtkWidget *swatches_select (GtkFlowBox *swatches, guint value);

/* The 5200's 128 colours, a hue to a row. */
GtkFlowBox *swatches_new_colours (int width, int height);

/* As in "Blue, brightness 4 ($86)". */
char *dup_colour_name (guint colour);
