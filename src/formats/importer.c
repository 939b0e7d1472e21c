#include "formats/importer.h"

#include "base/error.h"
#include "base/files.h"
#include "formats/import-shape.h"
#include "formats/import-size.h"
#include "formats/level-data.h"
#include "formats/level-text.h"
#include "formats/number-text.h"
#include "formats/painted-art.h"
#include "formats/picture-file.h"
#include "formats/start-placement.h"
#include "formats/tiled/tiled.h"
#include "games/engines/sound/chips.h"
#include "project/reshape.h"
#include "project/rooms.h"
#include "project/soundtrack.h"

#include <glib/gi18n-lib.h>

typedef struct {
    const char *path;
    GBytes *bytes;
    const Format *format;
} Source;

static void
source_clear (Source *source)
{
    g_clear_pointer (&source->bytes, g_bytes_unref);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Source, source_clear)

static const Format *
recognise (GBytes *bytes)
{
    for (const Format *const *format = format_list (); *format; format++)
        if ((*format)->recognises && (*format)->recognises (bytes))
            return *format;
    return NULL;
}

/* Packed levels that are typed as bytes may happen to fill a grid, as a map of numbers does. */
static gboolean
is_packed_data (GBytes *bytes, const ImportOptions *options)
{
    const Game *game = options->into ? game_of (options->into->schema) : options->game;
    g_autoptr (Project) trial = project_new (&(game ? game : game_list ()[0])->schema, "");

    if (schema_is_free (trial->schema) && !options->codec)
        return FALSE;
    return data_format.recognises (bytes) &&
           (options->codec || import_bytes (&data_format, trial, bytes, NULL, NULL));
}

/* Many formats are saved as .txt, or under a name that says nothing. */
static gboolean
source_open (Source *source, const char *path, const ImportOptions *options, GError **error)
{
    const Format *format = options->format;
    const Format *named = format ? format : format_choose (NULL, path, NULL);
    const Format *recognised = NULL;

    source->path = path;
    if (!(source->bytes = file_read (path, error)))
        return FALSE;
    if (!format && !named && tiled_is_part_of_map (path)) {
        fail (error, TILESPOOL_ERROR_INPUT,
              _ ("This is a Tiled tileset or template. Import the map that uses it"));
        file_blame (path, error);
        return FALSE;
    }
    if (!format && (!named || !named->read || named == &txt_format))
        recognised = recognise (source->bytes);
    if (recognised == &csv_format && is_packed_data (source->bytes, options))
        recognised = &data_format;
    source->format = recognised ? recognised : named;
    if (!source->format && !(source->format = format_choose (NULL, path, error)))
        return FALSE;
    if (source->format->read)
        return TRUE;
    fail (error, TILESPOOL_ERROR_USAGE, _ ("The format “%s” can be exported but not imported"),
          source->format->key);
    return file_blame (path, error);
}

static gboolean
source_blame (const Source *source, GError **error)
{
    const Format *likely = recognise (source->bytes);

    if (likely && likely != source->format && likely != &data_format && likely != &csv_format)
        g_prefix_error (error, _ ("By its contents, the format is “%s” and not “%s”. "),
                        likely->key, source->format->key);
    return file_blame (source->path, error);
}

/* Returns a copy of @base that has only the source's levels. */
static Project *
read_source (const Source *source, const Project *base, Import *import, GError **error)
{
    g_autoptr (Project) project = project_copy (base);
    g_autoptr (LevelAdder) adder = NULL;

    if (!format_suits (source->format, game_of (base->schema), error))
        return NULL;
    g_ptr_array_set_size (project->levels, 0);
    adder = level_adder_new (project);
    import->project = project;
    import->adder = adder;
    import->path = source->path;
    import->needs_no_levels = import->completes_levels = FALSE;
    return source->format->read (import, source->bytes, error) ? g_steal_pointer (&project) : NULL;
}

static void
import_clear (Import *import)
{
    g_ptr_array_unref (import->notes);
    g_hash_table_unref (import->claimed);
    g_hash_table_unref (import->tile_numbers);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Import, import_clear)

