#include "project/path.h"

#include <math.h>

#define POINTER_LAG 0.85

Cell
path_place (const Definition *definition, guint n_steps)
{
    Cell place = { 0, 0 };

    for (guint i = 0; definition->n_steps > 0 && i < n_steps; i++) {
        guint8 step = definition->steps[i % definition->n_steps];

        place.x += !!(step & STEP_RIGHT) - !!(step & STEP_LEFT);
        place.y += !!(step & STEP_DOWN) - !!(step & STEP_UP);
    }
    return place;
}

Cell
path_end (const Definition *definition)
{
    return path_place (definition, definition->n_steps);
}

Area
path_bounds (const Definition *definition)
{
    Cell least = { 0, 0 }, most = { 0, 0 };

    for (guint i = 1; i <= definition->n_steps; i++) {
        Cell place = path_place (definition, i);

        least = (Cell){ MIN (least.x, place.x), MIN (least.y, place.y) };
        most = (Cell){ MAX (most.x, place.x), MAX (most.y, place.y) };
    }
    return area_between (least, most);
}

void
path_add_step (Definition *definition, Cell offset)
{
    if (definition->n_steps < PATH_MAX_STEPS)
        definition->steps[definition->n_steps++] =
            (offset.x < 0 ? STEP_LEFT : 0) | (offset.x > 0 ? STEP_RIGHT : 0) |
            (offset.y < 0 ? STEP_UP : 0) | (offset.y > 0 ? STEP_DOWN : 0);
}

void
path_add_line (Definition *definition, Cell to)
{
    Cell from = path_end (definition);

    for (int i = 1; i < line_n_cells (from, to); i++) {
        Cell last = line_cell (from, to, i - 1), next = line_cell (from, to, i);

        path_add_step (definition, (Cell){ next.x - last.x, next.y - last.y });
    }
}

void
path_follow (Definition *definition, double x, double y)
{
    Cell end = path_end (definition);

    if (fmax (fabs (x - end.x), fabs (y - end.y)) >= POINTER_LAG)
        path_add_line (definition, (Cell){ (int) lround (x), (int) lround (y) });
}

void
path_shorten (Definition *definition, guint n_steps)
{
    definition_set_path (definition, definition->steps, MIN (n_steps, definition->n_steps));
}
