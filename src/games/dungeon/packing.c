#include "games/dungeon/packing.h"

#include "base/bytes.h"
#include "games/dungeon/edges.h"
#include "games/dungeon/footing.h"
#include "games/dungeon/rules.h"
#include "project/rooms.h"

G_STATIC_ASSERT ((int) SIDE_NORTH == NORTH && (int) SIDE_EAST == EAST &&
                 (int) SIDE_SOUTH == SOUTH && (int) SIDE_WEST == WEST);

/* On the host, the rooms' tiles follow the world unpacked. */
static _Thread_local const guint8 *host_tiles;

static guint8
walk_of (const Project *project, guint8 tile, Footing footing)
{
    const Definition *definition = definitions_get (project->definitions, ROOM_LAYER_TILES, tile);

    if (footing == FOOTING_WALL)
        return definition->values[ROOM_TILE_PROPERTY_LOW] ? CELL_LOW_WALL : CELL_WALL;
    return footing == FOOTING_DOOR ? CELL_DOOR : CELL_FREE;
}

/* These give what a record says of a cell, or -1 to leave it out. */
typedef int (*Describe) (const Project *project, const Level *level, Cell cell);

static int
describe_monster (const Project *project, const Level *level, Cell cell)
{
    return MAX (level_get (level, ROOM_LAYER_OBJECTS, cell) - OBJECT_BOSS, -1);
}

static int
describe_boss (const Project *project, const Level *level, Cell cell)
{
    return describe_monster (project, level, cell) == BOSS_TYPE ? BOSS_TYPE : -1;
}

static int
describe_other_monster (const Project *project, const Level *level, Cell cell)
{
    int type = describe_monster (project, level, cell);

    return type == BOSS_TYPE ? -1 : type;
}

static int
describe_item (const Project *project, const Level *level, Cell cell)
{
    guint8 object = level_get (level, ROOM_LAYER_OBJECTS, cell);

    if (object == OBJECT_KEY)
        return ITEM_KEY;
    return object == OBJECT_HEART ? ITEM_HEART : -1;
}

static int
describe_painted (const Project *project, const Level *level, Cell cell)
{
    guint8 tile;
    Footing footing;

    if (!level_get (level, ROOM_LAYER_WALKABILITY, cell))
        return -1;
    tile = level_get (level, ROOM_LAYER_TILES, cell);
    footing = footing_at (project, level, cell);
    return footing == footing_of_tile (project->definitions, tile)
               ? -1
               : walk_of (project, tile, footing);
}

static guint
append_pairs (const Project *project, const Level *level, Describe describe, guint most,
              GByteArray *data)
{
    guint count = 0;

    for (guint i = 0; i < ROOM_CELLS && count < most; i++) {
        int value = describe (project, level, cell_from_number (i));

        if (value >= 0) {
            append_byte (data, i);
            append_byte (data, value);
            count++;
        }
    }
    return count;
}

static guint8
find_locked_sides (const Project *project, const Level *level)
{
    guint8 sides = 0;

    for (Side side = 0; side < N_SIDES; side++)
        sides |= level_contains (level, find_lock (project, level, side)) << side;
    return sides;
}

/* Only the free cells that lead nowhere need a bit, so most edges take no bytes. */
static guint
append_blocked_edges (const Project *project, const Level *level, const Level *const *beyond,
                      GByteArray *data)
{
    guint8 blocked[EDGE_BYTES] = { 0 };
    guint count = 0;

    for (Side side = 0; side < N_SIDES; side++) {
        guint places = beyond[side] ? find_free_places (project, level, side) : 0;

        if (places)
            places &= ~find_crossings (project, level, side, beyond[side]);
        blocked[EDGE_BYTE (side, 0)] = places & 0xFF;
        blocked[EDGE_BYTE (side, 8)] = places >> 8;
    }
    for (guint i = 0; i < EDGE_BYTES; i++) {
        if (blocked[i]) {
            append_byte (data, ROOM_CELLS + i);
            append_byte (data, blocked[i]);
            count++;
        }
    }
    return count;
}

/* What lies on each side of a room. */
typedef struct {
    guint8 links[N_SIDES];
    const Level *beyond[N_SIDES]; /* NULL to say nothing of that edge */
} Surroundings;

