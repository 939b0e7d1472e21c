/* What the hero has at the start of a test play, for the dungeon's Resuming. */
#pragma once

#include "games/engines/resuming.h"

GArray *dungeon_list_belongings (const Played *played);
void dungeon_equip (void *state, const Played *played, const GArray *chosen);
