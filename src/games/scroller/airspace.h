/* Where the ship can be at each tick without hitting the terrain. Enemies are ignored. */
#pragma once

#include "games/scroller/rules.h"
#include "games/scroller/scroller.h"

#define TICKS_PER_ROW (TILE_HEIGHT / SCROLL_SPEED)
#define N_LANES ((FIELD_BOTTOM - SPRITE_SIZE - FIELD_TOP) / CHARACTER_SIZE + 1)

/* A set of ship positions. A lane is a row of characters, with bit 0 for its leftmost position. */
typedef struct {
    guint32 lanes[N_LANES];
} Places;

gboolean places_have (const Places *places, guint ship_x, guint ship_y);

/* The stage's length in ticks. It lasts longer if enemies are left at the end. */
guint airspace_count_ticks (const Level *level);

/* For the start and for after each of those ticks, the places from which the ship can fly on
 * without crashing: to the end, or else up to the next barrier. The caller frees them. */
Places *airspace_dup_safe_places (const Project *project, const Level *level);

/* The Solver's find_obstacle and find_traps. */
Obstacle *airspace_find_obstacle (const Project *project, guint index);
void airspace_find_traps (const Project *project, guint index, guint8 *traps);
