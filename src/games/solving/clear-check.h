/* Whether a level can be won (docs/clear-check.md). A room's verdict is its dungeon's. Any thread
 * can call these, on a project that nobody changes meanwhile. */
#pragma once

#include "games/solving/proofs.h"
#include "games/solving/trace.h"

typedef enum {
    VERDICT_UNKNOWN,
    VERDICT_WON,
    VERDICT_UNWINNABLE,
    N_VERDICTS
} Verdict;

typedef struct {
    Verdict verdict;
    char *summary;      /* translated: the route's length, the obstacle, or how far it got */
    Obstacle *obstacle; /* if unwinnable, and otherwise NULL */

    GPtrArray *dead_ends; /* of DeadEnd; empty if unwinnable */

    /* The win or, if unknown, the run that got furthest. Both NULL if there is none. */
    Route *route;
    Trace *trace;
    guint done; /* of `goal`: gold taken, rows passed or rooms entered */
    guint goal;

    /* Both NULL until a level that is won has had its checkpoints searched. */
    GArray *checkpoints;   /* of CheckpointProof */
    char *checkpoint_note; /* translated */

    guint64 effort; /* ticks that the search played to get there; 0 if none was needed */
} Clearance;

typedef struct {
    double seconds;      /* 0 for no search */
    guint64 most_effort; /* for each thread, or 0 for no limit */
    guint n_threads;     /* with the caller's; 0 is taken as 1 */
    guint seed;
    GCancellable *cancellable; /* or NULL; once cancelled, it returns within milliseconds */
    Proofs *proofs;            /* or NULL; tried first, and given the win */
} ClearOptions;

/* Does not search, so it returns within a frame. The result is an obstacle, or one of @proofs that
 * still wins, or else unknown. @proofs may be NULL. */
Clearance *clear_check_quickly (const Project *project, guint level, Proofs *proofs);

/* The quick check and then, if one of the proofs won nearly the same level, a brief try at mending
 * it. For a runner, that takes about a tenth of a second at most. */
Clearance *clear_check_by_mending (const Project *project, guint level,
                                   const ClearOptions *options);

/* The same, then a search if needed. Given time, the same options find the same route. */
Clearance *clear_check (const Project *project, guint level, const ClearOptions *options);

/* Whether no further search could add anything. */
gboolean clearance_is_final (const Clearance *clearance, const Project *project);

void clearance_free (Clearance *clearance);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Clearance, clearance_free)

/* "won", "unwinnable" or "unknown". */
const char *verdict_key (Verdict verdict);
const char *verdict_name (Verdict verdict); /* translated */

/* For each cell, in rows from the top, whether the player can get there but never get out to win.
 * Within a frame. The caller frees it. */
guint8 *clear_check_dup_traps (const Project *project, guint level);
