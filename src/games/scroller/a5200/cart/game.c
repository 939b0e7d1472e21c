/* SPDX-License-Identifier: MIT-0 */
#include "cart.h"

#include <string.h>

#define MAX_LIVES 99
#define GAME_OVER_TIME (5 * FRAMES_PER_SECOND)
#define ENDING_TIME (12 * FRAMES_PER_SECOND)

/* The host fills this in. */
const Parameters parameters = { { 0 } };

uint8_t lives;
uint16_t level_number;

static void
show_title (void)
{
    begin_bitmap ();
    draw_picture (PICTURE_TITLE);
    show_bitmap ();
    play_title_music ();
    do {
        animate_title ();
        wait_frame ();
    } while (!start_is_pressed ());
    sound_stop ();
    hide_screen ();
}

static void
show_verdict (uint8_t picture)
{
    begin_bitmap ();
    draw_picture (PICTURE_SCENE);
    draw_picture (picture);
    digit_art = parameters.title_digits;
    draw_score (FINAL_SCORE_COLUMN, FINAL_SCORE_LINE);
    show_bitmap ();
}

static void
keep_still (void)
{
}

static void
show_game_over (void)
{
    show_verdict (PICTURE_GAME_OVER);
    play_game_over_music ();
    linger (GAME_OVER_TIME, keep_still);
}

void
show_ending (void)
{
    show_verdict (PICTURE_ENDING);
    play_ending_music ();
    linger (ENDING_TIME, animate_ending);
}

/* Over as many lives as it takes. Returns whether it was won. */
static uint8_t
play_stage (uint8_t is_first)
{
    scroller_start_stage ();
    for (;; is_first = 0) {
        level_loaded ();
        show_field ();
        if (is_first)
            reset_input ();
        level_ready ();
        play_life (is_first);
        if (scroller.outcome == OUTCOME_WON)
            break;
        explode_ship ();
        hide_screen ();
        if (--lives == 0)
            return 0;
        key_take ();
        scroller_start_life ();
    }
    if (lives < MAX_LIVES)
        ++lives;
    draw_status ();
    draw_picture (PICTURE_CLEARED);
    fly_away ();
    hide_screen ();
    key_take ();
    return 1;
}

static void
find_next_stage (void)
{
    ++level_number;
    scroller_stage += WORD_AT (scroller_stage, STAGE_SIZE);
    while (WORD_AT (stage_bands, BAND_LAST_ROW) != BAND_TO_THE_END)
        stage_bands += BAND_SIZE;
    stage_bands += BAND_SIZE;
}

static void
play_game (void)
{
    memset (score, 0, sizeof score);
    lives = parameters.lives;
    level_number = parameters.first_stage_number;
    scroller_stage = DATA_AT (parameters.stages);
    stage_bands = DATA_AT (parameters.bands);
    digit_art = parameters.status_digits;
    for (;; find_next_stage ()) {
        if (!play_stage (level_number == parameters.first_stage_number)) {
            show_game_over ();
            return;
        }
        if (level_number - parameters.first_stage_number == parameters.n_stages - 1) {
            show_ending ();
            return;
        }
    }
}

void
game_main (void)
{
    sprites_start ();
    bitmap_start (); /* for its table of lines */
    scroller_definitions = DATA_AT (parameters.definitions);
    quarters_per_second = QUARTERS_PER_TICK * parameters.ticks_per_second;
    for (;;) {
        if (!parameters.skip_title)
            show_title ();
        play_game ();
        hide_screen ();
        reset_input ();
    }
}
