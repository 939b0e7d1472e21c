#include "games/scroller/packing.h"

#include "base/bytes.h"
#include "games/scroller/rules.h"

G_STATIC_ASSERT (STEP_LEFT == SCROLLER_LEFT && STEP_RIGHT == SCROLLER_RIGHT &&
                 STEP_UP == SCROLLER_UP && STEP_DOWN == SCROLLER_DOWN);
G_STATIC_ASSERT ((PATH_MAX_STEPS + 1) * CHARACTER_SIZE <= G_MAXUINT8);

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
               ? scroller_tile_is_crash (project->definitions, level_get (level, LAYER_TILES, cell))
               : painted == PASSAGE_CRASH;
}

static void
pack_type (const Definition *enemy, GByteArray *data, guint start, guint number)
{
    guint8 *type = data->data + start + DEFINITIONS_TYPES + number * TYPE_SIZE;

    type[TYPE_HABITAT] = enemy->values[ENEMY_PROPERTY_HABITAT];
    type[TYPE_HIT_POINTS] = enemy->values[ENEMY_PROPERTY_HIT_POINTS];
    type[TYPE_SCORE] = enemy->values[ENEMY_PROPERTY_SCORE] / SCROLLER_POINT_UNIT;
    type[TYPE_WEAPON] = enemy->values[ENEMY_PROPERTY_WEAPON];
    type[TYPE_RELOAD_TICKS] = enemy->values[ENEMY_PROPERTY_RELOAD];
    type[TYPE_SPEED] = 1 << enemy->values[ENEMY_PROPERTY_SPEED];
    write_word (type + TYPE_PATH, data->len - start);

    g_byte_array_append (data, enemy->steps, enemy->n_steps);
    if (enemy->n_steps == 0)
        append_byte (data,
                     enemy->values[ENEMY_PROPERTY_HABITAT] == HABITAT_AIR ? SCROLLER_DOWN : 0);
    append_byte (data, PATH_END);
}

void
scroller_pack_definitions (const Project *project, GByteArray *data)
{
    guint start = data->len;

    for (guint tile = 0; tile < SCROLLER_TILES; tile++)
        append_byte (data, scroller_tile_is_crash (project->definitions, tile));
    g_byte_array_set_size (data, start + DEFINITIONS_PATHS);
    for (guint number = 0; number < SCROLLER_ENEMY_TYPES; number++)
        pack_type (definitions_get (project->definitions, LAYER_SPAWNS, number + 1), data, start,
                   number);
}

void
scroller_pack_walkability (const Project *project, const Level *level, GByteArray *data)
{
    guint start = data->len;

    for (int y = (int) level->height - 1; y >= 0; y--) {
        guint8 *last = data->len > start ? &data->data[data->len - 1] : NULL;
        guint8 differences = 0;

        for (int x = 0; x < SCROLLER_COLUMNS; x++) {
            Cell cell = { x, y };

            if (level_get (level, LAYER_WALKABILITY, cell) != PASSAGE_AS_TILE &&
                scroller_is_crash (project, level, cell) !=
                    scroller_tile_is_crash (project->definitions,
                                            level_get (level, LAYER_TILES, cell)))
                differences |= 1 << x;
        }
        if (!differences && last && *last & WALK_SKIP && *last < G_MAXUINT8)
            ++*last;
        else
            append_byte (data, differences ? differences : WALK_SKIP);
    }
}

void
scroller_pack_stage (const Project *project, const Level *level, GByteArray *data)
{
    guint start = data->len;

    g_byte_array_set_size (data, start + STAGE_MAP);
    scroller_rle_codec.pack (level->tiles, level->width, level->height, data);
    write_word (data->data + start + STAGE_WALK_OFFSET, data->len - start);
    scroller_pack_walkability (project, level, data);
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

    scroller_pack_definitions (project, data);
    stage = data->len;
    scroller_pack_stage (project, level, data);
    scroller_definitions = data->data;
    scroller_stage = data->data + stage;
    scroller_start_stage ();
    return data;
}
