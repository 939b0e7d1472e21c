#include "app/analysis/overview.h"

#include "app/parts/widgets.h"
#include "app/parts/worker.h"
#include "formats/format.h"
#include "link/own-program.h"

/* Measuring more levels than this may train a codec, so it waits for a longer pause in painting. */
#define MOST_LEVELS_AT_ONCE 32
#define LONG_REST_MS 600
#define SHORT_REST_MS 100

typedef struct {
    Project *project;
    Budget budgets[N_TARGETS];
    GArray *sizes[N_TARGETS]; /* of gsize, one for each level */
    gsize largest[N_TARGETS]; /* of those */
    GPtrArray *problems;      /* as from game_check_levels() */
} Findings;

struct Overview {
    void (*changed) (gpointer data);
    gpointer data;
    Worker *worker;
    Project *waiting; /* to measure when the delay ends */
    guint rest_id;
    Findings *findings; /* or NULL */
};

static void
findings_clear (gpointer data)
{
    Findings *findings = data;

    project_free (findings->project);
    for (TargetId target = 0; target < N_TARGETS; target++)
        g_clear_pointer (&findings->sizes[target], g_array_unref);
    g_clear_pointer (&findings->problems, g_ptr_array_unref);
}

static void
findings_unref (gpointer findings)
{
    g_atomic_rc_box_release_full (findings, findings_clear);
}

/* The last export's codec, or NULL unless that export was a game for @target. */
static const Codec *
find_chosen_codec (const Project *project, TargetId target)
{
    const ExportRecipe *last = &project->exporting.last;
    const Format *format = format_of_last_export (project);

    if (!format || !format->playable || target_get (format->target)->base != target)
        return NULL;
    return game_find_codec (game_of (project->schema), last->codec, NULL);
}

static void
add_room_sizes (const Project *project, TargetId target, GArray *sizes)
{
    const World *kind = game_of (project->schema)->world;
    g_autoptr (Playlist) rooms = playlist_new_range (0, sizes->len);
    PackedWorld *world = kind->pack (project, rooms, FALSE, target_get (target)->art);

    for (guint i = 0; i < sizes->len; i++)
        g_array_index (sizes, gsize, i) += g_array_index (world->room_sizes, gsize, i);
    kind->free (world);
}

static void
measure (Findings *findings, TargetId target)
{
    const Project *project = findings->project;
    const ExportOptions options = { .codec = find_chosen_codec (project, target) };
    GArray *sizes = findings->sizes[target] = g_array_new (FALSE, FALSE, sizeof (gsize));

    findings->budgets[target] = link_measure (project, target, &options, sizes);
    if (game_of (project->schema)->world && !own_program_is_for (project, target))
        add_room_sizes (project, target, sizes);
    for (guint i = 0; i < sizes->len; i++)
        findings->largest[target] =
            MAX (findings->largest[target], g_array_index (sizes, gsize, i));
}

static void
run (gpointer data)
{
    Findings *findings = data;

    for (TargetId target = 0; target < N_TARGETS; target++)
        measure (findings, target);
    findings->problems = game_check_levels (findings->project);
}

static void
finish (gpointer owner, gpointer findings)
{
    Overview *self = owner;

    g_clear_pointer (&self->findings, findings_unref);
    self->findings = g_atomic_rc_box_acquire (findings);
    self->changed (self->data);
}

Overview *
overview_new (void (*changed) (gpointer data), gpointer data)
{
    static const JobKind kind = { run, finish, findings_unref, .niceness = 10,
                                  .follows_frame = TRUE };
    Overview *self = g_new0 (Overview, 1);

    self->changed = changed;
    self->data = data;
    self->worker = worker_new (&kind, self);
    return self;
}

void
overview_free (Overview *self)
{
    g_clear_handle_id (&self->rest_id, g_source_remove);
    worker_free (self->worker);
    g_clear_pointer (&self->waiting, project_free);
    g_clear_pointer (&self->findings, findings_unref);
    g_free (self);
}

static void
start (gpointer data)
{
    Overview *self = data;
    Findings *findings = g_atomic_rc_box_new0 (Findings);

    self->rest_id = 0;
    findings->project = g_steal_pointer (&self->waiting);
    worker_submit (self->worker, findings);
}

void
overview_follow (Overview *self, const Project *project, gboolean is_mid_stroke)
{
    g_clear_handle_id (&self->rest_id, g_source_remove);
    g_clear_pointer (&self->waiting, project_free);
    self->waiting = project_copy (project);
    if (project_n_levels (project) > MOST_LEVELS_AT_ONCE)
        self->rest_id = g_timeout_add_once (LONG_REST_MS, start, self);
    else if (is_mid_stroke)
        self->rest_id = g_timeout_add_once (SHORT_REST_MS, start, self);
    else
        start (self);
}

const Budget *
overview_budget (const Overview *self, TargetId target, gboolean *fits)
{
    const Findings *findings = self->findings;

    if (!findings)
        return NULL;
    *fits = findings->budgets[target].n_fitting == project_n_levels (findings->project);
    return &findings->budgets[target];
}

static int
find_level (const Overview *self, const Level *level)
{
    return self->findings ? project_find_level (self->findings->project, level->id) : NO_LEVEL;
}

const Project *
overview_project (const Overview *self)
{
    return self->findings->project;
}

gboolean
overview_find_level_size (const Overview *self, TargetId target, const Level *level, gsize *bytes,
                          double *share)
{
    const int index = find_level (self, level);

    if (index == NO_LEVEL || index >= (int) self->findings->sizes[target]->len)
        return FALSE;
    *bytes = g_array_index (self->findings->sizes[target], gsize, index);
    *share = (double) *bytes / (double) MAX (self->findings->largest[target], 1);
    return TRUE;
}

char *
overview_dup_level_size (const Overview *self, TargetId target, const Level *level)
{
    gsize bytes;

    return overview_find_level_size (self, target, level, &bytes, &(double){ 0 })
               ? dup_byte_count (bytes)
               : g_strdup ("");
}

const Problem *
overview_worst_problem (const Overview *self, const Level *level)
{
    int index = find_level (self, level);
    const GPtrArray *problems = index == NO_LEVEL ? NULL : self->findings->problems->pdata[index];
    const Problem *worst = NULL;

    for (guint i = 0; problems && i < problems->len; i++) {
        const Problem *problem = problems->pdata[i];

        if (!worst || problem->severity > worst->severity)
            worst = problem;
    }
    return worst;
}

const Problem *
overview_record_problem (const Overview *self, Id id)
{
    const Problem *worst = NULL;

    for (guint level = 0; id != NO_ID && self->findings && level < self->findings->problems->len;
         level++) {
        const GPtrArray *problems = self->findings->problems->pdata[level];

        for (guint i = 0; i < problems->len; i++) {
            const Problem *problem = problems->pdata[i];

            if (problem->record == id && (!worst || problem->severity > worst->severity))
                worst = problem;
        }
    }
    return worst;
}
