#include "app/window/draft-keeper.h"

#include "app/parts/worker.h"

#include <glib/gi18n-lib.h>

/* Counted from the first edit that is not in the draft, so further edits cannot put it off. */
#define DELAY_MS 1500

struct DraftKeeper {
    Editor *editor;
    Banner *banner;
    Draft *draft; /* NULL, like the worker, while nothing is unsaved */
    Worker *worker;
    guint timer;
    gboolean failing;
};

typedef struct {
    Draft *draft;
    Project *project;
    GError *error;
} DraftJob;

static void
draft_job_run (gpointer data)
{
    DraftJob *job = data;

    draft_write (job->draft, job->project, &job->error);
}

static void
draft_job_free (gpointer data)
{
    DraftJob *job = data;

    draft_unref (job->draft);
    project_free (job->project);
    g_clear_error (&job->error);
    g_free (job);
}

static void
write_cb (gpointer data)
{
    DraftKeeper *keeper = data;
    DraftJob job = { draft_ref (keeper->draft), project_copy (editor_project (keeper->editor)) };

    keeper->timer = 0;
    worker_submit (keeper->worker, g_memdup2 (&job, sizeof job));
}

static void
write_soon (DraftKeeper *keeper)
{
    if (!keeper->timer)
        keeper->timer = g_timeout_add_once (DELAY_MS, write_cb, keeper);
}

static void
show_failure (DraftKeeper *keeper, const GError *error)
{
    if (!error) {
        banner_hide (keeper->banner);
    } else if (!keeper->failing) {
        g_autofree char *text = g_strdup_printf (
            _ ("No recovery draft could be written, so a crash would lose your changes. %s"),
            error->message);

        banner_show (keeper->banner, text, _ ("Save _Now"), "win.save");
    }
    keeper->failing = error != NULL;
}

static void
draft_job_finish (gpointer keeper, gpointer data)
{
    const DraftJob *job = data;

    show_failure (keeper, job->error);
    if (job->error)
        write_soon (keeper);
}

static const JobKind draft_job_kind = { draft_job_run, draft_job_finish, draft_job_free };

/* Takes @draft, which may be NULL. */
static void
set_draft (DraftKeeper *keeper, Draft *draft)
{
    g_clear_handle_id (&keeper->timer, g_source_remove);
    g_clear_pointer (&keeper->worker, worker_free);
    g_clear_pointer (&keeper->draft, draft_unref);
    keeper->draft = draft;
    if (draft)
        keeper->worker = worker_new (&draft_job_kind, keeper);
}

static void
editor_changed_cb (DraftKeeper *keeper, EditorChange change)
{
    Document *document = editor_document (keeper->editor);
    gboolean unsaved;

    if (!(change & CHANGE_PROJECT))
        return;
    unsaved = document && document_is_modified (document);
    if (keeper->draft &&
        (!unsaved || change & CHANGE_DOCUMENT || !draft_matches (keeper->draft, document))) {
        draft_discard (keeper->draft);
        set_draft (keeper, NULL);
        show_failure (keeper, NULL);
    }
    if (!unsaved)
        return;
    if (!keeper->draft)
        set_draft (keeper, draft_new (document));
    write_soon (keeper);
}

void
draft_keeper_resume (DraftKeeper *keeper, Draft *draft, Project *project)
{
    editor_set_document (keeper->editor, draft_new_document (draft, project));
    set_draft (keeper, draft_ref (draft));
}

DraftKeeper *
draft_keeper_new (Editor *editor, Banner *banner)
{
    DraftKeeper *keeper = g_new (DraftKeeper, 1);

    *keeper = (DraftKeeper){ editor, banner };
    g_signal_connect_swapped (editor, "changed", G_CALLBACK (editor_changed_cb), keeper);
    return keeper;
}

void
draft_keeper_free (DraftKeeper *keeper)
{
    g_signal_handlers_disconnect_by_data (keeper->editor, keeper);
    set_draft (keeper, NULL);
    g_free (keeper);
}
