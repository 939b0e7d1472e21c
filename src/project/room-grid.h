/* The levels that one stroke can reach, as one grid: a level and, if wanted, the rooms around it on
 * its map. Cells count from that level's top left corner, so those of other rooms may be negative.
 * It shows the levels as they were when it was made. */
#pragma once

#include "project/area.h"
#include "project/project.h"

#define ROOM_GRID_REACH 16 /* in rooms, each way */

typedef struct {
    Level *level; /* NULL where there is no room */
    guint index;
} GridRoom;

typedef struct {
    Area own;        /* the level's cells */
    Area bounds;     /* those of all the rooms, and any gaps between them */
    Area places;     /* the same in rooms, where the level is at 0, 0 */
    GridRoom *rooms; /* one for each place, in rows from the top */
} RoomGrid;

RoomGrid *room_grid_new (const Project *project, guint level, gboolean with_other_rooms);
void room_grid_free (RoomGrid *grid);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (RoomGrid, room_grid_free)

/* The place that @cell lies in, and the cells of a place. Neither need have a room. */
Cell room_grid_place_of (const RoomGrid *grid, Cell cell);
Area room_grid_area_of (const RoomGrid *grid, Cell place);

/* NULL if there is none. */
const GridRoom *room_grid_room_at (const RoomGrid *grid, Cell place);

/* The room that has *@cell, which then counts from that room's corner. NULL if there is none. */
const GridRoom *room_grid_find (const RoomGrid *grid, Cell *cell);

gboolean room_grid_contains (const RoomGrid *grid, Cell cell);

/* Tile 0 where there is no room. */
guint8 room_grid_get (const RoomGrid *grid, guint layer, Cell cell);

/* Where @cell comes in an array with an entry for each cell of `bounds`. */
gsize room_grid_cell_index (const RoomGrid *grid, Cell cell);
