#include "app/analysis/verdicts.h"

#include "app/analysis/verdict-job.h"
#include "app/parts/worker.h"
#include "project/records.h"
#include "project/tilesets.h"

#define REST_MS 300
#define OPENING_MS 1000 /* for the window to appear first */

typedef enum {
    STAGE_RECALL, /* or mend */
    STAGE_SHORT_SEARCH,
    STAGE_LONG_SEARCH,
    STAGE_DONE
} Stage;

/* Each stage's search limit, in ticks: about half a second and twenty seconds for the runner. */
static const guint64 efforts[STAGE_DONE] = { 0, 5000000, 200000000 };

/* The state of one puzzle's check, stored at the index of the level in which the puzzle begins. */
typedef struct {
    Clearance *clearance;
    gboolean is_stale; /* `clearance` predates the last edit, but is kept to avoid flicker */
    Stage stage;       /* the next one to run */
    guint serial;      /* changes whenever the puzzle is edited */
    guint n_tries;     /* searches that the user asked for, each with a new seed */
} Entry;

struct Verdicts {
    VerdictsFunc changed;
    gpointer data;
    Proofs *proofs;
    Worker *analyst;
    Worker *searcher;
    Worker *scribe;
    const VerdictJob *search; /* the one under way, or NULL */
    guint rest_id;

    Project *project;
    GArray *entries; /* of Entry */
    guint n_serials;
    guint current;
    guint puzzle; /* the current level's */
    gboolean is_saved;
    gboolean is_edited; /* since it became current: mending then does not wait for a rest */
    gboolean has_news;  /* there are new proofs to save */
    guint8 *traps;
};

static void search_next (Verdicts *self);

static gboolean
is_one_puzzle (const Verdicts *self)
{
    return game_of (self->project->schema)->solver->find_first_level != NULL;
}

static Entry *
entry_of (Verdicts *self, guint level)
{
    return &g_array_index (self->entries, Entry, is_one_puzzle (self) ? self->puzzle : level);
}

static void
entry_clear (gpointer data)
{
    g_clear_pointer (&((Entry *) data)->clearance, clearance_free);
}

/* NULL if the job's level has changed since. */
static Entry *
entry_for (Verdicts *self, const VerdictJob *job)
{
    if (job->level >= self->entries->len || entry_of (self, job->level)->serial != job->serial)
        return NULL;
    return entry_of (self, job->level);
}

static VerdictJob *
job_for (Verdicts *self, guint level)
{
    return verdict_job_new (self->project, level, entry_of (self, level)->serial, self->proofs);
}

static gboolean
have_same_marks (const Clearance *a, const Clearance *b)
{
    if (!a || !dead_ends_equal (a->dead_ends, b->dead_ends))
        return FALSE;
    if (a->trace || b->trace)
        return a->verdict == VERDICT_WON && b->verdict == VERDICT_WON &&
               route_equal (a->route, b->route);
    if (!a->obstacle || !b->obstacle)
        return a->obstacle == b->obstacle;
    return obstacle_has_same_marks (a->obstacle, b->obstacle);
}

static gboolean
knows_more (const Clearance *clearance, const Entry *entry)
{
    const Clearance *known = entry->clearance;

    if (!known || entry->is_stale || clearance->verdict != VERDICT_UNKNOWN)
        return TRUE;
    return known->verdict == VERDICT_UNKNOWN && clearance->route && clearance->done >= known->done;
}

/* Returns whether the canvas has anything new to show. */
static gboolean
take_clearance (Verdicts *self, Entry *entry, VerdictJob *job)
{
    gboolean is_new = !have_same_marks (entry->clearance, job->clearance);

    /* An unknown level's best run is drawn only while it is not being searched. */
    if (!knows_more (job->clearance, entry))
        return entry->clearance->trace && entry == entry_of (self, self->current);
    /* What a search found of the checkpoints holds until the level is edited. */
    if (g_cancellable_is_cancelled (job->options.cancellable)) {
        g_clear_pointer (&job->clearance->checkpoints, g_array_unref);
        g_clear_pointer (&job->clearance->checkpoint_note, g_free);
    }
    if (entry->clearance && !entry->is_stale && !job->clearance->checkpoints) {
        job->clearance->checkpoints = g_steal_pointer (&entry->clearance->checkpoints);
        job->clearance->checkpoint_note = g_steal_pointer (&entry->clearance->checkpoint_note);
    }
    is_new |= job->clearance->checkpoints != NULL;
    entry->is_stale = FALSE;
    entry_clear (entry);
    entry->clearance = g_steal_pointer (&job->clearance);
    if (clearance_is_final (entry->clearance, job->project))
        entry->stage = STAGE_DONE;
    self->has_news |= entry->clearance->verdict == VERDICT_WON;
    return is_new && entry == entry_of (self, self->current);
}

