#include "app/export-job.h"

#include "app/widgets.h"
#include "base/files.h"
#include "link/link.h"

#include <glib/gi18n-lib.h>

static void
try_game (ExportJob *job, const Playlist *levels)
{
    MachineId machine = job->format->machine;
    Budget budget = link_budget (job->project, machine, levels, job->codec);
    g_autoptr (GBytes) image = link_game (job->project, machine, levels, job->codec, &job->error);

    if (image) {
        g_autofree char *spare = dup_byte_count (budget.capacity - budget.engine - budget.levels);

        job->verdict =
            g_strdup_printf (ngettext ("%u level fits the %s, with %s to spare",
                                       "%u levels fit the %s, with %s to spare", levels->len),
                             levels->len, machine_get (machine)->name, spare);
    } else if (budget.n_fitting > 0 && budget.n_fitting < levels->len) {
        job->fitting = playlist_to_string (levels, budget.n_fitting);
    }
}

static void
try_levels (ExportJob *job, const ExportOptions *options)
{
    g_autoptr (GBytes) bytes = job->format->write (job->project, options, &job->error);
    g_autofree char *size = bytes ? dup_byte_count (g_bytes_get_size (bytes)) : NULL;
    guint count = options->levels->len;

    if (bytes)
        job->verdict =
            g_strdup_printf (ngettext ("%u level in %s", "%u levels in %s", count), count, size);
}

void
export_job_run (gpointer job)
{
    ExportJob *self = job;
    guint n_levels = project_n_levels (self->project);
    g_autoptr (Playlist) levels = *g_strstrip (self->levels)
                                      ? playlist_parse (self->levels, n_levels, &self->error)
                                      : playlist_new_range (0, n_levels);
    ExportOptions options = { levels, self->codec };

    if (!levels)
        return;
    if (self->path)
        self->bytes = self->format->write (self->project, &options, &self->error);
    else if (self->format->playable)
        try_game (self, levels);
    else
        try_levels (self, &options);
}

void
export_job_write (gpointer job)
{
    ExportJob *self = job;

    if (self->bytes)
        file_write (self->path, self->bytes, &self->error);
}

void
export_job_free (gpointer job)
{
    ExportJob *self = job;

    project_free (self->project);
    g_free (self->levels);
    g_free (self->path);
    g_clear_error (&self->error);
    g_bytes_unref (self->bytes);
    g_free (self->verdict);
    g_free (self->fitting);
    g_free (self);
}
