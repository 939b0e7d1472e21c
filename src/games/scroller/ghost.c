#include "games/scroller/ghost.h"

#include <string.h>

#define FIRST_TOP (FIELD_BOTTOM - FIRST_SCREEN_ROWS * TILE_HEIGHT)

void
ghost_clear_screen (void)
{
    memset (scroller.enemy_state, ENEMY_ABSENT, sizeof scroller.enemy_state);
    scroller.boss = BOSS_NONE;
    scroller.boss_entrance = scroller.boss_guards = scroller.boss_wound = 0;
    scroller.scroll_lag = 0;
    scroller.n_bosses = 0;
}

void
ghost_tick (Ghost *ghost)
{
    if (scroller.boss != BOSS_PRESENT)
        ghost->boss_age = 0;
    else if (!scroller.boss_entrance && ghost->boss_age++ == ghost->boss_ticks)
        ghost_clear_screen ();
    scroller.shield = SHIELD_TICKS;
    scroller_tick (0);
}

void
ghost_tick_alone (void)
{
    ghost_clear_screen ();
    scroller.shield = SHIELD_TICKS;
    scroller.outcome = OUTCOME_PLAYING;
    scroller_tick (0);
}

guint
ghost_ticks_scrolled (void)
{
    return ((scroller.place.row - FIRST_SCREEN_ROWS) * TILE_HEIGHT + scroller.newest_top -
            FIRST_TOP) /
           SCROLL_SPEED;
}
