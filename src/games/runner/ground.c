#include "games/runner/ground.h"

#define TICKS_TO_MIDDLE RUNNER_CENTRE
#define TICKS_TO_EDGE (RUNNER_STEPS_PER_CELL - RUNNER_CENTRE)

void
ground_init (Ground *ground, gboolean ladders_shown)
{
    for (guint spot = 0; spot < N_SPOTS; spot++) {
        guint8 terrain = terrain_at_spot (spot);

        if (terrain < TERRAIN_ROPE && ladders_shown)
            terrain = terrain & TERRAIN_HIDDEN_LADDER ? TERRAIN_LADDER : TERRAIN_EMPTY;
        else if (terrain < TERRAIN_ROPE)
            terrain &= TERRAIN_GOLD;
        else if (terrain > TERRAIN_BRICK ||
                 (terrain >= TERRAIN_HOLE && terrain < TERRAIN_FALSE_BRICK))
            terrain = TERRAIN_BRICK;
        ground->terrain[spot] = terrain;
        ground->open_until[spot] = 0;
    }
}

static guint8
terrain_at (const Ground *ground, guint spot, guint tick)
{
    return ground->open_until[spot] >= tick ? TERRAIN_EMPTY : ground->terrain[spot];
}

static gboolean
is_bottom (guint spot)
{
    return spot % RUNNER_COLUMN_SIZE + 1 >= RUNNER_ROWS;
}

static gboolean
holds (const Ground *ground, guint spot, guint tick)
{
    guint8 here = ground->terrain[spot], below;

    if (here == TERRAIN_LADDER || here == TERRAIN_ROPE || is_bottom (spot))
        return TRUE;
    below = terrain_at (ground, spot + 1, tick);
    return below >= TERRAIN_BLOCK || below == TERRAIN_LADDER;
}

gboolean
ground_is_firm (const Ground *ground, guint spot)
{
    return ground->terrain[spot] < TERRAIN_BLOCK && holds (ground, spot, G_MAXUINT);
}

/* Crosses into the next cell. Neither it nor the one that he leaves may be solid by then. */
static gboolean
cross (const Ground *ground, Walker *walker, Way way)
{
    guint next = walker->spot + spot_offsets[way];

    walker->tick += TICKS_TO_EDGE;
    if (walker->entered == way)
        walker->tick += TICKS_TO_MIDDLE;
    else if (walker->entered == (way ^ 1))
        walker->tick -= TICKS_TO_MIDDLE;
    if (terrain_at (ground, walker->spot, walker->tick) >= TERRAIN_BLOCK ||
        terrain_at (ground, next, walker->tick + 1) >=
            (way == WAY_DOWN ? TERRAIN_BLOCK : TERRAIN_FALSE_BRICK))
        return FALSE;
    walker->spot = next;
    walker->entered = way;
    return TRUE;
}

static void
go_to_middle (Walker *walker)
{
    walker->tick += walker->entered == N_WAYS ? 0 : TICKS_TO_MIDDLE;
    walker->entered = N_WAYS;
}

gboolean
ground_move (const Ground *ground, Walker *walker, Way way)
{
    if ((way == WAY_DOWN && is_bottom (walker->spot)) ||
        (way == WAY_UP && (ground->terrain[walker->spot] != TERRAIN_LADDER ||
                           walker->spot % RUNNER_COLUMN_SIZE == 0)) ||
        !cross (ground, walker, way))
        return FALSE;
    if (way != WAY_DOWN && !holds (ground, walker->spot, walker->tick + 1) &&
        !cross (ground, walker, WAY_DOWN))
        return FALSE;
    walker->fell_from = walker->spot;
    while (walker->entered == WAY_DOWN && ground->terrain[walker->spot] != TERRAIN_LADDER) {
        go_to_middle (walker);
        if (!holds (ground, walker->spot, walker->tick + 1) && !cross (ground, walker, WAY_DOWN))
            return FALSE;
    }
    if (ground->terrain[walker->spot] == TERRAIN_GOLD)
        go_to_middle (walker);
    return TRUE;
}

guint
ground_dig (const Ground *ground, Walker *walker, Way side)
{
    guint above = walker->spot + spot_offsets[side], end = walker->tick + RUNNER_DIG_TICKS;

    if (is_bottom (above) || terrain_at (ground, above + 1, walker->tick + 1) != TERRAIN_BRICK ||
        terrain_at (ground, above, end) > TERRAIN_GOLD ||
        terrain_at (ground, walker->spot, end + 1) >= TERRAIN_BLOCK)
        return 0;
    walker->tick = end;
    walker->entered = N_WAYS;
    walker->fell_from = walker->spot;
    return above + 1;
}
