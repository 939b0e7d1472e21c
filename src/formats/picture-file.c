#include "formats/picture-file.h"

#include "base/error.h"
#include "formats/import-shape.h"
#include "formats/key-colour.h"
#include "formats/map-picture.h"
#include "formats/mosaic.h"
#include "formats/own-sheet.h"
#include "formats/picture-art.h"
#include "formats/sheet-grid.h"
#include "formats/tile-placement.h"
#include "games/art/art-conversion.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#define SMALLEST_FOUND_FRAME 12

static gboolean
find_grid (const Import *import, cairo_surface_t *surface, SheetGrid *grid, GError **error)
{
    const Game *game = game_of (import->project->schema);
    const Engine *coloured = game_engine_for_art (game, ART_A5200);
    const Area usual_sizes[] = { { 0, 0, 16, 16 },
                                 mosaic_cell_size (coloured),
                                 mosaic_cell_size (game_engine_for_art (game, ART_ZX81)),
                                 { 0, 0, (int) coloured->cell_width, (int) coloured->cell_height },
                                 { 0, 0, 8, 8 },
                                 NO_AREA };

    return sheet_grid_find (surface, import->options, usual_sizes, grid, error);
}

/* As many frames side by side as gives them most nearly the sheet's shape. */
static Area
guess_frame_size (const Game *game, SheetId id, Area whole)
{
    const SheetKind *kind = schema_sheet (&game->schema, id);
    double shape = kind->width * game_engine_for_art (game, id.art)->pixel_aspect / kind->height;
    double least = G_MAXDOUBLE;
    Area size = whole;

    for (int n = 1; n <= (int) kind->n_frames; n++) {
        double misfit = fabs (log (whole.width / (n * shape * whole.height)));

        if (whole.width % n == 0 && misfit < least) {
            least = misfit;
            size.width = whole.width / n;
        }
    }
    return whole.width == (int) (kind->n_frames * kind->width) && whole.height == (int) kind->height
               ? (Area){ 0, 0, (int) kind->width, (int) kind->height }
               : size;
}

static gboolean
grid_is_given (const ImportOptions *options)
{
    return options->tile_width || options->has_margin || options->has_spacing;
}

/* One strip of the sheet's frames, unless the picture is plainly a grid of them. */
static gboolean
find_frames (const Import *import, cairo_surface_t *surface, SheetId id, SheetGrid *grid,
             GError **error)
{
    const SheetKind *kind = schema_sheet (import->project->schema, id);
    const Area whole = cutout_of_surface (surface).area;
    const Area frame = guess_frame_size (game_of (import->project->schema), id, whole);

    if (grid_is_given (import->options))
        return find_grid (import, surface, grid, error);
    if ((kind->group != GROUP_TILES && !sheet_is_figure (kind)) ||
        frame.height <= (int) kind->height || !find_grid (import, surface, grid, NULL) ||
        !grid->is_evident || grid->tile_height < SMALLEST_FOUND_FRAME)
        *grid = (SheetGrid){ frame.width, frame.height, .columns = whole.width / frame.width,
                             .rows = 1 };
    return TRUE;
}

static void
note_grid (Import *import, const SheetGrid *grid, Area whole)
{
    const int gaps = 2 * grid->margin + grid->spacing;

    import_note (import, _ ("The picture is cut into %d by %d parts of %d by %d pixels"),
                 grid->columns, grid->rows, grid->tile_width, grid->tile_height);
    if (gaps > 0)
        import_note (import, _ ("Its margin is %d and its spacing %d"), grid->margin,
                     grid->spacing);
    if (whole.width > grid->columns * (grid->tile_width + grid->spacing) + gaps ||
        whole.height > grid->rows * (grid->tile_height + grid->spacing) + gaps)
        import_note (import, _ ("The pixels left over at its right and bottom edges are dropped"));
}

static void
clear_key_colour (Import *import, cairo_surface_t *surface, const GArray *cutouts)
{
    const ImportOptions *options = import->options;
    const guint32 key = options->has_key_colour ? options->key_colour : key_colour_find (cutouts);

    if (key == CUTOUT_CLEAR)
        return;
    key_colour_clear (surface, key);
    import_note (import, _ ("The key colour, %06X, is taken as clear"), key & 0xFFFFFF);
}

