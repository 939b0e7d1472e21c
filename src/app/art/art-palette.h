/* The values that the current sheet can hold. The pen draws with the chosen one. */
#pragma once

#include "app/art/art-editor.h"
#include "app/parts/widgets.h"

G_DECLARE_FINAL_TYPE (ArtPalette, art_palette, TILESPOOL, ART_PALETTE, AdwBin)

/* @editor must outlive it. */
GtkWidget *art_palette_new (ArtEditor *editor);
