/* A button that shows one of the 5200's colours, and offers all 128 in a popover.
 *
 * "colour" (guint) is the colour register's value, and "label" says what the colour is for, as the
 * accessible name. "chosen" is emitted, with the colour (guint), only for the user's choice. */
#pragma once

#include "app/parts/widgets.h"

G_DECLARE_FINAL_TYPE (ColourButton, colour_button, TILESPOOL, COLOUR_BUTTON, AdwBin)

GtkWidget *colour_button_new (const char *label, guint colour);
