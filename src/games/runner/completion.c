/* Supplies the start and the way out of a level whose file had no symbols for them. */
#include "games/runner/reach.h"
#include "games/runner/runner.h"
#include "project/area.h"

#define COST_OF_OBSTACLE 1000 /* more than all the cells */
#define COST_OF_NO_WAY_OUT 2000

/* Counts the cells from which the player could not get out. Guards' heads are no way to the top. */
static guint
weigh_level (const Level *level)
{
    g_autoptr (Obstacle) obstacle = NULL;
    Cells traps;
    guint cost;

    if (runner_find_reach (level, FALSE).rows[0] == 0)
        return COST_OF_NO_WAY_OUT;
    obstacle = runner_find_obstacle (level, 0);
    traps = runner_find_traps (level);
    cost = obstacle ? COST_OF_OBSTACLE : 0;
    for (guint y = 0; y < level->height; y++)
        cost += __builtin_popcount (traps.rows[y]);
    return cost;
}

static void
fill_from_top (Level *level, Cell foot, guint8 tile)
{
    for (; foot.y >= 0; foot.y--)
        level_set (level, 0, foot, tile);
}

/* Of the ladders that hang from the top and help most, takes the shortest. */
static gboolean
add_escape_ladder (Level *level)
{
    guint least = weigh_level (level);
    Cell best = NO_CELL;

    if (least < COST_OF_OBSTACLE)
        return FALSE;
    least -= least % COST_OF_OBSTACLE;
    for (int x = (int) level->width - 1; x >= 0; x--) {
        for (Cell foot = { x, 0 };
             level_contains (level, foot) && level_get (level, 0, foot) == TILE_EMPTY; foot.y++) {
            guint cost;

            fill_from_top (level, foot, TILE_ESCAPE_LADDER);
            cost = weigh_level (level);
            fill_from_top (level, foot, TILE_EMPTY);
            if (cost < least || (cost == least && foot.y < best.y)) {
                least = cost;
                best = foot;
            }
        }
    }
    fill_from_top (level, best, TILE_ESCAPE_LADDER);
    return level_contains (level, best);
}

/* Of the places to stand that serve best, takes the last, which is on the lowest floor. */
static gboolean
add_player (Level *level)
{
    guint least = G_MAXUINT;
    Cell best = NO_CELL;

    if (level_contains (level, runner_find_player (level)))
        return FALSE;
    for (int i = 0; i < (int) level_area (level); i++) {
        const Cell cell = area_cell (level_bounds (level), i);
        guint cost;

        if (level->tiles[i] != TILE_EMPTY || !runner_is_supported (level, cell))
            continue;
        level->tiles[i] = TILE_PLAYER;
        cost = weigh_level (level) / COST_OF_OBSTACLE;
        level->tiles[i] = TILE_EMPTY;
        if (cost <= least) {
            least = cost;
            best = cell;
        }
    }
    if (level_contains (level, best))
        level_set (level, 0, best, TILE_PLAYER);
    return level_contains (level, best);
}

Additions
runner_complete_level (Level *level)
{
    const Additions start = add_player (level) ? ADDED_START : ADDED_NOTHING;

    return start | (add_escape_ladder (level) ? ADDED_WAY_OUT : ADDED_NOTHING);
}
