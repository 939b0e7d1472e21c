/* The tiles that a linked room can show, as the engines number them: in an adventure the pieces of
 * its bank, and otherwise the tileset's own. */
#pragma once

#include "games/dungeon/packing.h"

const RoomPlan *dungeon_world_room (const DungeonWorld *world, guint position);

/* A bit for each of those that the room can show. */
guint32 room_find_tiles (const Blueprint *blueprint, const RoomPlan *room);

/* The tileset's tile that one of them is drawn on. */
guint room_base_tile (const Blueprint *blueprint, const RoomPlan *room, guint tile);

/* Fills in a frame of one, from the art of the room's @tiles and that of the project's @things. */
void room_draw_tile (const Blueprint *blueprint, const RoomPlan *room, guint tile, guint frame,
                     const Art *tiles, const Art *things, guint8 *values);
