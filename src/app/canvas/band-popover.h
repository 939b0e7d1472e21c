/* Chooses the colours of one of the current level's bands. */
#pragma once

#include "app/editor/editor.h"
#include "app/parts/widgets.h"

G_DECLARE_FINAL_TYPE (BandPopover, band_popover, TILESPOOL, BAND_POPOVER, GtkPopover)

/* For the band on @row, starting with its colour number @colour. */
GtkWidget *band_popover_new (Editor *editor, guint row, guint colour);
