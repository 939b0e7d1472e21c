#include "app/canvas/pose-marks.h"

#include "app/pictures/marks.h"

#include <math.h>

PoseScale
viewport_pose_scale (const Viewport *view, Cell cell)
{
    const GdkRectangle box = viewport_rectangle (view, area_between (cell, cell));

    return (PoseScale){ box.x + box.width / 2.0, box.y + box.height / 2.0, box.width, box.height };
}

Cell
actor_cell (const Actor *actor, const Record *object)
{
    return (Cell){ object->cell.x + (int) lroundf (actor->x),
                   object->cell.y + (int) lroundf (actor->y) };
}

const Record *
pose_marks_find_object (Editor *editor, Cell cell)
{
    const Staging *staging = editor_game (editor)->staging;
    const Level *level = editor_level (editor);

    for (guint i = 0; staging && i < level->objects->len; i++) {
        const Record *object = level->objects->pdata[i];
        const Pose pose =
            staging->pose (editor_project (editor), level, (Act){ object->cell, .object = object });

        for (const Actor *actor = pose.actors; actor < pose.actors + pose.n_actors; actor++)
            if (actor->role != ACTOR_PRIZE && cell_equal (actor_cell (actor, object), cell))
                return object;
    }
    return NULL;
}

/* A dashed line from the object to each of its actors in turn shows that they are one thing. */
static void
draw_tether (cairo_t *cr, const Pose *pose, const PoseScale *scale)
{
    cairo_save (cr);
    cairo_move_to (cr, scale->x, scale->y);
    for (guint i = 0; i < pose->n_actors; i++)
        cairo_line_to (cr, scale->x + pose->actors[i].x * scale->cell_width,
                       scale->y + pose->actors[i].y * scale->cell_height);
    cairo_set_dash (cr, (const double[]){ 4, 3 }, 2, 0);
    cairo_set_line_width (cr, 2);
    gdk_cairo_set_source_rgba (cr, &link_colour);
    cairo_stroke (cr);
    cairo_restore (cr);
}

/* Covers the tile's own picture, which may be narrower than the one in its pose. */
static void
clear_cell (cairo_t *cr, const Level *level, const Viewport *view, TileSet *tiles, Cell cell)
{
    const GdkRectangle box = viewport_rectangle (view, area_between (cell, cell));
    const TileId ground = { 0, level_get (level, 0, cell) };

    cairo_save (cr);
    cairo_translate (cr, box.x, box.y);
    cairo_set_source_surface (cr, tile_set_picture (tiles, ground, level, cell.y), 0, 0);
    cairo_paint (cr);
    mark_sprite (cr, view->cell);
    cairo_restore (cr);
}

static void
draw_act (cairo_t *cr, Editor *editor, const Viewport *view, TileSet *tiles, Act act)
{
    const Pose pose =
        editor_game (editor)->staging->pose (editor_project (editor), editor_level (editor), act);
    const PoseScale scale = viewport_pose_scale (view, act.cell);

    if (act.object)
        draw_tether (cr, &pose, &scale);
    else if (pose.n_actors > 0)
        clear_cell (cr, editor_level (editor), view, tiles, act.cell);
    pose_picture_draw (cr, editor, &pose, &scale);
}

void
pose_marks_draw (cairo_t *cr, Editor *editor, const Viewport *view, TileSet *tiles)
{
    const Staging *staging = editor_game (editor)->staging;
    const Level *level = editor_level (editor);
    Area cells = visible_cells (cr, level, view->cell, view->bounds.x, view->bounds.y);

    if (!staging)
        return;
    cells = area_intersect (level_bounds (level),
                            (Area){ 0, cells.y - (int) staging->reach, (int) level->width,
                                    cells.height + 2 * (int) staging->reach });
    for (int i = 0; i < area_n_cells (cells); i++) {
        const Cell cell = area_cell (cells, i);
        const guint8 tile = level_get (level, staging->layer, cell);

        if (tile)
            draw_act (cr, editor, view, tiles, (Act){ cell, tile });
    }
    for (guint i = 0; i < level->objects->len; i++) {
        const Record *object = level->objects->pdata[i];

        if (area_contains (cells, object->cell))
            draw_act (cr, editor, view, tiles, (Act){ object->cell, .object = object });
    }
}
