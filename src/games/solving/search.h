/* One thread's search for a win, as a game's solver sees it. The moves that it tries depend only on
 * the level and the seed. The clock decides only when it stops. */
#pragma once

#include "games/solving/route.h"
#include "project/project.h"

#include <gio/gio.h>
#include <stdatomic.h>

/* Shared by the threads that search one level. */
typedef struct {
    gint64 deadline; /* in monotonic time */
    GCancellable *cancellable;
    _Atomic guint64 most_effort;
} SearchLimits;

typedef struct {
    const Project *project;
    guint level;
    const Route *hint; /* what won before the level was edited, or NULL */
    SearchLimits *limits;
    guint64 random;
    guint64 effort; /* ticks played; the solver counts them */
    guint64 next_look;

    Route *route; /* the win or, until there is one, the run that got furthest */
    gboolean won;
    guint done; /* how far that is, in the game's own units */
    guint goal;
} Search;

/* Cheap enough to ask every few ticks. */
gboolean search_goes_on (Search *search);

/* Whether search_keep() would take a run that has got this far. */
gboolean search_is_furthest (const Search *search, guint done);

/* These take ownership of @route. */
void search_keep (Search *search, Route *route, guint done);
void search_win (Search *search, Route *route);

/* From 0 to @n - 1. A GRand would take a fifth of a search's time. */
static inline guint
search_random (Search *search, guint n)
{
    search->random = search->random * 6364136223846793005U + 1442695040888963407U;
    return (search->random >> 32) * n >> 32;
}

/* Runs are stored as a tree, to share their starts. A leg is one input, held after `previous`. */
typedef struct {
    guint32 previous;
    guint16 n_ticks;
    guint8 input;
} Leg;

#define NO_LEG G_MAXUINT32
#define MOST_LEGS 4000000 /* beyond which a search starts afresh, to bound its memory */

typedef GArray Legs;
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Legs, g_array_unref)

Legs *legs_new (void);

/* Returns the new leg. */
guint32 legs_add (Legs *legs, guint32 previous, guint8 input, guint n_ticks);

Route *legs_dup_route (const Legs *legs, guint32 last);
