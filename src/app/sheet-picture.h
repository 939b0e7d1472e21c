/* A frame of art as an image, in the colours and the shape that its machine gives it. */
#pragma once

#include "app/art-editor.h"
#include "app/pixels.h"
#include "app/widgets.h"

/* One surface pixel for each of the machine's. A colour is one pixel. */
cairo_surface_t *sheet_picture_new (const Art *art, const SheetKind *kind, const guint8 *values);
cairo_surface_t *sheet_picture_new_character (guint8 code);

/* A frame's width over its height. */
double sheet_picture_aspect (ArtEditor *editor, const SheetKind *kind);

/* Paints a frame of one of the current machine's sheets, as large as fits, in the middle. */
void sheet_picture_fit (ArtEditor *editor, guint sheet, guint frame, GtkDrawingArea *area,
                        cairo_t *cr);
