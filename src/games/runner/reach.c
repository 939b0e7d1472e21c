#include "games/runner/reach.h"

static guint8
tile_at (const Level *level, Cell cell)
{
    return level_contains (level, cell) ? level_get (level, 0, cell) : TILE_BLOCK;
}

static Cell
offset (Cell cell, int dx, int dy)
{
    return (Cell){ cell.x + dx, cell.y + dy };
}

/* A brick can be dug only while the cell above it is open, perhaps by being dug itself. */
static gboolean
can_be_open (const Level *level, Cell cell)
{
    gboolean dug = FALSE;

    for (; tile_at (level, cell) == TILE_BRICK; cell.y--)
        dug = TRUE;
    switch (tile_at (level, cell)) {
    case TILE_BLOCK:
    case TILE_FALSE_BRICK:
        return FALSE;
    case TILE_ROPE:
    case TILE_LADDER:
        return !dug;
    default:
        return TRUE;
    }
}

static gboolean
is_ladder (guint8 tile)
{
    return tile == TILE_LADDER || tile == TILE_ESCAPE_LADDER;
}

gboolean
runner_is_supported (const Level *level, Cell cell)
{
    guint8 here = tile_at (level, cell);
    guint8 below = tile_at (level, offset (cell, 0, 1));

    return is_ladder (here) || here == TILE_ROPE || is_ladder (below) || below == TILE_BRICK ||
           below == TILE_BLOCK;
}

void
runner_find_reach (const Level *level, Cell start, gboolean over_guards, Reach *reach)
{
    gboolean has_guards =
        over_guards && memchr (level->tiles, TILE_GUARD, level_area (level)) != NULL;
    Cell queue[RUNNER_WIDTH * RUNNER_HEIGHT] = { start };
    guint n_queued = 1;

    memset (reach, 0, sizeof *reach);
    reach->cells[start.y][start.x] = TRUE;
    for (guint i = 0; i < n_queued; i++) {
        Cell from = queue[i];
        gboolean can_walk = has_guards || runner_is_supported (level, from);
        const struct {
            Cell to;
            gboolean allowed;
        } moves[] = {
            { offset (from, -1, 0), can_walk },
            { offset (from, 1, 0), can_walk },
            { offset (from, 0, -1), is_ladder (tile_at (level, from)) },
            { offset (from, 0, 1), TRUE },
        };

        for (guint m = 0; m < G_N_ELEMENTS (moves); m++) {
            Cell to = moves[m].to;
            gboolean falls_through = to.y > from.y && tile_at (level, to) == TILE_FALSE_BRICK;

            if (moves[m].allowed && (falls_through || can_be_open (level, to)) &&
                !reach->cells[to.y][to.x]) {
                reach->cells[to.y][to.x] = TRUE;
                queue[n_queued++] = to;
            }
        }
    }
}

Cell
runner_find_player (const Level *level)
{
    for (int i = (int) level_area (level) - 1; i >= 0; i--)
        if (level->tiles[i] == TILE_PLAYER)
            return (Cell){ i % RUNNER_WIDTH, i / RUNNER_WIDTH };
    return NO_CELL;
}
