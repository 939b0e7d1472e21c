/* Gives the project the art of a map's tiles, once they have their numbers. */
#include "formats/painted-art.h"
#include "formats/picture-art.h"
#include "formats/sprite-contrast.h"
#include "formats/tile-usage.h"
#include "formats/tiled/export.h"
#include "formats/tiled/levels.h"
#include "games/art/art-edit.h"

#include <glib/gi18n-lib.h>

#define WHOLE_MAP_WEIGHT 400 /* where a rare tile has 1 */
#define BLACK 0xFF000000

guint
tiled_count_drawn_pixels (const Project *project, guint tile)
{
    const SheetId id = schema_sheet_of_tile (project->schema, ART_A5200, (TileId){ 0, tile });
    const guint8 *values = art_frame (project_art (project, id.art), id.sheet, 0);
    guint count = 0;

    for (gsize i = 0; i < sheet_size (schema_sheet (project->schema, id)); i++)
        count += values[i] != 0;
    return count;
}

static Cutout
picture_of (Grid *grid, const Look *look)
{
    if (!look || look->is_ours)
        return (Cutout){ NULL };
    return grid_tiles_are_drawn (grid) ? look->picture : tiled_tile_picture (grid->map, look->tile);
}

/* The commonest look that is a tile, or NULL. */
static const Look *
find_main_look (const Grid *grid, Look *const *owners)
{
    const Look *main = NULL;

    for (guint number = 0; number < grid->game->schema.layers[0].n_tiles; number++) {
        const Look *look = owners[number];

        if (look && look->tile.tileset &&
            (!main || look->is_ours > main->is_ours ||
             (look->is_ours == main->is_ours && look->count > main->count)))
            main = look;
    }
    return main;
}

/* Also imports a small tileset's unused tiles or, from our own tileset, those that were redrawn. */
static void
add_other_pictures (Grid *grid, const Look *main, const gboolean *taken, Cutout *pictures,
                    TileFrames *frames)
{
    const guint n_tiles = grid->game->schema.layers[0].n_tiles;
    const gboolean is_large =
        grid_tiles_are_drawn (grid) &&
        tiled_tile_picture (grid->map, (TiledTile){ main->tile.tileset, n_tiles }).surface;

    for (guint id = 0; id < n_tiles; id++) {
        const TiledTile tile = { main->tile.tileset, id };
        const Cutout picture = tiled_tile_picture (grid->map, tile);

        if (!picture.surface || pictures[id].surface || grid->redrawn[id] ||
            (is_large && !main->is_ours))
            continue;
        frames[id] = tiled_tile_frames (grid->map, tile);
        if (main->is_ours
                ? !tiled_frames_are_ours (grid->import->project, id, &frames[id])
                : !taken[id] && grid->keeps_ids && main->number == (int) main->tile.id &&
                      (grid_tiles_are_drawn (grid) || !*tiled_tile_type (grid->map, tile)))
            pictures[id] = picture;
    }
}

/* The colours are chosen for the map and not for its tileset, so one tile of grass that fills the
 * screen outweighs ten of roofs. */
static void
find_roles (const Grid *grid, TileRole *roles)
{
    gsize n_cells[MOST_TILES] = { 0 }, n_walls[MOST_TILES] = { 0 };
    gboolean has_walls = FALSE;

    for (gsize i = 0; i < grid->n_cells; i++) {
        const Look *look = grid_look_at (grid, i);

        if (!grid->is_kept[i] || look->number == NO_NUMBER)
            continue;
        n_cells[look->number]++;
        n_walls[look->number] += grid->walks[i] == grid->wall_kind;
        has_walls |= grid->walks[i] == grid->wall_kind && look->picture.surface;
    }
    for (guint tile = 0; tile < MOST_TILES; tile++)
        roles[tile] = (TileRole){
            1 + (guint) (WHOLE_MAP_WEIGHT * n_cells[tile] / MAX (grid->n_cells, 1)),
            has_walls &&
                2 * n_walls[tile]<n_cells[tile], .is_wall = 2 * n_walls[tile]> n_cells[tile]
        };
}

/* Unless much of the map is empty, blank padding would have the colour of the ground, and so be a
 * wall that nobody can see. Returns whether @look is such padding. */
