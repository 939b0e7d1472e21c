#include "link/viewer-layout.h"

#include "base/error.h"
#include "machines/zx81/program.h"

#include <glib/gi18n-lib.h>

/* Packing more than this would make the player wait. */
#define MOST_PREVIEW_CELLS 150000
#define LEAST_PREVIEW_CELLS 1000

static void
fill_budget (const LinkJob *job, const ViewerLayout *made, Budget *budget)
{
    const gboolean is_split = made->high_data->len > 0;
    const gsize low_size = is_split ? MAX (made->capacity, made->program->len) : made->program->len;
    gsize used = made->engine_size + made->tables_size;

    *budget = (Budget){
        .capacity = made->capacity + (job->expanded ? ZX81_HIGH_CAPACITY : 0),
        .engine = made->engine_size,
        .levels = low_size + made->high_data->len - made->engine_size,
        .codec = job->codec,
        .art = made->art_size,
        .tables = made->tables_size,
        .needs_poke = is_split,
    };
    memcpy (budget->regions, link_job_engine (job)->regions, sizeof budget->regions);
    for (guint i = 0; i < job->levels->len; i++) {
        used += g_array_index (made->level_sizes, gsize, i);
        budget->n_fitting += used <= budget->capacity;
    }
    if (budget->engine + budget->levels > budget->capacity || made->program->len > made->capacity)
        budget->n_fitting = MIN (budget->n_fitting, job->levels->len - 1);
}

Layout *
viewer_layout_new (const LinkJob *job)
{
    const Engine *engine = link_job_engine (job);
    ViewerJob viewing = job->viewing ? *job->viewing : (ViewerJob){ .start = NO_CELL };
    ViewerLayout made = { parts_load_core (engine, job->target), g_byte_array_new (),
                          g_array_new (FALSE, FALSE, sizeof (gsize)) };
    Layout *layout = g_new0 (Layout, 1);

    viewing.project = layout->project = project_copy (job->project);
    viewing.levels = job->levels;
    viewing.codec = job->codec;
    viewing.expanded = job->expanded;
    parts_append (engine, job->target, job->project, NULL, made.program, &layout->budget);
    engine->viewer->lay_out (engine->viewer, &viewing, &made);
    layout->program = made.program;
    layout->high_data = made.high_data;
    layout->level_sizes = made.level_sizes;
    layout->low_capacity = made.capacity;
    fill_budget (job, &made, &layout->budget);
    return layout;
}

/* NULL unless so many cells fit. */
static Layout *
try_pieces (LinkJob job, const Codec *codec, guint count)
{
    ViewerJob viewing = *job.viewing;
    g_autoptr (Layout) layout = NULL;

    viewing.most_cells = count;
    job.viewing = &viewing;
    job.codec = codec;
    layout = viewer_layout_new (&job);
    return layout->program->len <= layout->low_capacity ? g_steal_pointer (&layout) : NULL;
}

static Layout *
lay_out_most_pieces (const LinkJob *job, guint most)
{
    Layout *layout = try_pieces (*job, &raw_codec, most);

    for (guint count = most; !layout && count > 0;
         count = count > LEAST_PREVIEW_CELLS ? count * 3 / 4 : 0)
        layout = try_pieces (*job, &zx0_codec, count);
    return layout;
}

GBytes *
link_viewer_preview (const Project *project, TargetId target, guint level, Cell start,
                     gboolean is_still, GError **error)
{
    g_autoptr (Playlist) all = playlist_new_range (0, project_n_levels (project));
    const LinkJob job = { project, target, all,
                          .viewing = &(ViewerJob){ .first = level, .start = start } };
    g_autoptr (Layout) layout = lay_out_most_pieces (&job, is_still ? 1 : MOST_PREVIEW_CELLS);

    if (layout)
        return layout_finish (layout, &job, NULL);
    fail (error, TILESPOOL_ERROR_TOO_BIG, _ ("This part of the map is too detailed for the %s"),
          target_get (target)->name);
    return NULL;
}
