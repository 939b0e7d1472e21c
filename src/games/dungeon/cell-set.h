/* Sets of a room's cells, with a bit for each, so that a whole room can be flooded at once. */
#pragma once

#include "games/dungeon/rules.h"

#include <glib.h>

#define NO_CELL_NUMBER (-1)

typedef struct {
    guint16 rows[ROOM_ROWS];
} CellSet;

static inline gboolean
cell_set_has (const CellSet *set, guint cell)
{
    return set->rows[cell / ROOM_COLUMNS] >> cell % ROOM_COLUMNS & 1;
}

static inline void
cell_set_add (CellSet *set, guint cell)
{
    set->rows[cell / ROOM_COLUMNS] |= 1 << cell % ROOM_COLUMNS;
}

static inline void
cell_set_remove (CellSet *set, guint cell)
{
    set->rows[cell / ROOM_COLUMNS] &= ~(1 << cell % ROOM_COLUMNS);
}

CellSet cell_set_of (guint cell);
CellSet cell_set_everything (void);
CellSet cell_set_union (CellSet a, CellSet b);
CellSet cell_set_intersection (CellSet a, CellSet b);
CellSet cell_set_without (CellSet a, CellSet b);
gboolean cell_set_is_empty (CellSet set);
gboolean cell_set_overlaps (CellSet a, CellSet b);

/* The first member from @cell on, or NO_CELL_NUMBER. */
int cell_set_next (const CellSet *set, guint cell);

#define FOR_EACH_CELL(cell, set)                                                                   \
    for (int (cell) = cell_set_next (set, 0); (cell) != NO_CELL_NUMBER;                            \
         (cell) = cell_set_next (set, (cell) + 1))

/* The first adds the four cells beside each member. The second adds all eight around it. */
CellSet cell_set_widen (CellSet set);
CellSet cell_set_surround (CellSet set);

/* @set, and all the cells of @passable that can be walked to from it. */
CellSet cell_set_spread (CellSet set, CellSet passable);
