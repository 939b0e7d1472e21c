#include "formats/tiled/our-tileset.h"

#include "formats/mosaic.h"
#include "project/records.h"
#include "project/tilesets.h"

#define TILESET_COLUMNS 8

guint
our_tileset_id (const Schema *schema, TileId tile)
{
    guint id = tile.tile;

    for (guint layer = 0; layer < tile.layer; layer++)
        id += schema->layers[layer].n_tiles - (layer > 0);
    return id - (tile.layer > 0);
}

gboolean
tiled_tile_from_id (const Schema *schema, guint id, TileId *tile)
{
    for (guint layer = 0; layer < schema->n_layers; layer++) {
        *tile = (TileId){ layer, id + (layer > 0) };
        if (tile->tile < schema->layers[layer].n_tiles)
            return TRUE;
        id -= schema->layers[layer].n_tiles - (layer > 0);
    }
    return FALSE;
}

static const Art *
find_art (const Project *project, Id tileset, ArtSet set)
{
    return project_tile_art (project, &(Level){ .room.map = tileset }, set);
}

static guint
count_frames (const Project *project, ArtSet set, Slot slot)
{
    const Art *art = find_art (project, slot.tileset, set);

    return slot.tile.layer == 0 && sheet_can_animate (art->kind->sheets)
               ? art_n_frames (art, slot.tile.tile)
               : 1;
}

int
our_tileset_find (const GArray *slots, Slot slot)
{
    for (guint id = 0; id < slots->len; id++)
        if (memcmp (&g_array_index (slots, Slot, id), &slot, sizeof slot) == 0)
            return (int) id;
    return -1;
}

GArray *
our_tileset_list (const Project *project, ArtSet set)
{
    const Schema *schema = project->schema;
    GArray *slots = g_array_new (FALSE, FALSE, sizeof (Slot));
    g_autoptr (GPtrArray) members = project_list_collection (project, &named_tilesets);
    Slot slot = { project->tileset };

    while (tiled_tile_from_id (schema, slots->len, &slot.tile))
        g_array_append_val (slots, slot);
    for (guint i = 0; i <= members->len; i++) {
        slot = (Slot){ i > 0 ? project_find_tileset (project,
                                                     ((const Record *) members->pdata[i - 1])->id)
                             : NO_ID };
        if (!schema->rooms && our_tileset_find (slots, slot) < 0)
            for (; slot.tile.tile < schema->layers[0].n_tiles; slot.tile.tile++)
                g_array_append_val (slots, slot);
    }
    for (guint id = 0, n_tiles = slots->len; id < n_tiles; id++)
        for (slot = g_array_index (slots, Slot, id);
             ++slot.frame < count_frames (project, set, slot);)
            g_array_append_val (slots, slot);
    return slots;
}

static Area
tileset_size (const GArray *slots, Area cell)
{
    int n_rows = ((int) slots->len - 1) / TILESET_COLUMNS + 1;

    return (Area){ 0, 0, TILESET_COLUMNS * cell.width, n_rows * cell.height };
}

static void
tint (cairo_surface_t *surface, Area area, guint32 colour)
{
    cairo_t *cr = cairo_create (surface);

    cairo_rectangle (cr, area.x + 1, area.y + 1, area.width - 2, area.height - 2);
    cairo_set_source_rgba (cr, (colour >> 16) / 255.0, (colour >> 8 & 0xFF) / 255.0,
                           (colour & 0xFF) / 255.0, 0.55);
    cairo_fill (cr);
    cairo_destroy (cr);
    cairo_surface_flush (surface);
}

/* Walkability tiles are plain tints. A hidden tile is tinted to tell it from the one it mimics. */
static void
draw_tile (const Project *project, ArtSet set, Slot slot, cairo_surface_t *surface, Area area)
{
    static const guint32 washes[] = { 0x26A269, 0xE01B24, 0x3584E4 };
    const Game *game = game_of (project->schema);
    const TileId tile = slot.tile;
    const Art *art = find_art (project, slot.tileset, set);
    g_autoptr (Art) still = slot.frame > 0 ? art_copy (art) : NULL;

    if (game_is_walk_layer (game, tile.layer)) {
        tint (surface, area, washes[(tile.tile - 1) % G_N_ELEMENTS (washes)]);
        return;
    }
    if (still)
        art_set_sheet (still, tile.tile, art_frame (art, tile.tile, slot.frame));
    mosaic_draw_tile (game_engine_for_art (game, set), still ? still : art, tile, surface,
                      (Cell){ area.x, area.y });
    if (project->schema->layers[tile.layer].tiles[tile.tile].hidden)
        tint (surface, area, washes[2]);
}

