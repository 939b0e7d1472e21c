/* A runner tile is its own behaviour, so this layer is worked out and not painted. */
#include "games/runner/reach.h"
#include "games/runner/runner.h"

#include <glib/gi18n-lib.h>

enum {
    WALK_SOLID,
    WALK_STAND,
    WALK_CLIMB,
    WALK_HANG,
    WALK_FALL,
    WALK_OUT_OF_REACH,
    N_WALKS
};

static const WalkKind kinds[N_WALKS] = {
    [WALK_SOLID] = { N_ ("Solid"), WALK_MARK_NONE },
    [WALK_STAND] = { N_ ("Stand"), WALK_MARK_FLOOR },
    [WALK_CLIMB] = { N_ ("Climb"), WALK_MARK_VERTICAL },
    [WALK_HANG] = { N_ ("Hang"), WALK_MARK_HORIZONTAL },
    [WALK_FALL] = { N_ ("Fall"), WALK_MARK_DOWN },
    [WALK_OUT_OF_REACH] = { N_ ("Out of reach, except over guards"), WALK_MARK_CROSS },
};

static guint8
classify (const Level *level, Cell cell, gboolean in_reach)
{
    guint8 tile = level_get (level, 0, cell);

    if (tile == TILE_BRICK || tile == TILE_BLOCK)
        return WALK_SOLID;
    if (!in_reach)
        return WALK_OUT_OF_REACH;
    if (tile == TILE_LADDER || tile == TILE_ESCAPE_LADDER)
        return WALK_CLIMB;
    if (tile == TILE_ROPE)
        return WALK_HANG;
    return runner_is_supported (level, cell) ? WALK_STAND : WALK_FALL;
}

static void
find (const Project *project, const Level *level, guint8 *walks)
{
    Cell player = runner_find_player (level);
    Cells reach = runner_find_reach (level, FALSE);

    for (int y = 0; y < RUNNER_ROWS; y++)
        for (int x = 0; x < RUNNER_COLUMNS; x++)
            *walks++ =
                classify (level, (Cell){ x, y },
                          !level_contains (level, player) || cells_have (&reach, (Cell){ x, y }));
}

const Walkability runner_walkability = { kinds, N_WALKS, find };
