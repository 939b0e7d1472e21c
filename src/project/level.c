#include "project/level.h"

#include "base/error.h"
#include "project/records.h"

#include <glib/gi18n-lib.h>

static gsize
tile_count (const Level *level)
{
    return level_area (level) * level->schema->n_layers;
}

Level *
level_new_block (const Schema *schema, guint width, guint height)
{
    Level *level = g_new0 (Level, 1);

    g_atomic_ref_count_init (&level->references);
    level->schema = schema;
    level->name = g_strdup ("");
    level->width = width;
    level->height = height;
    level->tiles = g_malloc0 (tile_count (level));
    level->row_ids = g_new0 (Id, height);
    level->bands = g_array_new (FALSE, FALSE, sizeof (Band));
    level->objects = records_new ();
    return level;
}

Level *
level_new (const Schema *schema)
{
    return level_new_block (schema, schema->width, schema->height);
}

Level *
level_new_with_height (const Schema *schema, guint height, GError **error)
{
    if (height >= schema->least_height && height <= schema->most_height)
        return level_new_block (schema, schema->width, height);
    fail (error, TILESPOOL_ERROR_INPUT, _ ("A level must have from %u to %u rows, not %u"),
          schema->least_height, schema->most_height, height);
    return NULL;
}

Level *
level_copy (const Level *level)
{
    Level *copy = g_memdup2 (level, sizeof *level);

    g_atomic_ref_count_init (&copy->references);
    copy->name = g_strdup (level->name);
    copy->tiles = g_memdup2 (level->tiles, tile_count (level));
    copy->row_ids = g_memdup2 (level->row_ids, level->height * sizeof (Id));
    copy->bands = g_array_copy (level->bands);
    copy->objects = records_copy (level->objects);
    return copy;
}

Level *
level_ref (const Level *level)
{
    Level *shared = (Level *) level;

    g_atomic_ref_count_inc (&shared->references);
    return shared;
}

void
level_unref (Level *level)
{
    if (!g_atomic_ref_count_dec (&level->references))
        return;
    g_free (level->name);
    g_free (level->tiles);
    g_free (level->row_ids);
    g_array_unref (level->bands);
    g_ptr_array_unref (level->objects);
    g_free (level);
}

static gboolean
bands_equal (const GArray *a, const GArray *b)
{
    return a->len == b->len &&
           (a->len == 0 || memcmp (a->data, b->data, a->len * sizeof (Band)) == 0);
}

gboolean
level_equal (const Level *a, const Level *b)
{
    return a == b ||
           (a->schema == b->schema && a->width == b->width && a->height == b->height &&
            g_str_equal (a->name, b->name) && memcmp (a->tiles, b->tiles, tile_count (a)) == 0 &&
            bands_equal (a->bands, b->bands) && records_equal (a->objects, b->objects) &&
            memcmp (&a->room, &b->room, sizeof a->room) == 0);
}

void
level_set_name (Level *level, const char *name)
{
    char *copy = g_strdup (name);

    g_free (level->name);
    level->name = copy;
}

void
level_set_id (Level *level, Id id)
{
    if (level->id != NO_ID)
        records_renew_ids (level->objects, id);
    level->id = id;
    memset (level->row_ids, NO_ID, level->height * sizeof (Id));
    level_complete_row_ids (level);
}

void
level_complete_row_ids (Level *level)
{
    g_autoptr (GHashTable) taken = g_hash_table_new (NULL, NULL);

    for (guint y = 0; y < level->height; y++) {
        Id *id = &level->row_ids[y];

        for (guint attempt = 0; *id == NO_ID || !g_hash_table_add (taken, GUINT_TO_POINTER (*id));
             attempt++)
            *id = id_derive (id_derive (level->id, y), attempt);
    }
}

gboolean
level_contains (const Level *level, Cell cell)
{
    return (guint) cell.x < level->width && (guint) cell.y < level->height;
}

static guint8 *
tile_at (const Level *level, guint layer, Cell cell)
{
    g_assert (layer < level->schema->n_layers && level_contains (level, cell));
    return &level->tiles[layer * level_area (level) + cell.y * level->width + cell.x];
}

guint8
level_get (const Level *level, guint layer, Cell cell)
{
    return *tile_at (level, layer, cell);
}

void
level_set (Level *level, guint layer, Cell cell, guint8 tile)
{
    g_assert (tile < level->schema->layers[layer].n_tiles);
    *tile_at (level, layer, cell) = tile;
}

