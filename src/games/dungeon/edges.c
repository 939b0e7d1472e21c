#include "games/dungeon/edges.h"

#include "games/dungeon/footing.h"
#include "games/dungeon/rules.h"
#include "project/rooms.h"

guint
edge_length (Side side)
{
    return IS_HORIZONTAL (side) ? ROOM_ROWS : ROOM_COLUMNS;
}

Cell
edge_cell (Side side, guint place)
{
    if (IS_HORIZONTAL (side))
        return (Cell){ side == SIDE_EAST ? ROOM_COLUMNS - 1 : 0, (int) place };
    return (Cell){ (int) place, side == SIDE_SOUTH ? ROOM_ROWS - 1 : 0 };
}

guint
edge_byte (Side side, guint half)
{
    return EDGE_BYTE (side, half * 8);
}

guint
find_free_places (const Project *project, const Level *level, Side side)
{
    guint places = 0;

    for (guint place = 0; place < edge_length (side); place++)
        if (footing_at (project, level, edge_cell (side, place)) == FOOTING_FREE)
            places |= 1 << place;
    return places;
}

guint
find_crossings (const Project *project, const Level *level, Side side, const Level *beyond)
{
    if (level->room.values[ROOM_PROPERTY_CLOSED_EDGES] ||
        beyond->room.values[ROOM_PROPERTY_CLOSED_EDGES])
        return 0;
    return find_free_places (project, level, side) &
           find_free_places (project, beyond, side_opposite (side));
}

void
close_edges_of_format_1 (Project *project)
{
    g_autoptr (Project) open = project_copy (project);
    g_autoptr (RoomMap) map = room_map_new (open);

    for (guint i = 0; i < project_n_levels (open); i++) {
        const Level *level = project_level (open, i);

        for (Side side = 0; side < N_SIDES; side++) {
            int beyond = room_map_follow (map, level, side);

            if (beyond != NO_ROOM_INDEX &&
                find_crossings (open, level, side, project_level (open, beyond)))
                project_edit_level (project, i)->room.values[ROOM_PROPERTY_CLOSED_EDGES] = TRUE;
        }
    }
}
