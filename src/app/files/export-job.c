#include "app/files/export-job.h"

#include "app/prompts/dialogs.h"
#include "base/files.h"
#include "formats/export-notes.h"
#include "formats/receipts.h"
#include "formats/tapes.h"
#include "machines/zx81/fast/fast-tape.h"
#include "machines/zx81/tape.h"
#include "project/level-choice.h"

#include <glib/gi18n-lib.h>

#define MOST_NOTES_SHOWN 4

ExportJob *
export_job_new_repeat (const Project *project, const ExportRecipe *recipe)
{
    g_autoptr (Playlist) levels = level_choice_find (project, recipe->levels);
    ExportJob job = {
        .format = *recipe->file ? format_of_recipe (recipe, NULL) : NULL,
        .codec = game_find_codec (game_of (project->schema), recipe->codec, NULL),
        .expanded = recipe->ram_kilobytes == EXPANDED_RAM_KILOBYTES,
    };

    if (!job.format || (*recipe->codec && !job.codec) || levels->len == 0)
        return NULL;
    job.project = project_copy (project);
    job.is_fast = job.format->has_fast_form && g_str_equal (recipe->speed, FAST_TAPE_SPEED);
    job.table = *recipe->table ? g_strdup (recipe->table) : NULL;
    job.prefix = *recipe->prefix ? g_strdup (recipe->prefix) : NULL;
    job.levels = *recipe->levels ? playlist_to_string (levels, levels->len) : g_strdup ("");
    job.path = g_strdup (recipe->file);
    return g_memdup2 (&job, sizeof job);
}

static Playlist *
parse_levels (const ExportJob *job, GError **error)
{
    guint n_levels = project_n_levels (job->project);

    return *g_strstrip (job->levels) ? playlist_parse (job->levels, n_levels, error)
                                     : playlist_new_range (0, n_levels);
}

static void
remember (const ExportJob *job, const char *choice, Editor *editor)
{
    ExportSettings settings = {
        .last = { job->path, (char *) job->format->key, (char *) choice,
                  job->codec ? (char *) job->codec->key : NULL, job->table, job->prefix,
                  job->expanded ? EXPANDED_RAM_KILOBYTES : STOCK_RAM_KILOBYTES,
                  job->is_fast ? FAST_TAPE_SPEED : NULL },
    };

    receipts_add (editor_document (editor), job->files);
    document_set_last_export (editor_document (editor), &settings);
    if (!job->name || !*job->name)
        return;
    settings.last.name = job->name;
    if (job->format->write_picture || job->format->is_art)
        settings.last.machine = (char *) target_get (target_for_art (job->art))->key;
    named_export_keep (&editor_edit (editor)->exporting, &settings.last);
    editor_commit (editor, editor_level_index (editor));
}

char *
export_job_dup_notes (const ExportJob *job)
{
    GString *text = g_string_new (NULL);
    guint n_notes = job->notes ? job->notes->len : 0;
    guint n_shown = n_notes > MOST_NOTES_SHOWN ? MOST_NOTES_SHOWN - 1 : n_notes;

    for (guint i = 0; i < n_shown; i++)
        g_string_append_printf (text, "%s%s", i ? "\n" : "", (const char *) job->notes->pdata[i]);
    if (n_shown < n_notes) {
        g_string_append_c (text, '\n');
        g_string_append_printf (text, ngettext ("And %u more", "And %u more", n_notes - n_shown),
                                n_notes - n_shown);
    }
    return g_string_free (text, FALSE);
}

gboolean
export_job_conclude (const ExportJob *job, gpointer window, Editor *editor)
{
    g_autofree char *name = g_filename_display_basename (job->path);
    GtkWindow *dialog_parent = gtk_window_get_transient_for (window);
    g_autoptr (Playlist) levels = parse_levels (job, NULL);
    g_autofree char *choice = NULL;
    g_autofree char *title = NULL;
    g_autofree char *notes = export_job_dup_notes (job);

    if (job->error) {
        dialogs_show_error (window, _ ("Could Not Export"), job->error);
        return FALSE;
    }
    choice = level_choice_dup (job->project, levels);
    remember (job, choice, editor);
    title = *choice ? g_strdup_printf (ngettext ("Exported “%s” with level %s",
                                                 "Exported “%s” with levels %s", levels->len),
                                       name, job->levels)
                    : g_strdup_printf (_ ("Exported “%s”"), name);
    /* The export dialog has shown the notes already. */
    if (dialog_parent || (!*notes && !job->left_out))
        dialogs_toast (dialog_parent ? dialog_parent : window, "%s", title);
    else if (!*notes)
        dialogs_offer_details (window, title, _ ("Some things were left out"), job->left_out);
    else if (job->format->playable)
        dialogs_offer_details (window, title, _ ("It has problems"), notes);
    else
        dialogs_offer_details (window, title, _ ("Some things were left out"), notes);
    return TRUE;
}

