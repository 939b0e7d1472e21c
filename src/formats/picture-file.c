#include "formats/picture-file.h"

#include "base/error.h"
#include "formats/mosaic.h"
#include "formats/picture-art.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#define MOST_CUTOUTS 65536

static Area
bounds_of (cairo_surface_t *surface)
{
    return (Area){ 0, 0, cairo_image_surface_get_width (surface),
                   cairo_image_surface_get_height (surface) };
}

/* The first that divides the picture: a machine's own, or a usual one. */
static Area
guess_tile_size (const Game *game, Area whole)
{
    const Engine *coloured = game->engines[MACHINE_A5200];
    const Area sizes[] = { mosaic_cell_size (coloured),
                           mosaic_cell_size (game->engines[MACHINE_ZX81]),
                           { 0, 0, (int) coloured->cell_width, (int) coloured->cell_height },
                           { 0, 0, 16, 16 },
                           { 0, 0, 8, 8 } };

    for (guint i = 0; i < G_N_ELEMENTS (sizes); i++)
        if (whole.width % sizes[i].width == 0 && whole.height % sizes[i].height == 0)
            return sizes[i];
    return NO_AREA;
}

/* As many frames side by side as gives them most nearly the sheet's shape. */
static Area
guess_frame_size (const Game *game, SheetId id, Area whole)
{
    const SheetKind *kind = schema_sheet (&game->schema, id);
    double shape = kind->width * game->engines[id.art]->pixel_aspect / kind->height;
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

/* Of Cutout, in rows. @size gives way to the user's. */
static GArray *
cut (Import *import, cairo_surface_t *surface, Area size, GError **error)
{
    const Area whole = bounds_of (surface);
    Area grid;
    GArray *cutouts;

    if (import->options->tile_width)
        size =
            (Area){ 0, 0, (int) import->options->tile_width, (int) import->options->tile_height };
    if (size.width == 0 || size.width > whole.width || size.height > whole.height) {
        fail (error, TILESPOOL_ERROR_INPUT,
              _ ("The picture is %d by %d, which is not whole tiles. Give their size"), whole.width,
              whole.height);
        return NULL;
    }
    grid = (Area){ 0, 0, whole.width / size.width, whole.height / size.height };
    if (area_n_cells (grid) > MOST_CUTOUTS) {
        fail (error, TILESPOOL_ERROR_TOO_BIG, _ ("A picture is limited to %d tiles"), MOST_CUTOUTS);
        return NULL;
    }
    import_note (import, _ ("The picture is cut into %d by %d parts of %d by %d pixels"),
                 grid.width, grid.height, size.width, size.height);
    if (whole.width % size.width || whole.height % size.height)
        import_note (import, _ ("What is left at its right and bottom edges is dropped"));
    cutouts = g_array_new (FALSE, FALSE, sizeof (Cutout));
    for (int i = 0; i < area_n_cells (grid); i++) {
        Cell cell = area_cell (grid, i);
        Cutout cutout = { surface,
                          { cell.x * size.width, cell.y * size.height, size.width, size.height } };

        g_array_append_val (cutouts, cutout);
    }
    return cutouts;
}

static void
merge_duplicates (Import *import, GArray *cutouts)
{
    g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
    guint n_kept = 0;

    for (guint i = 0; i < cutouts->len; i++)
        if (g_hash_table_add (seen, cutout_dup_checksum (&g_array_index (cutouts, Cutout, i))))
            g_array_index (cutouts, Cutout, n_kept++) = g_array_index (cutouts, Cutout, i);
    if (n_kept < cutouts->len)
        import_note (import,
                     ngettext ("%u tile repeats an earlier one, and is merged with it",
                               "%u tiles repeat earlier ones, and are merged with them",
                               cutouts->len - n_kept),
                     cutouts->len - n_kept);
    g_array_set_size (cutouts, n_kept);
}

static void
note_spare (Import *import, guint count)
{
    if (count > 0)
        import_note (import,
                     ngettext ("There is no room for the last part, which is dropped",
                               "There is no room for the last %u parts, which are dropped", count),
                     count);
}

/* Where a tile's number is its meaning, its place in the picture must stay its number. */
static void
draw_tiles (Import *import, GArray *cutouts)
{
    const LayerKind *layer = import->project->schema->layers;
    g_autofree Cutout *pictures = g_new0 (Cutout, layer->n_tiles);
    guint count;

    if (layer_kind_is_defined (layer, 0))
        merge_duplicates (import, cutouts);
    count = MIN (cutouts->len, layer->n_tiles);
    memcpy (pictures, cutouts->data, count * sizeof *pictures);
    picture_art_draw_tiles (import, pictures, TRUE);
    note_spare (import, cutouts->len - count);
}

/* Frames that are left over go on into the following sheets, while those are of the same sort. */
static void
draw_sheets (Import *import, SheetId id, GArray *cutouts)
{
    const ArtKind *art = import->project->schema->art[id.art];
    const SheetKind *first = &art->sheets[id.sheet];
    guint used = 0;

    if (first->group == GROUP_TILES && first->owner)
        merge_duplicates (import, cutouts);
    for (; id.sheet < art->n_sheets && used < cutouts->len; id.sheet++) {
        const SheetKind *kind = &art->sheets[id.sheet];
        guint count = MIN (kind->n_frames, cutouts->len - used);

        if (kind->group != first->group || kind->width != first->width ||
            kind->height != first->height || kind->value_mask != first->value_mask)
            break;
        picture_art_draw_sheet (import->project, id, &g_array_index (cutouts, Cutout, used), count);
        used += count;
    }
    note_spare (import, cutouts->len - used);
}

static gboolean
read_png (Import *import, GBytes *bytes, GError **error)
{
    const Game *game = game_of (import->project->schema);
    const char *key = import->options->sheet;
    g_autoptr (cairo_surface_t) surface = surface_from_png (bytes, error);
    g_autoptr (GArray) cutouts = NULL;
    SheetId id = { 0 };

    if (!surface || (key && !picture_art_find_sheet (&game->schema, key, &id, error)))
        return FALSE;
    cutouts = cut (import, surface,
                   key ? guess_frame_size (game, id, bounds_of (surface))
                       : guess_tile_size (game, bounds_of (surface)),
                   error);
    if (cutouts && key)
        draw_sheets (import, id, cutouts);
    else if (cutouts)
        draw_tiles (import, cutouts);
    import->needs_no_levels = TRUE;
    return cutouts != NULL;
}

static GBytes *
write_png (const Project *project, const ExportOptions *options, GError **error)
{
    g_autoptr (Mosaic) mosaic = mosaic_new (project, options->levels, 1);
    g_autoptr (cairo_surface_t) surface = mosaic_draw (mosaic, options->machine, error);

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
