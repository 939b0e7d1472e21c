/* Gives each of a map's looks one of the game's few tile numbers. */
#include "base/error.h"
#include "formats/mosaic.h"
#include "formats/tile-usage.h"
#include "formats/tiled/levels.h"
#include "formats/tiled/likeness.h"

#include <glib/gi18n-lib.h>

typedef struct {
    Grid *grid;
    int n_tiles;
    TileUsage usage;
    gboolean taken[MOST_TILES];
    TiledTileset *tileset;    /* of the commonest tile, or NULL */
    guint n_lacking;          /* how many looks found no number */
    Look *owners[MOST_TILES]; /* for the numbers that this map is the first to use */
} Numbering;

int
tiled_tile_meaning (TiledMap *map, const Project *project, TiledTile tile)
{
    const int named = tiled_find_tile_named (project, 0, tiled_tile_type (map, tile));

    if (named >= 0)
        return named;
    return tile.id < project->schema->layers[0].n_tiles ? (int) tile.id : NO_NUMBER;
}

gboolean
grid_look_is_its_tile (const Grid *grid, const Look *look)
{
    return look->tile.tileset && (look->is_plain || !grid_draws_look (grid, look));
}

gboolean
grid_can_keep_ids (const Grid *grid)
{
    const guint n_tiles = grid->game->schema.layers[0].n_tiles;
    guint n_drawn = 0;

    for (guint i = 0; i < grid->looks->len; i++) {
        const Look *look = grid->looks->pdata[i];

        if (look->count > 0 && grid_look_is_its_tile (grid, look) && look->tile.id >= n_tiles)
            return FALSE;
        n_drawn += look->count > 0 && grid_draws_look (grid, look);
    }
    return n_drawn <= n_tiles;
}

static int
compare_looks (gconstpointer a, gconstpointer b)
{
    const Look *first = *(Look *const *) a, *second = *(Look *const *) b;

    if (first->is_ours != second->is_ours)
        return second->is_ours - first->is_ours;
    return (int) second->count - (int) first->count;
}

/* A key for @look that is the same in every map that uses its tileset. */
static char *
dup_key (const Grid *grid, const Look *look)
{
    json_object *tileset =
        look->tile.tileset ? tiled_tileset_tree (grid->map, look->tile.tileset) : NULL;

    return g_strdup_printf (
        "%d %d %.200s %.200s %s", look->tile.tileset ? (int) look->tile.id : NO_NUMBER,
        look->is_wall_twin, tree_string (tileset, "name"), tree_string (tileset, "source"),
        grid_draws_look (grid, look) ? look->checksum : "");
}

static void
give_number (Numbering *numbering, Look *look, int number)
{
    if (!numbering->taken[number])
        numbering->owners[number] = look;
    numbering->taken[number] = TRUE;
    look->number = number;
}

/* A map has numbers to spare, so it uses the lowest that no tile of its tileset has. Empty cells
 * become what the eraser paints, if they can. */
static int
rate_map_number (const Numbering *numbering, const Look *look, int number)
{
    const Grid *grid = numbering->grid;
    const gboolean is_in_tileset =
        numbering->tileset && grid->keeps_ids &&
        tiled_tile_picture (grid->map, (TiledTile){ numbering->tileset, number }).surface;
    const gboolean is_first_art = grid->import->is_new && !grid->theirs;

    if (look_is_blank (look) && number == 0)
        return 4 * MOST_TILES;
    return (is_first_art || numbering->usage.is_spare[number] ? 2 * MOST_TILES : 0) +
           (is_in_tileset ? 0 : MOST_TILES) - number;
}

/* Higher is better. A look with no art of its own prefers a tile with the same walkability. */
static int
rate_number (const Numbering *numbering, const Look *look, int number)
{
    const Grid *grid = numbering->grid;
    const Project *project = grid->import->project;

    if (schema_is_free (project->schema))
        return rate_map_number (numbering, look, number);
    if (look_is_blank (look) && !grid_takes_art (grid))
        return -(int) tiled_count_drawn_pixels (project, number);
    if (look_is_blank (look) || (grid->keeps_ids && grid_draws_look (grid, look)))
        return number + (numbering->usage.is_spare[number] ? MOST_TILES : 0);
    if (grid_draws_look (grid, look))
        return -number;
    return grid->game->walkability->of_tile (project->definitions, number) ==
                   (look_is_wall (look) ? grid->wall_kind : grid->free_kind)
               ? MOST_TILES - number
               : -number;
}

static void
give_free_number (Numbering *numbering, Look *look)
{
    int best = NO_NUMBER;

    for (int number = 0; number < numbering->n_tiles; number++)
        if (!numbering->taken[number] &&
            (best == NO_NUMBER ||
             rate_number (numbering, look, number) > rate_number (numbering, look, best)))
            best = number;
    if (best != NO_NUMBER)
        give_number (numbering, look, best);
}

