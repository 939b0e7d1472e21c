#include "project/room-grid.h"

static gboolean
find_offset (const Level *own, const Level *other, Cell *offset)
{
    *offset =
        (Cell){ other->room.place.x - own->room.place.x, other->room.place.y - own->room.place.y };
    return other->room.map == own->room.map && ABS (offset->x) <= ROOM_GRID_REACH &&
           ABS (offset->y) <= ROOM_GRID_REACH;
}

static GridRoom *
slot_at (const RoomGrid *grid, Cell place)
{
    const Area *places = &grid->places;

    return &grid->rooms[(place.y - places->y) * places->width + place.x - places->x];
}

RoomGrid *
room_grid_new (const Project *project, guint level, gboolean with_other_rooms)
{
    const Level *own = project_level (project, level);
    const gboolean is_wide = with_other_rooms && project->schema->rooms;
    const guint first = is_wide ? 0 : level, end = is_wide ? project_n_levels (project) : level + 1;
    RoomGrid *grid = g_new (RoomGrid, 1);
    Cell least = { 0, 0 }, most = { 0, 0 }, offset;

    for (guint i = first; i < end; i++) {
        if (find_offset (own, project_level (project, i), &offset)) {
            least = (Cell){ MIN (least.x, offset.x), MIN (least.y, offset.y) };
            most = (Cell){ MAX (most.x, offset.x), MAX (most.y, offset.y) };
        }
    }
    grid->own = level_bounds (own);
    grid->places = area_between (least, most);
    grid->bounds = room_grid_area_of (grid, least);
    grid->bounds.width *= grid->places.width;
    grid->bounds.height *= grid->places.height;
    grid->rooms = g_new0 (GridRoom, area_n_cells (grid->places));
    for (guint i = first; i < end; i++)
        if (find_offset (own, project_level (project, i), &offset))
            *slot_at (grid, offset) = (GridRoom){ level_ref (project_level (project, i)), i };
    return grid;
}

void
room_grid_free (RoomGrid *grid)
{
    for (int i = 0; i < area_n_cells (grid->places); i++)
        g_clear_pointer (&grid->rooms[i].level, level_unref);
    g_free (grid->rooms);
    g_free (grid);
}

static int
divide_rounding_down (int value, int divisor)
{
    return value / divisor - (value % divisor < 0);
}

Cell
room_grid_place_of (const RoomGrid *grid, Cell cell)
{
    return (Cell){ divide_rounding_down (cell.x, grid->own.width),
                   divide_rounding_down (cell.y, grid->own.height) };
}

Area
room_grid_area_of (const RoomGrid *grid, Cell place)
{
    const Area *own = &grid->own;

    return (Area){ place.x * own->width, place.y * own->height, own->width, own->height };
}

const GridRoom *
room_grid_room_at (const RoomGrid *grid, Cell place)
{
    return area_contains (grid->places, place) && slot_at (grid, place)->level
               ? slot_at (grid, place)
               : NULL;
}

const GridRoom *
room_grid_find (const RoomGrid *grid, Cell *cell)
{
    Cell place = { 0, 0 };

    if (!area_contains (grid->own, *cell)) {
        place = room_grid_place_of (grid, *cell);
        cell->x -= place.x * grid->own.width;
        cell->y -= place.y * grid->own.height;
    }
    return room_grid_room_at (grid, place);
}

gboolean
room_grid_contains (const RoomGrid *grid, Cell cell)
{
    return room_grid_find (grid, &cell) != NULL;
}

guint8
room_grid_get (const RoomGrid *grid, guint layer, Cell cell)
{
    const GridRoom *room = room_grid_find (grid, &cell);

    return room ? level_get (room->level, layer, cell) : 0;
}

gsize
room_grid_cell_index (const RoomGrid *grid, Cell cell)
{
    const Area *bounds = &grid->bounds;

    return (gsize) (cell.y - bounds->y) * bounds->width + cell.x - bounds->x;
}
