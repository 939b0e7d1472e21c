/* Where the hero can cross a room's edges. An engine cannot look into the next room, so each room
 * is told which of its places lead nowhere. */
#pragma once

#include "games/dungeon/blueprint/blueprint.h"

/* Fills in the room's blocked and changing edges. Every room must have its pieces. */
void crossings_plan (const Blueprint *blueprint, RoomPlan *room);

/* Adds the rules that open a changing place while the cell that faces it can be walked on. */
void crossings_write_rules (const Blueprint *blueprint, RoomPlan *room);
