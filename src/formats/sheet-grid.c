#include "formats/sheet-grid.h"

#include "base/error.h"
#include "formats/sheet-gaps.h"

#include <glib/gi18n-lib.h>
#include <math.h>

#define MOST_CUTOUTS 65536
#define SMALLEST_TILE 8
#define LARGEST_TILE 256
#define LARGEST_USUAL_TILE 32
#define MOST_OBLONG_TILES 128
#define MOST_SCALE 8
#define WIDEST_BARE_MARGIN 8

/* Evidence is in standard deviations: see weigh_cuts(). */
#define USUAL_SIZE_BONUS 1.5
#define ODD_SIZE_PENALTY 1.0
#define LEFT_OVER_PENALTY 2.0
#define EVIDENT 2.0
#define CLEAN_CUT 0.7

typedef struct {
    double sum;
    double squares;
    int count;
} Tally;

static void
tally_lines (const SheetLines *lines, int scale, int margin, int pitch, Tally *all, Tally *cuts)
{
    for (int i = scale; i < lines->count; i += scale) {
        const double cleanness = lines->at[i].cleanness;
        Tally *tallies[] = { all, (i - margin) % pitch == 0 ? cuts : NULL };

        if (i <= lines->first_drawn || i > lines->last_drawn)
            continue;
        for (guint n = 0; n < G_N_ELEMENTS (tallies) && tallies[n]; n++) {
            tallies[n]->sum += cleanness;
            tallies[n]->squares += cleanness * cleanness;
            tallies[n]->count++;
        }
    }
}

/* How much cleaner the grid's cuts are than as many lines taken at random, as a z-score. Tiles of
 * half the true size lose by cutting through things, and those of twice it by making fewer cuts. */
static double
weigh_cuts (const SheetProfile *profile, SheetGrid *grid)
{
    Tally all = { 0 }, cuts = { 0 };
    double mean, variance, evidence;

    tally_lines (&profile->columns, profile->scale, grid->margin, grid->tile_width + grid->spacing,
                 &all, &cuts);
    tally_lines (&profile->rows, profile->scale, grid->margin, grid->tile_height + grid->spacing,
                 &all, &cuts);
    if (cuts.count == 0)
        return 0;
    mean = all.sum / all.count;
    variance = all.squares / all.count - mean * mean;
    evidence = (cuts.sum / cuts.count - mean) * sqrt (cuts.count / MAX (variance, 0.001));
    grid->is_evident = evidence > EVIDENT && cuts.sum > CLEAN_CUT * cuts.count;
    return evidence;
}

static int
count_fitting (int length, int size, const SheetGrid *grid)
{
    return MAX (length - grid->margin + grid->spacing, 0) / (size + grid->spacing);
}

static gboolean
fits_exactly (int length, int size, const SheetGrid *grid)
{
    int left_over = length - grid->margin + grid->spacing -
                    count_fitting (length, size, grid) * (size + grid->spacing);

    return left_over == 0 || left_over == grid->margin || left_over == grid->spacing;
}

/* Returns whether any tile fits. */
static gboolean
count_tiles (const SheetProfile *profile, SheetGrid *grid)
{
    grid->columns = count_fitting (profile->columns.count, grid->tile_width, grid);
    grid->rows = count_fitting (profile->rows.count, grid->tile_height, grid);
    return grid->columns > 0 && grid->rows > 0;
}

static int
count_exact_sides (const SheetProfile *profile, const SheetGrid *grid)
{
    return fits_exactly (profile->columns.count, grid->tile_width, grid) +
           fits_exactly (profile->rows.count, grid->tile_height, grid);
}

/* Only a sheet that was drawn for our machines has oblong tiles, and it has few. */
static gboolean
is_plausible (const SheetGrid *grid)
{
    return grid->tile_width == grid->tile_height || grid->columns * grid->rows <= MOST_OBLONG_TILES;
}

/* The first usual size that fits, at the picture's scale if that leaves more than one tile. */
static gboolean
guess_usual_size (const SheetProfile *profile, const Area *sizes, SheetGrid *grid)
{
    for (int scale = MIN (profile->scale, MOST_SCALE); scale > 0; scale--) {
        for (const Area *size = sizes; size->width && profile->scale % scale == 0; size++) {
            grid->tile_width = size->width * scale;
            grid->tile_height = size->height * scale;
            if (count_tiles (profile, grid) && count_exact_sides (profile, grid) == 2 &&
                is_plausible (grid) &&
                (scale == 1 || (grid->columns * grid->rows > 1 && size->width == size->height)))
                return TRUE;
        }
    }
    return FALSE;
}

/* Keeps the best so far in @grid and @best. */
static void
try_size (const SheetProfile *profile, SheetGrid trial, SheetGrid *grid, double *best)
{
    const gboolean is_odd =
        trial.tile_width % SMALLEST_TILE || trial.tile_width != trial.tile_height;
    int n_ragged_sides;
    double merit;

    if (!count_tiles (profile, &trial) || trial.columns * trial.rows == 1 || !is_plausible (&trial))
        return;
    n_ragged_sides = 2 - count_exact_sides (profile, &trial);
    if (is_odd && n_ragged_sides == 2)
        return;
    merit = weigh_cuts (profile, &trial) - LEFT_OVER_PENALTY * n_ragged_sides -
            (is_odd ? ODD_SIZE_PENALTY : 0);
    if (merit > *best) {
        *best = merit;
        *grid = trial;
    }
}

