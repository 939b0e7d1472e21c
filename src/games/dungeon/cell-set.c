#include "games/dungeon/cell-set.h"

#include <string.h>

CellSet
cell_set_of (guint cell)
{
    CellSet set = { 0 };

    cell_set_add (&set, cell);
    return set;
}

CellSet
cell_set_everything (void)
{
    CellSet set;

    memset (&set, 0xFF, sizeof set);
    return set;
}

CellSet
cell_set_union (CellSet a, CellSet b)
{
    for (guint y = 0; y < ROOM_ROWS; y++)
        a.rows[y] |= b.rows[y];
    return a;
}

CellSet
cell_set_intersection (CellSet a, CellSet b)
{
    for (guint y = 0; y < ROOM_ROWS; y++)
        a.rows[y] &= b.rows[y];
    return a;
}

CellSet
cell_set_without (CellSet a, CellSet b)
{
    for (guint y = 0; y < ROOM_ROWS; y++)
        a.rows[y] &= ~b.rows[y];
    return a;
}

gboolean
cell_set_is_empty (CellSet set)
{
    return cell_set_next (&set, 0) == NO_CELL_NUMBER;
}

gboolean
cell_set_overlaps (CellSet a, CellSet b)
{
    return !cell_set_is_empty (cell_set_intersection (a, b));
}

int
cell_set_next (const CellSet *set, guint cell)
{
    for (; cell < ROOM_CELLS; cell += ROOM_COLUMNS - cell % ROOM_COLUMNS) {
        const guint rest = set->rows[cell / ROOM_COLUMNS] >> cell % ROOM_COLUMNS;

        if (rest)
            return (int) cell + __builtin_ctz (rest);
    }
    return NO_CELL_NUMBER;
}

static guint16
widen_row (guint16 row)
{
    return row | row << 1 | row >> 1;
}

static guint16
rows_beside (const CellSet *set, guint y)
{
    return (y > 0 ? set->rows[y - 1] : 0) | (y + 1 < ROOM_ROWS ? set->rows[y + 1] : 0);
}

CellSet
cell_set_widen (CellSet set)
{
    CellSet wide;

    for (guint y = 0; y < ROOM_ROWS; y++)
        wide.rows[y] = widen_row (set.rows[y]) | rows_beside (&set, y);
    return wide;
}

CellSet
cell_set_surround (CellSet set)
{
    CellSet wide;

    for (guint y = 0; y < ROOM_ROWS; y++)
        wide.rows[y] = widen_row (set.rows[y] | rows_beside (&set, y));
    return wide;
}

/* Returns whether the row grew. */
static gboolean
spread_row (CellSet *set, const CellSet *passable, guint y)
{
    const guint16 before = set->rows[y];
    guint16 row = before | (rows_beside (set, y) & passable->rows[y]);

    do {
        set->rows[y] = row;
        row |= widen_row (row) & passable->rows[y];
    } while (row != set->rows[y]);
    return row != before;
}

CellSet
cell_set_spread (CellSet set, CellSet passable)
{
    for (gboolean grew = TRUE; grew;) {
        grew = FALSE;
        for (guint y = 0; y < ROOM_ROWS; y++)
            spread_row (&set, &passable, y);
        for (guint y = ROOM_ROWS; y-- > 0;)
            grew |= spread_row (&set, &passable, y);
    }
    return set;
}
