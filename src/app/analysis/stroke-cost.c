#include "app/analysis/stroke-cost.h"

#include "app/parts/worker.h"
#include "link/edit-cost.h"

#include <glib/gi18n-lib.h>

struct StrokeCost {
    const Overview *overview;
    void (*changed) (gpointer data);
    gpointer data;
    Worker *worker;
    Project *settled; /* as it was before the stroke */
    gboolean is_mid_stroke;
    guint stroke_number; /* results for any other stroke are dropped */
    gboolean has_result;
    EditCost result;
};

typedef struct {
    Project *before;
    Project *after;
    Project *trained_on;
    const Codec *codec;
    TargetId target;
    guint stroke_number;
    EditCost cost;
} Job;

static void
run (gpointer data)
{
    Job *job = data;

    job->cost = link_weigh_edit (job->before, job->after, job->target, job->codec, job->trained_on);
}

static void
finish (gpointer owner, gpointer data)
{
    StrokeCost *self = owner;
    const Job *job = data;

    if (job->stroke_number != self->stroke_number)
        return;
    self->result = job->cost;
    self->has_result = TRUE;
    self->changed (self->data);
}

static void
job_free (gpointer data)
{
    Job *job = data;

    project_free (job->before);
    project_free (job->after);
    project_free (job->trained_on);
    g_free (job);
}

StrokeCost *
stroke_cost_new (const Overview *overview, void (*changed) (gpointer data), gpointer data)
{
    static const JobKind kind = { run, finish, job_free, .niceness = 10, .follows_frame = TRUE };
    StrokeCost *self = g_new (StrokeCost, 1);

    *self = (StrokeCost){ overview, changed, data, worker_new (&kind, self) };
    return self;
}

void
stroke_cost_free (StrokeCost *self)
{
    worker_free (self->worker);
    g_clear_pointer (&self->settled, project_free);
    g_free (self);
}

void
stroke_cost_forget (StrokeCost *self)
{
    self->stroke_number++;
    self->has_result = FALSE;
}

static void
submit (StrokeCost *self, const Project *project, TargetId target)
{
    const Budget *budget = overview_budget (self->overview, target, &(gboolean){ FALSE });
    Job job;

    if (!budget || !budget->codec)
        return;
    job = (Job){ project_copy (self->settled),
                 project_copy (project),
                 project_copy (overview_project (self->overview)),
                 budget->codec,
                 target,
                 self->stroke_number };
    worker_submit (self->worker, g_memdup2 (&job, sizeof job));
}

void
stroke_cost_follow (StrokeCost *self, const Project *project, TargetId target,
                    gboolean is_mid_stroke)
{
    const gboolean is_stroke = is_mid_stroke || self->is_mid_stroke;

    if (!self->is_mid_stroke)
        stroke_cost_forget (self);
    if (is_stroke)
        submit (self, project, target);
    self->is_mid_stroke = is_mid_stroke;
    if (!is_mid_stroke) {
        g_clear_pointer (&self->settled, project_free);
        self->settled = project_copy (project);
    }
}

char *
stroke_cost_dup_text (const StrokeCost *self)
{
    const gssize bytes = self->result.bytes;

    if (!self->has_result)
        return NULL;
    return g_strdup_printf (self->result.is_estimate
                                ? ngettext ("About %+zd byte", "About %+zd bytes", ABS (bytes))
                                : ngettext ("%+zd byte", "%+zd bytes", ABS (bytes)),
                            bytes);
}