/* Tiles are often arranged in blocks, whose edges are the cleanest cuts of all. So a large size is
 * halved while the further cuts are clean too. */
static void
split_blocks (const SheetProfile *profile, SheetGrid *grid)
{
    while (grid->spacing == 0 && grid->tile_width == grid->tile_height &&
           grid->tile_width > LARGEST_USUAL_TILE &&
           grid->tile_width % (2 * SMALLEST_TILE * profile->scale) == 0) {
        SheetGrid middles = *grid;

        middles.margin += grid->tile_width / 2;
        if (weigh_cuts (profile, &middles) <= EVIDENT)
            return;
        grid->tile_width = grid->tile_height = grid->tile_width / 2;
    }
}

/* Sets @grid's tile size. The caller has already set its margin and spacing. */
static gboolean
find_size (const SheetProfile *profile, const Area *usual_sizes, gboolean margin_is_open,
           SheetGrid *grid)
{
    const SheetGrid given = *grid;
    const int step = profile->scale;
    double best = -ODD_SIZE_PENALTY;

    /* Squares so large are plain tiles, and not enlarged pixels. */
    if (profile->scale >= 2 * MOST_SCALE) {
        grid->tile_width = grid->tile_height = profile->scale;
        return TRUE;
    }
    if (guess_usual_size (profile, usual_sizes, grid))
        best = MAX (weigh_cuts (profile, grid), 0) + USUAL_SIZE_BONUS;
    else
        *grid = given;
    for (int side = SMALLEST_TILE * step; side <= LARGEST_TILE; side += step)
        try_size (profile, (SheetGrid){ side, side, given.margin, given.spacing }, grid, &best);
    for (const Area *size = usual_sizes; size->width; size++)
        try_size (
            profile,
            (SheetGrid){ size->width * step, size->height * step, given.margin, given.spacing },
            grid, &best);

    /* Try a margin round the sheet, with no spacing between the tiles. */
    for (int margin = 1; margin_is_open && margin <= WIDEST_BARE_MARGIN &&
                         margin <= MIN (profile->columns.first_drawn, profile->rows.first_drawn);
         margin++)
        for (int side = SMALLEST_TILE; side <= LARGEST_TILE; side += SMALLEST_TILE)
            if (profile->columns.count % side == 2 * margin &&
                profile->rows.count % side == 2 * margin &&
                profile->columns.last_drawn < profile->columns.count - margin)
                try_size (profile, (SheetGrid){ side, side, margin }, grid, &best);
    split_blocks (profile, grid);

    /* A low picture that shows no grid is one row of squares. */
    if (grid->tile_width == 0 && profile->columns.count % profile->rows.count == 0 &&
        profile->rows.count <= LARGEST_TILE / 2)
        grid->tile_width = grid->tile_height = profile->rows.count;
    return grid->tile_width > 0;
}

gboolean
sheet_grid_find (cairo_surface_t *surface, const ImportOptions *options, const Area *usual_sizes,
                 SheetGrid *grid, GError **error)
{
    g_autoptr (SheetProfile) profile = sheet_profile_new (surface);

    *grid = (SheetGrid){ (int) options->tile_width, (int) options->tile_height,
                         (int) options->margin, (int) options->spacing };
    if (sheet_gaps_find (profile, options, grid))
        grid->is_evident = TRUE;
    if ((grid->tile_width > 0 ||
         find_size (profile, usual_sizes, !options->has_margin && !options->has_spacing, grid)) &&
        count_tiles (profile, grid))
        return TRUE;
    return fail (error, TILESPOOL_ERROR_INPUT,
                 _ ("The picture is %d by %d, which is not whole tiles. Give their size, and any "
                    "margin and spacing (--tile-size, --margin, --spacing)"),
                 profile->columns.count, profile->rows.count);
}

GArray *
sheet_grid_cut (const SheetGrid *grid, cairo_surface_t *surface, GError **error)
{
    GArray *cutouts;

    if (grid->columns * grid->rows > MOST_CUTOUTS) {
        fail (error, TILESPOOL_ERROR_TOO_BIG, _ ("A picture is limited to %d tiles"), MOST_CUTOUTS);
        return NULL;
    }
    cutouts = g_array_new (FALSE, FALSE, sizeof (Cutout));
    for (int i = 0; i < grid->columns * grid->rows; i++) {
        Cutout cutout = { surface,
                          { grid->margin + i % grid->columns * (grid->tile_width + grid->spacing),
                            grid->margin + i / grid->columns * (grid->tile_height + grid->spacing),
                            grid->tile_width, grid->tile_height } };

        g_array_append_val (cutouts, cutout);
    }
    return cutouts;
}
