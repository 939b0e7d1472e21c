/* SPDX-License-Identifier: MIT-0 */
#include "cart.h"

#define FOOTSTEP_TICKS 4

void
play_tick_sounds (uint8_t last_pose)
{
    uint8_t pose = runner.player.pose;

    if (pose == MOVE_FALL) {
        if (last_pose != MOVE_FALL)
            play_sound (SOUND_FALLING);
    } else if (last_pose == MOVE_FALL) {
        play_sound (SOUND_LANDING);
    } else if (pose != MOVE_NONE && pose < MOVE_FALL && tick_count % FOOTSTEP_TICKS == 0) {
        play_sound (pose <= MOVE_RIGHT ? SOUND_FOOTSTEP : SOUND_RUNG);
    }
    play_level_tune (0);
    play_events (runner.events);
}