static Import
import_begin (const ImportOptions *options, const char *const *paths, gboolean is_new)
{
    return (Import){ .options = options,
                     .paths = paths,
                     .is_new = is_new,
                     .claimed = g_hash_table_new (NULL, NULL),
                     .notes = g_ptr_array_new_with_free_func (g_free),
                     .tile_numbers =
                         g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL) };
}

gboolean
import_bytes (const Format *format, Project *project, GBytes *bytes, const Codec *codec,
              GError **error)
{
    const ImportOptions options = { .codec = codec ? codec->key : NULL };
    g_auto (Import) import = import_begin (&options, NULL, FALSE);
    g_autoptr (Project) read =
        read_source (&(Source){ NULL, bytes, format }, project, &import, error);

    return read && import_match_sizes (&import, project, read, error) &&
           project_append_levels (project, read, error);
}

/* Returns @game if the file fits it, or else the game that the reader suggests, or NULL. A file
 * with none of @game's levels sets no error. @crop is passed on only to the map formats. */
static const Game *
try_game (const Source *source, const Game *game, const char *const *paths, gboolean crop,
          GError **error)
{
    const gboolean is_map = source->format == &tmx_format || source->format == &tmj_format ||
                            source->format == &csv_format;
    const ImportOptions options = { .crop = crop && is_map };
    g_auto (Import) import = import_begin (&options, paths, TRUE);
    g_autoptr (Project) empty = project_new (&game->schema, "");
    g_autoptr (Project) read = NULL;

    import.guessing = TRUE;
    read = read_source (source, empty, &import, error);
    return read && project_n_levels (read) > 0 ? game : import.suited_game;
}

/* Sets @game to the first game if it can read the file, or else to the only game that can. If none
 * can, reports the first game's error or, if it found no levels, the other games' errors. */
static gboolean
guess_game (const Source *source, const char *const *paths, gboolean crop, const Game **game,
            GError **error)
{
    g_autoptr (GError) usual_fault = NULL;
    g_autoptr (GString) faults = g_string_new (NULL);
    guint n_readers = 0;

    if ((*game = try_game (source, game_list ()[0], paths, crop, &usual_fault)))
        return TRUE;
    for (const Game *const *other = game_list () + 1; *other; other++) {
        g_autoptr (GError) fault = NULL;

        /* Only in text files can one game's level look like a faulty level of another game. */
        if (usual_fault &&
            (source->format != &txt_format || usual_fault->code == TILESPOOL_ERROR_TOO_BIG))
            break;
        if (try_game (source, *other, paths, crop, &fault))
            *game = ++n_readers == 1 ? *other : NULL;
        else if (fault && usual_fault && g_str_equal (fault->message, usual_fault->message))
            break;
        else if (fault)
            g_string_append_printf (faults, "\n%s: %s", _ ((*other)->schema.name), fault->message);
    }
    if (n_readers > 0 ||
        (crop && g_error_matches (usual_fault, TILESPOOL_ERROR, TILESPOOL_ERROR_WRONG_SIZE)))
        return TRUE;
    if (usual_fault)
        g_propagate_error (error, g_steal_pointer (&usual_fault));
    else if (faults->len > 0)
        fail (error, TILESPOOL_ERROR_INPUT,
              _ ("No kind of game can read this, but the kind “map” may.%s"), faults->str);
    else
        return TRUE;
    return source_blame (source, error);
}

/* Whether the file may be a part of a map, which must then be read first. */
static gboolean
may_belong_to_map (const char *path)
{
    const Format *format = format_choose (NULL, path, NULL);
    g_autoptr (GBytes) bytes =
        g_file_test (path, G_FILE_TEST_IS_REGULAR) ? file_read (path, NULL) : NULL;

    return (format && format->is_art) || tiled_is_part_of_map (path) ||
           (bytes && number_text_is_walkability (bytes));
}

/* The same strings, with the possible parts of maps last. */
static const char **
order_paths (const char *const *paths)
{
    g_autoptr (GPtrArray) parts = g_ptr_array_new ();
    GPtrArray *ordered = g_ptr_array_new ();

    for (const char *const *path = paths; *path; path++)
        g_ptr_array_add (paths[1] && may_belong_to_map (*path) ? parts : ordered, (gpointer) *path);
    g_ptr_array_extend (ordered, parts, NULL, NULL);
    g_ptr_array_add (ordered, NULL);
    return (const char **) g_ptr_array_free (ordered, FALSE);
}

