#include "games/solving/clear-check.h"

#include "games/rulebook.h"
#include "project/rows.h"

#include <glib/gi18n-lib.h>

/* Limits on the extra searches for a quicker win, after the first win is found. */
#define SPARE_EFFORT 1000000
#define MOST_SPARE_SEARCHES 8

#define MENDING_EFFORT 1000000

static const Solver *
solver_of (const Project *project)
{
    return game_of (project->schema)->solver;
}

static void
set_summary (Clearance *clearance, char *summary)
{
    g_free (clearance->summary);
    clearance->summary = summary;
}

/* A route counts as a win only if it wins when replayed on the rulebook, wherever it came from. */
static gboolean
accept_if_won (Clearance *clearance, const Project *project, guint puzzle, const Route *route)
{
    g_autoptr (Trace) trace = trace_route (project, puzzle, route);

    if (trace->outcome != OUTCOME_WON)
        return FALSE;
    clearance->verdict = VERDICT_WON;
    clearance->route = g_byte_array_set_size (route_copy (route), trace->n_ticks);
    set_summary (clearance, trace_dup_summary (trace, project));
    clearance->trace = g_steal_pointer (&trace);
    return TRUE;
}

Clearance *
clear_check_quickly (const Project *project, guint level, Proofs *proofs)
{
    guint puzzle = puzzle_of_level (project, level);
    Clearance *clearance = g_new0 (Clearance, 1);
    g_autoptr (GPtrArray) routes = NULL;

    clearance->dead_ends = dead_ends_new ();
    clearance->obstacle = solver_of (project)->find_obstacle (project, puzzle);
    if (clearance->obstacle) {
        clearance->verdict = VERDICT_UNWINNABLE;
        set_summary (clearance, g_strdup (clearance->obstacle->reason));
        return clearance;
    }
    if (solver_of (project)->find_dead_ends)
        solver_of (project)->find_dead_ends (project, clearance->dead_ends);
    set_summary (clearance, g_strdup (_ ("No win has been found yet")));
    routes = proofs ? proofs_recall (proofs, project, puzzle) : g_ptr_array_new ();
    for (guint i = 0; i < routes->len; i++) {
        if (accept_if_won (clearance, project, puzzle, routes->pdata[i])) {
            proofs_offer (proofs, project, puzzle, clearance->route);
            break;
        }
    }
    return clearance;
}

/* Once one thread has won, the others go on only while they might yet win with less effort. So
 * which of them wins does not depend on how they were scheduled. */
static gpointer
run_search (gpointer data)
{
    Search *search = data;
    const Solver *solver = solver_of (search->project);
    g_autoptr (GByteArray) level_data = solver->start (search->project, search->level);
    guint64 most = search->limits->most_effort;

    if (level_data)
        solver->search (search);
    while (search->won && search->effort < most &&
           !atomic_compare_exchange_weak (&search->limits->most_effort, &most, search->effort))
        ;
    return NULL;
}

static gboolean
is_better (const Search *search, const Search *other)
{
    if (search->won != other->won)
        return search->won;
    return search->won ? search->effort < other->effort : search->done > other->done;
}

/* Runs @n_threads searches like @model, and returns the best. The caller owns its route. */
static Search
race (const Search *model, guint n_threads)
{
    g_autofree Search *searches = g_new (Search, n_threads);
    g_autofree GThread **threads = g_new (GThread *, n_threads);
    Search best;

    for (guint i = 0; i < n_threads; i++) {
        searches[i] = *model;
        searches[i].random = model->random * n_threads + i;
        threads[i] = i ? g_thread_new ("search", run_search, &searches[i]) : NULL;
    }
    run_search (&searches[0]);
    best = searches[0];
    for (guint i = 1; i < n_threads; i++) {
        Search loser;

        g_thread_join (threads[i]);
        loser = searches[i];
        if (is_better (&searches[i], &best)) {
            loser = best;
            best = searches[i];
        }
        g_clear_pointer (&loser.route, g_byte_array_unref);
    }
    return best;
}

/* Tries other seeds, because a route's length depends mostly on its random order of goals. */
static void
try_for_quicker (Search *search)
{
    guint64 spent = 0;

    for (guint i = 0; i < MOST_SPARE_SEARCHES && spent + search->effort < SPARE_EFFORT; i++) {
        Search other = { search->project, search->level, .limits = search->limits,
                         .random = search_random (search, G_MAXUINT) };

        search->limits->most_effort = SPARE_EFFORT - spent;
        run_search (&other);
        spent += other.effort;
        if (other.won && other.route->len < search->route->len)
            search_win (search, g_steal_pointer (&other.route));
        g_clear_pointer (&other.route, g_byte_array_unref);
    }
}

static void
shorten (Search *search)
{
    const Solver *solver = solver_of (search->project);
    GByteArray *level_data;

    try_for_quicker (search);
    level_data = solver->start (search->project, search->level);
    search->limits->most_effort = G_MAXUINT64;
    if (solver->shorten)
        solver->shorten (search);
    g_byte_array_unref (level_data);
}

static void
report_furthest (Clearance *clearance, const Search *search)
{
    g_autofree char *progress = NULL;

    if (!search->route) {
        set_summary (clearance, g_strdup (_ ("This level is too big for the game to play")));
        return;
    }
    progress = solver_of (search->project)->dup_progress (search->done, search->goal);
    clearance->route = g_byte_array_ref (search->route);
    clearance->trace = trace_route (search->project, search->level, search->route);
    set_summary (clearance,
                 g_strdup_printf (_ ("No win was found. The best run got %s"), progress));
}

