#include "formats/sheet-lines.h"

#include <math.h>

#define BACKDROP_SAMPLES 61    /* each way; a prime, so that no grid lines up with them */
#define PLAINLY_DIFFERENT 9000 /* as a colour_distance() */

/* The background: a colour that covers a third of the picture, or else transparency. */
static guint32
find_backdrop (const Cutout *whole)
{
    g_autoptr (GHashTable) counts = g_hash_table_new (NULL, NULL);
    guint32 backdrop = CUTOUT_CLEAR;
    guint most = BACKDROP_SAMPLES * BACKDROP_SAMPLES / 3;

    for (int i = 0; i < BACKDROP_SAMPLES * BACKDROP_SAMPLES; i++) {
        guint32 pixel = cutout_sample (whole, i % BACKDROP_SAMPLES, i / BACKDROP_SAMPLES,
                                       BACKDROP_SAMPLES, BACKDROP_SAMPLES);
        guint count = GPOINTER_TO_UINT (g_hash_table_lookup (counts, GUINT_TO_POINTER (pixel))) + 1;

        g_hash_table_insert (counts, GUINT_TO_POINTER (pixel), GUINT_TO_POINTER (count));
        if (count > most) {
            most = count;
            backdrop = pixel;
        }
    }
    return backdrop;
}

static guint32
pixel_on_line (const Cutout *whole, gboolean is_row, int line, int along)
{
    return is_row ? cutout_pixel (whole, along, line) : cutout_pixel (whole, line, along);
}

/* Uses the Boyer-Moore majority vote. */
static guint32
find_majority (const Cutout *whole, gboolean is_row, int index, int length)
{
    guint32 leader = CUTOUT_CLEAR;

    for (int along = 0, lead = 0; along < length; along++) {
        guint32 pixel = pixel_on_line (whole, is_row, index, along);

        if (lead == 0)
            leader = pixel;
        lead += pixel == leader ? 1 : -1;
    }
    return leader;
}

static SheetLine
read_line (const Cutout *whole, gboolean is_row, int index, guint32 backdrop)
{
    const int length = is_row ? whole->area.width : whole->area.height;
    SheetLine line = { find_majority (whole, is_row, index, length), .repeats = index > 0 };
    double parted = 0;
    int n_drawn = 0, n_alike = 0;

    for (int along = 0; along < length; along++) {
        guint32 pixel = pixel_on_line (whole, is_row, index, along);
        guint32 before = pixel_on_line (whole, is_row, MAX (index - 1, 0), along);
        int n_empty = (pixel == CUTOUT_CLEAR || pixel == backdrop) +
                      (before == CUTOUT_CLEAR || before == backdrop);

        n_alike += pixel == line.colour;
        line.repeats &= pixel == before;
        n_drawn += n_empty < 2;
        if (n_empty == 1)
            parted += 1;
        else if (n_empty == 0 && pixel != before)
            parted += sqrt (MIN (1, (double) colour_distance (pixel, before) / PLAINLY_DIFFERENT));
    }
    line.share = (double) n_alike / length;
    line.cleanness = n_drawn > 0 ? parted / n_drawn : 1;
    return line;
}

static gboolean
is_like_edge (const SheetLine *line, const SheetLine *edge)
{
    return line->share == 1 && line->colour == edge->colour;
}

static SheetLines
read_lines (const Cutout *whole, gboolean is_row, guint32 backdrop)
{
    const int count = is_row ? whole->area.height : whole->area.width;
    SheetLines lines = { g_new0 (SheetLine, count), count, 0, count - 1 };

    for (int i = 0; i < count; i++)
        lines.at[i] = read_line (whole, is_row, i, backdrop);
    while (lines.first_drawn < count - 1 && is_like_edge (&lines.at[lines.first_drawn], lines.at))
        lines.first_drawn++;
    while (lines.last_drawn > 0 && is_like_edge (&lines.at[lines.last_drawn], &lines.at[count - 1]))
        lines.last_drawn--;
    return lines;
}

static int
common_divisor (int a, int b)
{
    while (b != 0) {
        int remainder = a % b;

        a = b;
        b = remainder;
    }
    return a;
}

static int
find_scale (const SheetLines *lines)
{
    int scale = lines->count;

    for (int i = 1; i < lines->count; i++)
        if (!lines->at[i].repeats)
            scale = common_divisor (scale, i);
    return scale;
}

SheetProfile *
sheet_profile_new (cairo_surface_t *surface)
{
    const Cutout whole = cutout_of_surface (surface);
    const guint32 backdrop = find_backdrop (&whole);
    SheetProfile *profile = g_new (SheetProfile, 1);

    profile->columns = read_lines (&whole, FALSE, backdrop);
    profile->rows = read_lines (&whole, TRUE, backdrop);
    profile->scale = common_divisor (find_scale (&profile->columns), find_scale (&profile->rows));
    return profile;
}

void
sheet_profile_free (SheetProfile *profile)
{
    g_free (profile->columns.at);
    g_free (profile->rows.at);
    g_free (profile);
}
