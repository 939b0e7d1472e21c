/* What the hero could usefully do next, in the room that is loaded in this thread's rulebook. */
#pragma once

#include "games/dungeon/solving/deeds.h"

/* Some deeds in a row. */
typedef struct {
    guint first; /* among the Options' deeds */
    guint count;
    guint n_ticks; /* roughly */
} Option;

typedef struct {
    GArray *deeds;       /* of Deed; it only grows */
    GArray *options;     /* of Option, for the last room that was asked about */
    GHashTable *puzzles; /* the solution to each block puzzle so far, or NULL if it has none */
} Options;

Options options_new (void);
void options_clear (Options *options);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Options, options_clear)

/* A heart is worth taking only if @is_at_hand. */
void options_list (Options *options, const Actor *actor, const RoomTerrain *terrain,
                   gboolean is_at_hand);
