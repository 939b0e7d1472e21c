/* Where the designer's test run has been, tick by tick, over all its lives and pauses. */
#pragma once

#include "games/solving/proofs.h"
#include "games/solving/trace.h"
#include "play/trial.h"

#define NO_STEP (-1)
#define TRAIL_RUNS_PER_SECOND 5

typedef struct {
    Waypoint place; /* as a tick begins or, with an outcome, where the life ended */
    guint8 input;
    guint8 begins_life;
    guint16 origin; /* the trial that it was played in */
    GBytes *run;    /* a saved state to resume from, every few ticks; otherwise NULL */
} TrailStep;

typedef struct Trail Trail;

Trail *trail_new (void);
void trail_free (Trail *trail);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Trail, trail_free)

guint trail_length (const Trail *trail);
const TrailStep *trail_step (const Trail *trail, guint index);
void trail_truncate (Trail *trail, guint length);

/* The steps that follow are played in @played, with lives that begin at @start. */
void trail_set_origin (Trail *trail, const Played *played, Cell start);

/* Takes the step's run, and sets its origin. */
void trail_append (Trail *trail, TrailStep step);

/* The resumable step of @level that is nearest to (@x, @y) and within @reach, all in cells. The
 * latest wins a tie. NO_STEP if there is none. */
int trail_find_step (const Trail *trail, guint level, double x, double y, double reach);

/* A Trial that resumes from a step that trail_find_step() returned. */
Trial trail_dup_trial (const Trail *trail, guint index);

/* If the trail ends in a win, and its inputs also win in the rulebook from the start of @level's
 * puzzle, adds that route to @proofs. Returns whether it did. */
gboolean trail_offer_proof (const Trail *trail, Proofs *proofs, const Project *project,
                            guint level);
