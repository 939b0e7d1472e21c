#include "games/dungeon/packing.h"

#include "base/bytes.h"
#include "base/error.h"
#include "games/dungeon/adventure/checks.h"
#include "games/dungeon/blueprint/encoding.h"
#include "games/dungeon/blueprint/pieces.h"
#include "games/dungeon/edges.h"
#include "games/dungeon/footing.h"
#include "project/tilesets.h"

#include <glib/gi18n-lib.h>

G_STATIC_ASSERT ((int) SIDE_NORTH == NORTH && (int) SIDE_EAST == EAST &&
                 (int) SIDE_SOUTH == SOUTH && (int) SIDE_WEST == WEST);

/* On the host, the rooms' tiles follow the world unpacked. */
static _Thread_local const guint8 *host_tiles;

static guint
append_pair (GByteArray *data, guint cell, guint value)
{
    append_byte (data, cell);
    append_byte (data, value);
    return 1;
}

/* Only the places that lead nowhere need a bit, so most edges take no bytes. */
static guint
append_blocked_edges (const RoomPlan *room, GByteArray *data)
{
    guint count = 0;

    for (Side side = 0; side < N_SIDES; side++) {
        for (guint half = 2; half-- > 0;) {
            const guint8 places = room->blocked_edges[side] >> 8 * half;

            if (places)
                count += append_pair (data, ROOM_CELLS + edge_byte (side, half), places);
        }
    }
    return count;
}

