/* Rough distances through a level, with no guards or timers, to steer a search by. Unlike reach.h
 * it is only a guess. */
#pragma once

#include "games/runner/rules.h"

#include <glib.h>

/* A spot is a cell's index in the rulebook's map. */
#define N_SPOTS ((guint) RUNNER_MAP_SIZE)
#define SPOT_OF(figure) (((figure).x + 1U) * RUNNER_COLUMN_SIZE + (figure).y)
#define SPOT_TOP_ROW 0 /* in the wall, so it can stand for the way out */

static inline guint8
terrain_at_spot (guint spot)
{
    return runner.map[spot] & CELL_TERRAIN;
}

/* In cells walked. Each step on a guard's head counts as CHART_FAR. */
#define CHART_FAR 1000
#define CHART_NO_WAY 30000

typedef enum {
    WAY_LEFT, /* in the order of the input bits */
    WAY_RIGHT,
    WAY_UP,
    WAY_DOWN,
    N_WAYS
} Way;

extern const int spot_offsets[N_WAYS];

typedef struct Chart Chart;

/* Charts the level that this thread's rulebook has just loaded. */
Chart *chart_new (void);
void chart_free (Chart *chart);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Chart, chart_free)

/* Returns the distance from every spot to @target. */
const guint16 *chart_distances (Chart *chart, guint target, gboolean ladders_shown);

/* The first move from @spot on a shortest way, or N_WAYS. @choice picks between equals. */
Way chart_find_way (Chart *chart, guint spot, guint target, gboolean ladders_shown, guint choice);
