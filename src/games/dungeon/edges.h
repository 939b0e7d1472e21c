/* Open edges: a free cell on a room's edge leads to the free cell that faces it in the next room.
 * A place along an edge counts from the north or west, and a set of places has a bit for each. */
#pragma once

#include "games/dungeon/dungeon.h"

guint edge_length (Side side);
Cell edge_cell (Side side, guint place);

/* The byte of `blocked_edges` for the first eight places of @side or, if @half is 1, the rest. */
guint edge_byte (Side side, guint half);

/* The places along @side where the room's cells are free. */
guint find_free_places (const Project *project, const Level *level, Side side);

/* The places along @side where the hero can walk from @level into @beyond. */
guint find_crossings (const Project *project, const Level *level, Side side, const Level *beyond);

/* Format 1 had no open edges, so this closes a room's edges if the hero could now cross one. */
void close_edges_of_format_1 (Project *project);
