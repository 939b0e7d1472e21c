/* A map's art, which depends on its Shape. Sheet n is tile n in every set, and the others follow.
 */
#pragma once

#include "games/map/map.h"

#define MAP_CHARACTER_ROWS 8
#define MAP_FIGURE_FRAMES 2
#define MAP_FIGURE_MOST_CHARACTERS 2  /* across or down */
#define MAP_FIGURE_CHARACTER_PIXELS 4 /* on the 5200, in colour clocks */

typedef enum {
    MAP_SHEET_FIGURE,
    N_MAP_ZX81_SHEETS,
    MAP_SHEET_COLOURS = N_MAP_ZX81_SHEETS,
    MAP_SHEET_FIGURE_COLOUR,
    N_MAP_A5200_SHEETS,
} MapSheet;

guint map_sheet (const Schema *schema, MapSheet sheet);

/* How many pixels a character has across on the 5200. */
guint map_character_pixels (ScreenMode mode);

/* Sets the schema's `art` and `bands`. Shapes with the same tiles share them. Not thread-safe. */
void map_describe_art (Schema *schema);

/* Gives a copy of the viewer for @art the size and drawing of @shape's cells. */
void map_fit_engine (Engine *engine, ArtSet art, const Shape *shape);
