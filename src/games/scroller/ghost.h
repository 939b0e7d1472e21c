/* Flies a stage in this thread's rulebook with a ship that cannot be hurt and never shoots. */
#pragma once

#include "games/scroller/deep.h"

#include <glib.h>

#define TICKS_PER_ROW (TILE_HEIGHT / SCROLL_SPEED)

/* A large boss vanishes @boss_ticks after its entrance, as it could stop the map for ever. */
typedef struct {
    guint boss_ticks;
    guint boss_age;
} Ghost;

void ghost_tick (Ghost *ghost);

/* A tick in which nothing appears. */
void ghost_tick_alone (void);

/* Removes every enemy. */
void ghost_clear_screen (void);

/* How far the map has moved since the stage's start, in ticks at its normal speed. */
guint ghost_ticks_scrolled (void);
