#include "formats/text-layout.h"

#include "base/error.h"
#include "formats/layered-text.h"

#include <glib/gi18n-lib.h>

#define WIDEST_EVEN_GAP 4

/* The lines between two titles. Positions count from `first`. */
typedef struct {
    const char *kinds;
    guint first;
    guint length;
    guint height;
    GArray *rows;
    const guint *next_rows; /* the first line at or after each one that is not blank */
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
    if (position >= section->length)
        return position;
    return section->next_rows[section->first + position] - section->first;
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

    fail (error,
          section->kinds[end] == LINE_TITLE ? TILESPOOL_ERROR_INPUT : TILESPOOL_ERROR_WRONG_SIZE,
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

static gboolean
refuse_ambiguity (const Section *section, guint position, GError **error)
{
    return fail (
        error, TILESPOOL_ERROR_INPUT,
        _ ("The blank lines around line %u could be empty rows or gaps between levels. Put "
           "exactly one blank line between levels, or fill empty rows with spaces"),
        section->first + position + 1);
}

/* Where the last level ends, if levels from @start with @gap blank lines between each two cover
 * every row; otherwise 0. */
static guint
end_of_even_spacing (const Section *section, guint start, guint gap)
{
    for (guint end = start + section->height; end <= section->length;
         end += gap + section->height) {
        if (next_row (section, end) == section->length)
            return end;
        if (next_row (section, end) < end + gap)
            break;
    }
    return 0;
}

/* Finds an even spacing that ends every level on a row, since a doubtful blank line is far more
 * often the sky of one level than the floor of another. */
static gboolean
find_even_spacing (const Section *section, guint *start, guint *gap)
{
    guint first_row = next_row (section, 0);

    for (*start = first_row - MIN (first_row, section->height - 1); *start <= first_row; ++*start) {
        for (*gap = 0; *gap <= WIDEST_EVEN_GAP; ++*gap) {
            guint end = end_of_even_spacing (section, *start, *gap);
            guint floor = *start + section->height - 1;

            while (floor < end && is_row (section, floor))
                floor += section->height + *gap;
            if (end > 0 && floor >= end)
                return TRUE;
        }
    }
    return FALSE;
}

static void
take_evenly_spaced (const Section *section, guint start, guint gap)
{
    for (guint end = end_of_even_spacing (section, start, gap); start < end;
         start += section->height + gap)
        take_lines (section, start, section->height);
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
            return refuse_ambiguity (section, row, error);
        take_lines (section, place, section->height);
        free = place + section->height;
    }
    return TRUE;
}

static gboolean
take_section (const Section *section, gboolean padded, GError **error)
{
    guint start = 0, gap = 1; /* as we export them */
    guint usual_end = end_of_even_spacing (section, start, gap);

    if (padded || all_runs_are_whole_levels (section))
        return take_rows_only (section, error);
    if (usual_end != section->length && !find_even_spacing (section, &start, &gap))
        return take_unevenly_spaced (section, error);
    if (usual_end > end_of_even_spacing (section, start, gap))
        return refuse_ambiguity (section, section->height, error);
    take_evenly_spaced (section, start, gap);
    return TRUE;
}

GArray *
text_layout_find_rows (const char *kinds, guint height, gboolean padded, GError **error)
{
    g_autoptr (GArray) rows = g_array_new (FALSE, FALSE, sizeof (guint));
    const char title[] = { LINE_TITLE, '\0' };
    const guint n_lines = strlen (kinds);
    g_autofree guint *next_rows = g_new (guint, n_lines + 1);

    for (guint line = n_lines + 1; line-- > 0;)
        next_rows[line] = line < n_lines && kinds[line] == LINE_BLANK ? next_rows[line + 1] : line;
    for (guint first = 0; kinds[first];) {
        Section section = { kinds + first, first, strcspn (kinds + first, title),
                            height,        rows,  next_rows };

        if (!take_section (&section, padded, error))
            return NULL;
        first += section.length;
        first += strspn (kinds + first, title);
    }
    return g_steal_pointer (&rows);
}

const char *
text_layout_title_above (const char *kinds, char **lines, guint line)
{
    while (line > 0 && kinds[line - 1] == LINE_BLANK)
        line--;
    return line > 0 && kinds[line - 1] == LINE_TITLE ? g_strchug (lines[line - 1]) : "";
}

void
text_layout_note_spare_titles (Import *import, const char *kinds, char **lines)
{
    const char blank[] = { LINE_BLANK, '\0' };

    for (const char *kind = kinds; *kind; kind++)
        if (*kind == LINE_TITLE && kind[1 + strspn (kind + 1, blank)] != LINE_ROW)
            layered_text_note_title (import, g_strchug (lines[kind - kinds]));
}
