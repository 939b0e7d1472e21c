#include "formats/level-data.h"

#include "base/error.h"
#include "formats/byte-list.h"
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

/* Paints walkability only in the cells where it differs from their tile's. */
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
        painted[i] = data[i] == walkability->of_tile (project->definitions, level->tiles[i])
                         ? 0
                         : data[i] + 1;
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
read_trained_set (const Project *project, LevelAdder *adder, const guint8 *data, gsize size,
                  const Codec *codec, GError **error)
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
        if (!level_adder_append (adder, level, error))
            return FALSE;
    }
    return TRUE;
}

static gboolean
unpack (const Project *project, LevelAdder *adder, GBytes *bytes, const Codec *codec,
        GError **error)
{
    const Schema *schema = project->schema;
    gsize size;
    const guint8 *data = g_bytes_get_data (bytes, &size);

    if (codec->unpack_set)
        return read_trained_set (project, adder, data, size, codec, error);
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
        if (!level_adder_append (adder, level, error))
            return FALSE;
    }
    return TRUE;
}

static GBytes *
write_data (const Project *project, const ExportOptions *options, GError **error)
{
    g_autoptr (Playlist) levels = playlist_or_all (options->levels, project_n_levels (project));
    g_autoptr (GPtrArray) tables = tables_make (
        project, options->table ? options->table : data_format.usual_table, N_CPUS, levels,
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

/* The codec that packs the levels back into the same bytes, or else the only one that can read
 * them. If none can, returns the game's first codec, which will report the error. */
static const Codec *
guess_codec (const Project *project, GBytes *bytes, GError **error)
{
    const Game *game = game_of (project->schema);
    const Codec *reader = game->codecs[0];
    guint n_readers = 0;

    for (const Codec *const *codec = game->codecs; *codec; codec++) {
        g_autoptr (Project) trial = project_copy (project);
        g_autoptr (LevelAdder) adder = level_adder_new (trial);
        g_autoptr (GBytes) packed = NULL;

        if (!unpack (trial, adder, bytes, *codec, NULL))
            continue;
        if (project_n_levels (trial) == 0)
            return *codec;
        packed = write_data (trial, &(ExportOptions){ NULL, *codec }, NULL);
        if (packed && g_bytes_equal (packed, bytes))
            return *codec;
        reader = *codec;
        n_readers++;
    }
    if (n_readers <= 1)
        return reader;
    fail (error, TILESPOOL_ERROR_INPUT,
          _ ("More than one codec can read this. Name one with tilespool-cli import --codec"));
    return NULL;
}

static gboolean
read_data (Import *import, GBytes *bytes, GError **error)
{
    const Game *game = game_of (import->project->schema);
    const ImportOptions *options = import->options;
    g_autoptr (GBytes) data =
        byte_list_recognise (bytes) ? byte_list_parse (import, bytes, error) : g_bytes_ref (bytes);
    const Codec *codec = game->codecs[0];

    if (!data)
        return FALSE;
    if (options->codec)
        codec = game_find_codec (game, options->codec, error);
    else if (options->any_codec)
        codec = guess_codec (import->project, data, error);
    return codec && unpack (import->project, import->adder, data, codec, error);
}

const Format data_format = {
    .key = "data",
    .name = N_ ("Packed level data"),
    .extensions = (const char *const[]){ "data", "dat", "rle", NULL },
    .needs_codec = TRUE,
    .usual_table = "levels",
    .drops = DROPS_ADVENTURE,
    .recognises = byte_list_recognise,
    .read = read_data,
    .write = write_data,
};
