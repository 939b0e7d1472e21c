#include "games/scroller/packing.h"

#include "base/bytes.h"
#include "games/scroller/enemy-types.h"
#include "games/scroller/formations.h"
#include "project/tilesets.h"

guint8
scroller_tile_is_crash (const Definitions *definitions, guint8 tile)
{
    return definitions_get (definitions, LAYER_TILES, tile)->values[TILE_PROPERTY_CRASH] != 0;
}

gboolean
scroller_is_crash (const Project *project, const Level *level, Cell cell)
{
    guint8 painted = level_get (level, LAYER_WALKABILITY, cell);

    return painted == PASSAGE_AS_TILE
               ? scroller_tile_is_crash (project_tile_definitions (project, level),
                                         level_get (level, LAYER_TILES, cell))
               : painted == PASSAGE_CRASH;
}

guint8
scroller_tile_rule (const Definitions *definitions, guint8 tile)
{
    static const guint8 causes[] = {
        [BROKEN_BY_SHOTS] = TILE_BREAKS_TO_SHOTS | TILE_BREAKS_TO_BOMBS,
        [BROKEN_BY_BOMBS] = TILE_BREAKS_TO_BOMBS,
    };
    const TileId id = { LAYER_TILES, tile };

    return scroller_tile_is_crash (definitions, tile) |
           causes[definitions_value (definitions, id, TILE_PROPERTY_BROKEN_BY)] |
           definitions_value (definitions, id, TILE_PROPERTY_LEAVES) << TILE_REMAINS_SHIFT;
}

gboolean
scroller_is_wall (const Project *project, const Level *level, Cell cell)
{
    const Definitions *definitions = project_tile_definitions (project, level);
    guint8 rule;

    if (!scroller_is_crash (project, level, cell))
        return FALSE;
    rule = scroller_tile_rule (definitions, level_get (level, LAYER_TILES, cell));
    for (guint n = 0; n < SCROLLER_TILES && rule & TILE_BREAKS_TO_BOMBS; n++) {
        rule = scroller_tile_rule (definitions, rule >> TILE_REMAINS_SHIFT);
        if (!(rule & TILE_CRASHES))
            return FALSE;
    }
    return TRUE;
}

void
scroller_pack_tiles (const Project *project, const Level *level, guint8 *rules)
{
    for (guint tile = 0; tile < SCROLLER_TILES; tile++)
        rules[tile] = scroller_tile_rule (project_tile_definitions (project, level), tile);
}

static guint8
find_walk_differences (const Project *project, const Level *level, int y)
{
    guint8 differences = 0;

    for (int x = 0; x < SCROLLER_COLUMNS; x++) {
        Cell cell = { x, y };

        if (level_get (level, LAYER_WALKABILITY, cell) != PASSAGE_AS_TILE &&
            scroller_is_crash (project, level, cell) !=
                scroller_tile_is_crash (project_tile_definitions (project, level),
                                        level_get (level, LAYER_TILES, cell)))
            differences |= 1 << x;
    }
    return differences;
}

typedef guint8 WaveEntry[WALK_WAVE_SIZE];

/* @waves is NULL, or has one for each row from the top, with no prize where there is none. */
static void
pack_walk_stream (const Project *project, const Level *level, WaveEntry *waves, GByteArray *data)
{
    gboolean is_skipping = FALSE;

    for (int y = (int) level->height - 1; y >= 0; y--) {
        const guint8 differences = find_walk_differences (project, level, y);

        if (waves && waves[y][WALK_WAVE_SIZE - 1]) {
            g_byte_array_append (data, waves[y], sizeof waves[y]);
            is_skipping = FALSE;
        }
        if (!differences && is_skipping && data->data[data->len - 1] < G_MAXUINT8)
            data->data[data->len - 1]++;
        else
            append_byte (data, differences ? differences : WALK_SKIP);
        is_skipping = !differences;
    }
}

void
scroller_pack_walkability (const Project *project, const Level *level, GByteArray *data)
{
    pack_walk_stream (project, level, NULL, data);
}

static WaveEntry *
dup_waves (const Project *project, const Level *level, const guint *n_placed)
{
    WaveEntry *waves = g_new0 (WaveEntry, level->height);

    for (guint i = 0; i < level->objects->len; i++) {
        const Record *formation = level->objects->pdata[i];
        const guint prize = formation_prize (project, formation);

        if (prize != NO_TYPE && n_placed[i] > 0)
            memcpy (waves[formation->cell.y],
                    (WaveEntry){ WALK_WAVE, record_value (formation, FORMATION_ENEMY), n_placed[i],
                                 prize + 1 },
                    sizeof (WaveEntry));
    }
    return waves;
}

void
scroller_pack_stage (const Project *project, const Level *level, GByteArray *data)
{
    g_autofree guint *n_placed = g_new (guint, level->objects->len);
    g_autoptr (Level) flat = scroller_flatten (project, level, n_placed);
    g_autofree WaveEntry *waves = dup_waves (project, level, n_placed);
    guint start = data->len;

    g_byte_array_set_size (data, start + STAGE_MAP);
    scroller_rle_codec.pack (flat->tiles, level->width, level->height, data);
    write_word (data->data + start + STAGE_WALK_OFFSET, data->len - start);
    pack_walk_stream (project, level, waves, data);
    write_word (data->data + start + STAGE_SIZE, data->len - start);
}

guint
scroller_count_row_bytes (const Level *level, guint y)
{
    g_autoptr (GByteArray) stream = g_byte_array_new ();
    guint8 row[2][SCROLLER_COLUMNS];

    for (int x = 0; x < SCROLLER_COLUMNS; x++) {
        row[0][x] = level_get (level, LAYER_TILES, (Cell){ x, y });
        row[1][x] = level_get (level, LAYER_SPAWNS, (Cell){ x, y });
    }
    scroller_rle_codec.pack ((const guint8 *) row, SCROLLER_COLUMNS, 1, stream);
    return stream->len - 1; /* without the end of the map */
}

GByteArray *
scroller_start_on_host (const Project *project, const Level *level)
{
    GByteArray *data = g_byte_array_new ();
    guint stage;

    scroller_pack_deep_definitions (project, data);
    scroller_pack_tiles (project, level, data->data);
    stage = data->len;
    scroller_pack_stage (project, level, data);
    scroller_tiles = scroller_definitions = data->data;
    scroller_stage = data->data + stage;
    scroller_start_stage ();
    return data;
}
