#include "formats/export-batch.h"

#include "base/error.h"
#include "formats/export-notes.h"
#include "formats/receipts.h"
#include "link/own-program.h"
#include "project/level-choice.h"

#include <glib/gi18n-lib.h>

static gboolean
read_options (const Project *project, const ExportRecipe *recipe, const Format *format,
              ExportOptions *options, GError **error)
{
    const TargetId machine = *recipe->machine ? target_find (recipe->machine) : TARGET_A5200;

    if (machine == N_TARGETS)
        return fail (error, TILESPOOL_ERROR_INPUT, _ ("“machine” is zx81 or 5200, not “%s”"),
                     recipe->machine);
    if (options->levels->len == 0)
        return fail (error, TILESPOOL_ERROR_INPUT, _ ("All of its levels have been deleted"));
    options->art = target_get (machine)->art;
    options->expanded =
        format_is_expandable (format) && recipe->ram_kilobytes == EXPANDED_RAM_KILOBYTES;
    options->is_fast = format->has_fast_form && g_str_equal (recipe->speed, FAST_TAPE_SPEED);
    options->table = *recipe->table ? recipe->table : NULL;
    options->prefix = *recipe->prefix ? recipe->prefix : NULL;
    return !*recipe->codec ||
           (options->codec = game_find_codec (game_of (project->schema), recipe->codec, error));
}

static void
add_notes (ExportBatch *batch, const Project *project, const char *name, const Format *format,
           const ExportOptions *options)
{
    g_autoptr (GPtrArray) notes = export_notes_list (format, project, options->levels);
    g_autofree char *left_out = NULL;

    for (guint i = 0; i < notes->len; i++)
        g_ptr_array_add (batch->notes, g_strconcat (name, ": ", notes->pdata[i], NULL));
    if (format->playable && !own_program_is_for (project, format->target)) {
        const Budget budget = link_measure_export (project, format->target, options);

        if ((left_out = link_dup_left_out (&budget)))
            g_ptr_array_add (batch->notes, g_strconcat (name, ": ", left_out, NULL));
    }
}

static gboolean
check_file_is_free (const ExportBatch *batch, const char *path, GError **error)
{
    for (guint i = 0; i < batch->files->len; i++)
        if (g_str_equal (((const ExportFiles *) batch->files->pdata[i])->path, path))
            return fail (error, TILESPOOL_ERROR_INPUT, _ ("Another export has the same file"));
    return TRUE;
}

static gboolean
add_export (ExportBatch *batch, const Project *project, const ExportRecipe *recipe, GError **error)
{
    const Format *format = format_of_recipe (recipe, error);
    g_autoptr (Playlist) levels = level_choice_find (project, recipe->levels);
    ExportOptions options = { levels };
    ExportFiles *files;

    if (!format || !check_file_is_free (batch, recipe->file, error) ||
        !read_options (project, recipe, format, &options, error) ||
        !(files = export_prepare (format, project, recipe->file, &options, error)))
        return FALSE;
    g_ptr_array_add (batch->files, files);
    add_notes (batch, project, recipe->name, format, &options);
    return TRUE;
}

ExportBatch *
export_batch_prepare (const Project *project, GError **error)
{
    g_autoptr (ExportBatch) batch = g_new0 (ExportBatch, 1);

    batch->files = g_ptr_array_new_with_free_func ((GDestroyNotify) export_files_free);
    batch->notes = g_ptr_array_new_null_terminated (1, g_free, TRUE);
    for (guint i = 0; i < project->exporting.named->len; i++) {
        const ExportRecipe *recipe = named_export (&project->exporting, i);
        g_autoptr (GError) cause = NULL;

        /* Whatever is wrong, it is in the project and not in the command's arguments. */
        if (!add_export (batch, project, recipe, &cause)) {
            fail (error, TILESPOOL_ERROR_INPUT, "%s: %s", recipe->name, cause->message);
            return NULL;
        }
    }
    return g_steal_pointer (&batch);
}

void
export_batch_free (ExportBatch *batch)
{
    g_ptr_array_unref (batch->files);
    g_ptr_array_unref (batch->notes);
    g_free (batch);
}

static void
add_line (GString *lines, const char *path)
{
    g_autofree char *name = g_filename_display_name (path);

    g_string_append_printf (lines, "%s%s", lines->len ? "\n" : "", name);
}

char *
export_batch_dup_files_at_risk (Document *document)
{
    const ExportSettings *settings = &document_project (document)->exporting;
    GString *lines = g_string_new (NULL);

    for (guint i = 0; i < settings->named->len; i++) {
        const char *path = named_export (settings, i)->file;
        const Format *format = format_of_recipe (named_export (settings, i), NULL);
        g_autofree char *picture = format ? export_dup_picture_path (format, path) : NULL;

        if (format &&
            (!receipts_trust (document, format, path) || !receipts_allow (document, path)))
            add_line (lines, path);
        if (picture && !receipts_allow (document, picture))
            add_line (lines, picture);
    }
    return g_string_free (lines, lines->len == 0);
}

gboolean
export_batch_write (ExportBatch *batch, GError **error)
{
    for (; batch->n_written < batch->files->len; batch->n_written++)
        if (!export_files_write (batch->files->pdata[batch->n_written], error))
            return FALSE;
    return TRUE;
}

void
export_batch_add_receipts (const ExportBatch *batch, Document *document)
{
    for (guint i = 0; i < batch->n_written; i++)
        receipts_add (document, batch->files->pdata[i]);
}
