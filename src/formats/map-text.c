#include "formats/map-text.h"

#include "base/error.h"
#include "base/text.h"
#include "formats/import-shape.h"
#include "formats/tile-usage.h"
#include "formats/tiled/levels.h"
#include "formats/tiled/tiled.h"
#include "games/art/art-edit.h"

#include <glib/gi18n-lib.h>

#define GROUND_SYMBOLS " .-" /* the likeliest first */
#define WALL_SYMBOLS "#X"
#define DEFAULT_WALL_TILE 1

/* A level's lines. */
typedef struct {
    const char *title;
    guint first;
    guint height;
    guint width;
} Block;

typedef struct {
    Import *import;
    const Lines *lines;
    GArray *blocks;
    GHashTable *tiles; /* for each symbol, one more than its tile */
    gunichar ground;   /* the symbol that fills out short rows */
} Reader;

static gboolean
is_blank (const char *line)
{
    return !line[strspn (line, " \t")];
}

static gboolean
is_comment (const char *line)
{
    return *line == ';' || g_str_has_prefix (line, "//");
}

static guint
length_of (const char *line)
{
    return g_utf8_strlen (line, -1);
}

/* Spaces at the ends of lines count only if every line is padded with them to one length, and rows
 * have spaces inside them too. Then a line of spaces is an empty row. */
static void
trim_unless_padded (const Lines *lines)
{
    guint width = 0;
    gboolean is_even = TRUE, has_spaces = FALSE;

    for (guint i = 0; i < lines->count; i++) {
        g_autofree char *row = g_strchomp (g_strdup (lines->at[i]));

        if (!*row || is_comment (row))
            continue;
        width = width ? width : length_of (lines->at[i]);
        is_even &= length_of (lines->at[i]) == width;
        has_spaces |= strchr (row, ' ') != NULL;
    }
    for (guint i = 0; i < lines->count; i++)
        if (!is_even || !has_spaces || length_of (lines->at[i]) != width)
            g_strchomp (lines->at[i]);
}

/* A first line is a title if it has letters, and the rows after it agree on another length. */
static gboolean
starts_with_title (char *const *rows, guint count)
{
    for (guint i = 2; i < count; i++)
        if (length_of (rows[i]) != length_of (rows[1]))
            return FALSE;
    return count > 2 && length_of (rows[0]) != length_of (rows[1]) &&
           g_regex_match_simple ("\\pL\\p{Ll}", rows[0], 0, 0);
}

static void
find_blocks (Reader *self)
{
    char **at = self->lines->at;
    const char *title = "";

    for (guint line = 0, end; line < self->lines->count; line = MAX (end, line + 1)) {
        Block block = { title, line };

        for (end = line; end < self->lines->count && *at[end] && !is_comment (at[end]);)
            end++;
        if (is_comment (at[line]))
            title = g_strstrip (at[line] + strspn (at[line], ";/"));
        if (starts_with_title (at + line, end - line))
            block.title = g_strstrip (at[block.first++]);
        block.height = end - block.first;
        for (guint y = block.first; y < end; y++)
            block.width = MAX (block.width, length_of (at[y]));
        if (block.height > 1 || (block.height == 1 && !is_blank (at[line]))) {
            g_array_append_val (self->blocks, block);
            title = "";
        }
    }
}

/* A line that stands alone before a taller block is its title. */
static void
take_lone_titles (Reader *self)
{
    guint n_kept = 0;

    for (guint i = 0; i < self->blocks->len; i++) {
        Block *block = &g_array_index (self->blocks, Block, i);

        if (block->height == 1 && i + 1 < self->blocks->len && block[1].height > 1 &&
            !*block[1].title)
            block[1].title = g_strstrip (self->lines->at[block->first]);
        else
            g_array_index (self->blocks, Block, n_kept++) = *block;
    }
    g_array_set_size (self->blocks, n_kept);
}

/* The rows of all the blocks. The array does not own them. */
static GPtrArray *
list_rows (const Reader *self)
{
    GPtrArray *rows = g_ptr_array_new ();

    for (guint i = 0; i < self->blocks->len; i++) {
        const Block *block = &g_array_index (self->blocks, Block, i);

        for (guint y = 0; y < block->height; y++)
            g_ptr_array_add (rows, self->lines->at[block->first + y]);
    }
    return rows;
}

