/* A Portrait in the chosen machine's art, which follows changes to that art. */
#pragma once

#include "app/pictures/portrait.h"

G_DECLARE_FINAL_TYPE (PortraitView, portrait_view, TILESPOOL, PORTRAIT_VIEW, GtkDrawingArea)

/* A square of @size pixels. */
PortraitView *portrait_view_new (Editor *editor, int size);

/* The view is hidden while there is no picture. */
void portrait_view_show (PortraitView *self, Portrait portrait);