static void
cancel_search (Verdicts *self)
{
    if (self->search)
        g_cancellable_cancel (self->search->options.cancellable);
}

static void
analysed_cb (gpointer owner, gpointer data)
{
    Verdicts *self = owner;
    VerdictJob *job = data;
    Entry *entry = entry_for (self, job);
    gsize area = level_area (project_level (job->project, job->level));
    gboolean is_new;

    if (!entry || job->level != self->current)
        return;
    is_new = self->traps ? memcmp (self->traps, job->traps, area) != 0
                         : memchr (job->traps, TRUE, area) != NULL;
    g_free (self->traps);
    self->traps = g_steal_pointer (&job->traps);
    is_new |= take_clearance (self, entry, job);
    if (self->search && entry->stage == STAGE_DONE && entry_for (self, self->search) == entry)
        cancel_search (self);
    if (is_new)
        self->changed (self->data, TRUE);
    self->changed (self->data, FALSE);
    search_next (self);
}

static void
searched_cb (gpointer owner, gpointer data)
{
    Verdicts *self = owner;
    VerdictJob *job = data;
    Entry *entry = entry_for (self, job);

    self->search = NULL;
    if (entry && entry->stage != STAGE_DONE &&
        !g_cancellable_is_cancelled (job->options.cancellable))
        entry->stage++;
    if (entry && take_clearance (self, entry, job))
        self->changed (self->data, TRUE);
    if (entry)
        self->changed (self->data, FALSE);
    search_next (self);
}

static void
saved_cb (gpointer owner, gpointer data)
{
}

static const JobKind analysis_kind = { verdict_job_analyse, analysed_cb, verdict_job_free,
                                       .follows_frame = TRUE };
static const JobKind search_kind = { verdict_job_search, searched_cb, verdict_job_free,
                                     .niceness = 19 };
static const JobKind saving_kind = { verdict_job_save, saved_cb, verdict_job_free };

/* The level to search next, or -1 if all are done. The current level comes first, except that its
 * long search waits for the other levels' short ones. */
static int
choose_level (Verdicts *self)
{
    guint n_levels = is_one_puzzle (self) ? 1 : self->entries->len, best = self->current;
    Stage least = entry_of (self, best)->stage;

    if (least < STAGE_LONG_SEARCH)
        return (int) best;
    for (guint i = 1; i < n_levels; i++) {
        guint level = (self->current + i) % n_levels;

        if (entry_of (self, level)->stage < least) {
            least = entry_of (self, level)->stage;
            best = level;
        }
    }
    return least == STAGE_DONE ? -1 : (int) best;
}

static void
search_next (Verdicts *self)
{
    const gboolean is_urgent =
        self->is_edited && entry_of (self, self->current)->stage == STAGE_RECALL;
    int level = self->search || (self->rest_id && !is_urgent) ? -1 : choose_level (self);
    const Entry *entry = level < 0 ? NULL : entry_of (self, level);
    VerdictJob *job;

    if (self->has_news && self->is_saved && !self->rest_id &&
        (!entry || entry->stage == STAGE_LONG_SEARCH)) {
        self->has_news = FALSE;
        worker_submit (self->scribe, job_for (self, 0));
    }
    if (!entry)
        return;
    job = job_for (self, level);
    job->options.most_effort = efforts[entry->stage];
    job->options.seed = entry->n_tries * STAGE_DONE + entry->stage;
    job->options.cancellable = g_cancellable_new ();
    self->search = job;
    worker_submit (self->searcher, job);
}

static void
rested_cb (gpointer data)
{
    Verdicts *self = data;

    self->rest_id = 0;
    search_next (self);
}

Verdicts *
verdicts_new (VerdictsFunc changed, gpointer data)
{
    Verdicts *self = g_memdup2 (&(Verdicts){ changed, data, proofs_new () }, sizeof *self);

    self->analyst = worker_new (&analysis_kind, self);
    self->searcher = worker_new (&search_kind, self);
    self->scribe = worker_new (&saving_kind, self);
    self->entries = g_array_new (FALSE, TRUE, sizeof (Entry));
    g_array_set_clear_func (self->entries, entry_clear);
    return self;
}

