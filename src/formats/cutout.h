/* A part of a picture, such as one tile of a tile sheet. */
#pragma once

#include "base/surface.h"
#include "project/area.h"
#include "project/art.h"

#define COLOURS_ALIKE 4000 /* as a colour_distance() */
#define CUTOUT_CLEAR 0     /* transparent; any other colour is 0xFFRRGGBB */

typedef struct {
    cairo_surface_t *surface; /* borrowed; NULL for no picture */
    Area area;                /* inside it, and not empty */
} Cutout;

/* A tile's pictures. There are 1, 2 or 4, or 0 if it has none. */
typedef struct {
    guint count;
    Cutout pictures[TILE_MOST_FRAMES];
} TileFrames;

Cutout cutout_of_surface (cairo_surface_t *surface);

/* From the cutout's top left corner. */
guint32 cutout_pixel (const Cutout *cutout, int x, int y);

/* Whether it is all one colour, or all transparent. */
gboolean cutout_is_flat (const Cutout *cutout);
gboolean cutout_is_black_and_white (const Cutout *cutout);

/* The colour in the middle of cell @x, @y, were the cutout a grid of @columns by @rows. */
guint32 cutout_sample (const Cutout *cutout, int x, int y, int columns, int rows);

/* Equal for cutouts that look the same. */
char *cutout_dup_checksum (const Cutout *cutout);

/* The squared RGB distance, weighted for the eye's sensitivity. Alpha is ignored. */
int colour_distance (guint32 a, guint32 b);

gboolean colour_is_black_or_white (guint32 colour);

/* From 0 to 255. */
int colour_brightness (guint32 colour);
