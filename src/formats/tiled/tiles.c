/* Gives each of a map's tiles one of the game's few numbers, and that number the tile's picture. */
#include "base/error.h"
#include "formats/picture-art.h"
#include "formats/tiled/export.h"
#include "formats/tiled/levels.h"

#include <glib/gi18n-lib.h>

#define MOST_DIFFERENT_TILES 4096
#define NO_NUMBER (-1)

typedef struct {
    TiledTile tile;
    char *key; /* the same in every map that has its tileset */
    gsize first_cell;
    guint count;
    gboolean is_ours;
    int number;
} Use;

typedef struct {
    Grid *grid;
    const LayerKind *layer;
    GPtrArray *uses;
    gboolean taken[G_MAXUINT8 + 1];
    Cutout pictures[G_MAXUINT8 + 1]; /* for the numbers that this map is the first to use */
} Numbering;

static void
use_free (gpointer use)
{
    g_free (((Use *) use)->key);
    g_free (use);
}

static gboolean
blame_cell (const Grid *grid, gsize cell, GError **error)
{
    g_prefix_error (error, _ ("Row %zu, column %zu: "), cell / grid->map->width + 1,
                    cell % grid->map->width + 1);
    return FALSE;
}

/* Leaves the topmost tile of each cell in @gids. Our objects and walkability are put in their own
 * layers, whichever they were painted in. */
static void
flatten_layer (Grid *grid, const TiledLayer *layer, guint32 *gids)
{
    const gboolean is_walk = tiled_name_is_walkability (layer->name);
    guint n_flipped = 0, n_covered = 0;
    guint32 last = 0;
    gboolean is_ours = FALSE;
    TileId id = { 0 };

    for (gsize i = 0; i < grid->n_cells; i++) {
        guint32 gid = layer->gids[i] & GID_MASK;

        if (!gid)
            continue;
        if (gid != last)
            is_ours = grid_find_our_tile (grid, tiled_map_find_tile (grid->map, last = gid), &id);
        if (is_ours && id.layer > 0) {
            grid_put (grid, i, id);
        } else if (!is_walk) {
            n_flipped += gid != layer->gids[i];
            n_covered += gids[i] != 0;
            gids[i] = gid;
        }
    }
    if (n_flipped > 0)
        import_note (
            grid->import,
            ngettext ("%u tile in “%s” is flipped or turned, which the machines cannot show",
                      "%u tiles in “%s” are flipped or turned, which the machines cannot show",
                      n_flipped),
            n_flipped, layer->name);
    if (n_covered > 0)
        import_note (grid->import,
                     ngettext ("%u tile under the layer “%s” is dropped",
                               "%u tiles under the layer “%s” are dropped", n_covered),
                     n_covered, layer->name);
}

static gboolean
count_uses (Numbering *numbering, const guint32 *gids, GHashTable *by_gid, GError **error)
{
    Grid *grid = numbering->grid;

    for (gsize i = 0; i < grid->n_cells; i++) {
        Use *use = gids[i] ? g_hash_table_lookup (by_gid, GUINT_TO_POINTER (gids[i])) : NULL;

        if (gids[i] && !use) {
            TiledTile tile = tiled_map_find_tile (grid->map, gids[i]);
            json_object *tileset =
                tile.tileset ? tiled_tileset_tree (grid->map, tile.tileset) : NULL;

            if (!tile.tileset) {
                fail (error, TILESPOOL_ERROR_INPUT, _ ("Tile %u is in none of the tilesets"),
                      gids[i]);
                return blame_cell (grid, i, error);
            }
            if (numbering->uses->len == MOST_DIFFERENT_TILES)
                return fail (error, TILESPOOL_ERROR_TOO_BIG,
                             _ ("A map is limited to %d different tiles"), MOST_DIFFERENT_TILES);
            use = g_new (Use, 1);
            *use =
                (Use){ tile,
                       g_strdup_printf ("%u %.200s %.200s", tile.id, tree_string (tileset, "name"),
                                        tree_string (tileset, "source")),
                       i,
                       0,
                       grid_find_our_tile (grid, tile, &(TileId){ 0 }),
                       NO_NUMBER };
            g_ptr_array_add (numbering->uses, use);
            g_hash_table_insert (by_gid, GUINT_TO_POINTER (gids[i]), use);
        }
        if (use)
            use->count++;
    }
    return TRUE;
}

