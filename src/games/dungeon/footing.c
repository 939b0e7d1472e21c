#include "games/dungeon/footing.h"

#include "games/dungeon/edges.h"
#include "games/dungeon/rules.h"
#include "project/rooms.h"
#include "project/tilesets.h"

/* How far from the edge a wall is searched for its inner face. */
#define THICKEST_WALL 3

Cell
cell_from_number (guint number)
{
    return (Cell){ (int) number % ROOM_COLUMNS, (int) number / ROOM_COLUMNS };
}

guint8
cell_number (Cell cell)
{
    return cell.y * ROOM_COLUMNS + cell.x;
}

Footing
footing_of_tile (const Definitions *definitions, guint8 tile)
{
    return definitions_get (definitions, ROOM_LAYER_TILES, tile)
        ->values[ROOM_TILE_PROPERTY_FOOTING];
}

Nature
nature_of_tile (const Definitions *definitions, guint8 tile)
{
    return definitions_get (definitions, ROOM_LAYER_TILES, tile)->values[ROOM_TILE_PROPERTY_NATURE];
}

guint8
remains_of_tile (const Definitions *definitions, guint8 tile)
{
    return definitions_get (definitions, ROOM_LAYER_TILES, tile)
        ->values[ROOM_TILE_PROPERTY_REMAINS];
}

Footing
footing_at (const Project *project, const Level *level, Cell cell)
{
    guint8 painted;

    if (!level_contains (level, cell))
        return FOOTING_WALL;
    painted = level_get (level, ROOM_LAYER_WALKABILITY, cell);
    return painted ? painted - 1U
                   : footing_of_tile (project_tile_definitions (project, level),
                                      level_get (level, ROOM_LAYER_TILES, cell));
}

Side
side_of_door (Cell cell)
{
    return dungeon_side_of_door (cell_number (cell));
}

Cell
find_door (const Project *project, const Level *level, Side side)
{
    for (guint i = 0; i < ROOM_CELLS; i++) {
        Cell cell = cell_from_number (i);

        if (footing_at (project, level, cell) == FOOTING_DOOR && side_of_door (cell) == side)
            return cell;
    }
    return NO_CELL;
}

Cell
find_lock (const Project *project, const Level *level, Side side)
{
    const guint8 *objects = level->tiles + ROOM_LAYER_OBJECTS * ROOM_CELLS;

    for (guint i = 0; i < ROOM_CELLS; i++) {
        Cell cell = cell_from_number (i);

        if (objects[i] == OBJECT_LOCK && footing_at (project, level, cell) == FOOTING_DOOR &&
            side_of_door (cell) == side)
            return cell;
    }
    return NO_CELL;
}

Cell
find_object (const Level *level, guint8 object)
{
    const guint8 *objects = level->tiles + ROOM_LAYER_OBJECTS * ROOM_CELLS;
    const guint8 *found = memchr (objects, object, ROOM_CELLS);

    return found ? cell_from_number (found - objects) : NO_CELL;
}

static gboolean
has_door (const Project *project, const Level *level, Side side)
{
    return level_contains (level, find_door (project, level, side));
}

static int
first_tile_that_is (const Definitions *definitions, Footing footing)
{
    for (int tile = 0; tile < DUNGEON_TILES; tile++)
        if (footing_of_tile (definitions, tile) == footing)
            return tile;
    return -1;
}

static void
set_footing (const Project *project, Level *level, Cell cell, Footing footing)
{
    int tile = first_tile_that_is (project_tile_definitions (project, level), footing);

    if (footing_at (project, level, cell) == footing)
        return;
    if (tile >= 0)
        level_set (level, ROOM_LAYER_TILES, cell, tile);
    level_set (level, ROOM_LAYER_WALKABILITY, cell, tile >= 0 ? 0 : footing + 1);
}

/* Puts a door in the wall's inner face, and clears the cell in front of it. */
static void
cut_door (const Project *project, Level *level, Side side, Cell edge)
{
    Side inwards = side_opposite (side);
    Cell door = edge;

    for (guint depth = 1; depth < THICKEST_WALL; depth++) {
        Cell next = cell_beside (door, inwards);

        if (footing_at (project, level, next) == FOOTING_FREE || side_of_door (next) != side ||
            (footing_at (project, level, next) == FOOTING_WALL && depth > 1 &&
             level_get (level, ROOM_LAYER_TILES, next) !=
                 level_get (level, ROOM_LAYER_TILES, edge)))
            break;
        door = next;
    }
    set_footing (project, level, door, FOOTING_DOOR);
    set_footing (project, level, cell_beside (door, inwards), FOOTING_FREE);
}

/* The middle of a row lies between two cells, so a door in the north or south takes both. */
static void
add_door (const Project *project, Level *level, Side side)
{
    if (has_door (project, level, side))
        return;
    if (side == SIDE_EAST || side == SIDE_WEST) {
        cut_door (project, level, side,
                  (Cell){ side == SIDE_EAST ? ROOM_COLUMNS - 1 : 0, ROOM_ROWS / 2 });
        return;
    }
    for (int x = ROOM_COLUMNS / 2 - 1; x <= ROOM_COLUMNS / 2; x++)
        cut_door (project, level, side, (Cell){ x, side == SIDE_SOUTH ? ROOM_ROWS - 1 : 0 });
}

static gboolean
has_crossing (const Project *project, const Level *level, Side side, const Level *beyond)
{
    return find_crossings (project, level, side, beyond) != 0;
}

const Doorways dungeon_doorways = { has_door, add_door, has_crossing };

guint
find_start_room (const Project *project, const Playlist *rooms)
{
    for (guint i = 0; i < (rooms ? rooms->len : project_n_levels (project)); i++) {
        const Level *level = project_level (project, rooms ? playlist_get (rooms, i) : i);

        if (!cell_equal (find_object (level, OBJECT_START), NO_CELL))
            return i;
    }
    return 0;
}
