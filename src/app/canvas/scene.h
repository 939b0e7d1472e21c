/* Draws what the canvas shows: the level and its overlays, which are kept as an image of the part
 * in view, and over them the ghost, selection and cursor. */
#pragma once

#include "app/pictures/tile-set.h"

/* Where the level is in the widget. */
typedef struct {
    CellSize cell;
    GdkRectangle bounds;
} Viewport;

/* Begins all zero. */
typedef struct {
    TileSet *tiles;
    cairo_surface_t *image; /* NULL when it must be drawn again */
    GdkRectangle shown;     /* where the image goes */
    Level *walked;          /* the level that `walks` is of */
    guint8 *walks;
    guint tile_frame; /* that animated tiles show */
} Scene;

GdkRectangle viewport_rectangle (const Viewport *view, Area cells);
void viewport_find_frame (const Viewport *view, Editor *editor, double *top, double *bottom);

/* Call when the level, the view options, the viewport or the widget's style has changed. */
void scene_invalidate (Scene *scene);
void scene_clear (Scene *scene);

void scene_draw (Scene *scene, cairo_t *cr, Editor *editor, const Viewport *view,
                 GtkWidget *widget);
