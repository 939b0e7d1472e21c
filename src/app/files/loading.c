#include "app/files/loading.h"

#include "app/files/import-dialog.h"
#include "app/files/play-file.h"
#include "app/files/replay-file.h"
#include "app/parts/recent-files.h"
#include "app/prompts/dialogs.h"
#include "base/files.h"
#include "formats/importer.h"
#include "link/image-file.h"

#include <glib/gi18n-lib.h>

typedef struct {
    char *path;
    Project *given_up; /* the project that the user agreed to discard, or NULL */
    Draft *draft;      /* if one is being recovered */

    Project *project;
    char *version; /* NULL unless the file is a project */
    gboolean missing;
    gboolean needs_dialog;
    GError *error;
} LoadJob;

static LoadJob *
load_job_new (MainWindow *window, const char *path)
{
    Document *document = main_window_document (window);
    LoadJob *job = g_new0 (LoadJob, 1);

    job->path = g_canonicalize_filename (path, NULL);
    job->given_up = document ? project_copy (document_project (document)) : NULL;
    return job;
}

static void
load_job_free (gpointer data)
{
    LoadJob *job = data;

    g_free (job->path);
    g_clear_pointer (&job->given_up, project_free);
    g_clear_pointer (&job->draft, draft_unref);
    g_clear_pointer (&job->project, project_free);
    g_free (job->version);
    g_clear_error (&job->error);
    g_free (job);
}

gboolean
loading_is_levels (const char *path)
{
    return format_choose (NULL, path, NULL) != NULL;
}

static void
read_levels (LoadJob *job)
{
    g_autofree char *title = file_dup_stem (job->path);
    g_autoptr (GPtrArray) notes = g_ptr_array_new_with_free_func (g_free);

    job->project = import_files (NULL, title, (const char *const[]){ job->path, NULL },
                                 &(ImportOptions){ .any_codec = TRUE }, notes, NULL);
    job->needs_dialog = !job->project || notes->len > 0;
}

static void
read_project (gpointer data)
{
    LoadJob *job = data;
    g_autoptr (GBytes) bytes = file_read (job->path, &job->error);

    if (!bytes) {
        job->missing = !g_file_test (job->path, G_FILE_TEST_EXISTS);
    } else if ((job->project = game_parse_project_at (bytes, job->path, &job->error))) {
        job->version = bytes_dup_version (bytes);
        file_sweep_beside (job->path);
    } else if (loading_is_levels (job->path)) {
        g_clear_error (&job->error);
        read_levels (job);
    } else {
        file_blame (job->path, &job->error);
    }
}

/* Returns a new window if @window was edited during the read, so that those edits are not lost. */
static MainWindow *
find_room (MainWindow *window, const LoadJob *job)
{
    Document *document = main_window_document (window);

    if (document && document_is_modified (document) &&
        !(job->given_up && project_equal (job->given_up, document_project (document))))
        return main_window_present_another (window);
    return window;
}

static Document *
take_document (LoadJob *job)
{
    g_autofree char *name = g_filename_display_basename (job->path);
    Document *document = document_new_draft (g_steal_pointer (&job->project), name);

    if (job->version)
        document_set_saved (document, document_project (document), job->path, job->version);
    return document;
}

static gboolean
finish_opening (gpointer owner, gpointer data)
{
    LoadJob *job = data;
    MainWindow *window;
    int level = 0;

    if (job->needs_dialog) {
        import_dialog_show (owner, owner, (const char *const[]){ job->path, NULL },
                            (ImportWish){ .as_new = TRUE });
        return FALSE;
    }
    if (job->error) {
        dialogs_show_error (owner, _ ("Could Not Open"), job->error);
        if (job->missing)
            recent_files_remove (job->path);
        return FALSE;
    }
    window = find_room (owner, job);
    if (main_window_has_file (window, job->path))
        level = (int) editor_level_index (main_window_editor (window));
    editor_set_document (main_window_editor (window), take_document (job));
    editor_show_level (main_window_editor (window), level);
    if (job->version)
        recent_files_add (job->path);
    return TRUE;
}

static gboolean
finish_recovering (gpointer window, gpointer data)
{
    LoadJob *job = data;

    if (job->error)
        dialogs_show_error (window, _ ("Could Not Recover"), job->error);
    else
        draft_keeper_resume (main_window_draft_keeper (find_room (window, job)), job->draft,
                             g_steal_pointer (&job->project));
    return !job->error;
}

void
loading_open (MainWindow *window, const char *path)
{
    static const ActivityKind kind = { read_project, NULL, finish_opening, load_job_free };
    MainWindow *holder = main_window_find (window, path);

    if (holder && holder != window)
        gtk_window_present (GTK_WINDOW (holder));
    else if (image_file_find_machine (path, &(MachineId){ 0 }, NULL))
        play_file_open (window, path);
    else if (replay_file_is_one (path))
        replay_file_open (window, path);
    else
        activity_run (main_window_activity (window), _ ("Opening “%s”"), path, &kind, window,
                      load_job_new (window, path));
}

void
loading_recover (MainWindow *window, Draft *draft)
{
    static const ActivityKind kind = { read_project, NULL, finish_recovering, load_job_free };
    Document *document = main_window_document (window);
    LoadJob *job;

    if (activity_is_busy (main_window_activity (window)) ||
        (document && (document_is_modified (document) || !draft_matches (draft, document))))
        window = main_window_present_another (window);
    job = load_job_new (window, draft_project_path (draft));
    job->draft = draft_ref (draft);
    activity_run (main_window_activity (window), _ ("Recovering “%s”"), draft_name (draft), &kind,
                  window, job);
}
