/* SPDX-License-Identifier: MIT-0 */
#include "cart.h"

#define BLINK_PERIOD 32
#define BLINK_SHOWN 22
#define PAUSE_DIMMING 2

/* A frame earns ticks_per_second of credit. What a slow tick loses is made up, to this limit. */
#define TICK_COST FRAMES_PER_SECOND
#define MAX_CREDIT (3 * TICK_COST)

static uint8_t credit;
static uint8_t credited_frame;

static void
pause_game (void)
{
    sound_stop ();
    show_figures ();
    dim_colors (PAUSE_DIMMING);
    draw_picture (PICTURE_PAUSED);
    while (key_take () != KEY_PAUSE)
        wait_frame ();
    draw_status ();
    dim_colors (0);
    reset_input ();
    credited_frame = frame_count;
}

/* Also serves the Pause key. */
static uint8_t
gives_up (void)
{
    uint8_t key = key_take ();

    if (key == KEY_PAUSE)
        pause_game ();
    return key == KEY_RESET;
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
        wait_frame ();
    }
    return 0;
}

static void
wait_for_tick (void)
{
    do {
        for (; credited_frame != frame_count; ++credited_frame) {
            credit += parameters.ticks_per_second;
            if (credit > MAX_CREDIT)
                credit = MAX_CREDIT;
        }
    } while (credit < TICK_COST);
    credit -= TICK_COST;
}

void
play_level (void)
{
    uint8_t last_pose;

    if (!wait_for_move ())
        return;
    credit = 0;
    credited_frame = frame_count;
    for (;;) {
        tick_begins ();
        last_pose = runner.player.pose;
        runner_tick (tick_input);
        ++tick_count;
        show_figures ();
        if (runner.points && runner.outcome != OUTCOME_WON)
            add_score (runner.points);
        if (runner.outcome != OUTCOME_PLAYING)
            return;
        play_tick_sounds (last_pose);
        wait_for_tick ();
        if (gives_up ())
            return;
        tick_input = take_input ();
    }
}
