#include "formats/sheet-gaps.h"

#define WIDEST_GAP 16
#define MOST_GAP_COLOURS 8
#define SMALLEST_TILE 7
#define LARGEST_TILE 256
#define USUAL_STEP 8 /* most tiles' sides are a multiple of this */
#define MOST_GAPS_IN_A_TILE 8
#define CONVINCING_GAPS 6 /* enough gaps to accept a grid that fits inexactly */
#define MOSTLY 0.7        /* share of a gap in one colour, if sprites or captions cross it */
#define SHARP_EDGE 0.2    /* so much more of a line is drawn on where tiles begin */
#define FULL_EDGE 0.5     /* of what is drawn across the tiles' middles */

typedef struct {
    int margin;
    int spacing;
    gboolean is_extruded;

    /* Unless it is extruded, each of its lines has at least this share of this colour. */
    guint32 colour;
    double least_share;
} Gaps;

/* How well one side of a tile suits the columns, or the rows. */
typedef struct {
    int size;
    int n_gaps;  /* with something drawn on both sides */
    int n_tight; /* of those, the ones that tiles come right up to */
    int n_full;  /* and the ones that they have straight edges against */
    gboolean is_exact;
} Fit;

static double
share_of_gap (const SheetLines *lines, int i, const Gaps *gaps)
{
    return lines->at[i].colour == gaps->colour ? lines->at[i].share : 0;
}

static gboolean
is_gap_line (const SheetLines *lines, int i, const Gaps *gaps)
{
    return share_of_gap (lines, i, gaps) >= gaps->least_share;
}

/* @edge is a tile's outermost line, and @gap the one beside it. */
static gboolean
is_tight_edge (const SheetLines *lines, int edge, int gap, const Gaps *gaps)
{
    return gaps->least_share == 1
               ? !is_gap_line (lines, edge, gaps)
               : share_of_gap (lines, edge, gaps) < share_of_gap (lines, gap, gaps) - SHARP_EDGE;
}

static gboolean
is_full_edge (const SheetLines *lines, int edge, int middle, const Gaps *gaps)
{
    const double drawn = 1 - share_of_gap (lines, edge, gaps);

    return drawn > 0 && drawn >= FULL_EDGE * (1 - share_of_gap (lines, middle, gaps));
}

/* Looks at the gap of @width lines that ends where a tile begins, at @end. */
static gboolean
is_gap (const SheetLines *lines, int end, int width, const Gaps *gaps)
{
    for (int i = end - width; i < end; i++) {
        /* Extruded lines copy the nearer tile, so only the gap's middle shows a change. */
        int copy = i < end - gaps->margin ? i : i + 1;

        if (gaps->is_extruded ? !lines->at[copy].repeats : !is_gap_line (lines, i, gaps))
            return FALSE;
    }
    return TRUE;
}

static gboolean
try_size (const SheetLines *lines, const Gaps *gaps, int size, Fit *fit)
{
    const int pitch = size + gaps->spacing;
    int start = gaps->margin, left_over;

    *fit = (Fit){ size };
    if (start + size > lines->count || !is_gap (lines, start, gaps->margin, gaps))
        return FALSE;
    for (; start + pitch + size <= lines->count; start += pitch) {
        const int gap = start + size, next = start + pitch;

        if (!is_gap (lines, next, gaps->spacing, gaps))
            return FALSE;
        if (gap <= lines->first_drawn || next > lines->last_drawn)
            continue;
        fit->n_gaps++;
        fit->n_tight += gaps->is_extruded ? !lines->at[gap + gaps->margin].repeats
                                          : is_tight_edge (lines, gap - 1, gap, gaps) &&
                                                is_tight_edge (lines, next, next - 1, gaps);
        fit->n_full += is_full_edge (lines, gap - 1, start + size / 2, gaps) &&
                       is_full_edge (lines, next, next + size / 2, gaps);
    }
    left_over = lines->count - start - size;
    fit->is_exact = left_over == gaps->margin ||
                    (!gaps->is_extruded && (left_over == 0 || left_over == gaps->spacing) &&
                     is_gap (lines, lines->count, left_over, gaps));
    return TRUE;
}

