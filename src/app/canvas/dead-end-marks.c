#include "app/canvas/dead-end-marks.h"

#include "app/pictures/marks.h"

#define TOKEN_SIDE 20
#define TOKEN_ROUNDNESS 0.2

static const GdkRGBA step_colour = { 1, 0.64F, 0.28F, 1 }; /* as .step-number in style.css */

static LevelCell
place_of (const DeadEnd *dead_end, guint step)
{
    return g_array_index (dead_end->steps, DeadEndStep, step).place;
}

/* Steps that are taken in the same place go side by side. */
static void
draw_step (cairo_t *cr, const DeadEnd *dead_end, guint step, graphene_point_t point)
{
    g_autofree char *number = g_strdup_printf ("%u", step + 1);
    const LevelCell place = place_of (dead_end, step);

    for (guint i = 0; i < step; i++)
        if (place_of (dead_end, i).level == place.level &&
            cell_equal (place_of (dead_end, i).cell, place.cell))
            point.x += TOKEN_SIDE;
    mark_token (cr, point, TOKEN_SIDE, TOKEN_ROUNDNESS, number, &step_colour);
}

void
dead_end_marks_draw (cairo_t *cr, Editor *editor, const Viewport *view)
{
    const DeadEnd *dead_end = editor_dead_end (editor);

    for (guint i = 0; dead_end && i < dead_end->steps->len; i++) {
        const LevelCell place = place_of (dead_end, i);
        GdkRectangle at;

        if (place.level != editor_level_index (editor) || cell_equal (place.cell, NO_CELL))
            continue;
        at = viewport_rectangle (view, area_between (place.cell, place.cell));
        mark_outline (cr, at, 2, &step_colour);
        draw_step (cr, dead_end, i, GRAPHENE_POINT_INIT (at.x + at.width + 2, at.y - 2));
    }
}

void
dead_end_marks_draw_on_map (cairo_t *cr, Editor *editor, const MapPicture *picture)
{
    const Project *project = editor_project (editor);
    const Cell bottom = { (int) project->schema->width / 2, (int) project->schema->height - 1 };
    const DeadEnd *dead_end = editor_dead_end (editor);

    for (guint i = 0; dead_end && i < dead_end->steps->len; i++) {
        const LevelCell place = place_of (dead_end, i);
        const Level *room;

        if (place.level >= project_n_levels (project))
            continue; /* the verdict is an edit behind */
        room = project_level (project, place.level);
        draw_step (cr, dead_end, i,
                   map_picture_find_cell (picture, room->room.place,
                                          cell_equal (place.cell, NO_CELL) ? bottom : place.cell));
    }
}
