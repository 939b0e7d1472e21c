/* Edits to a map of rooms that need the game's own idea of a room or a door. */
#pragma once

#include "games/game.h"

/* Copies @level for adding to the same project. A room's copy links to its own neighbours, and
 * leaves out the tiles that a dungeon has only one of. */
Level *game_copy_level (const Level *level);

/* A new level for @project, whose walls are walls even if an import has renumbered its tiles. */
Level *game_new_level_for (const Project *project);

/* A new room on the map of @from, with its commonest wall and floor, and its colours. */
Level *game_new_room_like (const Project *project, const Level *from);

/* Adds such a copy of @model, or a plain room if that is NULL, after the last level and at the free
 * place nearest to @place. */
gboolean game_add_room (Project *project, const Level *model, Id map, Cell place, GError **error);

/* The same for a room that takes after @from or, if that is on another map, after the nearest room
 * on @map. */
gboolean game_add_room_like (Project *project, const Level *from, Id map, Cell place,
                             GError **error);

/* Adds a room of an overworld: all of it is the floor of the nearest room on @map. */
gboolean game_add_open_room (Project *project, Id map, Cell place, GError **error);

/* Makes a door in that side of the room, and one facing it in the room beyond, which is added if
 * there is none. That one leads back unless it already leads to another room. */
gboolean game_add_door (Project *project, guint index, Side side, GError **error);

/* Whether both of those doors are there, or an open edge makes them needless. */
gboolean game_has_door (const Project *project, guint index, Side side);
