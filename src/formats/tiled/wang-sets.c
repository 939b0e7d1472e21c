#include "formats/tiled/wang-sets.h"

#include <glib/gi18n-lib.h>
#include <math.h>

static const char *const set_types[] = { [BY_SIDES] = "edge", [BY_CORNERS] = "corner" };

/* @colours has each terrain's number in this set, or 0. */
static void
write_tile (json_object *set, const TileMarks *marks, int tile, const int *colours)
{
    g_autoptr (json_object) id = json_object_new_array ();
    gboolean is_in_set = FALSE;
    json_object *entry;

    for (TilePart part = 0; part < N_TILE_PARTS; part++) {
        json_object_array_add (id, json_object_new_int (colours[marks->parts[part]]));
        is_in_set |= colours[marks->parts[part]] > 0;
    }
    if (!is_in_set)
        return;
    entry = tree_add_entry (set, "wangtiles");
    tree_set_number (entry, "tileid", tile);
    json_object_object_add (entry, "wangid", g_steal_pointer (&id));
}

static void
write_set (const Terrains *terrains, TerrainShape shape, json_object *tileset)
{
    static const char *const tints[] = { "#26a269", "#3584e4", "#ff7800",
                                         "#e01b24", "#9141ac", "#f6d32d" };
    int colours[MOST_TERRAINS + 1] = { 0 };
    json_object *set = NULL;

    for (guint number = 1; number <= terrains->count; number++) {
        json_object *colour;

        if (terrains_get (terrains, number)->shape != shape)
            continue;
        if (!set) {
            set = tree_add_entry (tileset, "wangsets");
            tree_set_string (set, "name", shape == BY_CORNERS ? "Corners" : "Sides");
            tree_set_string (set, "type", set_types[shape]);
            tree_set_number (set, "tile", -1);
        }
        colour = tree_add_entry (set, "colors");
        colours[number] = (int) tree_count (set, "colors");
        tree_set_string (colour, "name", terrains_get (terrains, number)->name);
        tree_set_string (colour, "color", tints[(number - 1) % G_N_ELEMENTS (tints)]);
        tree_set_number (colour, "tile", terrains_find_emblem (terrains, number));
        tree_set_number (colour, "probability", 1);
    }
    for (int tile = 0; set && tile < TERRAIN_N_TILES; tile++)
        write_tile (set, &terrains->tiles[tile], tile, colours);
}

void
tiled_write_terrains (const Terrains *terrains, json_object *tileset)
{
    for (guint tile = 0; tile < TERRAIN_N_TILES; tile++)
        if (!tile_marks_are_empty (&terrains->tiles[tile]) && terrains->tiles[tile].weight != 1)
            tree_set_number (tree_entry (tileset, "tiles", tile), "probability",
                             terrains->tiles[tile].weight);
    write_set (terrains, BY_CORNERS, tileset);
    write_set (terrains, BY_SIDES, tileset);
}

typedef struct {
    Grid *grid;
    Terrains *terrains;
    TiledTileset *tileset;
    json_object *colours[MOST_TERRAINS + 1]; /* what each terrain was read from, or NULL */
    guint n_left_out;
} Reader;

/* A terrain of the same name is carried on, so that the maps of one tileset share theirs. */
static guint
find_terrain (Reader *reader, json_object *colour, TerrainShape shape)
{
    Terrains *terrains = reader->terrains;
    const char *name = tree_string (colour, "name");
    guint number;

    for (number = 1; number <= terrains->count; number++)
        if (reader->colours[number] == colour && terrains_get (terrains, number)->shape == shape)
            return number;
    for (number = 1; number <= terrains->count; number++)
        if (!reader->colours[number] && terrains_get (terrains, number)->shape == shape &&
            g_str_equal (terrains_get (terrains, number)->name, name))
            break;
    if (number > terrains->count && terrains_add (terrains, name, shape) == NO_TERRAIN) {
        import_note (reader->grid->import, _ ("A tileset is limited to %d terrains"),
                     MOST_TERRAINS);
        return NO_TERRAIN;
    }
    reader->colours[number] = colour;
    return number;
}

/* @colours has the tree of the terrain at each part, or NULL. */
static void
mark_tile (Reader *reader, double id, json_object *const *colours)
{
    gboolean is_taken = FALSE;

    for (guint tile = 0; tile < TERRAIN_N_TILES; tile++) {
        const TiledTile source = reader->grid->sources[tile];

        if (source.tileset != reader->tileset || source.id != id)
            continue;
        is_taken = TRUE;
        for (TilePart part = 0; part < N_TILE_PARTS; part++)
            if (colours[part])
                terrains_mark (reader->terrains, tile, part,
                               find_terrain (reader, colours[part], part % PART_STEP));
    }
    reader->n_left_out += !is_taken;
}

