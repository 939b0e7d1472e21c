/* Finds ways in which a player can spend what he has so that the quest can no longer be won. */
#pragma once

#include "games/dungeon/solving/survey.h"
#include "games/solving/dead-end.h"

void dungeon_find_dead_ends (const Survey *survey, GPtrArray *dead_ends);
