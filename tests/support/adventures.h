/* Adventures for tests. A Record that is returned can be changed until the project is copied. */
#pragma once

#include "games/dungeon/adventure/things.h"
#include "project/area.h"
#include "support/dungeon-levels.h"

/* The tiles that adventure_new() gives a nature. */
enum {
    TILE_WATER = 4,
    TILE_SPIKES = 5,
    TILE_BUSH = 6,
    TILE_PIT = 9,
    TILE_CRACKED = 10
};

#define SET(record, property, value) ((record)->values[property].number = (value))

/* A row of plain rooms. The hero starts at 3, 5 in the first. */
Project *adventure_new (guint n_rooms);

Record *adventure_add (Project *project, const RecordKind *kind, const char *name);
Id adventure_add_item (Project *project, const char *name, Effect effect, guint most);
Record *adventure_place (Project *project, guint room, const RecordKind *kind, int x, int y);
Record *adventure_place_chest (Project *project, guint room, int x, int y, Id item, guint amount);
void adventure_paint (Project *project, guint room, Area area, guint8 tile);

/* Walls off a room's east from its west, but for a thing of @kind at 8, 5, which it returns. */
Record *adventure_bar_room (Project *project, guint room, const RecordKind *kind);

/* A boss that stands still and dies at a blow, at 12, 3. */
void adventure_place_boss (Project *project, guint room);

/* Every kind of thing, item and tile, linked at random, with 99 lives. */
Project *adventure_new_random (GRand *random, guint columns, guint rows);
