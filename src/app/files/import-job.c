#include "app/files/import-job.h"

#include "base/files.h"
#include "formats/mosaic.h"
#include "games/sheet-pixels.h"
#include "machines/zx81/charset.h"

#include <math.h>

#define SHOWN_LEVELS 4
#define SHOWN_ROOMS 64
#define SHOWN_ROWS 16 /* of a tall level */
#define ART_WIDTH 336
#define ART_MOST_HEIGHT 512
#define ART_GAP 4

ImportJob *
import_job_new (const Project *into, const char *const *paths)
{
    ImportJob *job = g_new0 (ImportJob, 1);

    job->into = into ? project_copy (into) : NULL;
    job->paths = g_strdupv ((char **) paths);
    job->options.into = job->into;
    job->options.any_codec = TRUE;
    job->tile_size = g_strdup ("");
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
    return mosaic_draw (mosaic, job->machine, NULL);
}

/* Draws a frame at @pen, or on the next line if need be, and leaves @pen after it. Its height is
 * that of the line so far. */
static void
draw_frame (cairo_t *cr, const Project *project, SheetId id, guint frame, Area *pen)
{
    const SheetKind *kind = schema_sheet (project->schema, id);
    const int dots = kind->medium == MEDIUM_CHARACTERS ? ZX81_GLYPH_SIZE : 1;
    const int width = (int) kind->width * dots, height = (int) kind->height * dots;
    const int widening = (int) lround (game_of (project->schema)->engines[id.art]->pixel_aspect);
    g_autoptr (cairo_surface_t) image = surface_new (width, height, NULL);

    sheet_draw_pixels (project_art (project, id.art), id.sheet, frame, FALSE, width, height,
                       surface_row (image, 0));
    cairo_surface_mark_dirty (image);
    if (pen->x + width * widening > ART_WIDTH)
        *pen = (Area){ 0, pen->y + pen->height + ART_GAP, pen->width };
    cairo_save (cr);
    cairo_translate (cr, pen->x, pen->y);
    cairo_scale (cr, widening, 1);
    cairo_set_source_surface (cr, image, 0, 0);
    cairo_pattern_set_filter (cairo_get_source (cr), CAIRO_FILTER_NEAREST);
    cairo_paint (cr);
    cairo_restore (cr);
    pen->width = MAX (pen->width, pen->x + width * widening);
    pen->height = MAX (pen->height, height);
    pen->x += width * widening + ART_GAP;
}

/* Each machine's changed sheets, from a line of their own. NULL if there are none. */
static cairo_surface_t *
draw_art (const Project *before, const Project *after)
{
    g_autoptr (cairo_surface_t) page = surface_new (ART_WIDTH, ART_MOST_HEIGHT, NULL);
    cairo_surface_t *used;
    cairo_t *cr = cairo_create (page);
    Area pen = NO_AREA;

    for (SheetId id = { 0 }; id.art < after->schema->n_art; id.art++) {
        for (id.sheet = 0; id.sheet < after->schema->art[id.art]->n_sheets; id.sheet++) {
            const SheetKind *kind = schema_sheet (after->schema, id);

            if (kind->medium != MEDIUM_COLOURS && import_changes_sheet (before, after, id))
                for (guint frame = 0; frame < kind->n_frames; frame++)
                    draw_frame (cr, after, id, frame, &pen);
        }
        pen.x = pen.height > 0 ? ART_WIDTH : 0;
    }
    cairo_destroy (cr);
    if (pen.width == 0)
        return NULL;
    used = surface_new (pen.width, MIN (pen.y + pen.height, ART_MOST_HEIGHT), NULL);
    cr = cairo_create (used);
    cairo_set_source_surface (cr, page, 0, 0);
    cairo_paint (cr);
    cairo_destroy (cr);
    return used;
}

void
import_job_run (gpointer job)
{
    ImportJob *self = job;
    const char *const *paths = (const char *const *) self->paths;
    g_autofree char *title = file_dup_stem (paths[0]);
    g_autoptr (Project) before = NULL;

    if (*g_strstrip (self->tile_size) &&
        !import_options_parse_tile_size (&self->options, self->tile_size, &self->error))
        return;
    self->project =
        import_files (self->into, title, paths, &self->options, self->notes, &self->error);
    if (!self->project)
        return;
    before = self->into ? project_copy (self->into) : project_new (self->project->schema, "");
    self->picture = project_n_levels (before) == project_n_levels (self->project) ||
                            import_paths_are_art (paths)
                        ? draw_art (before, self->project)
                        : draw_levels (self, project_n_levels (before));
}

void
import_job_free (gpointer job)
{
    ImportJob *self = job;

    g_clear_pointer (&self->into, project_free);
    g_strfreev (self->paths);
    g_free (self->tile_size);
    g_clear_error (&self->error);
    g_clear_pointer (&self->project, project_free);
    g_ptr_array_unref (self->notes);
    cairo_surface_destroy (self->picture);
    g_free (self);
}
