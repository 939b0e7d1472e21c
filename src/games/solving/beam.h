/* A beam search over this thread's rulebook, for games of dodging: it tries every input from each
 * of the few best games so far, a move at a time. */
#pragma once

#include "games/solving/search.h"

typedef struct {
    guint8 outcome;  /* see rulebook.h; OUTCOME_WON once the search's own goal is reached */
    guint situation; /* of the games that share one, only the cheapest is kept */
    guint cost;      /* a change of input adds 1, for good, which makes for calm play */
} Judgement;

typedef struct {
    void *state; /* the rulebook's */
    gsize state_size;
    void (*tick) (guint8 input);
    const guint8 *inputs;
    guint n_inputs;
    guint ticks_per_move;

    /* Called after every tick, of which there have been @n_ticks since the search began. */
    Judgement (*judge) (gpointer data, guint n_ticks);
    gpointer data;
} Beam;

/* Plays on until the goal is reached, every game is lost, or @most_ticks or the search's time have
 * passed. Appends the best run to @route, leaves the rulebook at its end, and returns its outcome.
 */
guint8 beam_play (const Beam *beam, Search *search, guint width, guint most_ticks, Route *route);
