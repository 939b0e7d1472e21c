/* Solves digging puzzles in the model with no guards, and adds the answers to an atlas. */
#pragma once

#include "games/runner/atlas.h"

/* How finely the search tells one state from another. Each finds more, and takes longer. */
typedef enum {
    DETAIL_NEAR_HOLES, /* enough to dig down through many rows */
    DETAIL_DOOR,       /* and to dig a hole in a wall now, to come through it later */
    DETAIL_DOOR_AND_NEAR_HOLES,
    DETAIL_TWO_DOORS,
    N_DETAILS
} Detail;

typedef struct {
    Spots starts;
    Detail detail;
    guint focus;  /* the one piece of gold that it is after, or 0 for all */
    guint radius; /* in cells around `focus`, for digging and for doors */
} Expedition;

/* Looks for trips that lead to another zone or fetch gold. Returns whether any tell it something
 * new. */
gboolean digging_find_trips (Atlas *atlas, Search *search, const Expedition *expedition);
