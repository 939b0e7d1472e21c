/* Measures and checks the whole project in the background: how it fits each machine, what each
 * level takes in the codec that an export would use, and which levels have problems. */
#pragma once

#include "link/link.h"

typedef struct Overview Overview;

/* @changed is called with @data whenever there are new results. */
Overview *overview_new (void (*changed) (gpointer data), gpointer data);
void overview_free (Overview *self);

/* Call on every change to @project. The results below may be an edit behind it. */
void overview_follow (Overview *self, const Project *project, gboolean is_mid_stroke);

/* NULL until the project has been measured. Sets @fits. */
const Budget *overview_budget (const Overview *self, TargetId target, gboolean *fits);

/* As it was measured. Only while there is a budget. */
const Project *overview_project (const Overview *self);

/* The bytes that @level takes, and their share of what the largest level takes. Returns FALSE until
 * it has been measured. */
gboolean overview_find_level_size (const Overview *self, TargetId target, const Level *level,
                                   gsize *bytes, double *share);

/* As in "214 bytes". Empty until @level has been measured. */
char *overview_dup_level_size (const Overview *self, TargetId target, const Level *level);

/* The most severe of @level's problems, or NULL. */
const Problem *overview_worst_problem (const Overview *self, const Level *level);

/* The same for the placed object or member of a collection with @id. */
const Problem *overview_record_problem (const Overview *self, Id id);
