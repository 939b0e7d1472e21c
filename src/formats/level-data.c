#include "formats/level-data.h"

#include "base/error.h"
#include "link/link.h"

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

        used = level ? codec->unpack (data + offset, size - offset, level->tiles, level->width,
                                      level->height, error)
                     : 0;
        if (!used || !check_tile_codes (level, error)) {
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
    return link_level_data (project, options->levels, options->codec);
}

const Format data_format = {
    .key = "data",
    .name = N_ ("Packed level data"),
    .extensions = (const char *const[]){ "data", "dat", NULL },
    .needs_codec = TRUE,
    .read = read_data,
    .write = write_data,
};