static int
list_fits (const SheetLines *lines, const Gaps *gaps, int given_size, Fit *fits)
{
    int count = 0;

    if (given_size)
        return try_size (lines, gaps, given_size, fits);
    for (int size = MAX (SMALLEST_TILE, 2 * gaps->spacing); size <= LARGEST_TILE; size++)
        count += try_size (lines, gaps, size, &fits[count]);
    return count;
}

/* Sprites that do not fill their tiles leave empty lines too, but then the picture is a whole
 * number of usual tiles, gaps and all, and the sprites have no straight edges. */
static gboolean
is_padding (const SheetLines *lines, const Fit *fit, const Gaps *gaps)
{
    const int pitch = fit->size + gaps->spacing;

    if (fit->n_gaps >= CONVINCING_GAPS && 2 * fit->n_full > fit->n_gaps && !gaps->is_extruded &&
        gaps->colour == CUTOUT_CLEAR)
        return FALSE;
    return lines->count % pitch == 0 &&
           (pitch % USUAL_STEP == 0 || (fit->size % USUAL_STEP != 0 && fit->n_tight < fit->n_gaps));
}

/* A sheet of small tiles may have an empty row of them between one group and the next. */
static gboolean
is_empty_row (const Gaps *gaps, const Fit *across, const Fit *down)
{
    const int n_gaps = across->n_gaps + down->n_gaps;

    return gaps->spacing % USUAL_STEP == 0 && n_gaps < CONVINCING_GAPS &&
           (across->n_full + down->n_full < n_gaps ||
            MAX (across->size, down->size) > MOST_GAPS_IN_A_TILE * gaps->spacing);
}

/* Whether there is a likelier reason for the gaps than spacing. */
static gboolean
is_chance (const SheetProfile *profile, const Gaps *gaps, const Fit *across, const Fit *down)
{
    /* Tiles with an outline of their own, in one row or column. */
    if (across->size != down->size && (across->n_gaps == 0 || down->n_gaps == 0) &&
        (across->n_gaps ? is_padding (&profile->columns, across, gaps)
                        : is_padding (&profile->rows, down, gaps)))
        return TRUE;
    return is_empty_row (gaps, across, down);
}

/* Scores a candidate grid. Higher is better, and 0 rejects it. */
static int
judge (const SheetProfile *profile, const Gaps *gaps, const Fit *across, const Fit *down,
       gboolean size_is_given)
{
    const int n_gaps = across->n_gaps + down->n_gaps, n_tight = across->n_tight + down->n_tight;
    const gboolean is_exact = across->is_exact && down->is_exact;
    const gboolean is_square = across->size == down->size;
    const gboolean is_usual =
        size_is_given || (across->size % USUAL_STEP == 0 && down->size % USUAL_STEP == 0);
    const gboolean is_tight = 2 * n_tight > n_gaps;

    if (!size_is_given && MAX (across->size, down->size) > 2 * MIN (across->size, down->size))
        return 0;
    if (!size_is_given && is_chance (profile, gaps, across, down))
        return 0;
    if (n_gaps == 0 && !(gaps->margin > 0 && is_exact && size_is_given))
        return 0;
    if (!size_is_given && is_padding (&profile->columns, across, gaps) &&
        is_padding (&profile->rows, down, gaps) &&
        !(is_usual && is_exact && n_tight == n_gaps && gaps->colour != CUTOUT_CLEAR))
        return 0;
    if (!gaps->is_extruded && gaps->least_share < 1 &&
        !(is_square && is_tight && n_gaps >= CONVINCING_GAPS))
        return 0;
    if (gaps->is_extruded && !(is_exact && is_usual && is_tight))
        return 0;
    if (is_exact ? !(is_usual && (is_square || is_tight)) && !(is_tight && n_gaps > 2)
                 : !(is_square && is_tight && n_gaps >= CONVINCING_GAPS))
        return 0;
    return 1 + n_gaps + n_tight + (n_gaps + 1) * (is_exact + is_square + 2 * is_usual);
}

