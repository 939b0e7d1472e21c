/* Proofs are routes that have won, kept outside the project and its history. They are looked up by
 * how closely their level's tiles match, so a proof follows a level that is edited, moved, copied
 * or restored by undo. Each is replayed before it is trusted. Any thread can call these. */
#pragma once

#include "games/solving/route.h"
#include "project/project.h"

typedef struct Proofs Proofs;

/* Reference-counted, so that a search can outlive its window. */
Proofs *proofs_new (void);
Proofs *proofs_ref (Proofs *proofs);
void proofs_unref (Proofs *proofs);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Proofs, proofs_unref)

/* Keeps a copy of @route, such as the designer's own run, if it wins from the start. */
gboolean proofs_offer (Proofs *proofs, const Project *project, guint level, const Route *route);

/* A few Routes that are worth trying, likeliest first. */
GPtrArray *proofs_recall (Proofs *proofs, const Project *project, guint level);

/* The likeliest Route, if the level that it won is nearly the same as @level, and otherwise NULL.
 * Sets @before to that level. The caller unrefs both. */
Route *proofs_recall_near (Proofs *proofs, const Project *project, guint level, Level **before);

/* A small file for each of the project's levels as they now are, in a @folder that any number of
 * projects can share. Loading passes over what is missing or damaged. */
gboolean proofs_save (Proofs *proofs, const Project *project, const char *folder, GError **error);
void proofs_load (Proofs *proofs, const Project *project, guint level, const char *folder);
