#include "app/analysis/verdict-job.h"

VerdictJob *
verdict_job_new (const Project *project, guint level, guint serial, Proofs *proofs)
{
    /* A search is limited by effort and not by time, so a busy computer gets the same verdict. */
    VerdictJob job = {
        project_copy (project), level, serial, { G_MAXINT, .proofs = proofs_ref (proofs) }
    };

    return g_memdup2 (&job, sizeof job);
}

void
verdict_job_free (gpointer data)
{
    VerdictJob *job = data;

    project_free (job->project);
    proofs_unref (job->options.proofs);
    g_clear_object (&job->options.cancellable);
    g_clear_pointer (&job->clearance, clearance_free);
    g_free (job->traps);
    g_free (job);
}

static char *
dup_folder (void)
{
    return g_build_filename (g_get_user_data_dir (), "tilespool", "proofs", NULL);
}

void
verdict_job_analyse (gpointer data)
{
    VerdictJob *job = data;

    job->clearance = clear_check_quickly (job->project, job->level, job->options.proofs);
    job->traps = clear_check_dup_traps (job->project, job->level);
}

void
verdict_job_search (gpointer data)
{
    VerdictJob *job = data;
    g_autofree char *folder = dup_folder ();

    proofs_load (job->options.proofs, job->project, job->level, folder);
    job->clearance = job->options.most_effort
                         ? clear_check (job->project, job->level, &job->options)
                         : clear_check_by_mending (job->project, job->level, &job->options);
}

void
verdict_job_save (gpointer data)
{
    const VerdictJob *job = data;
    g_autofree char *folder = dup_folder ();
    g_autoptr (GError) error = NULL;

    /* Proofs can be found again, so failing to save them is not worth a dialog. */
    if (!proofs_save (job->options.proofs, job->project, folder, &error))
        g_message ("%s", error->message);
}
