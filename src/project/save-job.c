#include "project/save-job.h"

#include "base/files.h"
#include "project/project-json.h"

SaveJob *
save_job_new (Document *document, const char *path)
{
    SaveJob *job = g_new0 (SaveJob, 1);

    job->project = project_copy (document_project (document));
    job->path = g_strdup (path ? path : document_path (document));
    job->guarded = !path;
    job->old_version = g_strdup (document_version (document));
    return job;
}

void
save_job_free (SaveJob *job)
{
    project_free (job->project);
    g_free (job->path);
    g_free (job->old_version);
    g_bytes_unref (job->bytes);
    g_free (job->new_version);
    g_clear_error (&job->error);
    g_free (job);
}

void
save_job_prepare (SaveJob *job)
{
    g_autofree char *found = NULL;

    job->bytes = project_to_bytes_at (job->project, job->path);
    job->new_version = bytes_dup_version (job->bytes);
    found = job->guarded ? file_dup_version (job->path) : NULL;
    job->conflict = found && g_strcmp0 (found, job->old_version) != 0;
}

void
save_job_write (SaveJob *job)
{
    if (!job->conflict)
        file_write (job->path, job->bytes, &job->error);
}

gboolean
save_job_finish (const SaveJob *job, Document *document)
{
    if (job->conflict || job->error)
        return FALSE;
    document_set_saved (document, job->project, job->path, job->new_version);
    return TRUE;
}