static void
append_record (const Blueprint *blueprint, const RoomPlan *room, const guint8 *numbers,
               gboolean with_edges, GByteArray *data)
{
    guint8 header[RECORD_PAIRS] = {
        [RECORD_SPECIAL] = room->special,
        [RECORD_ANGER] = room->level->room.values[ROOM_PROPERTY_ANGER],
    };
    const guint start = data->len;

    g_byte_array_set_size (data, start + sizeof header);
    for (Side side = 0; side < N_SIDES; side++)
        header[RECORD_LINKS + side] =
            room->links[side] == NO_ROOM_INDEX ? NO_ROOM : numbers[room->links[side]];
    for (guint i = 0; i < room->n_monsters - room->n_hidden; i++)
        header[RECORD_N_MONSTERS] +=
            append_pair (data, room->monsters[i].cell, room->monsters[i].type);
    for (guint i = 0; i < room->n_items; i++)
        header[RECORD_N_ITEMS] += append_pair (data, room->item_cells[i], room->items[i]);
    for (guint cell = 0; cell < ROOM_CELLS; cell++)
        if (room->walks[cell] != blueprint_piece (blueprint, room->pieces[cell])->walk)
            header[RECORD_N_PAINTED] += append_pair (data, cell, room->walks[cell]);
    if (with_edges)
        header[RECORD_N_PAINTED] += append_blocked_edges (room, data);
    memcpy (data->data + start, header, sizeof header);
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

void
dungeon_fill_room_table (Table *table)
{
    g_autoptr (Blueprint) blueprint = blueprint_new_plain (table->project);
    g_autofree guint8 *numbers = dup_room_numbers (table->project, table->levels);

    for (guint i = 0; i < table->levels->len; i++) {
        table_begin_level (table, i);
        append_record (blueprint, &blueprint->rooms[playlist_get (table->levels, i)], numbers,
                       FALSE, table->bytes);
    }
}

static void
append_world_head (const Blueprint *blueprint, guint start, const RoomPlan *start_room,
                   GByteArray *data)
{
    const Project *project = blueprint->project;

    append_pair (data, start, room_plan_find_start (blueprint, start_room));
    for (guint tile = 0; tile < DUNGEON_TILES; tile++)
        append_byte (
            data, plain_walk_of_tile (project_tile_definitions (project, start_room->level), tile));
    for (guint type = 0; type < DUNGEON_MONSTER_TYPES; type++) {
        const guint *values =
            definitions_get (project->definitions, ROOM_LAYER_OBJECTS, OBJECT_BOSS + type)->values;

        for (guint i = 0; i < MONSTER_SIZE; i++)
            append_byte (data, i == MONSTER_SPEED ? values[i] / SPEED_PERCENT_STEP : values[i]);
    }
    append_word (data, 0);
}

DungeonWorld *
dungeon_world_new (Blueprint *blueprint, const Playlist *rooms, gboolean from_first, ArtSet art)
{
    const guint start = from_first ? 0 : find_start_room (blueprint->project, rooms);
    g_autofree guint8 *numbers = dup_room_numbers (blueprint->project, rooms);
    DungeonWorld *world = g_new (DungeonWorld, 1);
    GByteArray *data = g_byte_array_new ();
    Encoder encoder = { blueprint, rooms, numbers, art, &world->packed };

    *world = (DungeonWorld){ { data, g_array_new (FALSE, FALSE, sizeof (gsize)), NULL,
                               g_ptr_array_new_with_free_func (g_free), world },
                             blueprint,
                             playlist_or_all (rooms, 0) };
    append_world_head (blueprint, start, &blueprint->rooms[playlist_get (rooms, start)], data);
    for (guint i = 0; i < rooms->len; i++) {
        const gsize before = data->len;

        append_record (blueprint, &blueprint->rooms[playlist_get (rooms, i)], numbers, TRUE, data);
        g_array_append_vals (world->packed.room_sizes, &(gsize){ data->len - before }, 1);
    }
    if (blueprint->is_adventure)
        encode_quest (&encoder);
    world->has_password = encoder.has_password;
    world->too_long = encoder.too_long;
    return world;
}

void
dungeon_world_free (DungeonWorld *world)
{
    g_byte_array_unref (world->packed.data);
    g_array_unref (world->packed.room_sizes);
    g_clear_pointer (&world->packed.grids, g_byte_array_unref);
    g_ptr_array_unref (world->packed.pages);
    blueprint_free (world->blueprint);
    g_array_unref (world->rooms);
    g_free (world);
}

static PackedWorld *
pack_world (const Project *project, const Playlist *rooms, gboolean from_first, ArtSet art)
{
    return &dungeon_world_new (blueprint_new (project), rooms, from_first, art)->packed;
}

static void
free_world (PackedWorld *world)
{
    dungeon_world_free (world->details);
}

static gboolean
check_world (const Project *project, const Playlist *rooms, GError **error)
{
    g_autoptr (DungeonWorld) world =
        dungeon_world_new (blueprint_new (project), rooms, FALSE, N_ART_SETS);
    g_autoptr (GPtrArray) problems = problems_new ();

    dungeon_check_limits (world->blueprint, problems);
    if (problems->len > 0)
        return fail (error, TILESPOOL_ERROR_TOO_BIG, "%s",
                     ((Problem *) problems->pdata[0])->message);
    for (guint i = 0; i < rooms->len; i++) {
        dungeon_check_room_limits (world->blueprint,
                                   &world->blueprint->rooms[playlist_get (rooms, i)], problems);
        if (problems->len > 0)
            return fail (error, TILESPOOL_ERROR_TOO_BIG, _ ("Level %u cannot be played: %s"),
                         playlist_get (rooms, i) + 1, ((Problem *) problems->pdata[0])->message);
    }
    return !world->too_long ||
           fail (error, TILESPOOL_ERROR_TOO_BIG,
                 _ ("“%s” has too many pages of text. Move some to another sign or person"),
                 record_title (world->too_long));
}

const World dungeon_world_kind = { pack_world, free_world, check_world };

void
dungeon_unpack_room (void)
{
    memcpy (dungeon.cells, host_tiles + (gsize) dungeon.room * ROOM_CELLS, ROOM_CELLS);
}

/* The host has no screen. */
void
dungeon_show_cell (void)
{
}

GByteArray *
dungeon_world_start (const DungeonWorld *world)
{
    const PackedWorld *packed = &world->packed;
    GByteArray *data =
        g_byte_array_append (g_byte_array_new (), packed->data->data, packed->data->len);

    g_assert (world->rooms->len <= DUNGEON_MAX_ROOMS);
    for (guint i = 0; i < world->rooms->len; i++)
        g_byte_array_append (
            data,
            packed->grids ? packed->grids->data + (gsize) i * ROOM_CELLS
                          : world->blueprint->rooms[playlist_get (world->rooms, i)].level->tiles,
            ROOM_CELLS);
    dungeon_world = data->data;
    host_tiles = data->data + packed->data->len;
    dungeon_start_game ();
    return data;
}

GByteArray *
dungeon_start_on_host (const Project *project, const Playlist *rooms, gboolean from_first)
{
    g_autoptr (DungeonWorld) world =
        dungeon_world_new (blueprint_new (project), rooms, from_first, N_ART_SETS);

    return dungeon_world_start (world);
}
