/* SPDX-License-Identifier: MIT-0 */
#include "cart.h"

#define BLINK_PERIOD 32
#define BLINK_SHOWN 22
#define PAUSE_DIMMING 2

/* A frame earns ticks_per_second of credit, and a tick costs frames_per_second. After a slow tick
 * the game catches up, by at most this much credit. */
#define MAX_CREDIT 180

static uint8_t credit;
static uint8_t credited_frame;

void
begin_pause (void)
{
    show_figures ();
    dim_colors (PAUSE_DIMMING);
    draw_picture (PICTURE_PAUSED);
}

void
end_pause (void)
{
    draw_status ();
    dim_colors (0);
    reset_input ();
    credited_frame = frame_count;
}

/* Leaves the move in tick_input. Returns 0 if the player gives up instead. */
static uint8_t
wait_for_move (void)
{
    uint8_t time;

    for (time = 0; !gives_up (); ++time) {
        tick_input = take_input ();
        if (tick_input && runner.outcome != OUTCOME_NO_PLAYER)
            return 1;
        if (time % BLINK_PERIOD == 0)
            show_figures ();
        else if (time % BLINK_PERIOD == BLINK_SHOWN)
            hide_player ();
        wait_jiffy ();
    }
    return 0;
}

static void
wait_for_tick (void)
{
    do {
        for (; credited_frame != frame_count; ++credited_frame) {
            credit += settings.ticks_per_second;
            if (credit > MAX_CREDIT)
                credit = MAX_CREDIT;
        }
    } while (credit < frames_per_second);
    credit -= frames_per_second;
}

uint8_t
play_tick (void)
{
    uint8_t last_pose = runner.player.pose;

    runner_tick (tick_input);
    ++tick_count;
    show_figures ();
    if (runner.points && runner.outcome != OUTCOME_WON)
        add_score (runner.points * RUNNER_POINT_UNIT, 0);
    if (runner.outcome != OUTCOME_PLAYING)
        return 0;
    play_tick_sounds (last_pose);
    wait_for_tick ();
    return 1;
}

void
play_level (void)
{
    if (!wait_for_move ())
        return;
    credit = 0;
    credited_frame = frame_count;
    play_ticks ();
}
