#include "games/dungeon/room-tiles.h"

#include "games/dungeon/blueprint/banks.h"
#include "games/dungeon/blueprint/pieces.h"

const RoomPlan *
dungeon_world_room (const DungeonWorld *world, guint position)
{
    return &world->blueprint->rooms[playlist_get (world->rooms, position)];
}

guint32
room_find_tiles (const Blueprint *blueprint, const RoomPlan *room)
{
    guint32 tiles = 0;

    if (blueprint->is_adventure)
        return (guint32) room_plan_find_pictures (blueprint, room);
    for (guint cell = 0; cell < ROOM_CELLS; cell++)
        tiles |= 1U << room->level->tiles[cell];
    return tiles;
}

guint
room_base_tile (const Blueprint *blueprint, const RoomPlan *room, guint tile)
{
    return blueprint->is_adventure
               ? blueprint_piece (blueprint, blueprint_bank (blueprint, room)->pieces[tile])->tile
               : tile;
}

void
room_draw_tile (const Blueprint *blueprint, const RoomPlan *room, guint tile, guint frame,
                const Art *tiles, const Art *things, guint8 *values)
{
    if (blueprint->is_adventure)
        bank_draw_frame (blueprint, blueprint_bank (blueprint, room), tile, frame, tiles, things,
                         values);
    else
        memcpy (values, art_frame (tiles, tile, frame), sheet_frame_size (tiles->kind->sheets));
}
