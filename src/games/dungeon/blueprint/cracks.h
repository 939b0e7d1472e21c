/* Cracked tiles that touch are broken by one blast, and share a flag. So do the two sides of a
 * cracked wall between rooms. */
#pragma once

#include "games/dungeon/blueprint/blueprint.h"

/* Does nothing in a game without bombs. */
void cracks_assign_flags (Blueprint *blueprint);

/* The flag that a blast on @cell sets, or NO_FLAG. */
guint cracks_find_flag (const RoomPlan *room, guint cell);