/* A sheet of many poses has empty cells, and more frames than one sprite needs. */
static void
keep_first_frames (Import *import, GArray *cutouts, guint n_frames)
{
    guint n_drawn = 0;

    for (guint i = 0; i < cutouts->len; i++)
        if (!cutout_is_flat (&g_array_index (cutouts, Cutout, i)))
            g_array_index (cutouts, Cutout, n_drawn++) = g_array_index (cutouts, Cutout, i);
    g_array_set_size (cutouts, CLAMP (n_drawn, 1, n_frames));
    picture_art_note_spare (import, MAX (n_drawn, n_frames) - n_frames);
}

/* Frames that are left over go on into the following sheets, while those are of the same sort. */
static void
draw_sheets (Import *import, SheetId id, GArray *cutouts)
{
    const ArtKind *art = import->project->schema->art[id.art];
    const SheetKind *first = &art->sheets[id.sheet];
    guint used = 0;

    if (sheet_is_figure (first) && cutouts->len > first->n_frames &&
        !grid_is_given (import->options))
        keep_first_frames (import, cutouts, first->n_frames);
    for (; id.sheet < art->n_sheets && used < cutouts->len; id.sheet++) {
        const SheetKind *kind = &art->sheets[id.sheet];
        guint count = MIN (kind->n_frames, cutouts->len - used);

        if (kind->group != first->group || kind->width != first->width ||
            kind->height != first->height || kind->value_mask != first->value_mask)
            break;
        picture_art_draw_sheet (import->project, id, &g_array_index (cutouts, Cutout, used), count);
        used += count;
    }
    picture_art_note_spare (import, cutouts->len - used);
}

/* A new map whose levels came without pictures takes the size of its tiles from their sheet. */
static gboolean
fit_tiles (Import *import, const SheetGrid *grid, GError **error)
{
    g_autofree Shape *shape = schema_dup_shape (import->project->schema);

    if (!schema_is_free (import->project->schema) || !import->is_new || import->is_pictured[0])
        return TRUE;
    import_fit_tiles (shape, grid->tile_width, grid->tile_height);
    return import_take_shape (import, shape, error);
}

static gboolean
read_png (Import *import, GBytes *bytes, GError **error)
{
    const Schema *schema = import->project->schema;
    const char *key = import->options->sheet;
    g_autoptr (cairo_surface_t) surface = surface_from_png (bytes, error);
    g_autoptr (GArray) cutouts = NULL;
    SheetId id = { 0 };
    SheetGrid grid;
    Area cell;

    import->needs_no_levels = TRUE;
    if (!surface || (key && !picture_art_find_sheet (schema, key, &id, error)))
        return FALSE;
    if (!key && !grid_is_given (import->options) && own_sheet_read (import, surface))
        return TRUE;
    if (!key)
        import_offer_all_tiles (import->project);
    if (!key && map_picture_suits (import, surface, &cell))
        return map_picture_read (import, surface, cell, error);
    if (!(key ? find_frames (import, surface, id, &grid, error)
              : find_grid (import, surface, &grid, error)) ||
        !(cutouts = sheet_grid_cut (&grid, surface, error)))
        return FALSE;
    note_grid (import, &grid, cutout_of_surface (surface).area);
    clear_key_colour (import, surface, cutouts);
    if (!key)
        return fit_tiles (import, &grid, error) && tile_placement_draw (import, cutouts, error);
    draw_sheets (import, id, cutouts);
    return TRUE;
}

static GBytes *
write_png (const Project *project, const ExportOptions *options, GError **error)
{
    g_autoptr (Mosaic) mosaic = mosaic_new (project, options->levels, 1);
    g_autoptr (cairo_surface_t) surface = mosaic_draw (mosaic, options->art, error);

    if (surface)
        return surface_to_png (surface);
    error_append (error, _ ("Export fewer levels"));
    return NULL;
}

const Format png_format = {
    .key = "png",
    .name = N_ ("Picture"),
    .extensions = (const char *const[]){ "png", NULL },
    .is_art = TRUE,
    .recognises = bytes_are_png,
    .read = read_png,
    .write = write_png,
};
