#include "app/canvas/other-rooms.h"

#include "app/pictures/marks.h"
#include "project/rooms.h"

#define BUTTON_RADIUS 8
#define BUTTON_DISTANCE 11

typedef struct {
    graphene_point_t centre;
    Cell place;
} Button;

static GdkRectangle
find_room (const RoomGrid *grid, const Viewport *view, int slot)
{
    return viewport_rectangle (view, room_grid_area_of (grid, area_cell (grid->places, slot)));
}

/* A place that is taken by a room of another map has no button. */
static GArray *
list_buttons (Editor *editor, const Viewport *view)
{
    const RoomGrid *grid = editor_grid (editor);
    g_autoptr (RoomMap) map = room_map_new (editor_project (editor));
    GArray *buttons = g_array_new (FALSE, FALSE, sizeof (Button));

    for (int i = 0; i < area_n_cells (grid->places); i++) {
        const GdkRectangle at = find_room (grid, view, i);

        for (Side side = 0; grid->rooms[i].level && side < N_SIDES; side++) {
            const Cell way = cell_beside ((Cell){ 0, 0 }, side);
            const Button button = {
                GRAPHENE_POINT_INIT (
                    at.x + at.width / 2.0 + way.x * (at.width / 2.0 + BUTTON_DISTANCE),
                    at.y + at.height / 2.0 + way.y * (at.height / 2.0 + BUTTON_DISTANCE)),
                cell_beside (grid->rooms[i].level->room.place, side),
            };

            if (place_is_on_map (button.place) &&
                room_map_find (map, button.place) == NO_ROOM_INDEX)
                g_array_append_val (buttons, button);
        }
    }
    return buttons;
}

void
other_rooms_draw (cairo_t *cr, Editor *editor, const Viewport *view)
{
    const RoomGrid *grid = editor_grid (editor);
    g_autoptr (GArray) buttons = list_buttons (editor, view);

    for (int i = 0; i < area_n_cells (grid->places); i++)
        if (grid->rooms[i].level)
            mark_outline (cr, find_room (grid, view, i), -1, &(GdkRGBA){ 0.6F, 0.6F, 0.6F, 0.45F });
    mark_outline (cr, view->bounds, -2, &frame_colour);
    for (guint i = 0; i < buttons->len; i++)
        mark_add_button (cr, g_array_index (buttons, Button, i).centre, BUTTON_RADIUS);
}

gboolean
other_rooms_find_button (Editor *editor, const Viewport *view, graphene_point_t point, Cell *place)
{
    g_autoptr (GArray) buttons =
        editor_painter (editor)->crosses_rooms ? list_buttons (editor, view) : NULL;

    for (guint i = 0; buttons && i < buttons->len; i++) {
        const Button *button = &g_array_index (buttons, Button, i);

        *place = button->place;
        if (graphene_point_distance (&point, &button->centre, NULL, NULL) <= BUTTON_DISTANCE)
            return TRUE;
    }
    return FALSE;
}
