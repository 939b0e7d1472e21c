/* Tiled's CSV export, a spreadsheet's, or numbers typed with spaces between: a tile's number or
 * name in each field, and -1 or nothing for an empty cell. */
#include "base/error.h"
#include "base/files.h"
#include "base/text.h"
#include "formats/map-text.h"
#include "formats/mosaic.h"
#include "formats/number-text.h"
#include "formats/tiled/export.h"
#include "formats/tiled/levels.h"
#include "formats/tiled/tiled.h"

#include <glib/gi18n-lib.h>

#define SEPARATORS ",;\t"
#define MOST_NAMES 4096

typedef struct {
    const Project *project;
    GArray *gids;
    GHashTable *names; /* the tile of each one met, or -1 */
    guint base;
    guint width;
    guint height;
    char *title;
    gboolean marks_empty_cells; /* so an empty field is only padding */
} Spreadsheet;

/* Ends the field that @rest begins with, and moves @rest to the next or to NULL. */
static char *
cut_field (char **rest)
{
    char *start = *rest, *end = start + strcspn (start, SEPARATORS);

    *rest = *end ? end + 1 : NULL;
    while (start < end && (*start == ' ' || *start == '"'))
        start++;
    while (end > start && (end[-1] == ' ' || end[-1] == '"'))
        end--;
    *end = '\0';
    return start;
}

/* A spreadsheet may write 2 as 2.00 or 2E+00. */
static gboolean
parse_whole_number (const char *field, guint base, gint64 *number)
{
    char *end;
    double real;

    if (number_text_parse (field, strlen (field), base, number))
        return TRUE;
    real = g_ascii_strtod (field, &end);
    *number = (gint64) CLAMP (real, -2.0 * G_MAXUINT32, 2.0 * G_MAXUINT32);
    return end > field && !*end && (double) *number == real;
}

/* Tiled keeps flip flags in the top bits, so a flipped tile may be a large negative number. */
static gboolean
parse_field (Spreadsheet *sheet, const char *field, guint32 *gid)
{
    gint64 number = -1;
    gpointer tile;

    if (!*field || parse_whole_number (field, sheet->base, &number)) {
        *gid = (guint32) number + 1;
        return number >= G_MININT32 && number <= G_MAXUINT32 &&
               (number >= -1 || number < -(gint64) GID_MASK);
    }
    if (!g_hash_table_lookup_extended (sheet->names, field, NULL, &tile)) {
        tile = GINT_TO_POINTER (g_hash_table_size (sheet->names) < MOST_NAMES
                                    ? tiled_find_tile_named (sheet->project, 0, field)
                                    : -1);
        if (g_hash_table_size (sheet->names) < MOST_NAMES)
            g_hash_table_insert (sheet->names, g_strdup (field), tile);
    }
    *gid = GPOINTER_TO_INT (tile) + 1;
    return *gid > 0;
}

/* What a line holds. */
typedef struct {
    guint n_fields;
    guint n_filled; /* up to the last that is not empty */
    guint n_tiles;
    guint n_words;
    const char *word; /* the first that is no tile */
    guint word_column;
} Row;

static Row
read_fields (Spreadsheet *sheet, char *line)
{
    Row row = { 0 };

    while (line && sheet->gids->len <= PROJECT_MAX_CELLS) {
        const char *field = cut_field (&line);
        guint32 gid;
        gboolean is_tile = parse_field (sheet, field, &gid);

        g_array_append_val (sheet->gids, gid);
        row.n_fields++;
        row.n_filled = *field ? row.n_fields : row.n_filled;
        row.n_tiles += *field && is_tile;
        if (!is_tile && row.n_words++ == 0) {
            row.word = field;
            row.word_column = row.n_fields;
        }
    }
    return row;
}

