/* Tries the orders in which a player could spend his keys, money and other items. A search that
 * grows too long gives up, and finds no fault. */
#pragma once

#include "games/dungeon/solving/reach.h"
#include "games/solving/dead-end.h"

typedef gboolean (*Goal) (const Reach *reach);

gboolean goal_is_won (const Reach *reach);
gboolean goal_no_lock_is_left (const Reach *reach);

/* Returns NULL if some order may lead from @start to @goal, or else the Reach that got furthest. */
Reach *spending_find_shortfall (const Reach *start, Goal goal);

/* Where @move is made. */
LevelCell move_find_place (const Survey *survey, const Move *move);

/* The translated name of a supply. */
const char *supply_title (const Survey *survey, guint supply);

void spending_find_dead_ends (const Survey *survey, GPtrArray *dead_ends);
