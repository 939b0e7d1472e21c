/* Where the ship can be at each tick without hitting the terrain. Enemies are ignored, and so
 * is terrain that can be destroyed. Ticks are counted as if the map never slowed down. */
#pragma once

#include "games/scroller/ghost.h"
#include "games/scroller/scroller.h"

#define N_ACROSS ((FIELD_RIGHT - SPRITE_SIZE - FIELD_LEFT) / CHARACTER_SIZE + 1)
#define N_LANES ((FIELD_BOTTOM - SPRITE_SIZE - FIELD_TOP) / CHARACTER_SIZE + 1)

/* A set of ship positions. A lane is a row of characters, with bit 0 for its leftmost position. */
typedef struct {
    guint32 lanes[N_LANES];
} Places;

gboolean places_have (const Places *places, guint ship_x, guint ship_y);

Places places_all (void);

/* The positions that are in @places or one move from it. */
Places places_grow (const Places *places);

/* The row, from the top, that the ship's middle is over. The top row repeats past the end. */
int airspace_find_y (const Level *level, guint tick, guint lane);

/* For each row of the map, the positions in a lane at which the ship need not crash. */
guint32 *airspace_dup_open_rows (const Project *project, const Level *level);

/* The stage's length in ticks. It lasts longer if enemies are left at the end. */
guint airspace_count_ticks (const Level *level);

/* For the start and for after each of those ticks, the places from which the ship can fly on
 * without crashing: to the end, or else up to the next barrier. The caller frees them. */
Places *airspace_dup_safe_places (const Project *project, const Level *level);

/* The Solver's find_obstacle and find_traps. */
Obstacle *airspace_find_obstacle (const Project *project, guint index);
void airspace_find_traps (const Project *project, guint index, guint8 *traps);
