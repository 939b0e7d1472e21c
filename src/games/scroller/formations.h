/* A formation is several enemies placed as one object. The engines see only its enemies. */
#pragma once

#include "games/scroller/scroller.h"
#include "project/records.h"

#define FORMATION_MAX_COUNT 8

enum {
    FORMATION_ENEMY,
    FORMATION_SHAPE,
    FORMATION_COUNT,
    FORMATION_GAP,
    FORMATION_PRIZE
};

enum {
    SHAPE_COLUMN,
    SHAPE_ROW,
    SHAPE_V,
    SHAPE_DIAGONAL,
    SHAPE_PAIR
};

extern const RecordKind formation_kind;

/* The cell of member @n, which may be outside the level. Member 0 is in the formation's own cell,
 * and no member is below an earlier one. */
Cell formation_cell (const Record *formation, guint n);

/* The type that the formation leaves if all of it is shot down, or NO_TYPE. */
guint formation_prize (const Project *project, const Record *formation);

/* A copy whose formations are painted on the Enemies layer, wherever a cell is free. The caller
 * unrefs it. */
Level *scroller_paint_formations (const Level *level);

/* The stage as it is played: the same, without boss parts that were painted alone. If @n_placed is
 * not NULL, each element is set to how many members that object got. */
Level *scroller_flatten (const Project *project, const Level *level, guint *n_placed);
