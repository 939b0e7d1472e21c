/* What a dungeon has for people's own engines, besides its rooms' tiles and its art. */
#include "games/dungeon/packing.h"
#include "games/dungeon/rules.h"

#include <glib/gi18n-lib.h>

static GByteArray *
world_of (const Table *table)
{
    g_autoptr (DungeonWorld) world =
        dungeon_world_new (blueprint_new_plain (table->project), table->levels, FALSE, N_ART_SETS);

    return g_byte_array_ref (world->packed.data);
}

static void
fill_start (Table *table)
{
    g_autoptr (GByteArray) world = world_of (table);

    g_byte_array_append (table->bytes, world->data, WORLD_TILES);
}

static void
fill_tiles (Table *table)
{
    g_autoptr (GByteArray) world = world_of (table);

    g_byte_array_append (table->bytes, world->data + WORLD_TILES, DUNGEON_TILES);
}

static void
fill_enemies (Table *table)
{
    g_autoptr (GByteArray) world = world_of (table);
    const guint8 *monster = world->data + WORLD_MONSTERS;

    for (guint i = 0; i < DUNGEON_MONSTER_TYPES; i++, monster += MONSTER_SIZE) {
        table_begin_definition (table, ROOM_LAYER_OBJECTS, OBJECT_BOSS + i);
        g_byte_array_append (table->bytes, monster, MONSTER_SIZE);
    }
}

const TableKind dungeon_tables[] = {
    { "start", N_ ("Start"), "The hero's room, from 0, and his cell: row * 16 + column.",
      fill_start, .most_levels = NO_ROOM },
    { "tile-walkability", N_ ("Each tile’s walkability"),
      "For each tile: 0 free, 32 wall, 64 wall that missiles fly over, or 128 door.", fill_tiles },
    { "enemies", N_ ("Enemy types"),
      "For each type, the boss first: hit points and damage in half hearts, speed in tenths of "
      "the\n"
      "hero's, and behaviour (0 wander, 1 chase, 2 shoot, 3 boomerang).",
      fill_enemies },
    { "rooms", N_ ("Room table"),
      "For each room: the rooms north, east, south and west, from 0 (255 is none); a special "
      "byte;\n"
      "anger; and the numbers of enemies, items and painted cells. Then for each of those a cell\n"
      "(row * 16 + column) and its enemy type, item (1 key, 2 heart, 3 container) or walkability.\n"
      "The special byte adds the item won by clearing the room, 8 if the doors are shut until "
      "then,\n"
      "and 16, 32, 64 and 128 for locks north, east, south and west.",
      dungeon_fill_room_table, .most_levels = NO_ROOM },
    { NULL },
};
