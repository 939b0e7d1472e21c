#include "formats/level-data.h"

#include "base/error.h"
#include "link/tables.h"

#include <glib/gi18n-lib.h>

static gboolean
check_tile_codes (const Level *level, GError **error)
{
    guint n_tiles = level->schema->layers[0].n_tiles;

    for (guint i = 0; i < level_area (level); i++)
        if (level->tiles[i] >= n_tiles)
            return fail (error, TILESPOOL_ERROR_INPUT,
                         _ ("Row %u, column %u has the code %u, but the last tile is %u"),
                         i / level->width + 1, i % level->width + 1, level->tiles[i], n_tiles - 1);
    return TRUE;
}

/* Paints the cells that differ from their tiles. */
static gboolean
read_walk_bytes (const Project *project, Level *level, const guint8 *data, gsize size,
                 GError **error)
{
    const Walkability *walkability = game_of (project->schema)->walkability;
    guint8 *painted = level->tiles + walkability->layer * level_area (level);

    if (size < level_area (level))
        return fail (error, TILESPOOL_ERROR_INPUT,
                     _ ("The data ends before the room’s walkability does"));
    for (guint i = 0; i < level_area (level); i++) {
        if (data[i] >= walkability->n_kinds)
            return fail (error, TILESPOOL_ERROR_INPUT,
                         _ ("Row %u, column %u has the walkability %u, but the last kind is %u"),
                         i / level->width + 1, i % level->width + 1, data[i],
                         walkability->n_kinds - 1);
        painted[i] = data[i] == walkability->of_tile (project, level->tiles[i]) ? 0 : data[i] + 1;
    }
    return TRUE;
}

/* Returns how many bytes it took, or 0. */
static gsize
read_level (const Project *project, Level *level, const guint8 *data, gsize size,
            const Codec *codec, GError **error)
{
    gsize used = codec->unpack (data, size, level->tiles, level->width, level->height, error);

    if (!used || !check_tile_codes (level, error))
        return 0;
    if (!level_table_has_walk_bytes (project, codec))
        return used;
    return read_walk_bytes (project, level, data + used, size - used, error)
               ? used + level_area (level)
               : 0;
}

static gboolean
read_trained_set (Project *project, const guint8 *data, gsize size, const Codec *codec,
                  GError **error)
{
    const Schema *schema = project->schema;
    guint area = schema->width * schema->height;
    g_autoptr (GByteArray) tiles = g_byte_array_new ();

    if (size > 0 && !codec->unpack_set (data, size, schema->width, schema->height, tiles, error)) {
        g_prefix_error (error, _ ("Read with the codec “%s”: "), codec->key);
        return FALSE;
    }
    for (guint i = 0; i < tiles->len / area; i++) {
        g_autoptr (Level) level = level_new (schema);

        memcpy (level->tiles, tiles->data + (gsize) i * area, area);
        if (!check_tile_codes (level, error)) {
            g_prefix_error (error, _ ("Level %u, read with the codec “%s”: "), i + 1, codec->key);
            return FALSE;
        }
        if (!project_insert_level (project, project_n_levels (project), level, error))
            return FALSE;
    }
    return TRUE;
}

static gboolean
read_data (Project *project, GBytes *bytes, const Codec *codec, GError **error)
{
    const Schema *schema = project->schema;
    gsize size;
    const guint8 *data = g_bytes_get_data (bytes, &size);

    codec = game_codec_or_default (game_of (schema), codec);
    if (codec->unpack_set)
        return read_trained_set (project, data, size, codec, error);
    for (gsize offset = 0, number = 1, used; offset < size; offset += used, number++) {
        g_autoptr (Level) level =
            codec->count_rows
                ? level_new_with_height (
                      schema, codec->count_rows (data + offset, size - offset, schema->width),
                      error)
                : level_new (schema);

        used = level ? read_level (project, level, data + offset, size - offset, codec, error) : 0;
        if (!used) {
            g_prefix_error (error, _ ("Level %zu, from byte %zu, read with the codec “%s”: "),
                            number, offset, codec->key);
            return FALSE;
        }
        if (!project_insert_level (project, project_n_levels (project), level, error))
            return FALSE;
    }
    return TRUE;
}

static GBytes *
write_data (const Project *project, const ExportOptions *options, GError **error)
{
    g_autoptr (Playlist) levels = playlist_or_all (options->levels, project_n_levels (project));
    g_autoptr (GPtrArray) tables = tables_make (
        project, options->table ? options->table : data_format.usual_table, N_MACHINES, levels,
        game_codec_or_default (game_of (project->schema), options->codec), error);
    GByteArray *data;

    if (!tables)
        return NULL;
    data = g_byte_array_new ();
    for (guint i = 0; i < tables->len; i++) {
        const Table *table = tables->pdata[i];

        g_byte_array_append (data, table->bytes->data, table->bytes->len);
    }
    return g_byte_array_free_to_bytes (data);
}

const Format data_format = {
    .key = "data",
    .name = N_ ("Packed level data"),
    .extensions = (const char *const[]){ "data", "dat", NULL },
    .needs_codec = TRUE,
    .usual_table = "levels",
    .read = read_data,
    .write = write_data,
};
