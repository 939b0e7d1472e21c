/* A frame of art as an image, in the colours and the shape that its machine gives it. */
#pragma once

#include "app/editor/editor.h"
#include "app/parts/pixels.h"
#include "app/parts/widgets.h"

/* One surface pixel for each of the machine's. A colour is one pixel. */
cairo_surface_t *sheet_picture_new (const Art *art, const SheetKind *kind, const guint8 *values);
cairo_surface_t *sheet_picture_new_character (guint8 code);
cairo_surface_t *sheet_picture_new_chroma (const guint8 *values, int width, int height);

/* A frame's width over its height. */
double sheet_picture_aspect (Editor *editor, SheetId id);

/* Paints a frame, @repeats times each way, as large as fits, in the middle. */
void sheet_picture_fit (Editor *editor, SheetId id, guint frame, int repeats, GtkDrawingArea *area,
                        cairo_t *cr);
