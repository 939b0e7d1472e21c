#include "app/canvas/scene.h"

#include "app/canvas/dead-end-marks.h"
#include "app/canvas/map-paths.h"
#include "app/canvas/other-rooms.h"
#include "app/canvas/pose-marks.h"
#include "app/canvas/room-edges.h"
#include "app/canvas/run-marks.h"
#include "app/canvas/thing-marks.h"
#include "app/parts/pixels.h"
#include "app/pictures/marks.h"
#include "app/pictures/portrait.h"

#include <math.h>

#define GHOST_ALPHA 0.7
#define OVERHANG 8
#define SMALLEST_GRID 6

static const GdkRGBA edge = { 0.5F, 0.5F, 0.5F, 0.6F };
static const GdkRGBA white = { 1, 1, 1, 1 };
static const GdkRGBA red = { 0.93F, 0.2F, 0.23F, 1 };

GdkRectangle
viewport_rectangle (const Viewport *view, Area cells)
{
    return (GdkRectangle){ view->bounds.x + cells.x * view->cell.width,
                           view->bounds.y + cells.y * view->cell.height,
                           cells.width * view->cell.width, cells.height * view->cell.height };
}

void
viewport_find_frame (const Viewport *view, Editor *editor, double *top, double *bottom)
{
    *bottom = view->bounds.y + view->bounds.height - editor_frame (editor) * view->cell.height;
    *top = *bottom - round (editor_project (editor)->schema->screen_rows * view->cell.height);
}

void
scene_invalidate (Scene *scene)
{
    g_clear_pointer (&scene->image, cairo_surface_destroy);
}

static void
forget_walks (Scene *scene)
{
    g_clear_pointer (&scene->walked, level_unref);
    g_clear_pointer (&scene->walks, g_free);
}

void
scene_clear (Scene *scene)
{
    scene_invalidate (scene);
    forget_walks (scene);
    g_clear_pointer (&scene->tiles, tile_set_free);
}

static Area
cells_in_view (cairo_t *cr, const Level *level, const Viewport *view)
{
    return visible_cells (cr, level, view->cell, view->bounds.x, view->bounds.y);
}

static void
draw_on_cell (cairo_t *cr, const Viewport *view, Cell cell, cairo_surface_t *picture, double alpha)
{
    GdkRectangle at = viewport_rectangle (view, area_between (cell, cell));

    cairo_set_source_surface (cr, picture, at.x, at.y);
    cairo_paint_with_alpha (cr, alpha);
}

static guint8
walk_at (Scene *scene, Editor *editor, const Level *level, Cell cell)
{
    const Walkability *walkability = editor_game (editor)->walkability;

    if (walkability->layer) {
        guint8 painted = level_get (level, walkability->layer, cell);

        return painted ? painted - 1
                       : walkability->of_tile (editor_project (editor)->definitions,
                                               level_get (level, 0, cell));
    }
    if (scene->walked != level) {
        forget_walks (scene);
        scene->walked = level_ref (level);
        scene->walks = g_malloc (level_area (level));
        walkability->find (editor_project (editor), level, scene->walks);
    }
    return scene->walks[cell.y * level->width + cell.x];
}

static void
draw_walks (Scene *scene, cairo_t *cr, Editor *editor, const Level *level, const Viewport *view,
            int scale_factor)
{
    const Walkability *walkability = editor_game (editor)->walkability;
    Area cells = cells_in_view (cr, level, view);

    for (guint kind = 0; kind < walkability->n_kinds; kind++) {
        g_autoptr (cairo_surface_t) picture =
            pixels_new (CAIRO_FORMAT_ARGB32, view->cell.width, view->cell.height, scale_factor);
        cairo_t *picture_cr = cairo_create (picture);

        mark_walk (picture_cr, view->cell, &walkability->kinds[kind]);
        cairo_destroy (picture_cr);
        for (int i = 0; i < area_n_cells (cells); i++)
            if (walk_at (scene, editor, level, area_cell (cells, i)) == kind)
                draw_on_cell (cr, view, area_cell (cells, i), picture, 1);
    }
}

/* Painted walkability that matches the tile's own is marked only while walkability is shown. */
static void
draw_painted_walks (cairo_t *cr, Editor *editor, const Level *level, const Viewport *view)
{
    const Walkability *walkability = editor_game (editor)->walkability;
    Area cells = cells_in_view (cr, level, view);

    for (int i = 0; walkability->layer && i < area_n_cells (cells); i++) {
        const Cell cell = area_cell (cells, i);
        const guint8 painted = level_get (level, walkability->layer, cell);
        GdkRectangle at;
        guint8 usual;

        if (!painted)
            continue;
        usual =
            walkability->of_tile (editor_project (editor)->definitions, level_get (level, 0, cell));
        if (painted - 1 == usual && !editor_shows_walkability (editor))
            continue;
        at = viewport_rectangle (view, area_between (cell, cell));
        cairo_save (cr);
        cairo_translate (cr, at.x, at.y);
        mark_painted (cr, view->cell, painted - 1 != usual);
        cairo_restore (cr);
    }
}

