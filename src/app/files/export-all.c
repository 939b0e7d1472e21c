#include "app/files/export-all.h"

#include "app/prompts/dialogs.h"
#include "formats/export-batch.h"

#include <glib/gi18n-lib.h>

typedef struct {
    Project *project;
    ExportBatch *batch;
    GError *error;
} BatchJob;

static void
batch_job_prepare (gpointer data)
{
    BatchJob *job = data;

    job->batch = export_batch_prepare (job->project, &job->error);
}

static void
batch_job_write (gpointer data)
{
    BatchJob *job = data;

    if (job->batch)
        export_batch_write (job->batch, &job->error);
}

static void
report (gpointer window, const ExportBatch *batch)
{
    g_autofree char *title = g_strdup_printf (
        ngettext ("Wrote %u export", "Wrote %u exports", batch->n_written), batch->n_written);
    g_autofree char *notes = g_strjoinv ("\n", (char **) batch->notes->pdata);

    if (*notes)
        dialogs_offer_details (window, title, _ ("There are notes"), notes);
    else
        dialogs_toast (window, "%s", title);
}

static gboolean
batch_job_finish (gpointer window, gpointer data)
{
    BatchJob *job = data;

    if (job->batch)
        export_batch_add_receipts (job->batch, main_window_document (window));
    if (job->batch && !job->error)
        report (window, job->batch);
    else
        dialogs_show_error (window, _ ("Could Not Export"), job->error);
    return !job->error;
}

static void
batch_job_free (gpointer data)
{
    BatchJob *job = data;

    project_free (job->project);
    g_clear_pointer (&job->batch, export_batch_free);
    g_clear_error (&job->error);
    g_free (job);
}

static void
answered_cb (gpointer window, Answer answer)
{
    static const ActivityKind kind = { batch_job_prepare, batch_job_write, batch_job_finish,
                                       batch_job_free };
    Document *document = main_window_document (window);
    BatchJob *job;

    if (answer != ANSWER_DESTRUCTIVE)
        return;
    job = g_new0 (BatchJob, 1);
    job->project = project_copy (document_project (document));
    activity_run (main_window_activity (window), _ ("Exporting “%s”"), document_name (document),
                  &kind, window, job);
}

void
export_all (MainWindow *window)
{
    g_autofree char *at_risk = export_batch_dup_files_at_risk (main_window_document (window));
    g_autofree char *body = NULL;

    if (!at_risk) {
        answered_cb (window, ANSWER_DESTRUCTIVE);
        return;
    }
    body = g_strdup_printf (_ ("These files have changed, or this project has not written them "
                               "before. Whatever they hold will be lost.\n\n%s"),
                            at_risk);
    dialogs_ask (window, &(Question){ _ ("Write These Files?"), body, _ ("_Cancel"), _ ("_Write") },
                 answered_cb, window);
}