/* NULL if the first game will do. Errors are ignored here, as the real import reports them. */
static const Game *
guess_game_for_art (const Source *source, const ImportOptions *options)
{
    g_auto (Import) import = import_begin (options, NULL, TRUE);
    g_autoptr (Project) empty = project_new (&game_list ()[0]->schema, "");
    g_autoptr (Project) read = NULL;

    import.guessing = TRUE;
    read = read_source (source, empty, &import, NULL);
    return read ? import.suited_game : NULL;
}

static Project *
begin_project (const char *title, const char *const *ordered, const char *const *paths,
               const ImportOptions *options, GError **error)
{
    const Game *game = options->game;

    for (const char *const *path = ordered; *path && !game; path++) {
        g_auto (Source) source = { 0 };

        if (!source_open (&source, *path, options, error))
            return NULL;
        if (source.format->needs_codec || source.format->suits)
            break;
        if (import_paths_are_art (paths))
            game = guess_game_for_art (&source, options);
        if (!source.format->is_art && !source.format->is_music &&
            !guess_game (&source, paths, options->crop, &game, error))
            return NULL;
    }
    return project_new (&(game ? game : game_list ()[0])->schema, title);
}

/* Takes @project. */
static Project *
add_file (Project *project, const char *path, Import *import, GError **error)
{
    g_autoptr (Project) before = project;
    g_autoptr (Project) read = NULL;
    g_auto (Source) source = { 0 };
    GPtrArray *levels;

    if (import->has_foreign_map && tiled_is_part_of_map (path)) {
        import->path = path;
        import_note (import, _ ("No map needs this file, and it is left out"));
        return g_steal_pointer (&before);
    }
    if (!source_open (&source, path, import->options, error))
        return NULL;
    /* A picture must first be compared with the project's own tileset, as it is. */
    if (source.format != &png_format)
        import_offer_all_tiles (before);
    read = read_source (&source, before, import, error);
    if (read && project_n_levels (read) == 0 && !import->needs_no_levels) {
        fail (error, TILESPOOL_ERROR_INPUT, _ ("The file holds no levels"));
    } else if (read && import_match_sizes (import, before, read, error) &&
               import_follow_shape (import, before, read, error) &&
               project_append_levels (before, read, error)) {
        levels = read->levels;
        read->levels = before->levels;
        before->levels = levels;
        return g_steal_pointer (&read);
    }
    source_blame (&source, error);
    return NULL;
}

static Project *
add_files (Import *import, const Project *into, const char *title, GError **error)
{
    g_autofree const char **ordered = order_paths (import->paths);
    Project *project = into ? project_copy (into)
                            : begin_project (title, ordered, import->paths, import->options, error);

    for (const char *const *path = ordered; project && *path; path++)
        if (!g_hash_table_contains (import->claimed, *path))
            project = add_file (project, *path, import, error);
    import->path = NULL;
    if (project)
        import_trim_tiles (import, project,
                           (into ? into->schema : &game_find (project->schema->key, NULL)->schema)
                               ->layers[0]
                               .n_tiles);
    return project;
}

static gboolean
check_tune_option (const char *const *paths, const ImportOptions *options, GError **error)
{
    g_auto (Source) source = { 0 };

    if (!options->tune)
        return TRUE;
    if (!source_open (&source, paths[0], options, error))
        return FALSE;
    return (source.format->is_music && !paths[1] && *options->tune) ||
           fail (error, TILESPOOL_ERROR_USAGE, _ ("--tune takes a name, and one MIDI file"));
}

Project *
import_files (const Project *into, const char *title, const char *const *paths,
              const ImportOptions *options, GPtrArray *notes, GError **error)
{
    g_auto (Import) import = import_begin (options, paths, into == NULL);
    Project *project =
        check_tune_option (paths, options, error) ? add_files (&import, into, title, error) : NULL;

    if (project && !into && import.has_foreign_map && project->schema->rooms)
        start_placement_finish (&import, project);
    if (project && project_n_levels (project) == 0) {
        g_autoptr (Project) smallest = game_new_project (game_of (project->schema), title);

        project_append_levels (project, smallest, NULL);
    }
    if (project && into) {
        g_autoptr (Project) base = import_dup_base (into, project);

        painted_art_note_losses (&import, base, project);
    }
    for (guint i = 0; i < import.notes->len; i++)
        g_ptr_array_add (notes, g_strdup (import.notes->pdata[i]));
    return project;
}

