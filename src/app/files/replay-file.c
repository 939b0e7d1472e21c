#include "app/files/replay-file.h"

#include "app/prompts/dialogs.h"
#include "app/prompts/file-chooser.h"
#include "base/error.h"
#include "base/files.h"
#include "play/replay.h"

#include <glib/gi18n-lib.h>

typedef struct {
    char *path;
    Project *project; /* or NULL */
    PlayTest *test;
    GError *error;
} ReadJob;

static void
read_job_run (gpointer data)
{
    ReadJob *job = data;

    if (job->project)
        job->test = play_test_load (job->path, job->project, &job->error);
    else
        fail (&job->error, TILESPOOL_ERROR_USAGE,
              _ ("Open the game’s project first, and then its replay"));
}

static gboolean
read_job_finish (gpointer window, gpointer data)
{
    ReadJob *job = data;
    Editor *editor = main_window_editor (window);

    if (job->error) {
        dialogs_show_error (window, _ ("Could Not Open"), job->error);
        return FALSE;
    }

    const Project *project = editor_project (editor);
    g_autofree char *name = file_dup_stem (job->path);
    g_autofree char *summary = play_test_dup_summary (job->test, project);
    g_autofree char *report = play_test_dup_report (job->test, project);

    editor_set_mode (editor, MODE_PAINT);
    g_object_set (editor, "show-trail", TRUE, NULL);
    editor_show_level (editor, (int) play_test_find_hardest (job->test, project));
    editor_set_play_test (editor, g_steal_pointer (&job->test));
    dialogs_offer_details (window, name, summary, report);
    return TRUE;
}

static void
read_job_free (gpointer data)
{
    ReadJob *job = data;

    g_free (job->path);
    g_clear_pointer (&job->project, project_free);
    g_clear_pointer (&job->test, play_test_free);
    g_clear_error (&job->error);
    g_free (job);
}

gboolean
replay_file_is_one (const char *path)
{
    return file_has_extension (path, REPLAY_EXTENSION);
}

void
replay_file_open (MainWindow *window, const char *path)
{
    static const ActivityKind kind = { read_job_run, NULL, read_job_finish, read_job_free };
    Document *document = main_window_document (window);
    ReadJob job = { g_strdup (path), document ? project_copy (document_project (document)) : NULL };

    activity_run (main_window_activity (window), _ ("Opening “%s”"), path, &kind, window,
                  g_memdup2 (&job, sizeof job));
}

void
replay_file_choose (MainWindow *window)
{
    FileRequest request = { _ ("Open a Replay"), _ ("Replays"),
                            (const char *const[]){ REPLAY_EXTENSION, NULL },
                            document_path (main_window_document (window)) };

    file_chooser_show (window, &request, (TextFunc) replay_file_open, window);
}