char *
export_job_dup_file_at_risk (const ExportJob *job, Document *document, gboolean is_path_agreed)
{
    g_autofree char *picture = export_dup_picture_path (job->format, job->path);

    if (!is_path_agreed && !receipts_allow (document, job->path))
        return g_filename_display_basename (job->path);
    if (picture && !receipts_allow (document, picture))
        return g_filename_display_basename (picture);
    return NULL;
}

static char *
dup_game_verdict (const ExportJob *job, const ExportOptions *options, const Budget *budget)
{
    TargetId target = job->format->target;
    guint count = options->levels->len;
    g_autofree char *spare = dup_byte_count (budget->capacity - budget->engine - budget->levels);
    const char *time = job->is_fast ? job->fast_time : job->ordinary_time;
    g_autofree char *advice = link_dup_loading_advice (budget);
    g_autofree char *left_out = link_dup_left_out (budget);
    GString *verdict = g_string_new (NULL);

    g_string_printf (
        verdict,
        job->project->schema->rooms
            ? ngettext ("%u room fits the %s in the codec %s, with %s to spare.",
                        "%u rooms fit the %s in the codec %s, with %s to spare.", count)
            : ngettext ("%u level fits the %s in the codec %s, with %s to spare.",
                        "%u levels fit the %s in the codec %s, with %s to spare.", count),
        count, target_get (target)->name, budget->codec->key, spare);
    if (left_out)
        g_string_append_printf (verdict, "\n%s", left_out);
    if (time) {
        g_string_append_c (verdict, '\n');
        g_string_append_printf (verdict, _ ("The tape loads in %s."), time);
    }
    if (job->format->is_page)
        g_string_append_printf (verdict, "\n%s",
                                _ ("The page is one file, and plays in any recent browser."));
    if (job->is_fast)
        g_string_append_printf (verdict, "\n%s", _ ("No real ZX81 has tried a fast tape yet."));
    if (job->expanded)
        g_string_append_printf (verdict, "\n%s", advice);
    return g_string_free (verdict, FALSE);
}

/* A tape format is tried as a .p file, which is the same game without the cost of making audio. */
static const Format *
find_plainest (const Format *format)
{
    return format_is_tape (format) ? &p_format : format;
}

/* Fails if the job is for a fast tape, and @program cannot go on one. */
static gboolean
time_tape (ExportJob *job, GBytes *program)
{
    const char *title = job->project->title;

    job->ordinary_time = zx81_tape_dup_time (zx81_tape_seconds (program, title));
    if (job->format->has_fast_form && zx81_fast_check (program, job->is_fast ? &job->error : NULL))
        job->fast_time = zx81_tape_dup_time (zx81_fast_tape_seconds (program, title));
    return !job->error;
}

static void
try_game (ExportJob *job, const ExportOptions *options)
{
    TargetId target = job->format->target;
    Budget budget = link_measure_export (job->project, target, options);
    g_autoptr (GBytes) image =
        export_make (find_plainest (job->format), job->project, options, &job->error);

    if (image && format_is_tape (job->format) && !time_tape (job, image))
        return;
    if (image)
        job->verdict = dup_game_verdict (job, options, &budget);
    else if (budget.n_fitting > 0 && budget.n_fitting < options->levels->len &&
             export_can_play_first (job->project, options->levels, budget.n_fitting))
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
                                        start, target_get (target_for_art (job->art))->name);
    }
}

GBytes *
export_job_link (ExportJob *job, GError **error)
{
    g_autoptr (Playlist) levels = parse_levels (job, error);
    ExportOptions options = { levels, job->codec, job->expanded, .is_fast = job->is_fast };
    g_autoptr (GBytes) program = NULL;

    if (!levels)
        return NULL;
    job->notes = export_notes_list (job->format, job->project, levels);
    program = export_make (&p_format, job->project, &options, error);
    if (program && job->is_fast && !zx81_fast_check (program, error))
        return NULL;
    return g_steal_pointer (&program);
}

void
export_job_run (gpointer job)
{
    ExportJob *self = job;
    g_autoptr (Playlist) levels = parse_levels (self, &self->error);
    ExportOptions options = { levels,
                              self->codec,
                              self->expanded,
                              self->table,
                              self->art,
                              .is_fast = self->is_fast,
                              .prefix = self->prefix };

    if (!levels)
        return;
    if (self->path)
        self->files =
            export_prepare (self->format, self->project, self->path, &options, &self->error);
    else if (self->format->playable)
        try_game (self, &options);
    else
        try_levels (self, &options);
    if (self->error)
        return;
    self->notes = export_notes_list (self->format, self->project, levels);
    if (self->path && self->format->playable) {
        const Budget budget = link_measure_export (self->project, self->format->target, &options);

        self->left_out = link_dup_left_out (&budget);
    }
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
    g_free (self->prefix);
    g_free (self->levels);
    g_free (self->path);
    g_free (self->name);
    g_clear_error (&self->error);
    g_clear_pointer (&self->files, export_files_free);
    g_clear_pointer (&self->notes, g_ptr_array_unref);
    g_free (self->verdict);
    g_free (self->left_out);
    g_free (self->fitting);
    g_free (self->ordinary_time);
    g_free (self->fast_time);
    g_free (self);
}