gboolean
import_suits_a_new_project (const Project *open, const char *const *paths)
{
    const ImportOptions as_new = { .any_codec = TRUE },
                        as_part = { .into = open, .any_codec = TRUE };
    g_auto (Import) alone = import_begin (&as_new, paths, TRUE);
    g_auto (Import) joining = import_begin (&as_part, paths, FALSE);
    g_autoptr (Project) own =
        import_paths_are_art (paths) ? NULL : add_files (&alone, NULL, "", NULL);
    g_autoptr (Project) joined = NULL;

    if (!own)
        return FALSE;
    if (own->schema == open->schema) {
        const Format *format = format_choose (NULL, *paths, NULL);
        gboolean has_own_tileset = alone.has_foreign_map && format && format->write_picture;

        return has_own_tileset && own->schema->rooms;
    }
    joined = add_files (&joining, open, "", NULL);
    return joined == NULL;
}

gboolean
import_paths_are_art (const char *const *paths)
{
    for (; *paths; paths++) {
        const Format *format = format_choose (NULL, *paths, NULL);

        if (!format || !format->is_art)
            return FALSE;
    }
    return TRUE;
}

Project *
import_dup_base (const Project *before, const Project *after)
{
    Project *base = before ? project_copy (before) : project_new (after->schema, "");

    project_reshape (base, after->schema, (Cell){ 0, 0 }, NULL);
    return base;
}

gboolean
import_changes_sheet (const Project *before, const Project *after, SheetId id)
{
    return !art_sheets_equal (project_art (before, id.art), id.sheet, project_art (after, id.art),
                              id.sheet);
}

static guint
count_changed_sheets (const Project *before, const Project *after)
{
    guint count = 0;

    for (SheetId id = { 0 }; id.art < N_ART_SETS; id.art++)
        for (id.sheet = 0; id.sheet < after->schema->art[id.art]->n_sheets; id.sheet++)
            count += import_changes_sheet (before, after, id);
    return count;
}

const Tune *
import_find_tune (const Project *before, const Project *after)
{
    for (guint i = 0; i < project_n_tunes (after); i++) {
        const Tune *tune = project_tune (after, i);
        const Tune *old = project_find_tune (before, tune->id);

        if (!old || !tune_equal (old, tune))
            return tune;
    }
    return NULL;
}

static char *
dup_tune_summary (const Project *before, const Project *after)
{
    const Tune *tune = import_find_tune (before, after);
    const guint n_new = project_n_tunes (after) - project_n_tunes (before);

    if (n_new > 1)
        return g_strdup_printf (ngettext ("%u tune", "%u tunes", n_new), n_new);
    return g_strdup_printf (_ ("the tune “%s” (%.0f s, %u bytes)"), tune->name,
                            tune_length (tune) * tune_step_seconds (tune),
                            (guint) chip_tune_size (CHIP_POKEY, tune));
}

char *
import_dup_summary (const Project *before, const Project *after)
{
    g_autoptr (Project) base = import_dup_base (before, after);
    guint n_levels = project_n_levels (after) - project_n_levels (base);
    guint n_sheets = count_changed_sheets (base, after);
    g_autofree char *levels =
        g_strdup_printf (ngettext ("%u level", "%u levels", n_levels), n_levels);
    g_autofree char *other =
        g_strdup_printf (ngettext ("%u sheet of art", "%u sheets of art", n_sheets), n_sheets);

    if (n_sheets == 0 && import_find_tune (base, after)) {
        g_free (other);
        other = dup_tune_summary (base, after);
    } else if (n_sheets == 0 && n_levels > 0) {
        return g_steal_pointer (&levels);
    }
    /* Translators: as in "3 levels and 12 sheets of art". */
    return n_levels > 0 ? g_strdup_printf (_ ("%s and %s"), levels, other)
                        : g_steal_pointer (&other);
}
