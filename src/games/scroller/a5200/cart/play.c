/* SPDX-License-Identifier: MIT-0 */
#include "cart.h"

#define GAME_CONTROLS (2 * SCROLLER_FIRE - 1)
#define DYING_TICKS 16
#define LEAVING_TICKS 30
#define LEAVING_SPEED CHARACTER_SIZE

/* The later a tick begins, the sooner the controls are answered. So it begins only as many quarters
 * before its scene is wanted as it may need, which is more if it is to read a row. */
static void
wait_for_tick (void)
{
    static const uint8_t quarters_needed[1 + SCROLLER_MAX_ENEMIES] = { 2, 2, 2, 3, 3, 4, 4 };
    static uint8_t lead;

    lead = quarters_needed[n_scene_enemies];
    if (scroller.newest_top == FIELD_TOP - SCROLL_SPEED)
        ++lead;
    if (parameters.ticks_per_second > SCROLLER_TICKS_PER_SECOND)
        lead += 2;
    while ((scene_due ? quarters_left + QUARTERS_PER_TICK : quarters_left) >= lead)
        ;
}

/* Also serves the Pause key, after which @message is put back. */
static uint8_t
gives_up (uint8_t message)
{
    uint8_t key = key_take ();

    if (key == KEY_PAUSE) {
        sound_stop ();
        draw_picture (PICTURE_PAUSED);
        do {
            wait_frame ();
            key = key_take ();
        } while (key != KEY_PAUSE && key != KEY_RESET);
        draw_picture (message);
        take_input ();
    }
    return key == KEY_RESET;
}

/* Leaves the first move in tick_input. Returns 0 if the player gives up instead. */
static uint8_t
get_ready (uint8_t waits_for_move)
{
    uint8_t time;

    if (!waits_for_move)
        play_ready_music ();
    for (time = 0; !gives_up (PICTURE_READY); ++time) {
        tick_input = take_input () & GAME_CONTROLS;
        if (waits_for_move ? tick_input != 0 : time == FRAMES_PER_SECOND)
            return 1;
        wait_frame ();
    }
    return 0;
}

void
play_life (uint8_t waits_for_move)
{
    uint8_t is_ready = get_ready (waits_for_move);

    draw_picture (PICTURE_NAME);
    if (!is_ready)
        return;
    scene_scrolls = 1;
    for (;;) {
        tick_begins ();
        scroller_tick (tick_input);
        ++tick_count;
        wait_for_scene ();
        set_scene ();
        scene_due = 1;
        draw_new_row ();
        if (scroller.points)
            add_points ();
        if (scroller.outcome != OUTCOME_PLAYING)
            return;
        play_tick_sounds ();
        wait_for_tick ();
        if (gives_up (PICTURE_NAME))
            return;
        tick_input = take_input () & GAME_CONTROLS;
    }
}

/* The field stands still, with nothing in flight. */
static void
begin_still_scene (void)
{
    wait_for_scene ();
    clear_scene (OBJECT_FIRST_SHOT);
}

void
explode_ship (void)
{
    uint8_t tick;

    play_death_sound ();
    for (tick = 0; tick < DYING_TICKS; ++tick) {
        begin_still_scene ();
        set_figure (OBJECT_SHIP, FIGURE_EXPLOSION, tick >> 1 & 1);
        scene_color[OBJECT_SHIP] = dim_color (scene_color[OBJECT_SHIP], tick / 4 * 2);
        scene_due = 1;
    }
}

void
fly_away (void)
{
    uint8_t tick;

    play_win_music ();
    for (tick = 0; tick < LEAVING_TICKS; ++tick) {
        begin_still_scene ();
        set_figure (OBJECT_SHIP, FIGURE_SHIP, tick & 1);
        if (scene_y[OBJECT_SHIP] != 0)
            scene_y[OBJECT_SHIP] -= LEAVING_SPEED;
        scene_due = 1;
    }
}
