#include "formats/import-shape.h"

#include "formats/tile-usage.h"
#include "games/art/art-edit.h"
#include "games/variants.h"
#include "machines/zx81/charset.h"
#include "project/reshape.h"

#include <glib/gi18n-lib.h>

#define LARGEST_SMALL_TILE 11 /* in pixels; a longer side takes two characters */
#define TILES_STEP 16
#define STAND_IN_SYMBOLS "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ"

static gboolean
reshape (Project *project, const Shape *shape, GError **error)
{
    const Game *game = game_with_shape (game_of (project->schema), shape, error);

    return game && project_reshape (project, &game->schema, (Cell){ 0, 0 }, error);
}

static void
set_n_tiles (Project *project, guint n_tiles)
{
    g_autofree Shape *shape = schema_dup_shape (project->schema);

    shape->n_tiles = n_tiles;
    reshape (project, shape, NULL);
}

void
import_offer_all_tiles (Project *project)
{
    if (schema_is_free (project->schema))
        set_n_tiles (project, SHAPE_MOST_TILES);
}

static SheetId
sheet_of (const Project *project, ArtSet set, guint tile)
{
    return schema_sheet_of_tile (project->schema, set, (TileId){ 0, tile });
}

static gboolean
has_art (const Project *project, guint tile)
{
    return !sheet_is_blank (project, sheet_of (project, ART_ZX81, tile)) ||
           !sheet_is_blank (project, sheet_of (project, ART_A5200, tile));
}

static gboolean
is_default (const Project *project, guint tile)
{
    return art_edit_origin (project, sheet_of (project, ART_ZX81, tile)) == ORIGIN_DEFAULT &&
           art_edit_origin (project, sheet_of (project, ART_A5200, tile)) == ORIGIN_DEFAULT;
}

void
import_clear_tile (Project *project, guint tile)
{
    tile_draw_blank (project, tile);
    tile_forget_definition (project, tile);
}

void
import_draw_symbol (Project *project, guint tile, gunichar symbol)
{
    const SheetId id = sheet_of (project, ART_ZX81, tile);
    const gsize size = sheet_size (schema_sheet (project->schema, id));
    const gsize n_stand_ins = strlen (STAND_IN_SYMBOLS);
    g_autofree guint8 *codes = g_malloc (size);
    guint8 code = zx81_code_from_char (symbol);

    if (zx81_code_to_char (code) != g_unichar_toupper (symbol))
        code = zx81_code_from_char (STAND_IN_SYMBOLS[tile % n_stand_ins]) |
               (tile / n_stand_ins % 2 ? 0 : ZX81_INVERSE);
    else if (g_unichar_islower (symbol))
        code |= ZX81_INVERSE;
    art_edit_revert (project, sheet_of (project, ART_A5200, tile));
    art_edit_draw (project, id, memset (codes, code, size));
}

/* Default tiles would be out of place among a tileset's own. */
static gboolean
clear_unused_defaults (Project *project, const TileUsage *usage)
{
    const guint n_tiles = project->schema->layers[0].n_tiles;
    gboolean has_own_art = FALSE;

    for (guint tile = 0; tile < n_tiles; tile++)
        has_own_art |= !is_default (project, tile) && has_art (project, tile);
    for (guint tile = 0; has_own_art && tile < n_tiles; tile++)
        if (!usage->is_used[tile] && is_default (project, tile) && has_art (project, tile))
            import_clear_tile (project, tile);
    return has_own_art;
}

void
import_trim_tiles (Import *import, Project *project, guint least_tiles)
{
    TileUsage usage;
    guint n_needed = 1;

    if (!schema_is_free (project->schema) || import->has_whole_shape)
        return;
    import->project = project;
    usage = tile_usage_of (import);
    if (import->is_new && clear_unused_defaults (project, &usage))
        least_tiles = 1;
    for (guint tile = 1; tile < project->schema->layers[0].n_tiles; tile++) {
        /* A tile that came as a bare number must still be told from the others. */
        if (usage.is_used[tile] && !import->is_void[tile] && !has_art (project, tile) &&
            (import->is_new || tile >= least_tiles) && !import->is_pictured[tile])
            import_draw_symbol (project, tile, 0);
        if (usage.is_used[tile] || has_art (project, tile))
            n_needed = tile + 1;
    }
    set_n_tiles (project, n_needed <= least_tiles && least_tiles > 1
                              ? least_tiles
                              : (n_needed + TILES_STEP - 1) / TILES_STEP * TILES_STEP);
}

gboolean
import_take_shape (Import *import, const Shape *shape, GError **error)
{
    return reshape (import->project, shape, error);
}

/* A map that is longer than a level can be is shared equally between several. */
static guint
divide_side (guint length, guint most)
{
    const guint n_parts = (length - 1) / most + 1;

    return (length - 1) / n_parts + 1;
}

void
import_fit_grid (Import *import, Shape *shape, guint width, guint height)
{
    const ShapeLimits *limits = import->project->schema->limits;

    if (import->is_new && !import->options->keeps_size) {
        shape->width =
            MAX (import->has_grid ? shape->width : 1, divide_side (width, limits->most_width));
        shape->height =
            MAX (import->has_grid ? shape->height : 1, divide_side (height, limits->most_height));
    }
    import->has_grid = TRUE;
}

void
import_fit_tiles (Shape *shape, double width, double height)
{
    shape->tile_width = width > LARGEST_SMALL_TILE ? 2 : 1;
    shape->tile_height = height > LARGEST_SMALL_TILE ? 2 : 1;
}

gboolean
import_follow_shape (Import *import, Project *project, const Project *read, GError **error)
{
    const Schema *old = project->schema, *schema = read->schema;

    if (!schema_is_free (schema))
        return TRUE;
    if (project_n_levels (project) > 0 &&
        (old->width != schema->width || old->height != schema->height))
        import_note (import, _ ("Levels of %u by %u are filled out to %u by %u with tile 0"),
                     old->width, old->height, schema->width, schema->height);
    return project_reshape (project, schema, (Cell){ 0, 0 }, error);
}