/* The boss comes first, so that it is never the one left out of a crowded room. */
static void
append_record (const Project *project, const Level *level, const Surroundings *around,
               GByteArray *data)
{
    const guint *values = level->room.values;
    guint8 header[RECORD_PAIRS] = { [RECORD_ANGER] = values[ROOM_PROPERTY_ANGER] };
    guint start = data->len, n_monsters;

    g_byte_array_set_size (data, start + sizeof header);
    n_monsters = append_pairs (project, level, describe_boss, DUNGEON_MAX_MONSTERS, data);
    n_monsters += append_pairs (project, level, describe_other_monster,
                                DUNGEON_MAX_MONSTERS - n_monsters, data);
    memcpy (header + RECORD_LINKS, around->links, N_SIDES);
    header[RECORD_SPECIAL] = find_locked_sides (project, level) << SPECIAL_LOCKS_SHIFT |
                             (values[ROOM_PROPERTY_SHUT] ? SPECIAL_SHUT : 0) |
                             (n_monsters ? values[ROOM_PROPERTY_REWARD] : ITEM_NONE);
    header[RECORD_N_MONSTERS] = n_monsters;
    header[RECORD_N_ITEMS] = append_pairs (project, level, describe_item, DUNGEON_MAX_ITEMS, data);
    header[RECORD_N_PAINTED] = append_pairs (project, level, describe_painted, ROOM_CELLS, data);
    header[RECORD_N_PAINTED] += append_blocked_edges (project, level, around->beyond, data);
    memcpy (data->data + start, header, sizeof header);
}

gsize
dungeon_record_size (const Project *project, const Level *level)
{
    g_autoptr (GByteArray) data = g_byte_array_new ();
    Surroundings around = { 0 };

    for (Side side = 0; side < N_SIDES; side++)
        if (find_free_places (project, level, side))
            around.beyond[side] = project_find_room_beyond (project, level, side);
    append_record (project, level, &around, data);
    return data->len;
}

/* For each level, its number among @rooms, or NO_ROOM. */
static guint8 *
dup_room_numbers (const Project *project, const Playlist *rooms)
{
    guint8 *numbers = g_malloc (project_n_levels (project));

    memset (numbers, NO_ROOM, project_n_levels (project));
    for (guint i = MIN (rooms->len, NO_ROOM); i > 0; i--)
        numbers[playlist_get (rooms, i - 1)] = i - 1;
    return numbers;
}

/* Without @numbers, each link that leads anywhere leads to room 0. */
static Surroundings
find_surroundings (const Project *project, const RoomMap *map, const guint8 *numbers,
                   const Level *level)
{
    Surroundings around = { { NO_ROOM, NO_ROOM, NO_ROOM, NO_ROOM } };

    for (Side side = 0; side < N_SIDES; side++) {
        int next = room_map_follow (map, level, side);

        if (next != NO_ROOM_INDEX) {
            around.links[side] = numbers ? numbers[next] : 0;
            around.beyond[side] = project_level (project, next);
        }
    }
    return around;
}

static void
append_room_table (const Project *project, const Playlist *rooms, GByteArray *data)
{
    g_autoptr (RoomMap) map = room_map_new (project);
    g_autofree guint8 *numbers = dup_room_numbers (project, rooms);

    for (guint i = 0; i < rooms->len; i++) {
        const Level *level = project_level (project, playlist_get (rooms, i));
        Surroundings around = find_surroundings (project, map, numbers, level);

        append_record (project, level, &around, data);
    }
}

void
dungeon_fill_room_table (Table *table)
{
    g_autoptr (RoomMap) map = room_map_new (table->project);
    g_autofree guint8 *numbers = dup_room_numbers (table->project, table->levels);

    for (guint i = 0; i < table->levels->len; i++) {
        const Level *level = table_begin_level (table, i);
        Surroundings around = find_surroundings (table->project, map, numbers, level);

        memset (around.beyond, 0, sizeof around.beyond);
        append_record (table->project, level, &around, table->bytes);
    }
}

