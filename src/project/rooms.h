/* Levels that are rooms: where each lies, and where its sides lead. No two share a place. In memory
 * a link holds a place, and in a file the id of the room there. */
#pragma once

#include "project/area.h"
#include "project/playlist.h"
#include "project/project.h"

#define ROOM_MAP_REACH 127 /* coordinates run from -ROOM_MAP_REACH to ROOM_MAP_REACH */
#define NO_ROOM_INDEX (-1)

/* The collection of a game's named maps. Rooms of different maps are joined only by a link. */
extern const RecordKind named_maps;

Side side_opposite (Side side);

/* The side's name in project files. */
const char *side_key (Side side);

gboolean place_is_on_map (Cell place);

/* Finds rooms quickly, for as long as none is added, removed or moved. */
typedef struct RoomMap RoomMap;

RoomMap *room_map_new (const Project *project);
void room_map_free (RoomMap *map);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (RoomMap, room_map_free)

/* Records a room that has been added. */
void room_map_put (RoomMap *map, const Room *room, guint index);

/* These return a level's index, or NO_ROOM_INDEX. */
int room_map_find (const RoomMap *map, Cell place);
int room_map_follow (const RoomMap *map, const Level *room, Side side);

/* The room that a side leads to, or NULL. For many questions, a RoomMap is quicker. */
const Level *project_find_room_beyond (const Project *project, const Level *room, Side side);

/* Up to @most rooms: the one at @index, then those that its links and its objects' references
 * lead to, nearest first. */
Playlist *project_list_rooms_near (const Project *project, guint index, guint most);

/* The smallest area of places that has every room in it. */
Area project_find_extent (const Project *project);

/* A place for the first room of a new map: east of all the others, with a gap between. */
Cell project_find_place_apart (const Project *project);

/* The map that a new room at @place should join: @usual, unless only other maps' rooms adjoin. */
Id project_find_map_around (const Project *project, Cell place, Id usual);

/* Adds the levels of @source after the last. Its rooms keep their arrangement and links,
 * and go east of any others. On failure none is added. */
gboolean project_append_levels (Project *project, const Project *source, GError **error);

/* Swaps with any room already at @place. Explicit links to either room are updated. */
void project_move_room (Project *project, guint index, Cell place);

/* Links @side to @place: with LINK_NEIGHBOUR if that leads there, or else LINK_ELSEWHERE. */
void project_link_room (Project *project, guint index, Side side, Cell place);

/* Each of @joined_sides, a bit for each Side, still leads to the neighbour that it led to, and
 * back. */
void project_put_room_on_map (Project *project, guint index, Id map, guint joined_sides);

/* Whether a room beside the one at @index is on another map. */
gboolean project_room_borders_map (const Project *project, guint index);

/* Puts every room that adjoins the one at @index, directly or not, on that one's map. */
void project_spread_map (Project *project, guint index);

/* If @id is a unique tile and the room at @index has it, erases it from every other room. */
void project_keep_tile_in_room (Project *project, guint index, TileId id);

/* Resets every explicit link to @place to LINK_NEIGHBOUR. */
void project_forget_place (Project *project, Cell place);
