#include "app/files/import-job.h"

#include "app/files/art-proof.h"
#include "app/pictures/tune-picture.h"
#include "base/files.h"
#include "formats/mosaic.h"

#define SHOWN_LEVELS 4
#define SHOWN_ROOMS 64
#define SHOWN_ROWS 16 /* of a tall level */

ImportJob *
import_job_new (const Project *into, const char *const *paths)
{
    ImportJob *job = g_new0 (ImportJob, 1);

    job->into = into ? project_copy (into) : NULL;
    job->paths = g_strdupv ((char **) paths);
    job->options.into = job->into;
    job->options.any_codec = TRUE;
    job->notes = g_ptr_array_new_with_free_func (g_free);
    return job;
}

static Level *
copy_start (const Level *level)
{
    Level *start;

    if (!level->schema->most_height || level->height <= SHOWN_ROWS)
        return level_ref (level);
    start = level_new_with_height (level->schema, SHOWN_ROWS, NULL);
    for (guint layer = 0; layer < level->schema->n_layers; layer++)
        memcpy (start->tiles + layer * level_area (start),
                level->tiles + (layer + 1) * level_area (level) - level_area (start),
                level_area (start));
    return start;
}

static cairo_surface_t *
draw_levels (const ImportJob *job, guint first)
{
    g_autoptr (Project) shown = project_copy (job->project);
    g_autoptr (Mosaic) mosaic = NULL;
    guint most = shown->schema->rooms ? SHOWN_ROOMS : SHOWN_LEVELS;

    g_ptr_array_set_size (shown->levels, 0);
    for (guint i = first; i < MIN (project_n_levels (job->project), first + most); i++)
        g_ptr_array_add (shown->levels, copy_start (project_level (job->project, i)));
    mosaic = mosaic_new (shown, NULL, 1);
    return mosaic_draw (mosaic, job->set, NULL);
}

void
import_job_run (gpointer job)
{
    ImportJob *self = job;
    const char *const *paths = (const char *const *) self->paths;
    g_autofree char *title = file_dup_stem (paths[0]);
    g_autoptr (Project) before = NULL;
    gboolean has_new_levels;
    const Tune *tune;

    if (!import_options_parse_layout (&self->options, &self->layout, &self->error))
        return;
    if (self->may_start_anew && self->into && import_suits_a_new_project (self->into, paths)) {
        g_clear_pointer (&self->into, project_free);
        self->options.into = NULL;
    }
    self->project =
        import_files (self->into, title, paths, &self->options, self->notes, &self->error);
    if (!self->project)
        return;
    before = import_dup_base (self->into, self->project);
    has_new_levels = project_n_levels (before) < project_n_levels (self->project);
    tune = import_find_tune (before, self->project);
    if (tune && !has_new_levels)
        self->picture = tune_picture_new (tune);
    else if (!has_new_levels || import_paths_are_art (paths))
        self->picture = art_proof_draw (before, self->project);
    else
        self->picture = draw_levels (self, project_n_levels (before));
}

void
import_job_free (gpointer job)
{
    ImportJob *self = job;

    g_clear_pointer (&self->into, project_free);
    g_strfreev (self->paths);
    typed_layout_clear (&self->layout);
    g_clear_error (&self->error);
    g_clear_pointer (&self->project, project_free);
    g_ptr_array_unref (self->notes);
    cairo_surface_destroy (self->picture);
    g_free (self);
}
