/* SPDX-License-Identifier: MIT-0 */
#include "cart.h"

#ifdef SCROLLER_DEEP
#define LAST_CONTROL SCROLLER_BOMB
#else
#define LAST_CONTROL SCROLLER_FIRE
#endif

const uint8_t game_controls = 2 * LAST_CONTROL - 1;

void
start_engine (void)
{
    scroller_definitions = DATA_AT (settings.world);
#ifdef SCROLLER_DEEP
    size_objects ();
#endif
    scene_start (settings.ticks_per_second);
}

/* Plays a stage, over as many lives as it takes. Returns whether it was won. */
static uint8_t
play_stage (uint8_t is_first)
{
    choose_tileset ();
    scroller_start_stage ();
    for (;; is_first = 0) {
        level_loaded ();
        play_life (is_first);
        if (scroller.outcome == OUTCOME_WON)
            break;
        explode_ship ();
        hide_screen ();
        if (--lives == 0)
            return 0;
        scroller_start_life ();
    }
    gain_life ();
    draw_status ();
    show_message (PICTURE_CLEARED);
    fly_away ();
    hide_screen ();
    return 1;
}

static void
find_next_stage (void)
{
    ++level_number;
    scroller_stage += WORD_AT (scroller_stage, STAGE_SIZE);
    skip_bands ();
    stage_bands = band;
}

uint8_t
play_game (void)
{
    clear_score ();
    scroller_stage = DATA_AT (settings.levels);
    stage_bands = DATA_AT (settings.bands);
    for (;; find_next_stage ()) {
        tell_level_story ();
        find_level_tunes (level_number);
        if (!play_stage (level_number == settings.first_level_number))
            return 0;
        if (is_last_level ())
            return 1;
    }
}

void
change_pause (uint8_t is_paused)
{
    (void) is_paused;
}
