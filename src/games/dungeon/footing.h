/* Where the hero can walk in a room, and where its doors are. */
#pragma once

#include "games/dungeon/dungeon.h"
#include "project/playlist.h"

Footing footing_of_tile (const Definitions *definitions, guint8 tile);
Nature nature_of_tile (const Definitions *definitions, guint8 tile);

/* What a bush or a cracked tile leaves. */
guint8 remains_of_tile (const Definitions *definitions, guint8 tile);

/* The cell's painted footing, or else its tile's. A cell outside the room is a wall. */
Footing footing_at (const Project *project, const Level *level, Cell cell);

/* The side that a door in @cell leads through. */
Side side_of_door (Cell cell);

/* The first door cell of that side, or NO_CELL. */
Cell find_door (const Project *project, const Level *level, Side side);

/* The first door of that side with a lock on it, or NO_CELL. */
Cell find_lock (const Project *project, const Level *level, Side side);

/* The first cell with @object, or NO_CELL. */
Cell find_object (const Level *level, guint8 object);

/* The position among @rooms, or among all if that is NULL, of the first with a start. Or else 0. */
guint find_start_room (const Project *project, const Playlist *rooms);

Cell cell_from_number (guint number);
guint8 cell_number (Cell cell);