static int
compare_uses (gconstpointer a, gconstpointer b)
{
    const Use *first = *(Use *const *) a, *second = *(Use *const *) b;

    if (first->is_ours != second->is_ours)
        return second->is_ours - first->is_ours;
    return (int) second->count - (int) first->count;
}

static Cutout
picture_of (const Numbering *numbering, const Use *use)
{
    return tiled_tile_picture (numbering->grid->map, use->tile);
}

static void
give_number (Numbering *numbering, Use *use, int number)
{
    if (!numbering->taken[number] && !use->is_ours)
        numbering->pictures[number] = picture_of (numbering, use);
    numbering->taken[number] = TRUE;
    use->number = number;
}

/* Where a tile's number is its meaning, that is its type if it has one, and otherwise its id. */
static gboolean
number_by_meaning (Numbering *numbering, Use *use, GError **error)
{
    const Grid *grid = numbering->grid;
    int named =
        tiled_find_tile_named (grid->import->project, 0, tiled_tile_type (grid->map, use->tile));

    if (named < 0 && use->tile.id >= numbering->layer->n_tiles) {
        fail (error, TILESPOOL_ERROR_INPUT,
              _ ("Tile %u is past this game’s last, %u. Give it a type in Tiled, such as “%s”"),
              use->tile.id, numbering->layer->n_tiles - 1, numbering->layer->tiles[1].name);
        return blame_cell (grid, use->first_cell, error);
    }
    give_number (numbering, use, named < 0 ? (int) use->tile.id : named);
    return TRUE;
}

static gboolean
can_keep_id (const Numbering *numbering, const Use *use)
{
    return use->tile.id < numbering->layer->n_tiles && !numbering->taken[use->tile.id];
}

static gboolean
all_can_keep_ids (const Numbering *numbering)
{
    Numbering trial = *numbering;

    for (guint i = 0; i < trial.uses->len; i++) {
        const Use *use = trial.uses->pdata[i];

        if (use->number != NO_NUMBER)
            continue;
        if (!can_keep_id (&trial, use))
            return FALSE;
        trial.taken[use->tile.id] = TRUE;
    }
    return TRUE;
}

static int
find_likeness (const Numbering *numbering, const Cutout *picture)
{
    guint64 least = G_MAXUINT64, distance;
    int nearest = NO_NUMBER;

    for (guint number = 0; picture->surface && number < numbering->layer->n_tiles; number++) {
        if (numbering->pictures[number].surface &&
            (distance = cutout_distance (picture, &numbering->pictures[number])) < least) {
            least = distance;
            nearest = (int) number;
        }
    }
    return nearest;
}

/* The commonest come first. Tiles that look the same share a number, and once the numbers run out,
 * so do those that look alike. */
static gboolean
renumber (Numbering *numbering, GError **error)
{
    g_autoptr (GHashTable) by_look = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
    const guint n_tiles = numbering->layer->n_tiles;
    guint next = 0, n_merged = 0, n_replaced = 0;

    for (guint i = 0; i < numbering->uses->len; i++) {
        Use *use = numbering->uses->pdata[i];
        Cutout picture = use->number == NO_NUMBER ? picture_of (numbering, use) : (Cutout){ NULL };
        g_autofree char *look = picture.surface ? cutout_dup_checksum (&picture) : NULL;
        const Use *same = look ? g_hash_table_lookup (by_look, look) : NULL;

        while (next < n_tiles && numbering->taken[next])
            next++;
        if (same) {
            use->number = same->number;
            n_merged++;
        } else if (use->number == NO_NUMBER && next < n_tiles) {
            give_number (numbering, use, (int) next);
        } else if (use->number == NO_NUMBER) {
            if ((use->number = find_likeness (numbering, &picture)) == NO_NUMBER)
                return fail (error, TILESPOOL_ERROR_INPUT,
                             _ ("The map has more different tiles than this game’s %u, and no "
                                "picture to match the rest by"),
                             n_tiles);
            n_replaced++;
        }
        if (look && !same)
            g_hash_table_insert (by_look, g_steal_pointer (&look), use);
    }
    import_note (numbering->grid->import, _ ("The tiles are numbered afresh, the commonest first"));
    if (n_merged > 0)
        import_note (numbering->grid->import,
                     ngettext ("%u tile looks the same as another, and is merged with it",
                               "%u tiles look the same as others, and are merged with them",
                               n_merged),
                     n_merged);
    if (n_replaced > 0)
        import_note (
            numbering->grid->import,
            ngettext ("There is no room for %u rare tile, which becomes the most like it",
                      "There is no room for %u rare tiles, which become the most like them",
                      n_replaced),
            n_replaced);
    return TRUE;
}

