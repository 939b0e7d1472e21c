/* SPDX-License-Identifier: MIT-0 */
#include "cart.h"

#define DYING_TICKS 16
#define DEEP_STEPS 2 /* the longer that the deep rules can take */
#define LEAVING_TICKS 30
#define LEAVING_SPEED CHARACTER_SIZE

/* A tick needs longer if it is to read a row. */
static void
wait_for_tick (void)
{
    static const uint8_t steps_needed[1 + SCROLLER_MAX_ENEMIES] = { 2, 2, 2, 3, 3, 4, 4 };
    static uint8_t lead;

    lead = steps_needed[n_scene_enemies];
#ifdef SCROLLER_DEEP
    lead += DEEP_STEPS;
#endif
    if (scroller.newest_top >= FIELD_TOP - SCROLL_SPEED)
        ++lead;
    if (settings.ticks_per_second > SCROLLER_TICKS_PER_SECOND)
        lead += 2;
    wait_until_due_in (lead);
}

uint8_t
play_tick (void)
{
#ifdef SCROLLER_DEEP
    /* By how far the top has moved, which may be round to the next row. */
    static const uint8_t scrolls[] = { 0, 2, 1 };
    static uint8_t top;

    top = scroller.newest_top;
#endif
    scroller_tick (tick_input);
    ++tick_count;
    wait_for_scene ();
    set_scene ();
#ifdef SCROLLER_DEEP
    top = (uint8_t) (scroller.newest_top - top) % CHARACTER_SIZE;
    scene_scrolls = scrolls[top];
    scene_due = 1;
    if (scroller.broken_cell)
        draw_broken_tile ();
    draw_health_bar ();
    if (scroller.events & SCROLLER_EVENT_LIFE) {
        gain_life ();
        draw_lives ();
    }
#else
    scene_scrolls = 1;
    scene_due = 1;
#endif
    draw_new_row ();
    if (scroller.points)
        add_score (scroller.points * (SCROLLER_POINT_UNIT / 10), 1);
    if (scroller.outcome != OUTCOME_PLAYING)
        return 0;
    play_level_tune (scroller.n_bosses);
    play_events (scroller.events);
#ifdef SCROLLER_DEEP
    if (scroller.sound)
        play_sound (scroller.sound);
    if (scene_weight < HEAVY_WEIGHT)
#endif
        animate_tiles ();
    wait_for_tick ();
    return 1;
}

/* The field stands still, with nothing in flight. */
static void
begin_still_scene (void)
{
    wait_for_scene ();
    clear_scene (OBJECT_LAST_ENEMY + 1);
}

void
explode_ship (void)
{
    uint8_t tick;

    play_sound (SOUND_DEATH);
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

    play_tune (SOUND_WIN);
    for (tick = 0; tick < LEAVING_TICKS; ++tick) {
        begin_still_scene ();
        set_figure (OBJECT_SHIP, FIGURE_SHIP, tick & 1);
        if (scene_y[OBJECT_SHIP] != 0)
            scene_y[OBJECT_SHIP] -= LEAVING_SPEED;
        scene_due = 1;
    }
}