static guint
count_free_numbers (const Numbering *numbering)
{
    guint count = 0;

    for (int number = 0; number < numbering->n_tiles; number++)
        count += !numbering->taken[number];
    return count;
}

static Likeness
describe_look (const Grid *grid, const Look *look)
{
    Likeness likeness = { .is_wall = look_is_wall (look),
                          .id = look->tile.id,
                          .count = look->count };

    if (grid_draws_look (grid, look))
        likeness_set_picture (&likeness, &look->picture);
    return likeness;
}

/* A number that an earlier file took is judged by the art that it was given. */
static Likeness
describe_number (const Numbering *numbering, int number, gboolean by_art)
{
    const Grid *grid = numbering->grid;
    const Project *project = grid->import->project;
    const Engine *engine = game_engine_for_art (grid->game, ART_A5200);
    const Area size = mosaic_cell_size (engine);
    g_autoptr (cairo_surface_t) surface = surface_new (size.width, size.height, NULL);
    Likeness likeness = { .is_wall = grid->game->walkability->of_tile (project->definitions,
                                                                       number) == grid->wall_kind };

    if (numbering->owners[number] && !numbering->owners[number]->is_ours)
        return describe_look (grid, numbering->owners[number]);
    mosaic_draw_tile (engine, project_art (project, ART_A5200), (TileId){ 0, number }, surface,
                      (Cell){ 0 });
    if (by_art)
        likeness_set_picture (&likeness, &(Cutout){ surface, size });
    return likeness;
}

static GArray *
describe_taken_numbers (const Numbering *numbering, gboolean by_art)
{
    GArray *list = g_array_new (FALSE, FALSE, sizeof (Likeness));

    for (int number = 0; number < numbering->n_tiles; number++) {
        if (numbering->taken[number]) {
            Likeness likeness = describe_number (numbering, number, by_art);

            g_array_append_val (list, likeness);
        }
    }
    return list;
}

static void
note_replaced (Import *import, guint count, gboolean by_art)
{
    if (count > 0 && by_art)
        import_note (import,
                     ngettext ("There is no room for %u tile, so it is replaced by the one that "
                               "looks most like it",
                               "There is no room for %u tiles, so each is replaced by the one that "
                               "looks most like it",
                               count),
                     count);
    else if (count > 0)
        import_note (
            import,
            ngettext ("There is no room for %u rare tile, which becomes the nearest in number",
                      "There is no room for %u rare tiles, which become the nearest in number",
                      count),
            count);
}

/* There are more @looks than free numbers. With no pictures to go by, the commonest get them. */
static void
share_numbers (Numbering *numbering, const GPtrArray *looks)
{
    g_autoptr (GArray) wanted = g_array_new (FALSE, FALSE, sizeof (Likeness));
    g_autoptr (GArray) kept = NULL;
    g_autofree guint8 *is_chosen = g_malloc0 (looks->len);
    const guint n_free = count_free_numbers (numbering);
    gboolean by_art = FALSE;

    for (guint i = 0; i < looks->len; i++) {
        Likeness likeness = describe_look (numbering->grid, looks->pdata[i]);

        g_array_append_val (wanted, likeness);
        by_art |= grid_draws_look (numbering->grid, looks->pdata[i]);
    }
    kept = describe_taken_numbers (numbering, by_art);
    if (by_art)
        likeness_choose (wanted, kept, n_free, is_chosen);
    for (guint i = 0; i < looks->len; i++)
        if (is_chosen[i] || !by_art)
            give_free_number (numbering, looks->pdata[i]);
    g_array_unref (kept);
    kept = describe_taken_numbers (numbering, by_art);
    for (guint i = 0; i < looks->len; i++) {
        Look *look = looks->pdata[i];

        if (look->number == NO_NUMBER)
            look->number = (int) likeness_find_nearest (&g_array_index (wanted, Likeness, i), kept);
    }
    note_replaced (numbering->grid->import, looks->len - n_free, by_art);
}