/* A line with more words than tiles is a title or a heading. Returns FALSE for a faulty row. */
static gboolean
take_row (Spreadsheet *sheet, Import *import, Row row, GError **error)
{
    if (sheet->gids->len > PROJECT_MAX_CELLS)
        return fail (error, TILESPOOL_ERROR_TOO_BIG,
                     _ ("A map is limited to %d cells in all its layers"), PROJECT_MAX_CELLS);
    if (row.n_words > 0 && row.n_words < row.n_tiles)
        return fail (error, TILESPOOL_ERROR_INPUT, _ ("Column %u holds “%s”, which is not a tile"),
                     row.word_column, row.word);
    if (row.n_words == 1 && sheet->height == 0 && !sheet->title && !g_str_equal (row.word, "sep="))
        sheet->title = g_strdup (row.word);
    else if (row.n_words > 0)
        import_note (import, _ ("The line with “%s” is not a row of the map, and is dropped"),
                     row.word);
    if (row.n_words > 0 || (row.n_filled == 0 && (row.n_fields == 1 || sheet->marks_empty_cells)))
        return TRUE;
    if (sheet->width == 0)
        sheet->width = sheet->marks_empty_cells ? row.n_filled : row.n_fields;
    if (row.n_filled > sheet->width || row.n_fields < sheet->width)
        return fail (error, TILESPOOL_ERROR_INPUT, _ ("The row has %u cells, but the first has %u"),
                     MAX (row.n_filled, MIN (row.n_fields, sheet->width)), sheet->width);
    sheet->height++;
    return TRUE;
}

/* Whether an empty field comes before a number on some line. */
static gboolean
has_gaps (const Lines *lines)
{
    for (guint i = 0; i < lines->count; i++) {
        gboolean is_empty = TRUE, has_gap = FALSE;

        for (const char *at = lines->at[i]; *at; at++) {
            if (*at == ',' || *at == ';' || *at == '\t') {
                has_gap |= is_empty;
                is_empty = TRUE;
            } else if (*at != ' ' && *at != '"') {
                if (has_gap && is_empty && g_ascii_isdigit (*at))
                    return TRUE;
                is_empty = FALSE;
            }
        }
    }
    return FALSE;
}

static gboolean
add_layer (TiledMap *map, GBytes *bytes, const char *name, GError **error)
{
    g_autoptr (Lines) lines = lines_from_bytes (bytes, error);
    g_autoptr (GArray) gids = g_array_new (FALSE, FALSE, sizeof (guint32));
    g_autoptr (GHashTable) names = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
    Spreadsheet sheet = { map->import->project, gids, names };
    g_autofree char *title = NULL;
    gboolean read = lines != NULL;
    TiledLayer *layer;

    sheet.base = read ? number_text_separate (lines) : 0;
    sheet.marks_empty_cells = read && !has_gaps (lines);
    for (guint i = 0; read && i < lines->count; i++) {
        read = take_row (&sheet, map->import, read_fields (&sheet, lines->at[i]), error) ||
               text_blame_line (i + 1, error);
        g_array_set_size (gids, sheet.width * sheet.height);
    }
    title = sheet.title;
    if (!read)
        return FALSE;
    if (map->layers->len == 0) {
        map->width = (int) sheet.width;
        map->height = (int) sheet.height;
        map->title = g_steal_pointer (&title);
    } else if (map->width != (int) sheet.width || map->height != (int) sheet.height) {
        return fail (error, TILESPOOL_ERROR_INPUT,
                     _ ("This layer is %u by %u, but the map is %d by %d"), sheet.width,
                     sheet.height, map->width, map->height);
    }
    if ((layer = tiled_map_add_layer (map, name, error)) && gids->len > 0)
        memcpy (layer->gids, gids->data, gids->len * sizeof *layer->gids);
    return layer != NULL;
}

/* Tiled writes each layer to MAP_LAYER.csv. */
static gboolean
holds_walkability (const char *path)
{
    g_autofree char *stem = file_dup_stem (path);
    const char *layer = strrchr (stem, '_');

    return layer && tiled_name_is_walkability (layer);
}

