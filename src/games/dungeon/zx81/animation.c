#include "games/dungeon/zx81/animation.h"

#include "base/bytes.h"
#include "games/dungeon/room-tiles.h"
#include "games/dungeon/zx81/art.h"
#include "games/dungeon/zx81/symbols.h"
#include "games/engines/zx81/looks.h"
#include "machines/zx81/parameters.h"
#include "machines/zx81/program.h"
#include "project/tilesets.h"

#define FRAME_SIZE (CELL_CHARACTERS * CELL_CHARACTERS)

static guint32
find_animated_tiles (const Blueprint *blueprint, const RoomPlan *room)
{
    guint32 tiles = room_find_tiles (blueprint, room);

    for (guint tile = 0; tile < DUNGEON_TILES; tile++)
        if (tiles >> tile & 1 &&
            looks_count_tile_frames (blueprint->project, room->level,
                                     room_base_tile (blueprint, room, tile)) == 1)
            tiles &= ~(1U << tile);
    return tiles;
}

static gboolean
has_animation (const Project *project, const EngineOptions *options)
{
    const DungeonWorld *world = options->world->details;

    for (guint i = 0; i < world->rooms->len; i++)
        if (find_animated_tiles (world->blueprint, dungeon_world_room (world, i)))
            return TRUE;
    return FALSE;
}

const PartKind dungeon_zx81_animation = { "animation", has_animation };

/* Rooms share a table if they share their tiles. */
static guint
find_group (const Blueprint *blueprint, const RoomPlan *room)
{
    return blueprint->is_adventure ? room->bank : 0;
}

static guint16
append_table (const DungeonWorld *world, const RoomPlan *room, GByteArray *program)
{
    const Blueprint *blueprint = world->blueprint;
    guint8 table[DUNGEON_TILES] = { 0 }, codes[FRAME_SIZE];
    guint32 shown = 0, animated = 0;
    guint n_before;

    for (guint i = 0; i < world->rooms->len; i++) {
        const RoomPlan *other = dungeon_world_room (world, i);

        if (find_group (blueprint, other) == find_group (blueprint, room)) {
            shown |= room_find_tiles (blueprint, other);
            animated |= find_animated_tiles (blueprint, other);
        }
    }
    n_before = __builtin_popcount (animated) * TILE_MOST_FRAMES;
    for (guint tile = 0; tile < DUNGEON_TILES; tile++) {
        table[tile] = animated >> tile & 1 ? n_before : 0;
        for (guint frame = 0; frame < TILE_MOST_FRAMES && table[tile]; frame++, n_before--) {
            room_draw_tile (blueprint, room, tile, frame,
                            project_tile_art (blueprint->project, room->level, ART_ZX81),
                            project_art (blueprint->project, ART_ZX81), codes);
            g_byte_array_append (program, codes, sizeof codes);
        }
    }
    g_byte_array_append (program, table, g_bit_storage (shown));
    return ZX81_CODE_ADDRESS + program->len - g_bit_storage (shown);
}

void
dungeon_zx81_append_animation (const Project *project, const EngineOptions *options,
                               GByteArray *program)
{
    const DungeonWorld *world = options->world->details;
    const Blueprint *blueprint = world->blueprint;
    g_autofree guint16 *tables =
        g_new0 (guint16, blueprint->is_adventure ? blueprint->banks->len : 1);
    const guint start = program->len;

    g_byte_array_set_size (program, start + 2 * world->rooms->len);
    for (gsize i = 0; i < world->rooms->len; i++) {
        const RoomPlan *room = dungeon_world_room (world, i);
        const gboolean is_animated = find_animated_tiles (blueprint, room) != 0;
        guint16 *table = &tables[find_group (blueprint, room)];

        if (is_animated && !*table)
            *table = append_table (world, room, program);
        write_word (program->data + start + 2 * i, is_animated ? *table : 0);
    }
}

guint16
dungeon_zx81_find_frames (GByteArray *program, guint position, guint tile)
{
    const guint16 rooms = read_word (zx81_code_at (program, DUNGEON_ZX81_SCENERY_IS_DUE + 1)) +
                          DUNGEON_ZX81_ANIMATION_HOOKS - DUNGEON_ZX81_ANIMATION_START;
    const guint16 table = read_word (zx81_code_at (program, rooms + 2 * position));
    const guint n_before = table ? *zx81_code_at (program, table + tile) : 0;

    return n_before ? table - n_before * FRAME_SIZE : 0;
}
