/* SPDX-License-Identifier: MIT-0
 *
 * Cartridge code. */
#include "machines/a5200/runtime/session.h"

#include "machines/text-codes.h"

#include <string.h>

#ifdef __CC65__
#pragma codesize(100)
#endif

#define MAX_LIVES 99
#define FIRST_PLAYFIELD_COLOR 4
#define BACKGROUND_COLOR 8
#define UNSKIPPABLE_TIME JIFFIES_PER_SECOND
#define GAME_OVER_TIME (5 * JIFFIES_PER_SECOND)
#define ENDING_TIME (12 * JIFFIES_PER_SECOND)

/* The linker fills this in. */
const Settings settings = { 0 };

uint8_t lives;
uint16_t level_number;
uint8_t tick_input;
uint8_t tick_count;
uint8_t hash_controls;
uint8_t password_button;
uint16_t extra_game_over_time;
uint8_t title_input;

static uint8_t ignored_buttons;
static uint8_t keyed_controls;

void
level_loaded (void)
{
}

void
level_ready (void)
{
}

void
tick_begins (void)
{
}

void
reset_input (void)
{
    key_take ();
    controls_take ();
    ignored_buttons = controls_take () & EITHER_BUTTON;
}

uint8_t
take_input (void)
{
    uint8_t input = controls_take () & game_controls;

    ignored_buttons &= input;
    input = (input ^ ignored_buttons) | keyed_controls;
    keyed_controls = 0;
    return input;
}

static uint8_t
take_key (void)
{
    uint8_t key = key_take ();

    if (key == KEY_STAR)
        switch_music ();
    if (key == KEY_HASH)
        keyed_controls = hash_controls;
    return key;
}

uint8_t
gives_up (void)
{
    uint8_t key = take_key ();

    if (key == KEY_PAUSE) {
        ++tune_holds;
        begin_pause ();
        do {
            wait_frame ();
            key = take_key ();
        } while (key != KEY_PAUSE && key != KEY_RESET);
        end_pause ();
        --tune_holds;
    }
    return key == KEY_RESET;
}

void
play_ticks (void)
{
    for (;;) {
        tick_begins ();
        if (!play_tick () || gives_up ())
            return;
        tick_input = take_input ();
    }
}

void
gain_life (void)
{
    if (lives < MAX_LIVES)
        ++lives;
}

uint8_t
is_last_level (void)
{
    return level_number - settings.first_level_number == settings.n_levels - 1;
}

void
draw_picture (uint8_t picture)
{
    picture_unpack (DATA_AT (settings.pictures[picture]));
}

void
show_in_colors (const uint8_t *scenery_colors)
{
    memcpy (colors + FIRST_PLAYFIELD_COLOR, scenery_colors + 1, N_SCENERY_COLORS - 1);
    colors[BACKGROUND_COLOR] = scenery_colors[0];
    screen_shown = 1;
    wait_frame ();
}

void
tell_level_story (void)
{
    tell_story (level_number - settings.first_level_number + 1);
}

uint8_t
is_start (uint8_t input)
{
    return take_key () == KEY_START || input & start_buttons;
}

static void
leave_screen (void)
{
    sound_stop ();
    hide_screen ();
}

static void
show_title (void)
{
    title_input = 0;
    open_title ();
    play_tune (SOUND_TITLE);
    do {
        animate_title (title_input);
        wait_jiffy ();
        title_input = take_input ();
        offer_high_scores ();
    } while (!is_start (title_input) && !(title_input & password_button));
    leave_screen ();
}

/* Calls @animate once a jiffy for @time jiffies, or until the player skips the screen. */
static void
linger (uint16_t time, void (*animate) (void))
{
    uint16_t elapsed;

    for (elapsed = 0; elapsed < time; ++elapsed) {
        animate ();
        wait_jiffy ();
        if (elapsed < UNSKIPPABLE_TIME)
            reset_input ();
        else if (is_start (take_input ()))
            break;
    }
    leave_screen ();
    reset_input ();
}

static void
keep_still (void)
{
}

static void
show_game_over (void)
{
    open_game_over ();
    play_tune (SOUND_GAME_OVER);
    linger (GAME_OVER_TIME + extra_game_over_time, keep_still);
}

void
show_ending (void)
{
    play_tune (SOUND_ENDING);
    tell_story (CUE_ENDING);
    open_ending ();
    linger (ENDING_TIME, settings.title_has_figures ? animate_ending : keep_still);
}

void
game_main (void)
{
    bitmap_start ();
    start_engine ();
    for (;;) {
        if (!settings.skip_title)
            show_title ();
        if (!(title_input & password_button))
            tell_story (CUE_INTRODUCTION);
        lives = settings.lives;
        level_number = settings.first_level_number;
        digit_art = settings.status_digits;
        if (play_game ())
            show_ending ();
        else
            show_game_over ();
        record_score ();
    }
}