void
level_place (Level *level, guint layer, Cell cell, guint8 tile)
{
    guint8 *tiles = tile_at (level, layer, (Cell){ 0, 0 });

    for (gsize i = 0; level->schema->layers[layer].tiles[tile].unique && i < level_area (level);
         i++)
        if (tiles[i] == tile)
            tiles[i] = 0;
    level_set (level, layer, cell, tile);
}

guint
layer_kind_text_width (const LayerKind *kind)
{
    return kind->is_numbered ? 2 : 1;
}

char *
layer_kind_dup_text (const LayerKind *kind, const guint8 *tiles, guint count)
{
    static const char digits[] = "0123456789ABCDEF";
    char *text = g_malloc0 ((gsize) count * layer_kind_text_width (kind) + 1), *next = text;

    for (guint i = 0; i < count; i++) {
        if (!kind->is_numbered) {
            *next++ = kind->tiles[tiles[i]].symbol;
            continue;
        }
        *next++ = tiles[i] ? digits[tiles[i] >> 4] : '.';
        *next++ = tiles[i] ? digits[tiles[i] & 0xF] : '.';
    }
    return text;
}

char *
level_dup_row (const Level *level, guint layer, guint y)
{
    return layer_kind_dup_text (&level->schema->layers[layer],
                                tile_at (level, layer, (Cell){ 0, y }), level->width);
}

gboolean
layer_kind_refuse_symbol (const LayerKind *kind, gunichar symbol, guint column, GError **error)
{
    g_autoptr (GString) symbols = g_string_new (NULL);
    g_autoptr (GString) found = g_string_new (NULL);

    for (guint tile = 1; tile < kind->n_tiles; tile++)
        g_string_append_printf (symbols, " %c", kind->tiles[tile].symbol);
    if (symbol == '\t')
        return fail (error, TILESPOOL_ERROR_INPUT, _ ("Column %u holds a tab. Use spaces"), column);
    if (g_unichar_isgraph (symbol) && !g_unichar_isspace (symbol))
        g_string_append_unichar (found, symbol);
    else
        g_string_printf (found, "U+%04X", symbol);
    return fail (error, TILESPOOL_ERROR_INPUT,
                 _ ("Column %u holds “%s”, which is not a tile. Use a space or one of%s"), column,
                 found->str, symbols->str);
}

/* A dot or a space is a zero. */
static int
parse_digit (char digit)
{
    return digit == '.' || digit == ' ' ? 0 : g_ascii_xdigit_value (digit);
}

/* Reads a cell of a numbered layer, and steps over it. */
static int
parse_number (const LayerKind *kind, const char **text, guint column, GError **error)
{
    const int high = parse_digit ((*text)[0]), low = parse_digit ((*text)[1]);

    if (high >= 0 && low >= 0 && high * 16 + low < (int) kind->n_tiles) {
        *text += 2;
        return high * 16 + low;
    }
    fail (error, TILESPOOL_ERROR_INPUT,
          _ ("Column %u must be a tile’s number as two hexadecimal digits, from 00 to %02X"),
          column, kind->n_tiles - 1);
    return -1;
}

/* The same for any other layer. */
static int
parse_symbol (const LayerKind *kind, const char **text, guint column, GError **error)
{
    const int tile = layer_kind_find_tile (kind, g_utf8_get_char (*text));

    if (tile < 0)
        layer_kind_refuse_symbol (kind, g_utf8_get_char (*text), column, error);
    *text = g_utf8_next_char (*text);
    return tile;
}

gboolean
level_parse_row (Level *level, guint layer, guint y, const char *row, GError **error)
{
    const LayerKind *kind = &level->schema->layers[layer];
    glong length = (g_utf8_strlen (row, -1) + kind->is_numbered) / layer_kind_text_width (kind);

    for (guint x = 0; x < level->width; x++) {
        int tile =
            *row ? (kind->is_numbered ? parse_number : parse_symbol) (kind, &row, x + 1, error) : 0;

        if (tile < 0)
            return FALSE;
        level_set (level, layer, (Cell){ x, y }, tile);
    }
    if (*row)
        return fail (error, TILESPOOL_ERROR_WRONG_SIZE,
                     _ ("The row is %ld cells wide, but a level is %u by %u"), length, level->width,
                     level->height);
    return TRUE;
}