/* A tile keeps the number that an earlier file gave it. */
static gboolean
choose_numbers (Numbering *numbering, GError **error)
{
    GHashTable *known = numbering->grid->import->tile_numbers;
    const gboolean are_free = layer_kind_is_defined (numbering->layer, 0);
    GHashTableIter iterator;
    gpointer number;

    for (g_hash_table_iter_init (&iterator, known);
         g_hash_table_iter_next (&iterator, NULL, &number);)
        numbering->taken[GPOINTER_TO_INT (number)] = TRUE;
    for (guint i = 0; i < numbering->uses->len; i++) {
        Use *use = numbering->uses->pdata[i];

        if (use->is_ours)
            give_number (numbering, use, (int) use->tile.id);
        else if (!are_free && !number_by_meaning (numbering, use, error))
            return FALSE;
        else if (are_free && g_hash_table_lookup_extended (known, use->key, NULL, &number))
            use->number = GPOINTER_TO_INT (number);
    }
    if (!all_can_keep_ids (numbering) && !renumber (numbering, error))
        return FALSE;
    for (guint i = 0; i < numbering->uses->len; i++) {
        Use *use = numbering->uses->pdata[i];

        if (use->number == NO_NUMBER)
            give_number (numbering, use, (int) use->tile.id);
        g_hash_table_insert (known, g_strdup (use->key), GINT_TO_POINTER (use->number));
    }
    return TRUE;
}

/* The main tileset's unused tiles come too, or those of ours that have been drawn on. */
static void
add_other_pictures (Numbering *numbering, const Use *main)
{
    Grid *grid = numbering->grid;

    for (guint id = 0; id < numbering->layer->n_tiles; id++) {
        TiledTile tile = { main->tile.tileset, id };
        Cutout picture = tiled_tile_picture (grid->map, tile);

        if (!picture.surface || numbering->pictures[id].surface)
            continue;
        if (main->is_ours ? !tiled_picture_is_ours (grid->import->project, id, &picture)
                          : !numbering->taken[id] && main->number == (int) main->tile.id &&
                                !*tiled_tile_type (grid->map, tile))
            numbering->pictures[id] = picture;
    }
}

static void
take_art (Numbering *numbering, gboolean is_first)
{
    Grid *grid = numbering->grid;
    const Use *main = numbering->uses->pdata[0];

    if (!grid_takes_art (grid)) {
        if (!main->is_ours && picture_of (numbering, main).surface)
            import_note (grid->import,
                         _ ("The tileset’s art is left out, as the project keeps its own"));
        return;
    }
    if (is_first)
        add_other_pictures (numbering, main);
    picture_art_draw_tiles (grid->import, numbering->pictures, is_first && !main->is_ours);
    for (guint tile = 0; tile < numbering->layer->n_tiles && !main->is_ours; tile++) {
        grid->redrawn[tile] =
            numbering->pictures[tile].surface && layer_kind_is_defined (numbering->layer, tile);
        if (grid->redrawn[tile])
            definition_set_name (project_edit_definition (grid->import->project, 0, tile), "");
    }
}

gboolean
grid_read_tiles (Grid *grid, GError **error)
{
    g_autofree guint32 *gids = g_new0 (guint32, grid->n_cells);
    g_autoptr (GPtrArray) uses = g_ptr_array_new_with_free_func (use_free);
    g_autoptr (GHashTable) by_gid = g_hash_table_new (NULL, NULL);
    Numbering numbering = { grid, grid->game->schema.layers, uses };
    gboolean is_first = g_hash_table_size (grid->import->tile_numbers) == 0;

    for (guint i = 0; i < grid->map->layers->len; i++)
        flatten_layer (grid, &g_array_index (grid->map->layers, TiledLayer, i), gids);
    if (!count_uses (&numbering, gids, by_gid, error))
        return FALSE;
    g_ptr_array_sort (uses, compare_uses);
    if (!choose_numbers (&numbering, error))
        return FALSE;
    for (gsize i = 0; i < grid->n_cells; i++) {
        const Use *use = gids[i] ? g_hash_table_lookup (by_gid, GUINT_TO_POINTER (gids[i])) : NULL;

        if (use)
            grid_put (grid, i, (TileId){ 0, use->number });
    }
    if (uses->len > 0 && !grid->import->guessing)
        take_art (&numbering, is_first);
    return TRUE;
}
