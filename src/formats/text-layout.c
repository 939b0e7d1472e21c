#include "formats/text-layout.h"

#include "base/error.h"

#include <glib/gi18n-lib.h>

#define WIDEST_EVEN_GAP 4

/* The lines between two titles. Positions count from `first`. */
typedef struct {
    const char *kinds;
    guint first;
    guint length;
    guint height;
    GArray *rows;
} Section;

static gboolean
is_row (const Section *section, guint position)
{
    return position < section->length && section->kinds[position] == LINE_ROW;
}

/* The first row at or after @position, or the section's length. */
static guint
next_row (const Section *section, guint position)
{
    while (position < section->length && !is_row (section, position))
        position++;
    return position;
}

static guint
end_of_run (const Section *section, guint position)
{
    while (is_row (section, position))
        position++;
    return position;
}

static void
take_lines (const Section *section, guint position, guint count)
{
    for (guint line = section->first + position; count > 0; count--, line++)
        g_array_append_val (section->rows, line);
}

static gboolean
refuse_run (const Section *section, guint start, GError **error)
{
    guint end = end_of_run (section, start);
    guint next_line = section->first + end + 1;

    fail (error, TILESPOOL_ERROR_INPUT,
          ngettext ("The level at line %u has %u row, but needs %u",
                    "The level at line %u has %u rows, but needs %u", end - start),
          section->first + start + 1, end - start, section->height);
    if (section->kinds[end] == LINE_TITLE)
        g_prefix_error (error, _ ("Line %u holds characters that are not tiles. "), next_line);
    return FALSE;
}

/* Takes the rows and no blank line. A stray blank line inside a level is passed over, as long as
 * that level ends where a run of rows does. */
static gboolean
take_rows_only (const Section *section, GError **error)
{
    guint level_start = 0, n_taken = 0;

    for (guint start = next_row (section, 0); start < section->length;) {
        guint end = end_of_run (section, start);

        if (n_taken == 0)
            level_start = start;
        else if (n_taken + end - start > section->height)
            break;
        take_lines (section, start, end - start);
        n_taken = (n_taken + end - start) % section->height;
        start = next_row (section, end);
    }
    return n_taken == 0 || refuse_run (section, level_start, error);
}

static gboolean
all_runs_are_whole_levels (const Section *section)
{
    for (guint start = next_row (section, 0), end; start < section->length;
         start = next_row (section, end)) {
        end = end_of_run (section, start);
        if ((end - start) % section->height != 0)
            return FALSE;
    }
    return TRUE;
}

/* Takes levels that begin at @start with @gap blank lines between each two, if they cover every
 * row. */
static gboolean
take_evenly_spaced (const Section *section, guint start, guint gap)
{
    guint n_before = section->rows->len;

    for (; start + section->height <= section->length; start += section->height + gap) {
        guint next = next_row (section, start + section->height);

        take_lines (section, start, section->height);
        if (next == section->length)
            return TRUE;
        if (next < start + section->height + gap)
            break;
    }
    g_array_set_size (section->rows, n_before);
    return FALSE;
}

/* The spacing that we export comes first. After it the tightest wins, which reads a doubtful blank
 * line as the sky of one level and not as the floor of another. */
static gboolean
take_with_any_even_spacing (const Section *section)
{
    guint first_row = next_row (section, 0);
    guint earliest = first_row - MIN (first_row, section->height - 1);

    if (earliest == 0 && take_evenly_spaced (section, 0, 1))
        return TRUE;
    for (guint start = earliest; start <= first_row; start++)
        for (guint gap = 0; gap <= WIDEST_EVEN_GAP; gap++)
            if (take_evenly_spaced (section, start, gap))
                return TRUE;
    return FALSE;
}

/* With uneven spacing, each level must have just one place between blank lines. */
static gboolean
take_unevenly_spaced (const Section *section, GError **error)
{
    for (guint free = 0, row = next_row (section, 0); row < section->length;
         row = next_row (section, free)) {
        guint after_gap = free == 0 ? 0 : MIN (free + 1, row);
        guint earliest = MAX (after_gap, row - MIN (row, section->height - 1));
        guint n_places = 0, place = 0;

        for (guint start = earliest; start <= row; start++) {
            guint end = start + section->height;

            if (end <= section->length && !is_row (section, end)) {
                n_places++;
                place = start;
            }
        }
        if (n_places == 0)
            return refuse_run (section, row, error);
        if (n_places > 1)
            return fail (error, TILESPOOL_ERROR_INPUT,
                         _ ("The blank lines around line %u could be empty rows or gaps between "
                            "levels. Put exactly one blank line between levels, or fill empty "
                            "rows with spaces"),
                         section->first + row + 1);
        take_lines (section, place, section->height);
        free = place + section->height;
    }
    return TRUE;
}

GArray *
text_layout_find_rows (const char *kinds, guint height, gboolean padded, GError **error)
{
    g_autoptr (GArray) rows = g_array_new (FALSE, FALSE, sizeof (guint));
    const char title[] = { LINE_TITLE, '\0' };

    for (guint first = 0; kinds[first];) {
        Section section = { kinds + first, first, strcspn (kinds + first, title), height, rows };

        if (padded || all_runs_are_whole_levels (&section)) {
            if (!take_rows_only (&section, error))
                return NULL;
        } else if (!take_with_any_even_spacing (&section) &&
                   !take_unevenly_spaced (&section, error)) {
            return NULL;
        }
        first += section.length;
        first += strspn (kinds + first, title);
    }
    return g_steal_pointer (&rows);
}
