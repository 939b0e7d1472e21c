/* Where the terrain alone lets the ship be, tick by tick. */
#pragma once

#include "games/scroller/rules.h"
#include "games/scroller/scroller.h"

#define TICKS_PER_ROW (TILE_HEIGHT / SCROLL_SPEED)
#define N_LANES ((FIELD_BOTTOM - SPRITE_SIZE - FIELD_TOP) / CHARACTER_SIZE + 1)

/* A set of the ship's places on the screen: a bit for each, from the left, in each lane. */
typedef struct {
    guint32 lanes[N_LANES];
} Places;

gboolean places_have (const Places *places, guint ship_x, guint ship_y);

/* Until the stage is over, unless enemies are left. */
guint airspace_count_ticks (const Level *level);

/* For the start and for after each of those ticks, the places from which the ship can fly on
 * without crashing: to the end, or else up to the next barrier. The caller frees them. */
Places *airspace_dup_safe_places (const Project *project, const Level *level);

/* The Solver's. */
Obstacle *airspace_find_obstacle (const Project *project, guint index);
void airspace_find_traps (const Project *project, guint index, guint8 *traps);
