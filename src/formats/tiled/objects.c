/* Finds what each of a map's objects stands for, by its type or name. */
#include "formats/tiled/levels.h"

#include <glib/gi18n-lib.h>

#define LONGEST_NAME DEFINITION_NAME_SIZE
#define WALL 1 /* the kind of walkability that stops one, in every game */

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

static gboolean
identify (Grid *grid, const TiledObject *object, GHashTable *known, TileId *id)
{
    TiledTile tile = tiled_map_find_tile (grid->map, object->gid);
    const char *names[] = { object->type, tiled_tile_type (grid->map, tile), object->name };

    if (grid_find_our_tile (grid, tile, id))
        return TRUE;
    id->layer = layer_of_objects (grid->game);
    for (guint i = 0; i < G_N_ELEMENTS (names); i++) {
        gpointer found;

        if (!g_hash_table_lookup_extended (known, names[i], NULL, &found)) {
            found = GINT_TO_POINTER (
                tiled_find_tile_named (grid->import->project, id->layer, names[i]));
            g_hash_table_insert (known, (gpointer) names[i], found);
        }
        id->tile = GPOINTER_TO_INT (found);
        if (GPOINTER_TO_INT (found) >= 0)
            return TRUE;
    }
    return FALSE;
}

static void
paint_wall (Grid *grid, const TiledObject *object)
{
    Area area = area_intersect (object->cells, (Area){ 0, 0, grid->map->width, grid->map->height });
    guint8 *walks = grid_edit_walks (grid, object->layer_name);

    for (int y = area.y; walks && area.width > 0 && y < area.y + area.height; y++)
        memset (walks + (gsize) y * grid->map->width + area.x, WALL, area.width);
}

static const char *
title_of (const TiledObject *object)
{
    return *object->name ? object->name : *object->type ? object->type : object->layer_name;
}

static void
put_object (Grid *grid, const TiledObject *object, TileId id)
{
    const Cell cell = { object->cells.x, object->cells.y };
    gsize index = (gsize) cell.y * grid->map->width + cell.x;

    if (!area_contains ((Area){ 0, 0, grid->map->width, grid->map->height }, cell)) {
        import_note (grid->import, _ ("The object “%s” is outside the map, and is dropped"),
                     title_of (object));
        return;
    }
    if (grid->tiles[id.layer * grid->n_cells + index] != 0)
        import_note (grid->import, _ ("The object “%s” replaces what was in row %d, column %d"),
                     title_of (object), cell.y + 1, cell.x + 1);
    if (object->gid & ~GID_MASK || tree_number (object->tree, "rotation") != 0)
        import_note (grid->import,
                     _ ("The object “%s” is flipped or turned, which the machines cannot show"),
                     title_of (object));
    if (json_object_object_get (object->tree, "properties"))
        import_note (grid->import, _ ("The properties of the object “%s” are dropped"),
                     title_of (object));
    grid_put (grid, index, id);
}

void
grid_read_objects (Grid *grid)
{
    g_autoptr (GHashTable) known = g_hash_table_new (g_str_hash, g_str_equal);
    double n_walled = 0;

    for (guint i = 0; i < grid->map->objects->len; i++) {
        const TiledObject *object = &g_array_index (grid->map->objects, TiledObject, i);
        TileId id;

        if (g_str_equal (object->type, OUR_LEVEL_TYPE))
            continue;
        /* Walls that overlap that much are no map, and would take minutes. */
        if (tiled_name_is_walkability (object->layer_name) && n_walled < 16.0 * PROJECT_MAX_CELLS) {
            paint_wall (grid, object);
            n_walled += MIN ((double) object->cells.width * object->cells.height, grid->n_cells);
        } else if (identify (grid, object, known, &id)) {
            put_object (grid, object, id);
        } else {
            import_note (grid->import,
                         _ ("The object “%s” in row %d, column %d is nothing that this game has, "
                            "and is dropped"),
                         title_of (object), object->cells.y + 1, object->cells.x + 1);
        }
    }
}
