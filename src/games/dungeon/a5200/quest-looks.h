/* An adventure's art for the 5200, as parameters.h lays it out. */
#pragma once

#include "games/dungeon/packing.h"

/* Appends it to @program, and fills in the cartridge's QuestLooks. */
void quest_looks_append (const DungeonWorld *world, GByteArray *program);

/* A bit for each picture in the room's font. */
guint64 quest_looks_find_pictures (const Blueprint *blueprint, const RoomPlan *room);
