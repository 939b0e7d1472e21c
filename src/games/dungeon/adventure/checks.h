/* What can be wrong with an adventure's things. */
#pragma once

#include "games/dungeon/solving/reach.h"

/* These add the problems that stop an export: more of something than the engines can hold. */
void dungeon_check_limits (const Blueprint *blueprint, GPtrArray *problems);
void dungeon_check_room_limits (const Blueprint *blueprint, const RoomPlan *room,
                                GPtrArray *problems);
gboolean dungeon_is_within_limits (const Blueprint *blueprint);

/* Adds to each room's @problems. @unhindered is NULL if the hero has no start. */
void dungeon_check_adventure (const Survey *survey, const Reach *unhindered,
                              GPtrArray *const *problems);

const char *dungeon_describe_no_ending (const Blueprint *blueprint);
