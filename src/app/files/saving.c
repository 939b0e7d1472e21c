#include "app/files/saving.h"

#include "app/parts/recent-files.h"
#include "app/prompts/dialogs.h"
#include "app/prompts/file-chooser.h"
#include "formats/receipts.h"
#include "project/project-json.h"
#include "project/save-job.h"

#include <glib/gi18n-lib.h>

/* Object data key for the window's latest Plan: what to do once the save has finished. */
#define PLAN "saving-plan"

typedef struct {
    Sequel sequel;
    char *target;
} Plan;

static void
plan_free (Plan *plan)
{
    g_free (plan->target);
    g_free (plan);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Plan, plan_free)

static void start_saving (gpointer window, const char *path);

static void
choose_and_save (MainWindow *window)
{
    Document *document = main_window_document (window);
    g_autofree char *stem = document_dup_stem (document);

    file_chooser_show (window,
                       &(FileRequest){ _ ("Save As"), _ ("Tilespool projects"),
                                       (const char *const[]){ PROJECT_EXTENSION, NULL },
                                       document_path (document), stem },
                       start_saving, window);
}

static void
conflict_answered_cb (gpointer window, Answer answer)
{
    if (answer == ANSWER_SUGGESTED)
        choose_and_save (window);
    else if (answer == ANSWER_DESTRUCTIVE)
        start_saving (window, document_path (main_window_document (window)));
}

static void
ask_about_conflict (MainWindow *window)
{
    g_autofree char *body =
        g_strdup_printf (_ ("“%s” has been changed by another program. If you replace it, those "
                            "changes are lost."),
                         document_name (main_window_document (window)));

    dialogs_ask (window,
                 &(Question){ _ ("Replace the Changed File?"), body, _ ("_Cancel"), _ ("_Replace"),
                              _ ("Save _As…") },
                 conflict_answered_cb, window);
}

static gboolean
finish_saving (gpointer window, gpointer data)
{
    const SaveJob *job = data;
    g_autoptr (Plan) plan = NULL;

    if (!save_job_finish (job, main_window_document (window))) {
        if (job->conflict)
            ask_about_conflict (window);
        else
            dialogs_show_error (window, _ ("Could Not Save"), job->error);
        return FALSE;
    }
    receipts_keep_for_saved_draft (main_window_document (window));
    recent_files_add (document_path (main_window_document (window)));
    /* There may be newer edits to ask about. */
    if ((plan = g_object_steal_data (window, PLAN)))
        saving_when_safe (window, plan->sequel, plan->target);
    return TRUE;
}

static void
prepare (gpointer job)
{
    save_job_prepare (job);
}

static void
commit (gpointer job)
{
    save_job_write (job);
}

/* @path is as for save_job_new(). */
static void
start_saving (gpointer window, const char *path)
{
    static const ActivityKind kind = { prepare, commit, finish_saving,
                                       (GDestroyNotify) save_job_free };
    SaveJob *job;

    painter_release (editor_painter (main_window_editor (window)));
    job = save_job_new (main_window_document (window), path);
    activity_run (main_window_activity (window), _ ("Saving “%s”"), job->path, &kind, window, job);
}

static void
save (MainWindow *window)
{
    if (document_path (main_window_document (window)))
        start_saving (window, NULL);
    else
        choose_and_save (window);
}

void
saving_save (MainWindow *window)
{
    g_object_set_data (G_OBJECT (window), PLAN, NULL);
    save (window);
}

void
saving_save_as (MainWindow *window)
{
    g_object_set_data (G_OBJECT (window), PLAN, NULL);
    choose_and_save (window);
}

static void
save_answered_cb (gpointer window, Answer answer)
{
    if (answer == ANSWER_SUGGESTED) {
        save (window);
    } else if (answer == ANSWER_DESTRUCTIVE) {
        g_autoptr (Plan) plan = g_object_steal_data (window, PLAN);

        plan->sequel (window, plan->target);
    }
}

void
saving_when_safe (MainWindow *window, Sequel sequel, const char *target)
{
    Document *document = main_window_document (window);
    g_autofree char *body = NULL;

    if (!document || !document_is_modified (document)) {
        sequel (window, target);
        return;
    }
    /* One question at a time. */
    activity_drop_deferred (main_window_activity (window));
    g_object_set_data_full (G_OBJECT (window), PLAN,
                            g_memdup2 (&(Plan){ sequel, g_strdup (target) }, sizeof (Plan)),
                            (GDestroyNotify) plan_free);
    body = g_strdup_printf (
        _ ("“%s” has changes that are not saved. If you discard them they are lost."),
        document_name (document));
    dialogs_ask (
        window,
        &(Question){ _ ("Save Changes?"), body, _ ("_Cancel"), _ ("_Discard"), _ ("_Save") },
        save_answered_cb, window);
}