static void
read_set (Reader *reader, json_object *set)
{
    gboolean is_mixed = g_str_equal (tree_string (set, "type"), "mixed");

    if (is_mixed)
        import_note (reader->grid->import, _ ("Only the corners of the terrain set “%s” are kept"),
                     tree_string (set, "name"));
    for (guint i = 0; i < tree_count (set, "wangtiles"); i++) {
        json_object *entry = tree_entry (set, "wangtiles", i), *colours[N_TILE_PARTS] = { NULL };
        int numbers[N_TILE_PARTS] = { 0 };

        tree_read_terrain_numbers (entry, "wangid", numbers);
        for (TilePart part = 0; part < N_TILE_PARTS; part++)
            if (numbers[part] > 0 && (!is_mixed || part % PART_STEP == BY_CORNERS))
                colours[part] = tree_entry (set, "colors", numbers[part] - 1);
        mark_tile (reader, tree_number (entry, "tileid"), colours);
    }
}

/* Before Tiled 1.5, each tile listed the terrains at its corners. */
static void
read_old_terrains (Reader *reader, json_object *tileset)
{
    static const TilePart order[] = { PART_NW, PART_NE, PART_SW, PART_SE };

    for (guint i = 0; i < tree_count (tileset, "tiles"); i++) {
        json_object *entry = tree_entry (tileset, "tiles", i), *colours[N_TILE_PARTS] = { NULL };
        int numbers[N_TILE_PARTS];

        if (tree_read_terrain_numbers (entry, "terrain", numbers) != G_N_ELEMENTS (order))
            continue;
        for (guint corner = 0; corner < G_N_ELEMENTS (order); corner++)
            if (numbers[corner] >= 0)
                colours[order[corner]] = tree_entry (tileset, "terrains", numbers[corner]);
        mark_tile (reader, tree_number (entry, "id"), colours);
    }
}

static double
probability_of (const Grid *grid, guint tile)
{
    json_object *tree = tiled_tile_tree (grid->map, grid->sources[tile]);

    return json_object_object_get (tree, "probability") ? MAX (tree_number (tree, "probability"), 0)
                                                        : 1;
}

/* Probabilities that are not already weights are scaled, so that the likeliest has the most. */
static void
read_weights (const Grid *grid, Terrains *terrains)
{
    gboolean are_weights = TRUE;
    double most = 0;

    for (guint tile = 0; tile < TERRAIN_N_TILES; tile++) {
        const double probability = probability_of (grid, tile);

        most = MAX (most, probability);
        are_weights &= probability == floor (probability) && probability <= TERRAIN_MAX_WEIGHT;
    }
    for (guint tile = 0; tile < TERRAIN_N_TILES; tile++) {
        const double weight =
            probability_of (grid, tile) * (are_weights ? 1 : TERRAIN_MAX_WEIGHT / most);

        if (grid->sources[tile].tileset && !tile_marks_are_empty (&terrains->tiles[tile]))
            terrains->tiles[tile].weight = weight > 0 ? (guint8) MAX (round (weight), 1) : 0;
    }
}

static gboolean
is_source (const Grid *grid, const TiledTileset *tileset)
{
    for (guint tile = 0; tile < TERRAIN_N_TILES; tile++)
        if (grid->sources[tile].tileset == tileset)
            return TRUE;
    return FALSE;
}

void
grid_read_terrains (Grid *grid)
{
    Reader reader = { grid, project_edit_terrains (grid->import->project) };

    for (guint tile = 0; tile < TERRAIN_N_TILES; tile++)
        if (grid->sources[tile].tileset)
            reader.terrains->tiles[tile] = (TileMarks){ 0 };
    for (guint n = 0; n < grid->map->tilesets->len; n++) {
        json_object *tree;

        reader.tileset = grid->map->tilesets->pdata[n];
        if (!is_source (grid, reader.tileset))
            continue;
        tree = tiled_tileset_tree (grid->map, reader.tileset);
        read_old_terrains (&reader, tree);
        for (guint i = 0; i < tree_count (tree, "wangsets"); i++)
            read_set (&reader, tree_entry (tree, "wangsets", i));
    }
    read_weights (grid, reader.terrains);
    if (reader.n_left_out > 0)
        import_note (grid->import,
                     ngettext ("The terrains lack %u tile that was not imported",
                               "The terrains lack %u tiles that were not imported",
                               reader.n_left_out),
                     reader.n_left_out);
}
