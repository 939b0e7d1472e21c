#include "app/files/export-job.h"

#include "app/editor/dialogs.h"
#include "base/files.h"
#include "link/link.h"

#include <glib/gi18n-lib.h>

/* On a Document: the file that its user last chose to export to. */
#define CHOSEN_FILE "chosen-export-file"

ExportJob *
export_job_new_repeat (const Project *project)
{
    const LastExport *last = &project->exporting.last;
    ExportJob job = {
        .format = *last->file
                      ? format_choose (*last->format ? last->format : NULL, last->file, NULL)
                      : NULL,
        .codec = game_find_codec (game_of (project->schema), last->codec, NULL),
        .expanded = last->ram_kilobytes == EXPANDED_RAM_KILOBYTES,
    };

    if (!job.format || (*last->codec && !job.codec))
        return NULL;
    job.project = project_copy (project);
    job.table = *last->table ? g_strdup (last->table) : NULL;
    job.levels = g_strdup (last->levels);
    job.path = g_strdup (last->file);
    return g_memdup2 (&job, sizeof job);
}

/* All the levels are remembered as such, so that later ones are exported too. */
static void
remember (const ExportJob *job, Editor *editor)
{
    g_autoptr (Playlist) all = playlist_new_range (0, project_n_levels (job->project));
    g_autofree char *all_levels = playlist_to_string (all, all->len);
    LastExport *last = &editor_edit (editor)->exporting.last;

    if (!g_str_equal (job->levels, last->levels))
        export_setting_set (&last->levels,
                            g_str_equal (job->levels, all_levels) ? NULL : job->levels);
    export_setting_set (&last->file, job->path);
    export_setting_set (&last->format, job->format->key);
    export_setting_set (&last->codec, job->codec ? job->codec->key : NULL);
    export_setting_set (&last->table, job->table);
    last->ram_kilobytes = job->expanded ? EXPANDED_RAM_KILOBYTES : STOCK_RAM_KILOBYTES;
    editor_commit (editor, editor_level_index (editor));
    g_object_set_data_full (G_OBJECT (editor_document (editor)), CHOSEN_FILE, g_strdup (job->path),
                            g_free);
}

gboolean
export_job_conclude (const ExportJob *job, gpointer window, Editor *editor)
{
    g_autofree char *name = g_filename_display_basename (job->path);
    GtkWindow *parent = gtk_window_get_transient_for (window);

    if (job->error) {
        dialogs_show_error (window, _ ("Could Not Export"), job->error);
        return FALSE;
    }
    remember (job, editor);
    dialogs_toast (parent ? parent : window, _ ("Exported “%s”"), name);
    return TRUE;
}

gboolean
export_job_is_trusted (const ExportJob *job, Document *document)
{
    g_autofree char *folder =
        g_path_get_dirname (document_path (document) ? document_path (document) : "");
    g_autofree char *prefix = g_build_filename (folder, "/", NULL);

    if (g_strcmp0 (job->path, g_object_get_data (G_OBJECT (document), CHOSEN_FILE)) == 0)
        return TRUE;
    return g_str_has_prefix (job->path, prefix) &&
           !g_file_test (job->path, G_FILE_TEST_IS_SYMLINK) &&
           format_choose (NULL, job->path, NULL) == job->format;
}

static char *
dup_game_verdict (const ExportJob *job, const ExportOptions *options, const Budget *budget)
{
    MachineId machine = job->format->machine;
    guint count = options->levels->len;
    g_autofree char *spare = dup_byte_count (budget->capacity - budget->engine - budget->levels);
    g_autofree char *time =
        machine == MACHINE_ZX81 ? link_dup_loading_time (job->project, options) : NULL;
    g_autofree char *advice = link_dup_loading_advice (budget);
    GString *verdict = g_string_new (NULL);

    g_string_printf (
        verdict,
        job->project->schema->rooms
            ? ngettext ("%u room fits the %s in the codec %s, with %s to spare.",
                        "%u rooms fit the %s in the codec %s, with %s to spare.", count)
            : ngettext ("%u level fits the %s in the codec %s, with %s to spare.",
                        "%u levels fit the %s in the codec %s, with %s to spare.", count),
        count, machine_get (machine)->name, budget->codec->key, spare);
    if (time) {
        g_string_append_c (verdict, '\n');
        g_string_append_printf (verdict, _ ("The tape loads in %s."), time);
    }
    if (job->expanded)
        g_string_append_printf (verdict, "\n%s", advice);
    return g_string_free (verdict, FALSE);
}

static void
try_game (ExportJob *job, const ExportOptions *options)
{
    MachineId machine = job->format->machine;
    Budget budget = link_measure (job->project, machine, options, NULL);
    g_autoptr (GBytes) image = link_export (job->project, machine, options, &job->error);

    if (image)
        job->verdict = dup_game_verdict (job, options, &budget);
    else if (budget.n_fitting > 0 && budget.n_fitting < options->levels->len)
        job->fitting = playlist_to_string (options->levels, budget.n_fitting);
}

static void
try_levels (ExportJob *job, const ExportOptions *options)
{
    g_autoptr (GBytes) bytes = job->format->write (job->project, options, &job->error);
    g_autofree char *size = bytes ? dup_byte_count (g_bytes_get_size (bytes)) : NULL;
    guint count = options->levels->len;

    if (!bytes)
        return;
    if (job->format->lacks_levels)
        job->verdict = g_strdup_printf (_ ("The Atari 5200’s glyphs in %s"), size);
    else
        job->verdict =
            g_strdup_printf (ngettext ("%u level in %s", "%u levels in %s", count), count, size);
    if (job->format->write_picture || (job->format->is_art && !job->format->lacks_levels)) {
        g_autofree char *start = job->verdict;

        job->verdict = g_strdup_printf (job->format->write_picture
                                            ? _ ("%s, and beside it a picture of the %s’s tiles")
                                            : _ ("%s, in the %s’s art"),
                                        start, machine_get (job->machine)->name);
    }
}

static Playlist *
parse_levels (const ExportJob *job, GError **error)
{
    guint n_levels = project_n_levels (job->project);

    return *g_strstrip (job->levels) ? playlist_parse (job->levels, n_levels, error)
                                     : playlist_new_range (0, n_levels);
}

GBytes *
export_job_link (const ExportJob *job, GError **error)
{
    g_autoptr (Playlist) levels = parse_levels (job, error);
    ExportOptions options = { levels, job->codec, job->expanded };

    return levels ? link_export (job->project, job->format->machine, &options, error) : NULL;
}

void
export_job_run (gpointer job)
{
    ExportJob *self = job;
    g_autoptr (Playlist) levels = parse_levels (self, &self->error);
    ExportOptions options = { levels, self->codec, self->expanded, self->table, self->machine };

    if (!levels)
        return;
    if (self->path)
        self->files =
            format_prepare (self->format, self->project, self->path, &options, &self->error);
    else if (self->format->playable)
        try_game (self, &options);
    else
        try_levels (self, &options);
}

void
export_job_write (gpointer job)
{
    ExportJob *self = job;

    if (self->files)
        export_files_write (self->files, &self->error);
}

void
export_job_free (gpointer job)
{
    ExportJob *self = job;

    project_free (self->project);
    g_free (self->table);
    g_free (self->levels);
    g_free (self->path);
    g_clear_error (&self->error);
    g_clear_pointer (&self->files, export_files_free);
    g_free (self->verdict);
    g_free (self->fitting);
    g_free (self);
}