static void
mend_proof (Clearance *clearance, Search search, Proofs *proofs)
{
    const Project *project = search.project;
    const Solver *solver = solver_of (project);
    SearchLimits limits = { search.limits->deadline, search.limits->cancellable, MENDING_EFFORT };
    g_autoptr (Level) before = NULL;
    g_autoptr (Route) hint = proofs_recall_near (proofs, project, search.level, &before);
    g_autoptr (GByteArray) level_data = hint ? solver->start (project, search.level) : NULL;

    if (!level_data)
        return;
    search.hint = hint;
    search.limits = &limits;
    solver->mend (&search, before);
    if (search.won && accept_if_won (clearance, project, search.level, search.route)) {
        clearance->effort = search.effort;
        proofs_offer (proofs, project, search.level, clearance->route);
    }
    g_clear_pointer (&search.route, g_byte_array_unref);
}

static void
search_for_win (Clearance *clearance, Search search, const ClearOptions *options)
{
    const Project *project = search.project;
    g_autoptr (GPtrArray) hints = options->proofs
                                      ? proofs_recall (options->proofs, project, search.level)
                                      : g_ptr_array_new ();

    search.hint = hints->len ? hints->pdata[0] : NULL;
    search = race (&search, MAX (options->n_threads, 1));
    clearance->effort = search.effort;
    clearance->done = search.done;
    clearance->goal = search.goal;
    if (search.won)
        shorten (&search);
    if (!search.won || !accept_if_won (clearance, project, search.level, search.route))
        report_furthest (clearance, &search);
    else if (options->proofs)
        proofs_offer (options->proofs, project, search.level, clearance->route);
    g_clear_pointer (&search.route, g_byte_array_unref);
}

/* The last one, as whatever stops it probably stops those before it too. NULL if all are won. */
static const CheckpointProof *
find_failed_checkpoint (const GArray *proofs)
{
    for (guint i = proofs->len; i-- > 0;)
        if (!g_array_index (proofs, CheckpointProof, i).is_won)
            return &g_array_index (proofs, CheckpointProof, i);
    return NULL;
}

static void
search_checkpoints (Clearance *clearance, Search search)
{
    const CheckpointProof *failed;

    clearance->checkpoints = g_array_new (FALSE, FALSE, sizeof (CheckpointProof));
    solver_of (search.project)->search_checkpoints (&search, clearance->checkpoints);
    failed = find_failed_checkpoint (clearance->checkpoints);
    clearance->checkpoint_note =
        failed
            ? g_strdup_printf (
                  _ ("No win with the basic gun was found from the checkpoint in row %u"),
                  level_row_number (project_level (search.project, search.level), (int) failed->y))
            : g_strdup (_ ("The basic gun wins from every checkpoint"));
}

static SearchLimits
limits_of (const ClearOptions *options)
{
    return (SearchLimits){
        g_get_monotonic_time () + (gint64) (MIN (options->seconds, G_MAXINT) * G_USEC_PER_SEC),
        options->cancellable,
        options->most_effort ? options->most_effort : G_MAXUINT64,
    };
}

Clearance *
clear_check_by_mending (const Project *project, guint level, const ClearOptions *options)
{
    SearchLimits limits = limits_of (options);
    Clearance *clearance = clear_check_quickly (project, level, options->proofs);
    const Search search = { project, puzzle_of_level (project, level), .limits = &limits,
                            .random = options->seed };

    if (clearance->verdict == VERDICT_UNKNOWN && options->proofs && solver_of (project)->mend)
        mend_proof (clearance, search, options->proofs);
    return clearance;
}

Clearance *
clear_check (const Project *project, guint level, const ClearOptions *options)
{
    SearchLimits limits = limits_of (options);
    const guint64 most_effort = limits.most_effort;
    Clearance *clearance = clear_check_by_mending (project, level, options);
    const Search search = { project, puzzle_of_level (project, level), .limits = &limits,
                            .random = options->seed };

    if (options->seconds <= 0)
        return clearance;
    if (clearance->verdict == VERDICT_UNKNOWN)
        search_for_win (clearance, search, options);
    limits.most_effort = most_effort;
    if (clearance->verdict == VERDICT_WON && solver_of (project)->search_checkpoints)
        search_checkpoints (clearance, search);
    return clearance;
}

gboolean
clearance_is_final (const Clearance *clearance, const Project *project)
{
    if (clearance->verdict == VERDICT_WON && solver_of (project)->search_checkpoints)
        return clearance->checkpoints && !find_failed_checkpoint (clearance->checkpoints);
    return clearance->verdict != VERDICT_UNKNOWN;
}

void
clearance_free (Clearance *clearance)
{
    g_free (clearance->summary);
    g_free (clearance->checkpoint_note);
    g_clear_pointer (&clearance->checkpoints, g_array_unref);
    g_ptr_array_unref (clearance->dead_ends);
    g_clear_pointer (&clearance->obstacle, obstacle_free);
    g_clear_pointer (&clearance->route, g_byte_array_unref);
    g_clear_pointer (&clearance->trace, trace_free);
    g_free (clearance);
}

const char *
verdict_key (Verdict verdict)
{
    return (const char *[]){ "unknown", "won", "unwinnable" }[verdict];
}

const char *
verdict_name (Verdict verdict)
{
    return (const char *[]){ _ ("Unknown"), _ ("Won"), _ ("Unwinnable") }[verdict];
}

guint8 *
clear_check_dup_traps (const Project *project, guint level)
{
    guint8 *traps = g_malloc0 (level_area (project_level (project, level)));

    solver_of (project)->find_traps (project, level, traps);
    return traps;
}
