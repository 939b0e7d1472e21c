#include "formats/own-sheet.h"

#include "formats/colour-choice.h"
#include "formats/mosaic.h"
#include "formats/picture-art.h"
#include "formats/tile-usage.h"
#include "formats/tiled/our-tileset.h"
#include "games/art/art-edit.h"

#include <glib/gi18n-lib.h>

#define EXPORTED_SUFFIX ".tiles.png"
#define TELLING_CELLS 3 /* so many cells just like ours are no coincidence */
#define SAME_COLOUR 100 /* as a colour_distance(), for paint programs that convert colours */
#define N_INKS 4

/* A picture beside what the project would export for one machine. */
typedef struct {
    ArtSet set;
    cairo_surface_t *theirs;
    cairo_surface_t *ours;
    Area cell;
    int columns;
    int n_cells;
    int scale; /* of theirs; 0 if it has another shape */
} Comparison;

static void
comparison_clear (Comparison *self)
{
    cairo_surface_destroy (self->ours);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Comparison, comparison_clear)

static Comparison
compare (const Project *project, ArtSet set, cairo_surface_t *surface)
{
    g_autoptr (GBytes) png = tiled_tileset_to_png (project, &(ExportOptions){ .art = set });
    Comparison self = { set, surface, surface_from_png (png, NULL),
                        mosaic_cell_size (game_engine_for_art (game_of (project->schema), set)) };
    const Area ours = cutout_of_surface (self.ours).area, theirs = cutout_of_surface (surface).area;
    const int scale = theirs.width / ours.width;

    self.columns = ours.width / self.cell.width;
    self.n_cells = self.columns * (ours.height / self.cell.height);
    if (theirs.width == scale * ours.width && theirs.height == scale * ours.height)
        self.scale = scale;
    return self;
}

static Cutout
cut_cell (const Comparison *self, cairo_surface_t *surface, int index)
{
    const int scale = surface == self->theirs ? self->scale : 1;
    const int width = self->cell.width * scale, height = self->cell.height * scale;

    return (Cutout){
        surface, { index % self->columns * width, index / self->columns * height, width, height }
    };
}

static gboolean
is_redrawn (const Comparison *self, int index)
{
    const Cutout ours = cut_cell (self, self->ours, index);
    const Cutout theirs = cut_cell (self, self->theirs, index);

    for (int i = 0; i < area_n_cells (self->cell); i++) {
        const Cell at = area_cell (self->cell, i);
        guint32 a = cutout_pixel (&ours, at.x, at.y);
        guint32 b = cutout_sample (&theirs, at.x, at.y, self->cell.width, self->cell.height);

        if ((a == CUTOUT_CLEAR) != (b == CUTOUT_CLEAR) || colour_distance (a, b) > SAME_COLOUR)
            return TRUE;
    }
    return FALSE;
}

static int
count_telling_cells (const Comparison *self)
{
    int count = 0;

    for (int i = 0; self->scale && i < self->n_cells; i++) {
        const Cutout ours = cut_cell (self, self->ours, i);

        count += !cutout_is_flat (&ours) && !is_redrawn (self, i);
    }
    return count;
}

/* Where one of the scenery's colours has been replaced throughout, it changes in the project too.
 */
static void
follow_colour_changes (Import *import, const Comparison *self)
{
    Project *project = import->project;
    guint counts[N_INKS][A5200_N_COLORS] = { 0 }, totals[N_INKS] = { 0 };
    const Ink *inks = NULL;
    SheetId id;

    for (guint tile = 0; tile < project->schema->layers[0].n_tiles; tile++) {
        const Cutout picture = cut_cell (self, self->theirs, (int) tile);
        const SheetKind *kind;
        const guint8 *values;

        if (!picture_art_find_tile_sheet (project->schema, tile, &id))
            continue;
        kind = schema_sheet (project->schema, id);
        values = art_frame (project_art (project, id.art), id.sheet, 0);
        inks = kind->inks;
        for (int i = 0, width = (int) kind->width; i < (int) sheet_frame_size (kind); i++) {
            totals[values[i]]++;
            counts[values[i]][colour_find_nearest (
                cutout_sample (&picture, i % width, i / width, width, (int) kind->height))]++;
        }
    }
    for (guint ink = 0; inks && ink < N_INKS; ink++) {
        for (guint colour = 0; colour < A5200_N_COLORS; colour++) {
            guint8 old = art_ink_colour (project_art (project, ART_A5200), &inks[ink]);

            if (counts[ink][old] > 0 || 2 * counts[ink][colour] <= totals[ink])
                continue;
            art_edit_set_colour (project, ART_A5200, &inks[ink], colour);
            import_note (import, _ ("The scenery’s colour %02X becomes %02X"), old, colour);
        }
    }
}

