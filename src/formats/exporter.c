#include "formats/exporter.h"

#include "base/error.h"
#include "base/files.h"
#include "link/own-program.h"
#include "project/project-json.h"

#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>

static gboolean
check_choice (const Project *project, const Playlist *levels, GError **error)
{
    const Game *game = game_of (project->schema);

    return !levels || !game->check_choice || game->check_choice (project, levels, error);
}

gboolean
export_can_play_first (const Project *project, const Playlist *levels, guint count)
{
    g_autoptr (Playlist) first = playlist_or_all (levels, project_n_levels (project));

    return check_choice (project, g_array_set_size (first, count), NULL);
}

/* The linker's error suggests the first rooms that fit. Replaces it if those are unplayable. */
static void
correct_cure (const Format *format, const Project *project, const ExportOptions *options,
              GError **error)
{
    guint n_rooms = options->levels ? options->levels->len : project_n_levels (project);
    Budget budget = link_measure (project, format->target, options, NULL);

    if (budget.n_fitting == 0 || export_can_play_first (project, options->levels, budget.n_fitting))
        return;
    g_clear_error (error);
    fail (
        error, TILESPOOL_ERROR_TOO_BIG,
        _ ("The %s has room for about %u of these %u rooms. Delete some, or choose fewer and keep "
           "the start and the boss"),
        target_get (format->target)->name, budget.n_fitting, n_rooms);
}

GBytes *
export_make (const Format *format, const Project *project, const ExportOptions *options,
             GError **error)
{
    gboolean is_our_game = format->playable && !own_program_is_for (project, format->target);
    g_autoptr (GError) cause = NULL;
    GBytes *contents;

    if (is_our_game && !check_choice (project, options->levels, error))
        return NULL;
    if ((contents = format->write (project, options, &cause)))
        return contents;
    if (is_our_game && project->schema->rooms && cause->code == TILESPOOL_ERROR_TOO_BIG)
        correct_cure (format, project, options, &cause);
    g_propagate_error (error, g_steal_pointer (&cause));
    return NULL;
}

void
export_files_free (ExportFiles *files)
{
    g_free (files->path);
    g_bytes_unref (files->contents);
    g_free (files->picture_path);
    g_bytes_unref (files->picture);
    g_free (files);
}

/* Appends to the whole file name, extension included, so that no two exports share a picture. */
char *
export_dup_picture_path (const Format *format, const char *path)
{
    return format->write_picture ? g_strconcat (path, ".tiles.png", NULL) : NULL;
}

static gboolean
check_target (const Project *project, const char *path, GError **error)
{
    for (guint i = 0; i < MOST_OWN_PROGRAMS; i++) {
        const OwnProgram *program = &project->exporting.programs[i];

        if (file_is_same (path, program->file) || file_is_same (path, program->symbols)) {
            fail (error, TILESPOOL_ERROR_USAGE,
                  _ ("This is the project’s own program. Write to another file"));
            return file_blame (path, error);
        }
    }
    return project_protect (path, error);
}

static gboolean
check_format (const Format *format, const Project *project, const char *path, GError **error)
{
    if (!format->write)
        return fail (error, TILESPOOL_ERROR_USAGE,
                     _ ("The format “%s” can be imported but not exported"), format->key);
    if (format->write_picture && file_is_stream (path))
        return fail (error, TILESPOOL_ERROR_USAGE,
                     _ ("A map needs its picture beside it. Write to a file in a folder"));
    return format_suits (format, game_of (project->schema), error);
}

static gboolean
fill_files (ExportFiles *files, const Format *format, const Project *project, ExportOptions options,
            GError **error)
{
    g_autofree char *picture_name = NULL;

    if (files->picture_path) {
        files->picture = format->write_picture (project, &options);
        picture_name = g_filename_display_basename (files->picture_path);
        options.picture_name = picture_name;
    }
    files->contents = export_make (format, project, &options, error);
    return files->contents != NULL;
}

ExportFiles *
export_prepare (const Format *format, const Project *project, const char *path,
                const ExportOptions *options, GError **error)
{
    g_autoptr (ExportFiles) files = g_new0 (ExportFiles, 1);

    files->path = g_strdup (path);
    files->picture_path = export_dup_picture_path (format, path);
    if (!check_target (project, path, error) ||
        (files->picture_path && !check_target (project, files->picture_path, error)))
        return NULL;
    if (check_format (format, project, path, error) &&
        fill_files (files, format, project, *options, error))
        return g_steal_pointer (&files);
    file_blame (path, error);
    return NULL;
}

gboolean
export_files_write (const ExportFiles *files, GError **error)
{
    g_autoptr (GBytes) old_picture = files->picture ? file_read (files->picture_path, NULL) : NULL;

    if (files->picture && !file_write (files->picture_path, files->picture, error))
        return FALSE;
    if (file_write (files->path, files->contents, error))
        return TRUE;
    if (old_picture)
        file_write (files->picture_path, old_picture, NULL);
    else if (files->picture)
        g_remove (files->picture_path);
    return FALSE;
}

gboolean
export_to_file (const Format *format, const Project *project, const char *path,
                const ExportOptions *options, GError **error)
{
    g_autoptr (ExportFiles) files = export_prepare (format, project, path, options, error);

    return files && export_files_write (files, error);
}