static void
fill_rectangle (cairo_t *cr, double x, double y, double width, double height)
{
    cairo_rectangle (cr, x, y, width, height);
    cairo_fill (cr);
}

static void
draw_grid (cairo_t *cr, const Viewport *view, Area cells, int scale_factor)
{
    GdkRectangle all = viewport_rectangle (view, cells);
    double hair = 1.0 / scale_factor;

    cairo_set_source_rgba (cr, 0.5, 0.5, 0.5, 0.25);
    for (int x = view->cell.width; x < all.width; x += view->cell.width)
        fill_rectangle (cr, all.x + x, all.y, hair, all.height);
    for (int y = view->cell.height; y < all.height; y += view->cell.height)
        fill_rectangle (cr, all.x, all.y + y, all.width, hair);
}

static void
draw_mirror_lines (cairo_t *cr, const Viewport *view, const GdkRectangle *shown, Axes mirror)
{
    int middle_x = view->bounds.x + view->bounds.width / 2;
    int middle_y = view->bounds.y + view->bounds.height / 2;

    gdk_cairo_set_source_rgba (cr, &accent_colour);
    if (mirror & AXIS_LEFT_RIGHT)
        fill_rectangle (cr, middle_x - 1, shown->y, 2, shown->height);
    if (mirror & AXIS_UP_DOWN && middle_y >= shown->y && middle_y <= shown->y + shown->height)
        fill_rectangle (cr, shown->x, middle_y - 1, shown->width, 2);
}

static void
draw_level (Scene *scene, cairo_t *cr, Editor *editor, const Level *level, const Viewport *view,
            int scale_factor)
{
    portraits_paint_level (scene->tiles, cr, level, view->bounds.x, view->bounds.y);
    if (editor_shows_walkability (editor))
        draw_walks (scene, cr, editor, level, view, scale_factor);
    draw_painted_walks (cr, editor, level, view);
    if (editor_view (editor)->grid && view->cell.width >= SMALLEST_GRID)
        draw_grid (cr, view, cells_in_view (cr, level, view), scale_factor);
}

static void
make_image (Scene *scene, Editor *editor, const Viewport *view, GtkWidget *widget)
{
    const RoomGrid *grid = editor_grid (editor);
    const GdkRectangle all = viewport_rectangle (view, grid->bounds);
    const gboolean may_have_gaps = area_n_cells (grid->places) > 1;
    int scale_factor = gtk_widget_get_scale_factor (widget);
    GdkRectangle whole = { 0, 0, gtk_widget_get_width (widget), gtk_widget_get_height (widget) };
    cairo_t *cr;

    gdk_rectangle_intersect (&all, &whole, &scene->shown);
    scene->image = pixels_new (may_have_gaps ? CAIRO_FORMAT_ARGB32 : CAIRO_FORMAT_RGB24,
                               scene->shown.width, scene->shown.height, scale_factor);
    cr = cairo_create (scene->image);
    cairo_translate (cr, -scene->shown.x, -scene->shown.y);
    tile_set_renew (&scene->tiles, editor, view->cell, widget);
    tile_set_choose_frame (scene->tiles, scene->tile_frame);
    for (int i = 0; i < area_n_cells (grid->places); i++) {
        const Viewport room = { view->cell,
                                viewport_rectangle (
                                    view, room_grid_area_of (grid, area_cell (grid->places, i))) };

        if (grid->rooms[i].level && gdk_rectangle_intersect (&room.bounds, &whole, NULL))
            draw_level (scene, cr, editor, grid->rooms[i].level, &room, scale_factor);
    }
    map_paths_draw_all (cr, editor, view, cells_in_view (cr, editor_level (editor), view));
    pose_marks_draw (cr, editor, view, scene->tiles);
    draw_mirror_lines (cr, view, &scene->shown, editor_painter (editor)->mirror);
    cairo_destroy (cr);
}

/* Ends a little outside the view, so that a very tall level costs no more than a short one. */
static GdkRectangle
rectangle_near_view (cairo_t *cr, const Viewport *view, Area cells)
{
    GdkRectangle rectangle = viewport_rectangle (view, cells);
    double left, top, right, bottom;

    cairo_clip_extents (cr, &left, &top, &right, &bottom);
    gdk_rectangle_intersect (&rectangle,
                             &(GdkRectangle){ left - OVERHANG, top - OVERHANG,
                                              right - left + 2 * OVERHANG,
                                              bottom - top + 2 * OVERHANG },
                             &rectangle);
    return rectangle;
}

static void
draw_outline (cairo_t *cr, const Viewport *view, Area cells, double thickness,
              const GdkRGBA *colour)
{
    GdkRectangle around = rectangle_near_view (cr, view, cells);

    if (around.width > 0)
        mark_outline (cr, around, thickness, colour);
}

