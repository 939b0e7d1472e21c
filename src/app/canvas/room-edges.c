#include "app/canvas/room-edges.h"

#include "app/pictures/marks.h"
#include "app/pictures/portrait.h"
#include "games/room-edits.h"
#include "project/rooms.h"

#include <math.h>

#define GAP 3
#define NEIGHBOUR_ALPHA 0.6
#define LARGEST_BUTTON 11

int
room_edges_depth (Editor *editor)
{
    return editor_has_rooms (editor) && !editor_painter (editor)->crosses_rooms ? 1 : 0;
}

static GdkRectangle
find_neighbour (const Viewport *view, Side side)
{
    Cell way = cell_beside ((Cell){ 0, 0 }, side);
    GdkRectangle room = view->bounds;

    room.x += way.x * (room.width + GAP);
    room.y += way.y * (room.height + GAP);
    return room;
}

static GdkRectangle
find_edge (const Viewport *view, Side side)
{
    int across = view->cell.width + GAP, down = view->cell.height + GAP;
    GdkRectangle edge = { view->bounds.x - across, view->bounds.y - down,
                          view->bounds.width + 2 * across, view->bounds.height + 2 * down };
    GdkRectangle neighbour = find_neighbour (view, side);

    gdk_rectangle_intersect (&edge, &neighbour, &edge);
    return edge;
}

static graphene_point_t
find_button (const Viewport *view, Side side)
{
    GdkRectangle edge = find_edge (view, side);

    return GRAPHENE_POINT_INIT (edge.x + edge.width / 2.0, edge.y + edge.height / 2.0);
}

static double
button_radius (const Viewport *view)
{
    return MIN (MIN (view->cell.width, view->cell.height) / 2.0, LARGEST_BUTTON);
}

/* Squeezed to show two cells, since doors are often set back in a thick wall. */
static void
draw_neighbour (cairo_t *cr, const Viewport *view, Side side, const Level *room, TileSet *tiles)
{
    GdkRectangle edge = find_edge (view, side), place = find_neighbour (view, side);
    Cell way = cell_beside ((Cell){ 0, 0 }, side);
    Cell hinge = { way.x < 0 ? place.x + place.width : place.x,
                   way.y < 0 ? place.y + place.height : place.y };

    cairo_save (cr);
    gdk_cairo_rectangle (cr, &edge);
    cairo_clip (cr);
    cairo_push_group (cr);
    cairo_translate (cr, hinge.x, hinge.y);
    cairo_scale (cr, way.x ? 0.5 : 1, way.y ? 0.5 : 1);
    portraits_paint_level (tiles, cr, room, place.x - hinge.x, place.y - hinge.y);
    cairo_pop_group_to_source (cr);
    cairo_paint_with_alpha (cr, NEIGHBOUR_ALPHA);
    cairo_restore (cr);
}

void
room_edges_draw (cairo_t *cr, Editor *editor, const Viewport *view, TileSet *tiles)
{
    const Project *project = editor_project (editor);
    g_autoptr (RoomMap) map = room_map_new (project);

    for (Side side = 0; side < N_SIDES; side++) {
        int beyond = room_map_follow (map, editor_level (editor), side);

        if (beyond != NO_ROOM_INDEX)
            draw_neighbour (cr, view, side, project_level (project, beyond), tiles);
        if (!game_has_door (project, editor_level_index (editor), side))
            mark_add_button (cr, find_button (view, side), button_radius (view));
    }
}

const char *
room_edges_find_action (Editor *editor, const Viewport *view, double x, double y, Side *side)
{
    for (*side = 0; room_edges_depth (editor) && *side < N_SIDES; (*side)++) {
        GdkRectangle edge = find_edge (view, *side);
        graphene_point_t button = find_button (view, *side);
        g_autoptr (RoomMap) map = NULL;

        if (!gdk_rectangle_contains_point (&edge, (int) x, (int) y))
            continue;
        if (hypot (x - button.x, y - button.y) <= button_radius (view) + GAP &&
            !game_has_door (editor_project (editor), editor_level_index (editor), *side))
            return "win.add-door";
        map = room_map_new (editor_project (editor));
        if (room_map_follow (map, editor_level (editor), *side) != NO_ROOM_INDEX)
            return "win.go-through";
    }
    return NULL;
}
