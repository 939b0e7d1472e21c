/* Walking distances and arrivals in a room, which is given as the rulebook's `cells`. */
#pragma once

#include "project/rooms.h"

#define NO_WALK 200 /* longer than any */

/* Fills @distances, in cells. The walk begins at @from even if that is not free. */
void measure_walks (const guint8 *cells, guint from, guint8 *distances);

/* The cell where the hero arrives after leaving the previous room's cell @from by the side
 * @leaving. Uses the rulebook, and leaves this thread's game as it was. */
guint8 find_arrival (const guint8 *cells, Side leaving, guint from);

/* The cell beside @cell, or -1 outside the room. */
int cell_number_beside (guint cell, Side side);