static void
draw_ghost (Scene *scene, cairo_t *cr, Editor *editor, const Viewport *view, Cell corner,
            Axes image)
{
    const RoomGrid *grid = editor_grid (editor);
    const Stamp *ink = painter_ink (editor_painter (editor));
    const Cell far = { corner.x + ink->width - 1, corner.y + ink->height - 1 };
    Area cells =
        area_between (area_mirror (grid->own, corner, image), area_mirror (grid->own, far, image));

    if (!editor_has_rooms (editor))
        cells = area_intersect (cells, cells_in_view (cr, editor_level (editor), view));
    for (int i = 0; i < area_n_cells (cells); i++) {
        const Cell cell = area_cell (cells, i);
        Cell inside = cell;
        const GridRoom *room = room_grid_find (grid, &inside);
        TileId id = { editor_layer (editor),
                      tile_mirror (
                          stamp_tile_at (ink, corner, area_mirror (grid->own, cell, image)), image,
                          painter_terrains (editor_painter (editor))) };

        if (room && (!image || !editor_layer_kind (editor)->tiles[id.tile].unique))
            draw_on_cell (cr, view, cell,
                          tile_set_picture (scene->tiles, id, room->level, inside.y), GHOST_ALPHA);
    }
}

static void
draw_block_ghost (Scene *scene, cairo_t *cr, const Level *block, GdkRectangle at)
{
    cairo_save (cr);
    gdk_cairo_rectangle (cr, &at);
    cairo_clip (cr);
    cairo_push_group (cr);
    portraits_paint_level (scene->tiles, cr, block, at.x, at.y);
    cairo_pop_group_to_source (cr);
    cairo_paint_with_alpha (cr, GHOST_ALPHA);
    cairo_restore (cr);
}

static void
draw_cursor (Scene *scene, cairo_t *cr, Editor *editor, const Viewport *view, Cell cursor)
{
    const Painter *painter = editor_painter (editor);
    const Level *block = painter->tool->effect == TOOL_PAINTS ? painter_block (painter) : NULL;
    Area cells = area_between (cursor, cursor);

    if (painter_ink (painter) && painter->drag == DRAG_NONE && !editor_shows_things (editor)) {
        cells = area_intersect (stamp_area (painter_ink (painter), cursor),
                                editor_grid (editor)->bounds);
        for (int image = AXIS_BOTH; image >= 0; image--) {
            if (block && !image)
                draw_block_ghost (scene, cr, block, viewport_rectangle (view, cells));
            else if (!(image & ~painter->mirror))
                draw_ghost (scene, cr, editor, view, cursor, image);
        }
    }
    if (level_contains (editor_level (editor), cursor) && !editor_shows_things (editor))
        map_paths_draw_pointed (cr, editor, view);
    draw_outline (cr, view, cells, -2, &accent_colour);
}

static void
draw_frame (cairo_t *cr, Editor *editor, const Viewport *view)
{
    double top, bottom;

    viewport_find_frame (view, editor, &top, &bottom);
    gdk_cairo_set_source_rgba (cr, &frame_colour);
    cairo_set_line_width (cr, 2);
    cairo_rectangle (cr, view->bounds.x - 1, top, view->bounds.width + 2, bottom - top);
    cairo_stroke (cr);
}

static void
draw_selection (cairo_t *cr, const Viewport *view, Area cells)
{
    GdkRectangle inside = rectangle_near_view (cr, view, cells);

    cairo_set_source_rgba (cr, accent_colour.red, accent_colour.green, accent_colour.blue, 0.25);
    fill_rectangle (cr, inside.x, inside.y, inside.width, inside.height);
    draw_outline (cr, view, cells, -2, &accent_colour);
    cairo_save (cr);
    cairo_set_dash (cr, (const double[]){ 4 }, 1, 1);
    draw_outline (cr, view, cells, -2, &white);
    cairo_restore (cr);
}

void
scene_draw (Scene *scene, cairo_t *cr, Editor *editor, const Viewport *view, GtkWidget *widget)
{
    const Level *level = editor_level (editor);
    Area outlined = painter_outlined_area (editor_painter (editor));
    Cell marked = editor_marked_cell (editor), cursor;

    if (!scene->image)
        make_image (scene, editor, view, widget);
    cairo_set_source_surface (cr, scene->image, scene->shown.x, scene->shown.y);
    cairo_paint (cr);
    if (editor_painter (editor)->crosses_rooms)
        other_rooms_draw (cr, editor, view);
    else if (editor_has_rooms (editor))
        room_edges_draw (cr, editor, view, scene->tiles);
    draw_outline (cr, view, level_bounds (level), 1, &edge);
    if (editor_has_tall_levels (editor))
        draw_frame (cr, editor, view);
    run_marks_draw (cr, editor, view, cells_in_view (cr, level, view));
    if (area_n_cells (outlined) > 0)
        draw_selection (cr, view, outlined);
    if (editor_find_cursor (editor, &cursor))
        draw_cursor (scene, cr, editor, view, cursor);
    thing_marks_draw (cr, editor, view, scene->tiles, widget);
    if (level_contains (level, marked))
        draw_outline (cr, view, area_between (marked, marked), 4, &red);
    dead_end_marks_draw (cr, editor, view);
}
