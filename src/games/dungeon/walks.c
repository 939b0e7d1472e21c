#include "games/dungeon/walks.h"

#include "games/dungeon/footing.h"
#include "games/dungeon/rules.h"

int
cell_number_beside (guint cell, Side side)
{
    Cell next = cell_beside (cell_from_number (cell), side);

    if (next.x < 0 || next.x >= ROOM_COLUMNS || next.y < 0 || next.y >= ROOM_ROWS)
        return -1;
    return cell_number (next);
}

void
measure_walks (const guint8 *cells, guint from, guint8 *distances)
{
    guint8 open[ROOM_CELLS] = { from };

    memset (distances, NO_WALK, ROOM_CELLS);
    distances[from] = 0;
    for (guint head = 0, tail = 1; head < tail; head++) {
        for (Side side = 0; side < N_SIDES; side++) {
            int next = cell_number_beside (open[head], side);

            if (next >= 0 && !(cells[next] & CELL_WALK) && distances[next] == NO_WALK)
                distances[open[tail++] = next] = distances[open[head]] + 1;
        }
    }
}

guint8
find_arrival (const guint8 *cells, Side leaving, guint from)
{
    DungeonState saved = dungeon;
    guint8 arrival;

    memcpy (dungeon.cells, cells, ROOM_CELLS);
    dungeon.leaving = leaving;
    dungeon.x[HERO] = X_OF (from);
    dungeon.y[HERO] = Y_OF (from);
    arrival = dungeon_find_arrival ();
    dungeon = saved;
    return arrival;
}