static gboolean
is_dark_padding (const Grid *grid, const Look *look, const Look *main)
{
    const Look *empty = grid->looks->pdata[0];

    return look && look == grid->padding && look->is_wall_twin && look->count == grid->n_padding &&
           empty->count < grid->n_cells / 4 && main && main->picture.surface;
}

/* Finds which of the map's tiles each of the game's now is, for the sake of its terrains. */
static void
find_sources (Grid *grid, Look *const *owners, const Look *main, const Cutout *pictures,
              gboolean is_first)
{
    if (is_first && picture_of (grid, main).surface && grid->import->is_new)
        memset (project_edit_terrains (grid->import->project), 0, sizeof (Terrains));
    for (guint tile = 0; main && tile < grid->game->schema.layers[0].n_tiles; tile++) {
        if (owners[tile] &&
            (owners[tile]->is_ours || (owners[tile]->is_plain && pictures[tile].surface)))
            grid->sources[tile] = owners[tile]->tile;
        else if (!owners[tile] && (main->is_ours ? is_first : pictures[tile].surface != NULL))
            grid->sources[tile] = (TiledTile){ main->tile.tileset, tile };
    }
}

void
grid_draw_tiles (Grid *grid, Look *const *owners, const gboolean *taken, gboolean is_first)
{
    Project *project = grid->import->project;
    const guint n_tiles = project->schema->layers[0].n_tiles;
    const Look *main = find_main_look (grid, owners);
    const gboolean is_ours = main && main->is_ours;
    g_autoptr (cairo_surface_t) black = surface_new (1, 1, NULL);
    Cutout pictures[MOST_TILES] = { 0 };
    TileFrames frames[MOST_TILES] = { 0 };
    TileRole roles[MOST_TILES] = { 0 };

    if (!grid_takes_art (grid)) {
        if (picture_of (grid, main).surface)
            import_note (grid->import,
                         _ ("The tileset’s art is left out, as the project keeps its own"));
        return;
    }
    *surface_row (black, 0) = BLACK;
    if (grid->walks)
        find_roles (grid, roles);
    for (guint tile = 0; tile < n_tiles; tile++) {
        const Look *owner = owners[tile];

        pictures[tile] = picture_of (grid, owner);
        if (owner)
            frames[tile] = owner->frames;
        roles[tile].is_empty = owner && look_is_blank (owner);
        if (is_dark_padding (grid, owner, main)) {
            pictures[tile] = cutout_of_surface (black);
            roles[tile] = (TileRole){ 0 };
        }
        grid->import->is_pictured[tile] |= owner && owner->is_ours;
        if (!owner || !grid_tiles_are_drawn (grid))
            continue;
        if (look_is_blank (owner) && tile == 0 && schema_is_free (project->schema) && grid->theirs)
            continue;
        if (look_is_blank (owner))
            tile_draw_blank (project, tile);
        grid->redrawn[tile] = look_is_blank (owner) || pictures[tile].surface;
        grid->is_redefined[tile] = !owner->is_ours;
    }
    if (is_first && main)
        add_other_pictures (grid, main, taken, pictures, frames);
    if (grid_tiles_are_drawn (grid))
        find_sources (grid, owners, main, pictures, is_first);
    picture_art_animate_tiles (grid->import, pictures, frames, grid->walks ? roles : NULL,
                               is_first && !is_ours);
    if (is_first && !is_ours && picture_of (grid, main).surface)
        sprite_contrast_ensure (grid->import);
    for (guint tile = 0; tile < n_tiles && grid_tiles_are_drawn (grid); tile++)
        if (grid->redrawn[tile] || (pictures[tile].surface && !is_ours))
            tile_forget_definition (project, tile);
}

/* The search starts after @tile, so tiles borrow different art and the map's shapes still show. */
void
grid_borrow_art (Grid *grid, const Project *original, guint tile, guint8 walk)
{
    const guint n_tiles = original->schema->layers[0].n_tiles;

    for (guint i = 1; i <= n_tiles; i++) {
        const guint lender = (tile + i) % n_tiles;

        if (grid->game->walkability->of_tile (original->definitions, lender) == walk) {
            art_edit_copy_tile (grid->import->project, (TileId){ 0, tile }, original,
                                (TileId){ 0, lender });
            return;
        }
    }
}
