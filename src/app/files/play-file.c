#include "app/files/play-file.h"

#include "app/prompts/dialogs.h"
#include "app/prompts/file-chooser.h"
#include "link/image-file.h"

#include <glib/gi18n-lib.h>

typedef struct {
    char *path;
    MachineId machine;
    GBytes *image;
    GError *error;
} ReadJob;

static void
read_job_run (gpointer data)
{
    ReadJob *job = data;

    job->image = image_file_read (job->path, &job->machine, &job->error);
}

static gboolean
read_job_finish (gpointer window, gpointer data)
{
    ReadJob *job = data;
    Editor *editor = main_window_editor (window);

    if (job->error) {
        dialogs_show_error (window, _ ("Could Not Play"), job->error);
        return FALSE;
    }
    if (!editor_document (editor))
        editor_set_document (
            editor, document_new_draft (
                        game_new_project (main_window_usual_game (window), _ ("Untitled")), NULL));
    editor_play_image (editor, target_for_machine (job->machine), job->image);
    return TRUE;
}

static void
read_job_free (gpointer data)
{
    ReadJob *job = data;

    g_free (job->path);
    g_bytes_unref (job->image);
    g_clear_error (&job->error);
    g_free (job);
}

void
play_file_open (MainWindow *window, const char *path)
{
    static const ActivityKind kind = { read_job_run, NULL, read_job_finish, read_job_free };
    ReadJob job = { g_strdup (path) };

    activity_run (main_window_activity (window), _ ("Opening “%s”"), path, &kind, window,
                  g_memdup2 (&job, sizeof job));
}

void
play_file_choose (MainWindow *window)
{
    g_auto (GStrv) extensions = image_file_dup_extensions ();
    Document *document = main_window_document (window);
    FileRequest request = { _ ("Play a Tape or Cartridge"), _ ("Tapes and cartridges"),
                            (const char *const *) extensions,
                            document ? document_path (document) : NULL };

    file_chooser_show (window, &request, (TextFunc) play_file_open, window);
}