static gboolean
all_match (const GPtrArray *rows, const char *pattern)
{
    g_autoptr (GRegex) regex = g_regex_new (pattern, G_REGEX_CASELESS, 0, NULL);

    for (guint i = 0; i < rows->len; i++)
        if (!g_regex_match (regex, rows->pdata[i], 0, NULL))
            return FALSE;
    return TRUE;
}

/* Ours have two digits for each tile, a space, and a letter for each cell's walkability. */
static gboolean
are_our_rows (const GPtrArray *rows)
{
    for (guint i = 0; i < rows->len; i++)
        if (3 * strcspn (rows->pdata[i], " ") != 2 * (strlen (rows->pdata[i]) - 1))
            return FALSE;
    return all_match (rows, "^[0-9A-F.]+ [0-9A-Z.]+$");
}

static gboolean
fit_grid (const Reader *self, guint width, guint height, GError **error)
{
    g_autofree Shape *shape = schema_dup_shape (self->import->project->schema);

    import_fit_grid (self->import, shape, width, height);
    return import_take_shape (self->import, shape, error);
}

static gboolean
read_our_block (const Reader *self, const Block *block, GError **error)
{
    g_autoptr (Level) level = NULL;

    if (!fit_grid (self, block->width / 3, block->height, error))
        return FALSE;
    level = level_new (self->import->project->schema);
    if (block->height > level->height)
        return fail (error, TILESPOOL_ERROR_INPUT,
                     _ ("The size is %u by %u, but a level is %u by %u"), block->width / 3,
                     block->height, level->width, level->height);
    level_set_name (level, block->title);
    for (guint y = 0; y < block->height; y++) {
        g_auto (GStrv) words = g_strsplit (self->lines->at[block->first + y], " ", 2);

        if (!level_parse_row (level, 0, y, words[0], error) ||
            !level_parse_row (level, 1, y, words[1], error))
            return text_blame_line (block->first + y + 1, error);
    }
    return import_add_level (self->import, level, error);
}

static gunichar
find_ground (const GPtrArray *rows)
{
    for (const char *symbol = GROUND_SYMBOLS; *symbol; symbol++)
        for (guint i = 0; i < rows->len; i++)
            if (strchr (rows->pdata[i], *symbol))
                return *symbol;
    return ' ';
}

static void
define_symbol (Import *import, guint tile, gunichar symbol, const char *name)
{
    Project *project = import->project;
    const Walkability *walkability = game_of (project->schema)->walkability;
    g_autoptr (Project) fresh = NULL;

    definition_set_name (project_edit_definition (project, 0, tile), name);
    if (symbol > G_MAXINT8 || !strchr (WALL_SYMBOLS, (int) symbol)) {
        import_draw_symbol (project, tile, symbol);
        return;
    }
    fresh = project_new (project->schema, "");
    art_edit_copy_tile (project, (TileId){ 0, tile }, fresh, (TileId){ 0, DEFAULT_WALL_TILE });
    project_edit_definition (project, 0, tile)->values[walkability->property] =
        walkability_find_kind (walkability, TRUE);
    import_note (import, _ ("The symbol “%s” becomes “%s”"), name,
                 _ (walkability->kinds[walkability_find_kind (walkability, TRUE)].name));
}

/* The tile that is named after @symbol, which is made if need be; or -1 if there is no room. */
static int
find_tile (Import *import, gunichar symbol)
{
    const Definitions *definitions = import->project->definitions;
    const TileUsage usage = tile_usage_of (import);
    char name[8] = { 0 };
    int spare = -1;

    g_unichar_to_utf8 (symbol, name);
    for (int tile = (int) definitions->schema->layers[0].n_tiles; tile-- > 0;) {
        const char *own_name = definitions_get (definitions, 0, tile)->name;

        if (g_str_equal (own_name, name))
            return tile;
        if (usage.is_spare[tile] && !*own_name &&
            tile_marks_are_empty (&definitions->terrains.tiles[tile]))
            spare = tile;
    }
    if (spare >= 0)
        define_symbol (import, spare, symbol, name);
    return spare;
}

