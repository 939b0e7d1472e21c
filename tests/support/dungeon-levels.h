/* Dungeon projects and input for tests. */
#pragma once

#include "games/dungeon/dungeon.h"
#include "games/dungeon/rules.h"

/* @columns by @rows plain rooms, numbered row by row, with doors between neighbours and no objects.
 */
Project *dungeon_plain_project (guint columns, guint rows);

/* A whole game that is not an adventure. route_for_barrow() wins it. */
Project *dungeon_load_barrow (void);

void dungeon_put (Project *project, guint room, Cell cell, guint8 object);
void dungeon_define_monster (Project *project, guint type, guint half_hearts, guint damage,
                             guint speed_percent, guint behaviour);

/* Cluttered rooms with every kind of object, link and property, and 99 lives. The start is in the
 * first. */
Project *dungeon_random_project (GRand *random, guint columns, guint rows);

/* Rooms with no doors and no walls but scattered rocks. The start is in the first, and a harmless
 * boss in the last. */
Project *dungeon_random_overworld (GRand *random, guint columns, guint rows);

/* Starts this thread's rulebook as a preview of @room does, or the whole game if that is -1. */
void dungeon_begin (const Project *project, int room);

/* Up to @n_ticks of seeking doors, items and fights from the first room's preview, over as many
 * lives as it takes. It stops at a win. */
GByteArray *dungeon_random_route (const Project *project, guint n_ticks, GRand *random);
