#include "project/area.h"

#include <math.h>

#include <stdlib.h>

gboolean
cell_equal (Cell a, Cell b)
{
    return a.x == b.x && a.y == b.y;
}

Cell
cell_beside (Cell cell, Side side)
{
    return (Cell){ cell.x + (side == SIDE_EAST) - (side == SIDE_WEST),
                   cell.y + (side == SIDE_SOUTH) - (side == SIDE_NORTH) };
}

int
cell_distance (Cell a, Cell b)
{
    return abs (a.x - b.x) + abs (a.y - b.y);
}

Area
level_bounds (const Level *level)
{
    return (Area){ 0, 0, (int) level->width, (int) level->height };
}

Area
area_between (Cell a, Cell b)
{
    return (Area){ MIN (a.x, b.x), MIN (a.y, b.y), abs (a.x - b.x) + 1, abs (a.y - b.y) + 1 };
}

Area
area_intersect (Area a, Area b)
{
    Cell first = { MAX (a.x, b.x), MAX (a.y, b.y) };
    Cell last = { MIN (a.x + a.width, b.x + b.width) - 1,
                  MIN (a.y + a.height, b.y + b.height) - 1 };

    return first.x <= last.x && first.y <= last.y ? area_between (first, last) : NO_AREA;
}

int
area_n_cells (Area area)
{
    return area.width * area.height;
}

gboolean
area_contains (Area area, Cell cell)
{
    return cell.x >= area.x && cell.x < area.x + area.width && cell.y >= area.y &&
           cell.y < area.y + area.height;
}

Cell
area_cell (Area area, int index)
{
    return (Cell){ area.x + index % area.width, area.y + index / area.width };
}

Cell
area_clamp (Area area, Cell cell)
{
    return (Cell){ CLAMP (cell.x, area.x, area.x + area.width - 1),
                   CLAMP (cell.y, area.y, area.y + area.height - 1) };
}

Area
area_corners (Area area, int width, int height)
{
    return (Area){ area.x, area.y, area.width - width + 1, area.height - height + 1 };
}

Cell
area_mirror (Area area, Cell cell, Axes axes)
{
    return (Cell){ axes & AXIS_LEFT_RIGHT ? 2 * area.x + area.width - 1 - cell.x : cell.x,
                   axes & AXIS_UP_DOWN ? 2 * area.y + area.height - 1 - cell.y : cell.y };
}

int
line_n_cells (Cell from, Cell to)
{
    return MAX (ABS (to.x - from.x), ABS (to.y - from.y)) + 1;
}

Cell
line_cell (Cell from, Cell to, int index)
{
    double along = (double) index / MAX (line_n_cells (from, to) - 1, 1);

    return (Cell){ from.x + (int) lround ((to.x - from.x) * along),
                   from.y + (int) lround ((to.y - from.y) * along) };
}

void
area_flood (Area area, Cell start, ClaimFunc claim, gpointer data)
{
    g_autoptr (GArray) taken = g_array_new (FALSE, FALSE, sizeof (Cell));

    g_array_append_val (taken, start);
    for (guint i = 0; i < taken->len; i++) {
        for (Side side = 0; side < N_SIDES; side++) {
            Cell next = cell_beside (g_array_index (taken, Cell, i), side);

            if (area_contains (area, next) && claim (next, data))
                g_array_append_val (taken, next);
        }
    }
}

gboolean
level_find_changed_cell (const Level *level, const Level *old, Cell near, Cell *nearest)
{
    const gsize width = level->width, n_rows = (gsize) level->height * level->schema->n_layers;
    int least = G_MAXINT;

    for (gsize row = 0; row < n_rows; row++) {
        const guint8 *now = level->tiles + row * width, *before = old->tiles + row * width;

        if (memcmp (now, before, width) == 0)
            continue;
        for (gsize x = 0; x < width; x++) {
            const Cell cell = { (int) x, (int) (row % level->height) };

            if (now[x] != before[x] && cell_distance (cell, near) < least) {
                least = cell_distance (cell, near);
                *nearest = cell;
            }
        }
    }
    return least < G_MAXINT;
}
