/* The order in which a dungeon opens up, and so what a player would have in each room. */
#pragma once

#include "games/dungeon/solving/reach.h"
#include "games/solving/opening.h"

OpeningOrder *stages_find_opening (const Survey *survey);

/* All that he could have done by the time that he first gets to @room or, if he never does, all
 * that he could ever do. */
Reach *stages_reach_room (const Survey *survey, guint room);

/* How much of a supply that leaves him. */
guint stages_count_left (const Reach *reach, guint supply);
