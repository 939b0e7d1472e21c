#include "app/canvas/thing-marks.h"

#include "app/canvas/pose-marks.h"
#include "app/parts/widgets.h"
#include "app/pictures/marks.h"
#include "app/pictures/portrait.h"
#include "project/references.h"

#define HANDLE_RADIUS 5
#define HANDLE_GAP 2
#define GHOST_ALPHA 0.7
#define STUB_LENGTH 20
#define STUB_PITCH 19 /* between the labels of one object's stubs */

static graphene_point_t
find_centre (const Viewport *view, Cell cell)
{
    const GdkRectangle box = viewport_rectangle (view, area_between (cell, cell));

    return GRAPHENE_POINT_INIT (box.x + box.width / 2.0, box.y + box.height / 2.0);
}

static GdkRectangle
find_box (Editor *editor, const Viewport *view, const Record *object)
{
    return viewport_rectangle (
        view, area_intersect (object_area (object), level_bounds (editor_level (editor))));
}

static gboolean
find_handle (Editor *editor, const Viewport *view, graphene_point_t *handle)
{
    const Record *object = editor_selected_thing (editor);

    if (!object || editor_arranger (editor)->kind || !record_can_link (object))
        return FALSE;
    *handle = find_centre (view, object->cell);
    handle->x += view->cell.width / 2.0F + HANDLE_GAP;
    return TRUE;
}

gboolean
thing_marks_has_handle_at (Editor *editor, const Viewport *view, graphene_point_t point)
{
    graphene_point_t handle;

    return find_handle (editor, view, &handle) &&
           graphene_point_distance (&handle, &point, NULL, NULL) <= HANDLE_RADIUS + HANDLE_GAP;
}

void
thing_marks_press (Editor *editor, Cell cell, gboolean keeps_kind)
{
    Arranger *arranger = editor_arranger (editor);
    g_autoptr (GPtrArray) own = level_list_objects_at (editor_level (editor), cell);
    const Record *formation =
        arranger->kind || own->len > 0 ? NULL : pose_marks_find_object (editor, cell);

    if (formation)
        arranger_press_object (arranger, formation->id, cell);
    else
        arranger_press (arranger, cell, keeps_kind);
}

/* It starts and ends short of the cells' centres, so that their pictures stay clear. */
static void
draw_link (cairo_t *cr, const Viewport *view, Cell from, Cell to)
{
    if (!cell_equal (from, to))
        mark_arrow (cr, find_centre (view, from), find_centre (view, to),
                    0.35 * MIN (view->cell.width, view->cell.height));
}

/* The @index-th link of the object on @cell that leaves the room. It points into the room's
 * middle, where there is space for its label. */
static void
draw_stub (cairo_t *cr, Editor *editor, const Viewport *view, Cell cell, guint level, int index,
           GtkWidget *widget)
{
    g_autofree char *title =
        dup_level_title (project_level (editor_project (editor), level), level);
    const Level *room = editor_level (editor);
    const int across = 2 * cell.x < (int) room->width ? 1 : -1;
    const int down = 2 * cell.y < (int) room->height ? 1 : -1;
    graphene_point_t from = find_centre (view, cell), to;

    from.x += across * view->cell.width * 0.35F;
    from.y += down * view->cell.height * 0.35F;
    to = GRAPHENE_POINT_INIT (from.x + across * STUB_LENGTH,
                              from.y + down * (STUB_LENGTH / 2.0 + index * STUB_PITCH));
    mark_arrow (cr, from, to, 0);
    mark_label (cr, widget, title, to, across < 0, &link_colour);
}

static void
draw_links_of (cairo_t *cr, Editor *editor, const Viewport *view, const Record *object,
               GtkWidget *widget)
{
    int n_stubs = 0;

    for (guint i = 0; i < object->kind->n_properties; i++) {
        const Record *target = NULL;
        int level = NO_LEVEL;

        if (property_is_link (&object->kind->properties[i]))
            target =
                project_find_record (editor_project (editor), record_value (object, i), &level);
        if (target && level == (int) editor_level_index (editor))
            draw_link (cr, view, object->cell, target->cell);
        else if (level != NO_LEVEL && editor_shows_things (editor))
            draw_stub (cr, editor, view, object->cell, level, n_stubs++, widget);
    }
}

static void
draw_ghost (cairo_t *cr, Editor *editor, const Viewport *view, TileSet *tiles, Portrait portrait,
            Area cells)
{
    const Level *level = editor_level (editor);

    cairo_push_group (cr);
    cairo_translate (cr, view->bounds.x, view->bounds.y);
    portrait_paint (&portrait, tiles, cr, level, area_intersect (cells, level_bounds (level)));
    cairo_pop_group_to_source (cr);
    cairo_paint_with_alpha (cr, GHOST_ALPHA);
}

static void
draw_selection (cairo_t *cr, Editor *editor, const Viewport *view, TileSet *tiles,
                const Record *object)
{
    static const GdkRGBA white = { 1, 1, 1, 1 };
    const Arranger *arranger = editor_arranger (editor);
    const Cell destination = arranger_find_destination (arranger);
    const Record *target = arranger_find_target (arranger);
    const Area cells = object_area (object);
    graphene_point_t handle;

    mark_outline (cr, find_box (editor, view, object), 4, &white);
    mark_outline (cr, find_box (editor, view, object), 3, &accent_colour);
    if (!cell_equal (destination, object->cell))
        draw_ghost (cr, editor, view, tiles, portrait_of_record (object, editor_project (editor)),
                    (Area){ destination.x, destination.y, cells.width, cells.height });
    if (target)
        mark_outline (cr, find_box (editor, view, target), 3, &link_colour);
    if (arranger->grip == GRIP_LINK)
        draw_link (cr, view, object->cell, arranger->drag_end);
    else if (find_handle (editor, view, &handle))
        mark_link_handle (cr, handle, HANDLE_RADIUS);
}

/* On the bottom left corner, clear of any badge and of the link handle. */
static void
draw_problem (cairo_t *cr, Editor *editor, const Viewport *view, const Record *object)
{
    const Problem *problem = overview_record_problem (editor_overview (editor), object->id);
    const GdkRectangle box = find_box (editor, view, object);

    if (problem)
        mark_problem (cr, GRAPHENE_POINT_INIT (box.x, box.y + box.height), problem->severity);
}

void
thing_marks_draw (cairo_t *cr, Editor *editor, const Viewport *view, TileSet *tiles,
                  GtkWidget *widget)
{
    const Level *level = editor_level (editor);
    const RecordKind *kind = editor_arranger (editor)->kind;
    const Cell cursor = editor_pointed_cell (editor);

    for (guint i = 0; i < level->objects->len; i++)
        draw_links_of (cr, editor, view, level->objects->pdata[i], widget);
    if (kind && level_has_space (level, kind, cursor, NO_ID))
        draw_ghost (cr, editor, view, tiles, portrait_of_kind (kind, editor_project (editor)),
                    area_between (cursor, cursor));
    if (editor_selected_thing (editor))
        draw_selection (cr, editor, view, tiles, editor_selected_thing (editor));
    for (guint i = 0; i < level->objects->len; i++)
        draw_problem (cr, editor, view, level->objects->pdata[i]);
}
