/* Keeps the clear check of every level up to date, in the background. The current level is
 * analysed, and its proof mended, on each edit. Searches wait until painting rests, and take only
 * idle processor time. */
#pragma once

#include "games/solving/clear-check.h"

typedef struct Verdicts Verdicts;

/* @on_canvas is TRUE if the current level's marks have changed, and FALSE if some level's verdict
 * has. The functions below never call this synchronously. */
typedef void (*VerdictsFunc) (gpointer data, gboolean on_canvas);

Verdicts *verdicts_new (VerdictsFunc changed, gpointer data);
void verdicts_free (Verdicts *self);

/* Call on every change to @project or to the @current level. Proofs go to disk only for levels as
 * they are saved. */
void verdicts_follow (Verdicts *self, const Project *project, guint current, gboolean is_saved);

/* NULL until @level has been checked. The current level's result may be a stroke out of date. */
const Clearance *verdicts_get (Verdicts *self, guint level);

/* Whether a search for @level is under way or still to come. */
gboolean verdicts_is_searching (Verdicts *self, guint level);

/* The current level's, as from clear_check_dup_traps(), or NULL. */
const guint8 *verdicts_traps (Verdicts *self);

/* Ends all searching, until a level is edited or asked for. */
void verdicts_stop (Verdicts *self);
void verdicts_search_again (Verdicts *self);

/* After adding a proof for the current level, call verdicts_reconsider(). */
Proofs *verdicts_proofs (Verdicts *self);
void verdicts_reconsider (Verdicts *self);
