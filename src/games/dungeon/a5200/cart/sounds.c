/* SPDX-License-Identifier: MIT-0 */
#include "cart.h"

/* The boss that wins the game is its room's first monster, unless it was hidden. */
void
play_tick_sounds (void)
{
    static uint8_t has_boss;

    has_boss = dungeon.monster_type[0] == BOSS_TYPE ? dungeon.monster_state[0] : 0;
    if (dungeon.giant)
        has_boss |= dungeon.monster_state[(uint8_t) (dungeon.giant - 1)];
    play_level_tune (has_boss);
    play_events (dungeon.events);
}
