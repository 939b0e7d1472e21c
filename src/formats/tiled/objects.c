/* Finds what each of a map's objects stands for, by its type or name. */
#include "project/objects.h"
#include "formats/tiled/levels.h"

#include <glib/gi18n-lib.h>

#define LONGEST_NAME DEFINITION_NAME_SIZE
#define LONGEST_LIST 120 /* of names in a note */

/* Just its letters and digits, in lower case. */
static void
simplify (const char *name, char plain[LONGEST_NAME + 1])
{
    guint length = 0;

    for (; name && *name && length < LONGEST_NAME; name++)
        if (g_ascii_isalnum (*name) || *name & 0x80)
            plain[length++] = g_ascii_tolower (*name);
    plain[length] = '\0';
}

/* What is left of @plain after @name, or NULL if it does not begin with that. */
static const char *
after (const char *plain, const char *name)
{
    char start[LONGEST_NAME + 1];

    simplify (name, start);
    return *start && g_str_has_prefix (plain, start) ? plain + strlen (start) : NULL;
}

static gboolean
is_called (const char *plain, const char *name)
{
    return g_strcmp0 (after (plain, name), "") == 0;
}

/* A defined tile also goes by its kind and number, as in "Monster 3". */
int
tiled_find_tile_named (const Project *project, guint layer, const char *name)
{
    const LayerKind *kind = &project->schema->layers[layer];
    char plain[LONGEST_NAME + 1];
    int first_of_kind = -1;

    simplify (name, plain);
    for (guint tile = layer > 0; *plain && tile < kind->n_tiles; tile++) {
        const TileKind *each = &kind->tiles[tile];
        const char *rest = after (plain, each->name);
        guint64 number;

        rest = rest ? rest : after (plain, each->alias);
        if (rest && !*rest && first_of_kind < 0)
            first_of_kind = (int) tile;
        if (layer_kind_is_defined (kind, tile) &&
            (is_called (plain, definitions_get (project->definitions, layer, tile)->name) ||
             (rest && g_ascii_string_to_unsigned (rest, 10, 0, G_MAXUINT8, &number, NULL) &&
              number == tile - kind->first_defined)))
            return (int) tile;
    }
    return first_of_kind;
}

/* The layer after the scenery, in a game that has one. */
static guint
layer_of_objects (const Game *game)
{
    return game->schema.n_layers > 1 && !game_is_walk_layer (game, 1);
}

gboolean
grid_identify_object (Grid *grid, const TiledObject *object, TileId *id)
{
    const char *names[] = { object->type, tiled_tile_type (grid->map, object->tile), object->name };

    if (grid_find_our_tile (grid, object->tile, id))
        return TRUE;
    if (schema_is_free (&grid->game->schema))
        return FALSE;
    id->layer = layer_of_objects (grid->game);
    if (!grid->named_tiles)
        grid->named_tiles = g_hash_table_new (g_str_hash, g_str_equal);
    for (guint i = 0; i < G_N_ELEMENTS (names); i++) {
        gpointer found;

        if (!g_hash_table_lookup_extended (grid->named_tiles, names[i], NULL, &found)) {
            found = GINT_TO_POINTER (
                tiled_find_tile_named (grid->import->project, id->layer, names[i]));
            g_hash_table_insert (grid->named_tiles, (gpointer) names[i], found);
        }
        id->tile = GPOINTER_TO_INT (found);
        if (GPOINTER_TO_INT (found) >= 0)
            return TRUE;
    }
    return FALSE;
}

static gboolean
is_named_like_a_start (const TiledObject *object)
{
    return name_suggests_start (object->type) || name_suggests_start (object->name) ||
           (!*object->name && !*object->type && name_suggests_start (object->layer_name));
}

const char *
tiled_object_title (const TiledObject *object)
{
    return *object->name ? object->name : *object->type ? object->type : object->layer_name;
}

