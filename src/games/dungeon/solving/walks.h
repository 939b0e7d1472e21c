/* The room that is loaded in this thread's rulebook, as the hero would walk about it. */
#pragma once

#include "games/dungeon/blueprint/blueprint.h"

#define NO_WALK 2000 /* longer than any */

typedef struct {
    CellSet floor;  /* with any water that he can cross */
    CellSet bushes; /* which are floor once they are cut */
    CellSet hurting;
    CellSet blocks;
    CellSet accepting; /* a block can be pushed onto it, or is on it */
    CellSet eventful;  /* stepping on it would change something, so no walk passes over it */
    CellSet talkative; /* stepping on it would only show a page */
} RoomTerrain;

/* @room is the loaded room's plan. */
RoomTerrain terrain_of_room (const Blueprint *blueprint, const RoomPlan *room);

/* Where he can walk to from @from, cutting bushes on the way. */
CellSet terrain_find_region (const RoomTerrain *terrain, guint from);

/* Fills @distances, in cells, with extra for each hindrance. They are from @from, even if that is
 * not floor. */
void terrain_measure_walks (const RoomTerrain *terrain, guint from, guint16 *distances);

/* Whether the rule's conditions hold now. That on the monsters that are left is passed over, as are
 * those on tiles unless @strictly. */
gboolean rule_is_live (const Blueprint *blueprint, const RoomPlan *room, const Rule *rule,
                       gboolean strictly);

/* The cell under a walker's middle. */
guint8 walker_cell (guint walker);

/* The cell beside @cell, or NO_CELL_NUMBER outside the room. */
int cell_number_beside (guint cell, Side side);

/* A hash of @size bytes, continued from @hash. */
guint64 digest_bytes (guint64 hash, gconstpointer bytes, gsize size);