/* Keeps the best so far in @grid and @best. */
static void
try_gaps (const SheetProfile *profile, const ImportOptions *options, const Gaps *gaps,
          SheetGrid *grid, int *best)
{
    Fit across[LARGEST_TILE], down[LARGEST_TILE];
    const int n_across = list_fits (&profile->columns, gaps, (int) options->tile_width, across);
    const int n_down = list_fits (&profile->rows, gaps, (int) options->tile_height, down);

    for (int i = 0; i < n_across * n_down; i++) {
        const Fit *width = &across[i % n_across], *height = &down[i / n_across];
        int merit = judge (profile, gaps, width, height, options->tile_width > 0);

        if (merit > *best) {
            *best = merit;
            *grid = (SheetGrid){ width->size, height->size, gaps->margin, gaps->spacing };
        }
    }
}

static int
compare_runs (gconstpointer a, gconstpointer b, gpointer runs)
{
    return GPOINTER_TO_INT (g_hash_table_lookup (runs, b)) -
           GPOINTER_TO_INT (g_hash_table_lookup (runs, a));
}

static void
count_runs (const SheetLines *lines, GHashTable *runs)
{
    for (int i = 0; i < lines->count; i++) {
        gpointer colour = GUINT_TO_POINTER (lines->at[i].colour);

        if (lines->at[i].share >= MOSTLY && !lines->at[i].repeats)
            g_hash_table_insert (
                runs, colour,
                GINT_TO_POINTER (GPOINTER_TO_INT (g_hash_table_lookup (runs, colour)) + 1));
    }
}

/* The colours that gaps might have, the likeliest first. */
static GList *
list_gap_colours (const SheetProfile *profile)
{
    g_autoptr (GHashTable) runs = g_hash_table_new (NULL, NULL);

    count_runs (&profile->columns, runs);
    count_runs (&profile->rows, runs);
    return g_list_sort_with_data (g_hash_table_get_keys (runs), compare_runs, runs);
}

/* Tries each sort of gap that has this margin and spacing. */
static void
try_widths (const SheetProfile *profile, const ImportOptions *options, const GList *colours,
            Gaps gaps, SheetGrid *grid, int *best)
{
    /* With no spacing, only the margin can show, and that says nothing of the size. */
    if (gaps.spacing == 0 && !options->tile_width)
        return;
    if (gaps.spacing == 2 * gaps.margin)
        try_gaps (profile, options, &(Gaps){ gaps.margin, gaps.spacing, TRUE }, grid, best);
    for (int n = 0; colours && n < MOST_GAP_COLOURS; colours = colours->next, n++) {
        gaps.colour = GPOINTER_TO_UINT (colours->data);
        gaps.least_share = 1;
        try_gaps (profile, options, &gaps, grid, best);
        gaps.least_share = MOSTLY;
        try_gaps (profile, options, &gaps, grid, best);
    }
}

gboolean
sheet_gaps_find (const SheetProfile *profile, const ImportOptions *options, SheetGrid *grid)
{
    g_autoptr (GList) colours = list_gap_colours (profile);
    int best = 0;

    for (int spacing = 0; spacing <= WIDEST_GAP; spacing++) {
        for (int margin = spacing == 0; margin <= WIDEST_GAP; margin++) {
            if ((options->has_margin && margin != (int) options->margin) ||
                (options->has_spacing && spacing != (int) options->spacing) ||
                margin % profile->scale != 0 || spacing % profile->scale != 0)
                continue;
            try_widths (profile, options, colours, (Gaps){ margin, spacing }, grid, &best);
        }
    }
    return best > 0;
}