/* The file of tiles whose name has the most parts in common with this one's, or NULL. */
static const char *
find_owner (const Import *import, const char *walk_path)
{
    const char *owner = NULL, *slash = strrchr (walk_path, G_DIR_SEPARATOR);
    gsize most = slash ? slash - walk_path : 0;

    for (const char *const *path = import->paths; path && *path; path++) {
        for (gsize i = 0; !holds_walkability (*path) && walk_path[i] && walk_path[i] == (*path)[i];
             i++) {
            if (walk_path[i] == '_' && i > most) {
                most = i;
                owner = *path;
            }
        }
    }
    return owner;
}

/* Adds walkability from a text file listed next to the map, on either side: drops are unordered. */
static gboolean
add_typed_walkability (TiledMap *map, GError **error)
{
    Import *import = map->import;

    for (const char *const *path = import->paths; path && *path; path++) {
        const gboolean is_beside =
            path[1] == import->path || (path > import->paths && path[-1] == import->path);
        g_autoptr (GBytes) bytes = NULL;
        g_autoptr (GBytes) numbers = NULL;

        if (!is_beside || g_hash_table_contains (import->claimed, *path) ||
            !g_file_test (*path, G_FILE_TEST_IS_REGULAR) || !(bytes = file_read (*path, NULL)) ||
            !number_text_is_walkability (bytes))
            continue;
        g_hash_table_add (import->claimed, (gpointer) *path);
        numbers = number_text_from_walkability (bytes);
        return add_layer (map, numbers, "walkability", error) || file_blame (*path, error);
    }
    return TRUE;
}

static gboolean
recognises_numbers (GBytes *bytes)
{
    return number_text_is_map (bytes) || number_text_is_walkability (bytes);
}

static gboolean
read_csv (Import *import, GBytes *bytes, GError **error)
{
    g_autoptr (TiledMap) map = tiled_map_new (import);

    if (number_text_is_walkability (bytes) && schema_is_free (import->project->schema))
        return map_text_read (import, bytes, error);
    if (number_text_is_walkability (bytes))
        return fail (error, TILESPOOL_ERROR_INPUT,
                     _ ("This is a map’s walkability. Import it together with the map’s numbers, "
                        "and name it after them"));
    import->needs_no_levels = import->path && holds_walkability (import->path);
    if (import->needs_no_levels)
        return find_owner (import, import->path) ||
               fail (error, TILESPOOL_ERROR_INPUT,
                     _ ("By its name this is a map’s walkability. Import it together with the "
                        "map’s tiles"));
    g_ptr_array_add (map->tilesets, tiled_tileset_new (1, NULL));
    if (!add_layer (map, bytes, "CSV", error) || !add_typed_walkability (map, error))
        return FALSE;
    for (const char *const *path = import->paths; path && *path; path++) {
        g_autoptr (GBytes) walks = NULL;

        if (!holds_walkability (*path) || g_hash_table_contains (import->claimed, *path) ||
            find_owner (import, *path) != import->path)
            continue;
        if (!(walks = file_read (*path, error)))
            return FALSE;
        if (!add_layer (map, walks, "walkability", error))
            return file_blame (*path, error);
    }
    return tiled_map_add_levels (map, error);
}

static GBytes *
write_csv (const Project *project, const ExportOptions *options, GError **error)
{
    g_autoptr (Mosaic) mosaic = mosaic_new (project, options->levels, 0);
    g_autofree int *tiles = mosaic_dup_layer (mosaic, 0, 1, error);
    GString *text;

    if (!tiles)
        return NULL;
    text = g_string_new (NULL);
    tiled_append_numbers (text, tiles, (gsize) mosaic->width * mosaic->height, mosaic->width, "\n");
    return g_string_free_to_bytes (text);
}

const Format csv_format = {
    .key = "csv",
    .name = N_ ("Tile numbers as CSV"),
    .extensions = (const char *const[]){ "csv", "tsv", NULL },
    .recognises = recognises_numbers,
    .drops = KEEPS_ONLY_LAYERS | DROPS_UPPER_LAYERS,
    .read = read_csv,
    .write = write_csv,
};
