/* Tries the orders in which a player could spend his keys, money and other items. A search that
 * grows too long gives up, and finds no fault. */
#pragma once

#include "games/dungeon/solving/reach.h"
#include "games/solving/obstacle.h"

/* Each order that is tried counts as much work as the dungeon has rooms, rules and moves. */
#define HUNT_MOST_WORK 200000

typedef gboolean (*Goal) (const Reach *reach);

gboolean goal_is_won (const Reach *reach);
gboolean goal_no_lock_is_left (const Reach *reach);

/* A search for an order that reaches a goal. */
typedef struct {
    Goal goal;
    GHashTable *known; /* by what has been spent: whether the goal may still be reached */
    guint work;
    Reach *furthest;
} Hunt;

void hunt_clear (Hunt *hunt);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Hunt, hunt_clear)

gboolean hunt_may_succeed (Hunt *hunt, const Reach *start);
Reach *hunt_after_move (Hunt *hunt, const Reach *reach, guint move);

/* A table, and a key for it that says what has been spent, and on what. */
GHashTable *spending_table_new (void);
GBytes *spending_describe (const Reach *reach);

/* Returns NULL if some order may lead from @start to @goal, or else the Reach that got furthest. */
Reach *spending_find_shortfall (const Reach *start, Goal goal);

/* Where @move is made. */
LevelCell move_find_place (const Survey *survey, const Move *move);

/* The translated name of a supply. */
const char *supply_title (const Survey *survey, guint supply);
