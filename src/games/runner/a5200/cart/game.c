/* SPDX-License-Identifier: MIT-0 */
#include "cart.h"

#include <string.h>

#define MAX_LIVES 99
#define DYING_FRAME_TIME 9
#define CHEERING_FRAME_TIME 8
#define BREATH_TIME 20
#define REPEAT_DELAY 20
#define REPEAT_TIME 5
#define LARGE_STEP 10
#define GAME_OVER_TIME (5 * FRAMES_PER_SECOND)
#define ENDING_TIME (12 * FRAMES_PER_SECOND)

/* The host fills this in. */
const Parameters parameters = { { 0 } };

uint8_t lives;
uint16_t level_number;

static uint16_t chosen_level; /* from 0 */
static uint8_t tiles[RUNNER_WIDTH * RUNNER_HEIGHT];

static void
wait_frames (uint8_t count)
{
    for (; count != 0; --count)
        wait_frame ();
}

static void
show_choice (void)
{
    level_number = parameters.first_level_number + chosen_level;
    draw_level_number (CHOOSER_COLUMN, STATUS_TEXT_LINE);
}

/* Right and left step by one level, and up and down by ten, round and round. */
static void
steer_choice (uint8_t stick)
{
    static uint8_t held_time;
    uint16_t step;

    if (!stick || parameters.n_levels == 1) {
        held_time = 0;
        return;
    }
    if (++held_time == REPEAT_DELAY + REPEAT_TIME)
        held_time = REPEAT_DELAY;
    if (held_time != 1 && held_time != REPEAT_DELAY)
        return;
    step = (stick & (STICK_UP | STICK_DOWN) ? LARGE_STEP : 1) % parameters.n_levels;
    if (stick & (stick & (STICK_UP | STICK_DOWN) ? STICK_DOWN : STICK_LEFT))
        step = parameters.n_levels - step;
    chosen_level = (chosen_level + step) % parameters.n_levels;
    show_choice ();
}

static void
show_title (void)
{
    uint8_t input;

    draw_picture (PICTURE_TITLE);
    if (parameters.n_levels > 1) {
        draw_picture (PICTURE_CHOOSER);
        show_choice ();
    }
    reset_figures ();
    show_screen ();
    play_title_music ();
    do {
        if (parameters.title_has_figures)
            animate_title ();
        else
            hide_figures ();
        wait_frame ();
        input = take_input ();
        steer_choice (input & (STICK_LEFT | STICK_RIGHT | STICK_UP | STICK_DOWN));
    } while (key_take () != KEY_START && !(input & BUTTON_LOWER));
    sound_stop ();
    hide_screen ();
}

static void
leave_verdict (uint16_t time, void (*animate) (void))
{
    linger (time, animate);
    hide_screen ();
    reset_input ();
}

static void
show_game_over (void)
{
    hide_figures ();
    draw_picture (PICTURE_GAME_OVER);
    draw_score (FINAL_SCORE_COLUMN, GAME_OVER_SCORE_LINE);
    play_game_over_music ();
    leave_verdict (GAME_OVER_TIME, hide_figures);
}

static void
show_ending (void)
{
    draw_picture (PICTURE_TITLE);
    draw_picture (PICTURE_ENDING);
    draw_score (FINAL_SCORE_COLUMN, ENDING_SCORE_LINE);
    show_screen ();
    play_ending_music ();
    leave_verdict (ENDING_TIME, animate_ending);
}

static void
fetch_level (void)
{
    if (decoder_is_slow) {
        bitmap_clear ();
        draw_picture (PICTURE_CARD);
        draw_level_number (CARD_COLUMN, GAME_OVER_SCORE_LINE);
        show_screen ();
    }
    unpack_level (tiles, level_number - parameters.first_level_number);
    if (decoder_is_slow)
        hide_screen ();
}

static void
start_level (void)
{
    const CartAddress *screens = (const CartAddress *) DATA_AT (parameters.screens);

    markers = DATA_AT (screens[level_number - parameters.first_level_number]);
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

    play_win_music ();
    for (counted = 0; counted < runner.points; ++counted) {
        pose_player (FRAME_CHEERING + counted / CHEERING_FRAME_TIME % SIMPLE_FRAMES);
        add_score (1);
        if (counted % 4 == 0)
            play_bonus_sound ();
        wait_frame ();
    }
    if (lives < MAX_LIVES)
        ++lives;
    draw_status ();
    wait_frames (BREATH_TIME);
}

static void
die (void)
{
    uint8_t frame;

    play_death_sound ();
    for (frame = 0; frame < DYING_FRAMES; ++frame) {
        if (runner.outcome != OUTCOME_NO_PLAYER)
            pose_player (FRAME_DYING + frame);
        wait_frames (DYING_FRAME_TIME);
    }
    hide_player ();
    --lives;
    draw_status ();
    wait_frames (BREATH_TIME);
}

static void
play_game (void)
{
    memset (score, 0, sizeof score);
    lives = parameters.lives;
    level_number = parameters.first_level_number + chosen_level;
    fetch_level ();
    for (;;) {
        start_level ();
        play_level ();
        sound_stop ();
        if (runner.outcome != OUTCOME_WON) {
            die ();
            if (lives == 0) {
                show_game_over ();
                return;
            }
            hide_screen ();
            continue;
        }
        celebrate ();
        hide_screen ();
        if (level_number - parameters.first_level_number == parameters.n_levels - 1) {
            show_ending ();
            return;
        }
        ++level_number;
        fetch_level ();
    }
}

void
game_main (void)
{
    bitmap_start ();
    digit_art = parameters.digits;
    markers = no_markers;
    for (;;) {
        if (!parameters.skip_title)
            show_title ();
        play_game ();
    }
}
