/* Works out how a picture is cut into tiles: their size, and any margin and spacing. */
#pragma once

#include "formats/cutout.h"
#include "formats/import-options.h"

typedef struct {
    int tile_width;
    int tile_height;
    int margin;  /* before the first tile, as in Tiled */
    int spacing; /* between tiles */
    int columns;
    int rows;
    gboolean is_evident; /* the picture itself shows these cuts, so they are more than a guess */
} SheetGrid;

/* Values given in @options are kept. @usual_sizes, which ends with an empty area, is preferred when
 * the picture shows no clear grid. If no grid fits, the error says what to do. */
gboolean sheet_grid_find (cairo_surface_t *surface, const ImportOptions *options,
                          const Area *usual_sizes, SheetGrid *grid, GError **error);

/* Of Cutout, in rows. Fails if there are too many. */
GArray *sheet_grid_cut (const SheetGrid *grid, cairo_surface_t *surface, GError **error);
