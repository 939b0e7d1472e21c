/* SPDX-License-Identifier: MIT-0 */
#include "cart.h"

/* The boss that wins the game is its room's first monster, unless it was hidden. */
void
play_tick_sounds (void)
{
    static uint8_t tune, last_tune;

    tune = dungeon.monster_state[0] && dungeon.monster_type[0] == BOSS_TYPE ? SOUND_LAIR
                                                                            : SOUND_WANDERING;
    if (dungeon.giant && dungeon.monster_state[(uint8_t) (dungeon.giant - 1)])
        tune = SOUND_LAIR;
    if (tune == last_tune)
        repeat_tune (tune);
    else
        play_tune (tune);
    last_tune = tune;
    play_events (dungeon.events);
}
