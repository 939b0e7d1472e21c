#include "formats/kgoldrunner.h"

#include "base/error.h"
#include "base/text.h"
#include "formats/classic.h"

#include <glib/gi18n-lib.h>

#define WIDTH 28
#define HEIGHT 20
#define LAYOUT_START "//  "

static const char letters[] = " MXHTFZNER"; /* for CLASSIC_SYMBOLS */

static gboolean
is_heading (const char *line)
{
    return g_str_has_prefix (line, "// L") && g_ascii_isdigit (line[4]);
}

static gboolean
add_layout (Import *import, const char *name, char *layout, GError **error)
{
    guint8 tiles[WIDTH * HEIGHT] = { 0 };
    const gboolean is_short = strlen (layout) < sizeof tiles; /* empty cells are spaces */

    if (strlen (g_strchomp (layout)) > sizeof tiles)
        return fail (error, TILESPOOL_ERROR_INPUT,
                     _ ("The layout has %zu cells, but KGoldrunner’s have %zu"), strlen (layout),
                     sizeof tiles);
    if (is_short)
        import_note (import, _ ("Level %u’s layout ends early, and the rest is left empty"),
                     project_n_levels (import->project) + 1);
    for (guint i = 0; layout[i]; i++) {
        const char *letter = strchr (letters, g_ascii_toupper (layout[i]));

        if (letter)
            tiles[i] = layer_kind_find_tile (import->project->schema->layers,
                                             CLASSIC_SYMBOLS[letter - letters]);
        else
            import_note (import, _ ("Level %u has cells of unknown kinds, which are left empty"),
                         project_n_levels (import->project) + 1);
    }
    return import_add_grid (import, name, tiles, WIDTH, HEIGHT, error);
}

/* The first text after the layout, which is marked for translation. */
static char *
dup_name (const char *line)
{
    const char *start = line ? strchr (line, '"') : NULL;
    const char *end = start ? strrchr (start + 1, '"') : NULL;

    return end ? g_strndup (start + 1, end - start - 1) : g_strdup ("");
}

static gboolean
read_kgoldrunner (Import *import, GBytes *bytes, GError **error)
{
    g_autoptr (Lines) lines = lines_from_bytes (bytes, error);
    guint heading = 0; /* the line, from 1, of one that awaits its layout */

    for (guint i = 0; lines && i < lines->count; i++) {
        char *line = lines->at[i];

        if (heading && g_str_has_prefix (line, LAYOUT_START)) {
            g_autofree char *name = dup_name (lines->at[i + 1]);

            if (!add_layout (import, name, line + strlen (LAYOUT_START), error))
                return text_blame_line (i + 1, error);
            heading = 0;
            i += *name != '\0';
        } else if (is_heading (line)) {
            if (heading)
                break;
            heading = i + 1;
        } else if (*g_strchomp (line)) {
            import_note (import, _ ("Hints, descriptions and rule options are dropped"));
        }
    }
    if (heading)
        return fail (error, TILESPOOL_ERROR_INPUT, _ ("The level at line %u has no layout"),
                     heading);
    return lines != NULL;
}

static gboolean
recognises_kgoldrunner (GBytes *bytes)
{
    g_autoptr (Lines) lines = lines_from_start (bytes);
    gboolean has_heading = FALSE;

    for (guint i = 0; i < lines->count; i++) {
        if (has_heading && g_str_has_prefix (lines->at[i], LAYOUT_START))
            return TRUE;
        has_heading |= is_heading (lines->at[i]);
    }
    return FALSE;
}

const Format kgoldrunner_format = {
    .key = "kgoldrunner",
    .name = N_ ("KGoldrunner game"),
    .extensions = (const char *const[]){ NULL },
    .suits = classic_suits,
    .recognises = recognises_kgoldrunner,
    .read = read_kgoldrunner,
};