/* Whether each of the picture's pixels is one of the scenery's colours. */
static gboolean
keeps_to_inks (const Project *project, SheetId id, const Cutout *picture)
{
    const SheetKind *kind = schema_sheet (project->schema, id);
    const int width = (int) kind->width, height = (int) kind->height;

    for (int i = 0; i < width * height; i++) {
        guint8 colour =
            colour_find_nearest (cutout_sample (picture, i % width, i / width, width, height));
        guint ink = 0;

        while (ink < N_INKS &&
               art_ink_colour (project_art (project, id.art), &kind->inks[ink]) != colour)
            ink++;
        if (ink == N_INKS)
            return FALSE;
    }
    return TRUE;
}

static void
update_tiles (Import *import, const Comparison *self)
{
    Project *project = import->project;
    const guint n_tiles = project->schema->layers[0].n_tiles;
    guint n_drawable = 0, n_redrawn = 0, n_off_colour = 0, n_left_out = 0;
    Cutout pictures[MOST_TILES] = { 0 };
    TileFrames frames[MOST_TILES] = { 0 };
    gboolean redrawn[MOST_TILES] = { 0 };
    g_autoptr (GArray) slots = our_tileset_list (project, self->set);
    SheetId id;

    for (int i = 0; i < self->n_cells; i++) {
        const Slot *slot = i < (int) slots->len ? &g_array_index (slots, Slot, i) : NULL;
        const guint tile = slot ? slot->tile.tile : 0;

        if (!slot || slot->tile.layer > 0 || slot->tileset != project->tileset ||
            !picture_art_find_tile_sheet (project->schema, tile, &id)) {
            n_left_out += is_redrawn (self, i);
            continue;
        }
        frames[tile].pictures[frames[tile].count++] = cut_cell (self, self->theirs, i);
        redrawn[tile] |= is_redrawn (self, i);
    }
    for (guint tile = 0; tile < n_tiles; tile++) {
        if (!picture_art_find_tile_sheet (project->schema, tile, &id))
            continue;
        pictures[tile] = frames[tile].pictures[0];
        n_drawable++;
        n_redrawn += redrawn[tile];
        n_off_colour += redrawn[tile] && !cutout_is_black_and_white (&pictures[tile]) &&
                        !keeps_to_inks (project, id, &pictures[tile]);
    }
    import_note (import,
                 ngettext ("This is the project’s own tileset, with %u tile redrawn",
                           "This is the project’s own tileset, with %u tiles redrawn", n_redrawn),
                 n_redrawn);
    if (2 * n_off_colour > n_drawable) {
        picture_art_animate_tiles (import, pictures, frames, NULL, TRUE);
    } else {
        for (guint tile = 0; tile < n_tiles; tile++)
            if (redrawn[tile])
                picture_art_redraw_tile (project, self->set, tile, &frames[tile]);
        if (n_off_colour > 0)
            import_note (import, _ ("New colours become the nearest that the scenery has"));
    }
    if (n_left_out > 0)
        import_note (import, _ ("Changes to sprites and markers are left out. To import a sprite, "
                                "name it as the art to replace (--sheet)"));
}

gboolean
own_sheet_read (Import *import, cairo_surface_t *surface)
{
    g_auto (Comparison) zx81 = compare (import->project, ART_ZX81, surface);
    g_auto (Comparison) atari = compare (import->project, ART_A5200, surface);
    const int zx81_likeness = count_telling_cells (&zx81);
    const int atari_likeness = count_telling_cells (&atari);
    const gboolean has_our_name = import->path && g_str_has_suffix (import->path, EXPORTED_SUFFIX);

    if (MAX (zx81_likeness, atari_likeness) < TELLING_CELLS &&
        !(has_our_name && (zx81.scale || atari.scale)))
        return FALSE;
    if (!atari.scale || zx81_likeness > atari_likeness) {
        update_tiles (import, &zx81);
    } else {
        follow_colour_changes (import, &atari);
        comparison_clear (&atari);
        atari = compare (import->project, ART_A5200, surface);
        update_tiles (import, &atari);
    }
    return TRUE;
}
