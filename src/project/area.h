/* Rectangles of cells. */
#pragma once

#include "project/level.h"

typedef struct {
    int x;
    int y;
    int width;
    int height;
} Area;

#define NO_AREA ((Area){ 0, 0, 0, 0 })

/* The ways to flip or mirror, as flags. */
typedef enum {
    AXIS_NONE = 0,
    AXIS_LEFT_RIGHT = 1 << 0,
    AXIS_UP_DOWN = 1 << 1,
    AXIS_BOTH = AXIS_LEFT_RIGHT | AXIS_UP_DOWN,
} Axes;

gboolean cell_equal (Cell a, Cell b);
Cell cell_beside (Cell cell, Side side);

/* In steps across and down. */
int cell_distance (Cell a, Cell b);

Area level_bounds (const Level *level);

/* Finds the cell nearest to @near in which any layer differs from @old, which has the same size. */
gboolean level_find_changed_cell (const Level *level, const Level *old, Cell near, Cell *nearest);

/* The smallest area that contains both cells. */
Area area_between (Cell a, Cell b);
Area area_intersect (Area a, Area b);

int area_n_cells (Area area);
gboolean area_contains (Area area, Cell cell);

/* The cell at @index, counting row by row from the top left. */
Cell area_cell (Area area, int index);

/* The cell of @area that is nearest to @cell. */
Cell area_clamp (Area area, Cell cell);

/* Where the top left corner of a block can be, with all of the block in @area. */
Area area_corners (Area area, int width, int height);

Cell area_mirror (Area area, Cell cell, Axes axes);

/* The cells of a straight line with no gaps, both ends included. */
int line_n_cells (Cell from, Cell to);
Cell line_cell (Cell from, Cell to, int index);

/* Returns whether it took @cell, which it must not do twice. */
typedef gboolean (*ClaimFunc) (Cell cell, gpointer data);

/* Flood fill: offers @claim the neighbours of @start in @area, then those of each cell it takes. */
void area_flood (Area area, Cell start, ClaimFunc claim, gpointer data);