/* Looks with the same picture and walkability share a number, except in a map that has room. */
static void
number_the_rest (Numbering *numbering, const GPtrArray *looks)
{
    g_autoptr (GHashTable) firsts = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr (GPtrArray) distinct = g_ptr_array_new ();
    g_autofree Look **sames = g_new0 (Look *, looks->len);
    guint n_merged = 0, n_left = 0;
    gboolean has_room;

    for (guint i = 0; i < looks->len; i++)
        n_left += ((Look *) looks->pdata[i])->number == NO_NUMBER;
    has_room =
        schema_is_free (&numbering->grid->game->schema) && n_left <= count_free_numbers (numbering);
    for (guint i = 0; i < looks->len; i++) {
        Look *look = looks->pdata[i];
        g_autofree char *key = look->checksum
                                   ? g_strdup_printf ("%d %s", look_is_wall (look), look->checksum)
                                   : dup_key (numbering->grid, look);

        sames[i] = g_hash_table_lookup (firsts, key);
        if (!sames[i])
            g_hash_table_insert (firsts, g_steal_pointer (&key), look);
        if (look->number != NO_NUMBER || (has_room && look->is_plain))
            sames[i] = NULL;
        else if (sames[i])
            n_merged += look->is_plain && look->checksum;
        else
            g_ptr_array_add (distinct, look);
    }
    if (n_merged > 0)
        import_note (numbering->grid->import,
                     ngettext ("%u tile looks the same as another, and is merged with it",
                               "%u tiles look the same as others, and are merged with them",
                               n_merged),
                     n_merged);
    if (distinct->len > count_free_numbers (numbering)) {
        numbering->n_lacking = distinct->len - count_free_numbers (numbering);
        share_numbers (numbering, distinct);
    }
    for (guint i = 0; i < looks->len; i++) {
        Look *look = looks->pdata[i];

        if (sames[i])
            look->number = sames[i]->number;
        else if (look->number == NO_NUMBER)
            give_free_number (numbering, look);
    }
}

/* A tile keeps the number that an earlier file gave it, or else its id if all the ids fit. */
static void
number_freely (Numbering *numbering, const GPtrArray *looks)
{
    Grid *grid = numbering->grid;
    GHashTable *known = grid->import->tile_numbers;
    GHashTableIter iterator;
    gpointer number;

    for (g_hash_table_iter_init (&iterator, known);
         g_hash_table_iter_next (&iterator, NULL, &number);)
        numbering->taken[GPOINTER_TO_INT (number)] = TRUE;
    for (guint i = 0; i < looks->len; i++) {
        Look *look = looks->pdata[i];
        g_autofree char *key = dup_key (grid, look);

        if (g_hash_table_lookup_extended (known, key, NULL, &number) && !look->is_ours)
            look->number = GPOINTER_TO_INT (number);
        else if (look->is_ours || look->keeps_meaning ||
                 (grid->keeps_ids && grid_look_is_its_tile (grid, look) &&
                  !numbering->taken[look->tile.id]))
            give_number (numbering, look, (int) look->tile.id);
    }
    for (guint i = 0; i < looks->len; i++) {
        Look *look = looks->pdata[i];

        if (!numbering->tileset)
            numbering->tileset = look->tile.tileset;
        if (look_is_blank (look) && grid->theirs && schema_is_free (&grid->game->schema))
            give_number (numbering, look, 0);
    }
    for (guint i = 0; i < looks->len; i++)
        if (look_is_blank (looks->pdata[i]) && ((Look *) looks->pdata[i])->number == NO_NUMBER)
            give_free_number (numbering, looks->pdata[i]);
    if (!grid->keeps_ids)
        import_note (grid->import, _ ("The tiles are renumbered, the most common first"));
    number_the_rest (numbering, looks);
}

gboolean
grid_number_looks (Grid *grid, GError **error)
{
    Import *import = grid->import;
    Numbering numbering = { grid, (int) grid->game->schema.layers[0].n_tiles,
                            tile_usage_of (import) };
    g_autoptr (GPtrArray) looks = g_ptr_array_new ();
    const gboolean is_first = g_hash_table_size (import->tile_numbers) == 0;
    const Look *empty = grid->looks->pdata[0];

    for (guint i = 0; i < grid->looks->len; i++)
        if (((Look *) grid->looks->pdata[i])->count > 0)
            g_ptr_array_add (looks, grid->looks->pdata[i]);
    g_ptr_array_sort (looks, compare_looks);
    if (grid_tiles_are_drawn (grid))
        number_freely (&numbering, looks);
    if (numbering.n_lacking > 0 && schema_is_free (&grid->game->schema) && !import->options->crop)
        return fail (error, TILESPOOL_ERROR_WRONG_SIZE,
                     _ ("The map needs %u different tiles, but a project can have %d. If it is "
                        "cropped, the rarest are replaced by look-alikes"),
                     numbering.n_tiles + numbering.n_lacking, numbering.n_tiles);
    for (guint i = 0; i < looks->len; i++) {
        Look *look = looks->pdata[i];

        if (look->number == NO_NUMBER && look->tile.tileset)
            give_number (&numbering, look,
                         look->is_ours
                             ? (int) look->tile.id
                             : tiled_tile_meaning (grid->map, import->project, look->tile));
        if (look->number != NO_NUMBER)
            g_hash_table_insert (import->tile_numbers, dup_key (grid, look),
                                 GINT_TO_POINTER (look->number));
    }
    if (empty->count > 0 && empty->number != NO_NUMBER) {
        import->is_void[empty->number] = TRUE;
        import_note (import,
                     ngettext ("%u empty cell becomes tile %d", "%u empty cells become tile %d",
                               empty->count),
                     empty->count, empty->number);
    }
    grid_draw_tiles (grid, numbering.owners, numbering.taken, is_first);
    return TRUE;
}
