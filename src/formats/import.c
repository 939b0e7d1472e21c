#include "formats/import.h"

#include "base/error.h"
#include "formats/import-size.h"
#include "project/reshape.h"

#include <glib/gi18n-lib.h>

#define MOST_NOTES 200
#define MOST_REPEATS 50000 /* repeated notes; each costs a search of the list */
#define LONGEST_NOTE 400

void
import_note (Import *import, const char *format, ...)
{
    g_autofree char *text = NULL;
    g_autofree char *valid = NULL;
    g_autofree char *note = NULL;
    g_autofree char *name = NULL;
    va_list arguments;

    if (import->notes_are_full)
        return;
    if (import->notes->len >= MOST_NOTES || import->n_repeated_notes == MOST_REPEATS) {
        g_ptr_array_add (import->notes, g_strdup (_ ("Further changes are not listed")));
        import->notes_are_full = TRUE;
        return;
    }
    va_start (arguments, format);
    text = g_strdup_vprintf (format, arguments);
    va_end (arguments);
    valid = g_utf8_make_valid (text, (gssize) strnlen (text, LONGEST_NOTE));
    if (import->path && import->paths && import->paths[1])
        name = g_filename_display_basename (import->path);
    note = name ? g_strjoin (": ", name, valid, NULL) : g_steal_pointer (&valid);
    if (g_ptr_array_find_with_equal_func (import->notes, note, g_str_equal, NULL))
        import->n_repeated_notes++;
    else
        g_ptr_array_add (import->notes, g_steal_pointer (&note));
}

const char *
import_claim_file_named (Import *import, const char *name)
{
    for (const char *const *path = import->paths; path && *path; path++) {
        g_autofree char *base = g_path_get_basename (*path);

        if (*path != import->path && g_ascii_strcasecmp (base, name) == 0) {
            g_hash_table_add (import->claimed, (gpointer) *path);
            return *path;
        }
    }
    return NULL;
}

gboolean
import_add_level (Import *import, const Level *level, GError **error)
{
    return level_adder_append (import->adder, level, error);
}

void
import_credit (Import *import, const char *author)
{
    Project *project = import->project;

    if (!*author || g_str_equal (author, project->author))
        return;
    if (import->is_new && !*project->author) {
        g_free (project->author);
        project->author = g_strdup (author);
    } else {
        import_note (import, _ ("The author’s name, “%s”, is dropped"), author);
    }
}

gboolean
import_allow_size (Import *import, guint width, guint height, GError **error)
{
    const Schema *schema = import->project->schema;

    if (import->options->crop)
        return TRUE;
    if (schema->limits &&
        (width > schema->limits->most_width || height > schema->limits->most_height))
        return fail (
            error, TILESPOOL_ERROR_WRONG_SIZE,
            _ ("The size is %u by %u, but a level is %u by %u, and can be at most %u by %u"), width,
            height, schema->width, schema->height, schema->limits->most_width,
            schema->limits->most_height);
    if (schema->most_height)
        return fail (error, TILESPOOL_ERROR_WRONG_SIZE,
                     _ ("The size is %u by %u, but a level is %u by at least %u"), width, height,
                     schema->width, schema->least_height);
    return fail (error, TILESPOOL_ERROR_WRONG_SIZE,
                 _ ("The size is %u by %u, but a level is %u by %u"), width, height, schema->width,
                 schema->height);
}

static void
note_cropping (Import *import, guint width, guint height, const guint *n_lost)
{
    const LayerKind *layer = import->project->schema->layers;
    g_autoptr (GString) lost = g_string_new (NULL);

    import_note (import, _ ("Levels of %u by %u keep their bottom left corner"), width, height);
    for (guint tile = 1; tile < layer->n_tiles; tile++)
        if (n_lost[tile] > 0)
            g_string_append_printf (lost, "%s%u × %s", lost->len ? ", " : "", n_lost[tile],
                                    _ (layer->tiles[tile].name));
    if (lost->len > 0)
        import_note (import, _ ("Level %u loses %s"), project_n_levels (import->project) + 1,
                     lost->str);
}

static void
complete_level (Import *import, Level *level)
{
    const Solver *solver = game_of (level->schema)->solver;
    const char *path = import->path;
    const Additions added = solver->complete_level ? solver->complete_level (level) : ADDED_NOTHING;

    if (added & ADDED_START)
        import_note (import, _ ("Level %u has no player, so one is added"),
                     project_n_levels (import->project) + 1);
    import->path = NULL; /* so that a hundred files make one note */
    if (added & ADDED_WAY_OUT)
        import_note (import, _ ("These files leave out escape ladders, so each level with no way "
                                "to the top row gets one"));
    import->path = path;
}

gboolean
import_add_grid (Import *import, const char *name, const guint8 *tiles, guint width, guint height,
                 GError **error)
{
    const gboolean is_whole = import_can_take_size (import, width, height);
    g_autoptr (Level) level = NULL;
    guint n_lost[G_MAXUINT8 + 1] = { 0 };
    gboolean fits;
    Cell offset;

    if (is_whole && !import_take_size (import, width, height, error))
        return FALSE;
    level = level_new (import->project->schema);
    fits = width == level->width && height == level->height;
    offset = (Cell){ 0, (int) level->height - (int) height };
    if (!fits && is_whole) {
        offset = schema_usual_offset (width, level->schema);
        memset (level->tiles, level->schema->limits->padding, level_area (level));
        import_note_filling (import, width, height, level->schema);
    } else if (!fits && !import_allow_size (import, width, height, error)) {
        return FALSE;
    }
    for (int y = 0; y < (int) height; y++) {
        for (int x = 0; x < (int) width; x++, tiles++) {
            Cell cell = { x + offset.x, y + offset.y };

            if (level_contains (level, cell))
                level_set (level, 0, cell, *tiles);
            else
                n_lost[*tiles]++;
        }
    }
    if (!fits && !is_whole)
        note_cropping (import, width, height, n_lost);
    if (import->completes_levels && !import->guessing && !import->options->crop)
        complete_level (import, level);
    level_set_name (level, name);
    return import_add_level (import, level, error);
}

gboolean
import_add_rows (Import *import, const char *name, char **rows, GError **error)
{
    const LayerKind *layer = import->project->schema->layers;
    gsize width = 0, height = g_strv_length (rows);
    g_autofree guint8 *tiles = NULL;

    for (gsize y = 0; y < height; y++)
        width = MAX (width, (gsize) g_utf8_strlen (rows[y], -1));
    if (width * height > PROJECT_MAX_CELLS)
        return fail (error, TILESPOOL_ERROR_TOO_BIG, _ ("A project is limited to %d cells"),
                     PROJECT_MAX_CELLS);
    tiles = g_malloc0 (width * height + 1);
    for (guint y = 0; y < height; y++) {
        for (guint x = 0; rows[y][x]; x++) {
            gunichar symbol = g_utf8_get_char (rows[y] + x); /* those before it are ASCII */
            int tile = layer_kind_find_tile (layer, symbol);

            if (tile < 0) {
                layer_kind_refuse_symbol (layer, symbol, x + 1, error);
                g_prefix_error (error, _ ("Row %u: "), y + 1);
                return FALSE;
            }
            tiles[y * width + x] = tile;
        }
    }
    return import_add_grid (import, name, tiles, width, height, error);
}
