/* SPDX-License-Identifier: MIT-0 */
#include "cart.h"

#define DYING_FRAME_TIME 9
#define CHEERING_FRAME_TIME 8
#define BREATH_TIME 20
#define REPEAT_DELAY 20
#define REPEAT_TIME 5
#define LARGE_STEP 10

const uint8_t game_controls = 2 * BUTTON_TOP - 1;

static uint16_t chosen_level; /* from 0 */

#ifdef RUNNER_SIZED
/* The variables leave no room, but the band routines and the decoder use only 6 of their 15 pages.
 */
#define tiles (band_routines + 8 * 256)
#else
static uint8_t tiles[RUNNER_CELLS];
#endif

static void
wait_jiffies (uint8_t count)
{
    for (; count != 0; --count)
        wait_jiffy ();
}

static void
show_choice (void)
{
    level_number = settings.first_level_number + chosen_level;
    draw_level_number (CHOOSER_COLUMN, STATUS_TEXT_LINE);
}

/* Right and left step by one level, and up and down by ten. The choice wraps round. */
static void
steer_choice (uint8_t stick)
{
    static uint8_t held_time;
    uint16_t step;
    uint8_t is_vertical, is_backward;

    if (!stick || settings.n_levels == 1) {
        held_time = 0;
        return;
    }
    if (++held_time == REPEAT_DELAY + REPEAT_TIME)
        held_time = REPEAT_DELAY;
    if (held_time != 1 && held_time != REPEAT_DELAY)
        return;
    is_vertical = stick & (STICK_UP | STICK_DOWN);
    is_backward = stick & (is_vertical ? STICK_DOWN : STICK_LEFT);
    step = (is_vertical ? LARGE_STEP : 1) % settings.n_levels;
    if (is_backward)
        step = settings.n_levels - step;
    chosen_level = (chosen_level + step) % settings.n_levels;
    show_choice ();
}

void
open_title (void)
{
    draw_picture (PICTURE_TITLE);
    if (settings.n_levels > 1) {
        draw_picture (PICTURE_CHOOSER);
        show_choice ();
    }
    reset_figures ();
    show_screen ();
}

void
animate_title (uint8_t input)
{
    steer_choice (input & (STICK_LEFT | STICK_RIGHT | STICK_UP | STICK_DOWN));
    if (settings.title_has_figures)
        animate_chase ();
}

void
open_game_over (void)
{
    hide_figures ();
    draw_picture (PICTURE_GAME_OVER);
    draw_score (FINAL_SCORE_COLUMN, GAME_OVER_SCORE_LINE);
}

void
open_ending (void)
{
    draw_picture (PICTURE_TITLE);
    draw_picture (PICTURE_ENDING);
    draw_score (FINAL_SCORE_COLUMN, ENDING_SCORE_LINE);
    show_screen ();
}

static void
fetch_level (void)
{
    tell_level_story ();
    find_level_tunes (level_number);
    if (decoder_is_slow) {
        bitmap_clear ();
        draw_picture (PICTURE_CARD);
        draw_level_number (CARD_COLUMN, GAME_OVER_SCORE_LINE);
        show_screen ();
    }
    unpack_level (tiles, level_number - settings.first_level_number);
    if (decoder_is_slow)
        hide_screen ();
}

static void
start_level (void)
{
    const CartAddress *screens = (const CartAddress *) DATA_AT (settings.bands);

    markers = DATA_AT (screens[level_number - settings.first_level_number]);
    runner_load (tiles);
    level_loaded ();
    draw_level ();
    draw_status ();
    reset_figures ();
    show_figures ();
    show_screen ();
    reset_input ();
    level_ready ();
}

static void
celebrate (void)
{
    uint8_t counted;

    play_tune (SOUND_WIN);
    for (counted = 0; counted < runner.points; ++counted) {
        pose_player (FRAME_CHEERING + counted / CHEERING_FRAME_TIME % SIMPLE_FRAMES);
        add_score (RUNNER_POINT_UNIT, 0);
        if (counted % 4 == 0)
            play_sound (SOUND_BONUS);
        wait_jiffy ();
    }
    gain_life ();
    draw_status ();
    wait_jiffies (BREATH_TIME);
}

static void
die (void)
{
    uint8_t frame;

    play_sound (SOUND_DEATH);
    for (frame = 0; frame < DYING_FRAMES; ++frame) {
        if (runner.outcome != OUTCOME_NO_PLAYER)
            pose_player (FRAME_DYING + frame);
        wait_jiffies (DYING_FRAME_TIME);
    }
    hide_player ();
    --lives;
    draw_status ();
    wait_jiffies (BREATH_TIME);
}

uint8_t
play_game (void)
{
    clear_score ();
    level_number += chosen_level;
    fetch_level ();
    for (;;) {
        start_level ();
        play_level ();
        sound_stop ();
        if (runner.outcome != OUTCOME_WON) {
            die ();
            if (lives == 0)
                return 0;
            hide_screen ();
            continue;
        }
        celebrate ();
        hide_screen ();
        if (is_last_level ())
            return 1;
        ++level_number;
        fetch_level ();
    }
}

void
start_engine (void)
{
    digit_art = settings.title_digits;
    markers = no_markers;
}
