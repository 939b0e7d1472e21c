/* A beam search over this thread's rulebook, for games of dodging: it tries every input from each
 * of the few best games so far, a move at a time. */
#pragma once

#include "games/solving/search.h"

typedef struct {
    guint8 outcome;  /* see rulebook.h; OUTCOME_WON once the search's own goal is reached */
    guint situation; /* of the games that share one, only the cheapest is kept */
    guint cost;      /* the search adds 1 for every change of input so far, to favour calm play */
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

/* Plays until the goal is reached, every game is lost, or @most_ticks or the time runs out. Appends
 * the best run to @route, leaves the rulebook at its end, and returns its outcome. */
guint8 beam_play (const Beam *beam, Search *search, guint width, guint most_ticks, Route *route);