static gboolean
number_symbols (Reader *self, const GPtrArray *rows, GError **error)
{
    Import *import = self->import;
    const gboolean are_digits = all_match (rows, "^[0-9]*$");

    for (guint tile = 1; !are_digits && import->is_new && !import->has_grid && tile < MOST_TILES;
         tile++)
        import_clear_tile (import->project, tile);
    self->ground = are_digits ? '0' : find_ground (rows);
    g_hash_table_insert (self->tiles, GUINT_TO_POINTER (self->ground), GINT_TO_POINTER (1));
    for (guint i = 0; i < rows->len; i++) {
        for (const char *at = rows->pdata[i]; *at; at = g_utf8_next_char (at)) {
            const gunichar symbol = g_utf8_get_char (at);
            int tile;

            if (g_hash_table_contains (self->tiles, GUINT_TO_POINTER (symbol)))
                continue;
            if ((tile = are_digits ? *at - '0' : find_tile (import, symbol)) < 0)
                return fail (
                    error, TILESPOOL_ERROR_TOO_BIG,
                    _ ("The text has more different symbols than the map has spare tiles"));
            g_hash_table_insert (self->tiles, GUINT_TO_POINTER (symbol),
                                 GINT_TO_POINTER (tile + 1));
        }
    }
    return TRUE;
}

/* From here on it is like a CSV file of the tiles' numbers. */
static gboolean
read_block (const Reader *self, const Block *block, GError **error)
{
    g_autoptr (TiledMap) map = tiled_map_new (self->import);
    TiledLayer *layer;

    map->width = (int) block->width;
    map->height = (int) block->height;
    map->title = g_strdup (block->title);
    map->has_our_numbers = self->ground != '0';
    g_ptr_array_add (map->tilesets, tiled_tileset_new (1, NULL));
    if (!(layer = tiled_map_add_layer (map, "text", error)))
        return FALSE;
    for (gsize y = 0; y < block->height; y++) {
        const char *at = self->lines->at[block->first + y];

        for (guint x = 0; x < block->width; x++, at = *at ? g_utf8_next_char (at) : at)
            layer->gids[y * block->width + x] = GPOINTER_TO_UINT (g_hash_table_lookup (
                self->tiles, GUINT_TO_POINTER (*at ? g_utf8_get_char (at) : self->ground)));
    }
    return tiled_map_add_levels (map, error);
}

static gboolean
read_symbols (Reader *self, const GPtrArray *rows, GError **error)
{
    guint width = 1, height = 1;

    for (guint i = 0; i < self->blocks->len; i++) {
        width = MAX (width, g_array_index (self->blocks, Block, i).width);
        height = MAX (height, g_array_index (self->blocks, Block, i).height);
    }
    if (!number_symbols (self, rows, error) || !fit_grid (self, width, height, error))
        return FALSE;
    for (guint i = 0; i < self->blocks->len; i++)
        if (!read_block (self, &g_array_index (self->blocks, Block, i), error))
            return FALSE;
    return TRUE;
}

gboolean
map_text_read (Import *import, GBytes *bytes, GError **error)
{
    g_autoptr (Lines) lines = lines_from_bytes (bytes, error);
    g_autoptr (GArray) blocks = g_array_new (FALSE, FALSE, sizeof (Block));
    g_autoptr (GHashTable) tiles = g_hash_table_new (NULL, NULL);
    g_autoptr (GPtrArray) rows = NULL;
    Reader reader = { import, lines, blocks, tiles };

    if (!lines)
        return FALSE;
    trim_unless_padded (lines);
    find_blocks (&reader);
    take_lone_titles (&reader);
    if (blocks->len > PROJECT_MAX_LEVELS)
        return fail (error, TILESPOOL_ERROR_TOO_BIG, _ ("A project is limited to %d levels"),
                     PROJECT_MAX_LEVELS);
    if ((rows = list_rows (&reader))->len == 0)
        return TRUE;
    if (!are_our_rows (rows))
        return all_match (rows, "^\\s*-?\\d+([\\s,;]+-?\\d+)+[,;]?\\s*$")
                   ? csv_format.read (import, bytes, error)
                   : read_symbols (&reader, rows, error);
    for (guint i = 0; i < blocks->len; i++)
        if (!read_our_block (&reader, &g_array_index (blocks, Block, i), error))
            return FALSE;
    return TRUE;
}