/* From the south first, as a dungeon is usually entered. */
static int
rank_as_start (const Project *project, const Level *level, Cell cell)
{
    int rank = -ABS (2 * cell.x + 1 - ROOM_COLUMNS) - ABS (2 * cell.y + 1 - ROOM_ROWS);

    for (Side side = 0; side < N_SIDES; side++)
        if (footing_at (project, level, cell_beside (cell, side)) == FOOTING_DOOR)
            return rank + ROOM_CELLS * (side == SIDE_SOUTH ? 2 : 1);
    return level_get (level, ROOM_LAYER_OBJECTS, cell) ? rank - ROOM_CELLS : rank;
}

/* The room's start, or else a free cell before one of its doors, or else the most central. */
static Cell
find_start (const Project *project, const Level *level)
{
    Cell best = find_object (level, OBJECT_START);
    int best_rank = G_MININT;

    if (level_contains (level, best))
        return best;
    best = (Cell){ ROOM_COLUMNS / 2, ROOM_ROWS / 2 };
    for (guint i = 0; i < ROOM_CELLS; i++) {
        Cell cell = cell_from_number (i);

        if (footing_at (project, level, cell) == FOOTING_FREE &&
            rank_as_start (project, level, cell) > best_rank) {
            best = cell;
            best_rank = rank_as_start (project, level, cell);
        }
    }
    return best;
}

static guint
find_start_room (const Project *project, const Playlist *rooms)
{
    for (guint i = 0; i < rooms->len; i++) {
        const Level *level = project_level (project, playlist_get (rooms, i));

        if (level_contains (level, find_object (level, OBJECT_START)))
            return i;
    }
    return 0;
}

static void
append_world_head (const Project *project, guint start, const Level *start_level, GByteArray *data)
{
    append_byte (data, start);
    append_byte (data, cell_number (find_start (project, start_level)));
    for (guint tile = 0; tile < DUNGEON_TILES; tile++)
        append_byte (data, walk_of (project, tile, footing_of_tile (project->definitions, tile)));
    for (guint type = 0; type < DUNGEON_MONSTER_TYPES; type++) {
        const guint *values =
            definitions_get (project->definitions, ROOM_LAYER_OBJECTS, OBJECT_BOSS + type)->values;

        for (guint i = 0; i < MONSTER_SIZE; i++)
            append_byte (data, i == MONSTER_SPEED ? values[i] / SPEED_PERCENT_STEP : values[i]);
    }
}

void
dungeon_pack_world (const Project *project, const Playlist *rooms, gboolean from_first,
                    GByteArray *data)
{
    guint start = from_first ? 0 : find_start_room (project, rooms);

    append_world_head (project, start, project_level (project, playlist_get (rooms, start)), data);
    append_room_table (project, rooms, data);
}

void
dungeon_unpack_room (void)
{
    memcpy (dungeon.cells, host_tiles + (gsize) dungeon.room * ROOM_CELLS, ROOM_CELLS);
}

GByteArray *
dungeon_start_on_host (const Project *project, const Playlist *rooms, gboolean from_first)
{
    GByteArray *data = g_byte_array_new ();
    guint world_size;

    g_assert (rooms->len <= DUNGEON_MAX_ROOMS);
    dungeon_pack_world (project, rooms, from_first, data);
    world_size = data->len;
    for (guint i = 0; i < rooms->len; i++)
        g_byte_array_append (data, project_level (project, playlist_get (rooms, i))->tiles,
                             ROOM_CELLS);
    dungeon_world = data->data;
    host_tiles = data->data + world_size;
    dungeon_start_game ();
    return data;
}

void
dungeon_survey_rooms (const Project *project, const RoomMap *map, const Playlist *rooms,
                      SurveyFunc visit, gpointer data)
{
    const DungeonState saved = dungeon;
    const guint8 *saved_world = dungeon_world, *saved_tiles = host_tiles;
    g_autoptr (GByteArray) world = g_byte_array_new ();

    append_world_head (project, 0, project_level (project, playlist_get (rooms, 0)), world);
    for (guint i = 0; i < rooms->len; i++) {
        const Level *level = project_level (project, playlist_get (rooms, i));
        Surroundings around = find_surroundings (project, map, NULL, level);

        g_byte_array_set_size (world, WORLD_ROOMS);
        append_record (project, level, &around, world);
        dungeon_world = world->data;
        host_tiles = level->tiles;
        dungeon_start_game ();
        visit (i, data);
    }
    dungeon = saved;
    dungeon_world = saved_world;
    host_tiles = saved_tiles;
}