void
verdicts_free (Verdicts *self)
{
    cancel_search (self);
    g_clear_handle_id (&self->rest_id, g_source_remove);
    worker_free (self->analyst);
    worker_free (self->searcher);
    worker_free (self->scribe);
    proofs_unref (self->proofs);
    g_clear_pointer (&self->project, project_free);
    g_array_unref (self->entries);
    g_free (self->traps);
    g_free (self);
}

/* Drawing leaves the definitions at their address, and putting another tileset in use does not. */
static gboolean
have_same_rules (const Project *a, const Project *b)
{
    return (a->definitions == b->definitions || project_looks_equal (a, b)) &&
           records_equal (a->collections, b->collections) && a->lives == b->lives &&
           a->speed_percent == b->speed_percent;
}

static gboolean
renew_entries (Verdicts *self, const Project *old, gboolean keeps_current)
{
    guint n_levels = project_n_levels (self->project);
    gboolean has_same_rules = old && have_same_rules (old, self->project), is_edited = FALSE;

    g_array_set_size (self->entries, n_levels);
    keeps_current &= old && project_n_levels (old) == n_levels;
    for (guint level = 0; level < n_levels; level++) {
        Entry *entry = entry_of (self, level);

        if (has_same_rules && level < project_n_levels (old) &&
            project_level (old, level) == project_level (self->project, level) &&
            (!is_one_puzzle (self) || project_n_levels (old) == n_levels))
            continue;
        if (!keeps_current || entry != entry_of (self, self->current))
            entry_clear (entry);
        *entry = (Entry){ entry->clearance, TRUE, STAGE_RECALL, ++self->n_serials };
        is_edited = TRUE;
    }
    return is_edited;
}

void
verdicts_follow (Verdicts *self, const Project *project, guint current, gboolean is_saved)
{
    g_autoptr (Project) old = g_steal_pointer (&self->project);
    gboolean is_elsewhere = !old || current != self->current, is_edited;

    /* Then there are no entries, and nothing is ever searched. */
    if (!game_can_be_won (game_of (project->schema)))
        return;
    if (is_elsewhere ||
        project_level (old, current)->height != project_level (project, current)->height)
        g_clear_pointer (&self->traps, g_free);
    self->project = project_copy (project);
    if (old && is_elsewhere && entry_of (self, self->current)->is_stale)
        entry_clear (entry_of (self, self->current));
    self->current = current;
    self->puzzle = puzzle_of_level (project, current);
    self->has_news |= is_saved && !self->is_saved;
    self->is_saved = is_saved;
    is_edited = renew_entries (self, old, !is_elsewhere);
    self->is_edited = !is_elsewhere && (is_edited || self->is_edited);
    if (is_edited || is_elsewhere)
        worker_submit (self->analyst, job_for (self, current));
    if (self->search && (is_edited || (entry_for (self, self->search) != entry_of (self, current) &&
                                       verdicts_is_searching (self, current))))
        cancel_search (self);
    g_clear_handle_id (&self->rest_id, g_source_remove);
    self->rest_id = g_timeout_add_once (old ? REST_MS : OPENING_MS, rested_cb, self);
}

const Clearance *
verdicts_get (Verdicts *self, guint level)
{
    return level < self->entries->len ? entry_of (self, level)->clearance : NULL;
}

gboolean
verdicts_is_searching (Verdicts *self, guint level)
{
    return level < self->entries->len && entry_of (self, level)->stage != STAGE_DONE;
}

const guint8 *
verdicts_traps (Verdicts *self)
{
    return self->traps;
}

void
verdicts_stop (Verdicts *self)
{
    for (guint level = 0; level < self->entries->len; level++)
        entry_of (self, level)->stage = STAGE_DONE;
    cancel_search (self);
    verdicts_reconsider (self);
}

void
verdicts_search_again (Verdicts *self)
{
    Entry *entry = self->project ? entry_of (self, self->current) : NULL;

    if (!entry)
        return;
    entry->stage = STAGE_LONG_SEARCH;
    entry->n_tries++;
    cancel_search (self);
    verdicts_reconsider (self);
}

Proofs *
verdicts_proofs (Verdicts *self)
{
    return self->proofs;
}

void
verdicts_reconsider (Verdicts *self)
{
    if (self->project)
        worker_submit (self->analyst, job_for (self, self->current));
}
