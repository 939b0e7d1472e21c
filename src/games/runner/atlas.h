/* What the player can surely do in a level with no guards. A trip leads from one firm spot to
 * another: it may be one step, or a whole digging puzzle. A zone is a strongly connected component
 * of that graph, so a trip out of a zone cannot be undone. */
#pragma once

#include "games/runner/ground.h"
#include "games/runner/spots.h"
#include "games/solving/search.h"

#define NO_ZONE 0
#define ATLAS_NO_WAY G_MAXUINT16

typedef struct {
    guint32 number; /* among all the atlas's steps */
    guint16 n_left; /* in its trip, itself included; 0 marks the end */
    guint16 spot;   /* where it begins */
    guint16 lid;    /* with no input, the hole that he waits for to close */
    guint8 input;
} TripStep;

typedef struct {
    Spots passed; /* where it would take gold; has SPOT_TOP_ROW if it ends in that row */
    guint first_step;
    guint16 from;
    guint16 to;
    guint16 n_ticks;
    guint16 toll;
} Trip;

typedef struct {
    Ground ground;
    GArray *trips; /* of Trip, in order of `from` */
    GArray *steps; /* of TripStep */
    guint first_trips[N_SPOTS + 1];

    guint16 zones[N_SPOTS]; /* a zone is named by its first spot; NO_ZONE unless firm */
    Spots onward[N_SPOTS];  /* the firm spots that each leads to, itself included */
    Spots owned[N_SPOTS];   /* for each zone, what he can pass and still come back */
    guint16 *distances[N_SPOTS];
} Atlas;

/* Of this thread's rulebook. At first it has only single steps, and drops through single holes
 * if @can_dig. */
Atlas *atlas_draw (gboolean ladders_shown, gboolean can_dig);
void atlas_free (Atlas *atlas);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Atlas, atlas_free)

/* Adds @trip, whose `first_step` it sets. Call atlas_update() after the last. */
void atlas_add_trip (Atlas *atlas, Trip *trip, const TripStep *steps, guint n_steps);
void atlas_update (Atlas *atlas);

gboolean atlas_leads_to_top (const Atlas *atlas, guint spot);

/* Gives each trip a toll for the two calls below. It is about its time, but varies so that other
 * ways get tried, and is much more for leaving a zone, most of all for one of @dead_ends. */
void atlas_set_tolls (Atlas *atlas, Search *search, const Spots *dead_ends);

/* The tolls from each spot until he has passed @target. */
const guint16 *atlas_distances (Atlas *atlas, guint target);

/* The first trip on a short way from @spot past @target, or NULL. */
const Trip *atlas_choose_trip (Atlas *atlas, Search *search, guint spot, guint target);
