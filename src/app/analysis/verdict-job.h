/* One piece of the clear check's work, for a Worker. */
#pragma once

#include "games/solving/clear-check.h"

typedef struct {
    Project *project;
    guint level;
    guint serial;         /* the caller's, to tell whether the level has changed since */
    ClearOptions options; /* holds references to its proofs and any cancellable */

    Clearance *clearance;
    guint8 *traps;
} VerdictJob;

VerdictJob *verdict_job_new (const Project *project, guint level, guint serial, Proofs *proofs);
void verdict_job_free (gpointer data);

/* Finds the verdict that needs no search, and the traps. */
void verdict_job_analyse (gpointer data);

/* Loads any saved proof from disk, then searches or, if `options.most_effort` is 0, only mends. */
void verdict_job_search (gpointer data);

/* Puts the whole project's proofs on disk. */
void verdict_job_save (gpointer data);