GBytes *
tiled_tileset_to_png (const Project *project, const ExportOptions *options)
{
    g_autoptr (GArray) slots = our_tileset_list (project, options->art);
    Area cell = mosaic_cell_size (game_engine_for_art (game_of (project->schema), options->art));
    Area size = tileset_size (slots, cell);
    g_autoptr (cairo_surface_t) surface = surface_new (size.width, size.height, NULL);

    for (int id = 0; id < (int) slots->len; id++) {
        cell.x = id % TILESET_COLUMNS * cell.width;
        cell.y = id / TILESET_COLUMNS * cell.height;
        draw_tile (project, options->art, g_array_index (slots, Slot, id), surface, cell);
    }
    return surface_to_png (surface);
}

static gboolean
picture_is_ours (const Project *project, ArtSet set, Slot slot, const Cutout *picture)
{
    Area cell = mosaic_cell_size (game_engine_for_art (game_of (project->schema), set));
    g_autoptr (cairo_surface_t) surface = surface_new (cell.width, cell.height, NULL);
    g_autofree char *look = cutout_dup_checksum (picture);
    g_autofree char *our_look = NULL;

    draw_tile (project, set, slot, surface, cell);
    our_look = cutout_dup_checksum (&(Cutout){ surface, cell });
    return g_str_equal (look, our_look);
}

gboolean
tiled_frames_are_ours (const Project *project, guint tile, const TileFrames *frames)
{
    for (ArtSet set = 0; set < N_STOCK_ART_SETS; set++) {
        Slot slot = { project->tileset, { 0, tile } };
        const guint count = count_frames (project, set, slot);

        while (slot.frame < count && count == frames->count &&
               picture_is_ours (project, set, slot, &frames->pictures[slot.frame]))
            slot.frame++;
        if (slot.frame == count)
            return TRUE;
    }
    return FALSE;
}

/* The tile's Tiled type, in the form that tiled_find_tile_named() reads. */
static char *
dup_type (const Schema *schema, TileId tile)
{
    const LayerKind *layer = &schema->layers[tile.layer];
    const char *name = layer->tiles[tile.tile].name;

    if (layer_kind_is_defined (layer, tile.tile) && !layer->tiles[tile.tile].unique)
        return g_strdup_printf ("%s %u", name, tile.tile - layer->first_defined);
    return g_strdup (name);
}

static void
add_animation (const GArray *slots, Slot slot, guint n_frames, json_object *entry)
{
    for (; slot.frame < n_frames; slot.frame++) {
        json_object *frame = tree_add_entry (entry, "animation");

        tree_set_number (frame, "tileid", our_tileset_find (slots, slot));
        tree_set_number (frame, "duration", TILED_FRAME_MILLISECONDS);
    }
}

void
our_tileset_write (const Project *project, const ExportOptions *options, json_object *tileset)
{
    const Area cell =
        mosaic_cell_size (game_engine_for_art (game_of (project->schema), options->art));
    g_autoptr (GArray) slots = our_tileset_list (project, options->art);

    tree_set_number (tileset, "firstgid", 1);
    tree_set_string (tileset, "name", OUR_TILESET);
    tree_set_number (tileset, "tilewidth", cell.width);
    tree_set_number (tileset, "tileheight", cell.height);
    tree_set_number (tileset, "tilecount", slots->len);
    tree_set_number (tileset, "columns", TILESET_COLUMNS);
    tree_set_number (tileset, "margin", 0);
    tree_set_number (tileset, "spacing", 0);
    tree_set_string (tileset, "image", options->picture_name ? options->picture_name : "");
    tree_set_number (tileset, "imagewidth", tileset_size (slots, cell).width);
    tree_set_number (tileset, "imageheight", tileset_size (slots, cell).height);
    for (guint id = 0; id < slots->len; id++) {
        const Slot slot = g_array_index (slots, Slot, id);
        const guint n_frames = count_frames (project, options->art, slot);
        json_object *entry = tree_add_entry (tileset, "tiles");
        g_autofree char *type = dup_type (project->schema, slot.tile);

        tree_set_number (entry, "id", id);
        tree_set_string (entry, "type", type);
        if (n_frames > 1 && slot.frame == 0)
            add_animation (slots, slot, n_frames, entry);
    }
}