static void
put_object (Grid *grid, const TiledObject *object, TileId id)
{
    const Cell cell = { object->cells.x, object->cells.y };
    gsize index = (gsize) cell.y * grid->map->width + cell.x;

    if (!area_contains (tiled_map_bounds (grid->map), cell)) {
        import_note (grid->import, _ ("The object “%s” is outside the map, and is dropped"),
                     tiled_object_title (object));
        return;
    }
    if (grid->tiles[id.layer * grid->n_cells + index] != 0)
        import_note (grid->import, _ ("The object “%s” replaces what was in row %d, column %d"),
                     tiled_object_title (object), cell.y + 1, cell.x + 1);
    if (object->flips || tree_number (object->tree, "rotation") != 0)
        import_note (grid->import,
                     _ ("The object “%s” is flipped or turned, which the machines cannot show"),
                     tiled_object_title (object));
    if (json_object_object_get (object->tree, "properties"))
        import_note (grid->import, _ ("The properties of the object “%s” are dropped"),
                     tiled_object_title (object));
    grid_put (grid, index, id);
}

/* @dropped has the objects of one layer. */
static void
note_dropped (Grid *grid, GPtrArray *dropped)
{
    g_autoptr (GHashTable) listed = g_hash_table_new (g_str_hash, g_str_equal);
    g_autoptr (GString) names = g_string_new (NULL);

    if (dropped->len == 0)
        return;
    for (guint i = 0; i < dropped->len && !g_str_has_suffix (names->str, "…"); i++) {
        const char *title = tiled_object_title (dropped->pdata[i]);

        if (names->len > LONGEST_LIST)
            g_string_append (names, "…");
        else if (g_hash_table_add (listed, (gpointer) title))
            g_string_append_printf (names, "%s“%s”", names->len ? ", " : "", title);
    }
    import_note (
        grid->import,
        ngettext (
            "%u object in the layer “%s” has a type that this game lacks, and is dropped: %s",
            "%u objects in the layer “%s” have types that this game lacks, and are dropped: %s",
            dropped->len),
        dropped->len, ((const TiledObject *) dropped->pdata[0])->layer_name, names->str);
    g_ptr_array_set_size (dropped, 0);
}

/* The object that stands for the start though it goes by another name, or NULL. */
static const TiledObject *
find_likely_start (Grid *grid, TileId start)
{
    const TiledObject *likely = NULL;
    TileId id;

    if (memchr (grid->tiles + start.layer * grid->n_cells, (int) start.tile, grid->n_cells) ||
        start.layer == 0)
        return NULL;
    for (guint i = 0; i < grid->map->objects->len; i++) {
        const TiledObject *object = &g_array_index (grid->map->objects, TiledObject, i);
        const gboolean is_known = grid_identify_object (grid, object, &id);

        if (is_known && id.layer == start.layer && id.tile == start.tile)
            return NULL;
        if (!is_known && !likely && is_named_like_a_start (object))
            likely = object;
    }
    return likely;
}

void
grid_read_objects (Grid *grid)
{
    const guint layer = layer_of_objects (grid->game);
    const int player = tiled_find_tile_named (grid->import->project, layer, "player");
    const TileId start = { layer, MAX (player, 0) };
    const TiledObject *likely_start = player >= 0 ? find_likely_start (grid, start) : NULL;
    g_autoptr (GPtrArray) dropped = g_ptr_array_new ();

    for (guint i = 0; i < grid->map->objects->len; i++) {
        TiledObject *object = &g_array_index (grid->map->objects, TiledObject, i);
        TileId id;

        if (i > 0 && object[-1].layer != object->layer)
            note_dropped (grid, dropped);
        if (g_str_equal (object->type, OUR_LEVEL_TYPE) || grid_object_is_wall (grid, object))
            continue;
        if (object == likely_start)
            put_object (grid, object, start);
        else if (grid_identify_object (grid, object, &id))
            put_object (grid, object, id);
        else if (!grid_object_is_scenery (grid, object))
            g_ptr_array_add (dropped, object);
    }
    note_dropped (grid, dropped);
}
