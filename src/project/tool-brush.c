#include "project/tool.h"

#include <glib/gi18n-lib.h>
#include <math.h>
#include <stdlib.h>

/* A fast drag is seen in only a few cells, so they are joined. */
static void
paint_line (const Stroke *stroke, Cell from, Cell to)
{
    int steps = MAX (abs (to.x - from.x), abs (to.y - from.y));

    for (int step = 0; step <= steps; step++) {
        double along = (double) step / MAX (steps, 1);

        stroke_paint (stroke, (Cell){ from.x + (int) lround ((to.x - from.x) * along),
                                      from.y + (int) lround ((to.y - from.y) * along) });
    }
}

static void
brush_move (const Stroke *stroke, Cell cell)
{
    const Level *level = project_level (document_project (stroke->document), stroke->level);

    if (!stroke_is_unique (stroke)) {
        paint_line (stroke, stroke->last, cell);
    } else if (level_contains (level, cell)) {
        /* It is carried, and so leaves whole whatever it passes over. */
        document_restart_edit (stroke->document);
        stroke_paint (stroke, cell);
    }
}

const Tool brush_tool = {
    .key = "brush", .name = N_ ("Brush"), .shortcut = "B", .move = brush_move
};

const Tool eraser_tool = {
    .key = "eraser",
    .name = N_ ("Eraser"),
    .shortcut = "E",
    .erases = TRUE,
    .move = brush_move,
};
