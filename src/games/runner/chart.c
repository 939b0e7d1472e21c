#include "games/runner/chart.h"

#define COST_DIG_DOWN 6
#define COST_DIG_ACROSS 5
#define COST_PER_BRICK_ABOVE 3

const int spot_offsets[N_WAYS] = { -RUNNER_COLUMN_SIZE, RUNNER_COLUMN_SIZE, -1, 1 };

/* The tables are worked out as they are asked for. */
struct Chart {
    guint16 costs[2][N_SPOTS][N_WAYS];
    guint16 *distances[2][N_SPOTS];
};

static gboolean
is_ladder (guint spot, gboolean shown)
{
    return terrain_at_spot (spot) == TERRAIN_LADDER ||
           (shown && terrain_at_spot (spot) == TERRAIN_HIDDEN_LADDER);
}

static gboolean
has_footing (guint spot, gboolean shown)
{
    return runner.map[spot] & CELL_FOOTING || is_ladder (spot, shown) ||
           is_ladder (spot + 1, shown);
}

/* How many bricks must be dug to open one, itself included, or 0 if it cannot be done. */
static guint
count_digs (guint spot)
{
    for (guint count = 1; spot % RUNNER_COLUMN_SIZE != 0; count++) {
        guint8 above = terrain_at_spot (--spot);

        if (terrain_at_spot (spot - RUNNER_COLUMN_SIZE) == TERRAIN_BLOCK &&
            terrain_at_spot (spot + RUNNER_COLUMN_SIZE) == TERRAIN_BLOCK)
            return 0;
        if (above != TERRAIN_BRICK)
            return above < TERRAIN_ROPE ? count : 0;
    }
    return 0;
}

static guint
cost_of_move (guint spot, Way way, gboolean shown)
{
    guint y = spot % RUNNER_COLUMN_SIZE, next = spot + spot_offsets[way], cost = 1;

    if (terrain_at_spot (spot) == TERRAIN_BLOCK || (way == WAY_DOWN && y + 1 == RUNNER_ROWS) ||
        (way == WAY_UP && (y == 0 || !is_ladder (spot, shown))) ||
        terrain_at_spot (next) == TERRAIN_BLOCK ||
        (terrain_at_spot (next) == TERRAIN_FALSE_BRICK && way != WAY_DOWN))
        return CHART_NO_WAY;
    if (terrain_at_spot (next) == TERRAIN_BRICK) {
        guint n_digs = count_digs (next);

        if (n_digs == 0)
            return CHART_NO_WAY;
        cost = way == WAY_DOWN ? COST_DIG_DOWN
                               : COST_DIG_ACROSS + COST_PER_BRICK_ABOVE * (MIN (n_digs, 4) - 1);
    }
    return way <= WAY_RIGHT && !has_footing (spot, shown) ? cost + CHART_FAR : cost;
}

Chart *
chart_new (void)
{
    Chart *chart = g_new0 (Chart, 1);

    for (guint shown = 0; shown < 2; shown++)
        for (guint spot = 0; spot < N_SPOTS; spot++)
            for (Way way = 0; way < N_WAYS; way++)
                chart->costs[shown][spot][way] = cost_of_move (spot, way, (gboolean) shown);
    return chart;
}

void
chart_free (Chart *chart)
{
    for (guint spot = 0; spot < N_SPOTS; spot++) {
        g_free (chart->distances[FALSE][spot]);
        g_free (chart->distances[TRUE][spot]);
    }
    g_free (chart);
}

/* Finds the shortest distances to the spots at distance 0, relaxing moves until none improves. */
static void
spread (const guint16 (*costs)[N_WAYS], guint16 *distances)
{
    guint16 queue[N_SPOTS];
    guint8 queued[N_SPOTS] = { 0 };
    guint head = 0, tail = 0;

    for (guint spot = 0; spot < N_SPOTS; spot++)
        if (distances[spot] == 0)
            queued[queue[tail++] = spot] = TRUE;
    for (; head != tail; head++) {
        guint spot = queue[head % N_SPOTS];

        queued[spot] = FALSE;
        for (Way way = 0; way < N_WAYS; way++) {
            guint other = spot - spot_offsets[way];
            guint distance = distances[spot] + costs[other][way];

            if (distance >= distances[other])
                continue;
            distances[other] = distance;
            if (!queued[other])
                queued[queue[tail++ % N_SPOTS] = other] = TRUE;
        }
    }
}

static void
mark_origin (guint16 *distances, guint origin)
{
    for (guint spot = 0; spot < N_SPOTS; spot++) {
        gboolean is_inside =
            spot >= RUNNER_COLUMN_SIZE && spot < (RUNNER_COLUMNS + 1U) * RUNNER_COLUMN_SIZE;
        gboolean is_origin =
            origin == SPOT_TOP_ROW ? spot % RUNNER_COLUMN_SIZE == 0 : spot == origin;

        distances[spot] = is_inside && is_origin ? 0 : CHART_NO_WAY;
    }
}

const guint16 *
chart_distances (Chart *chart, guint target, gboolean ladders_shown)
{
    guint16 **distances = &chart->distances[ladders_shown][target];

    if (!*distances) {
        *distances = g_new (guint16, N_SPOTS);
        mark_origin (*distances, target);
        spread (chart->costs[ladders_shown], *distances);
    }
    return *distances;
}

Way
chart_find_way (Chart *chart, guint spot, guint target, gboolean ladders_shown, guint choice)
{
    const guint16 *distances = chart_distances (chart, target, ladders_shown);

    for (guint i = 0; i < N_WAYS; i++) {
        Way way = (i + choice) % N_WAYS;

        if (chart->costs[ladders_shown][spot][way] + distances[spot + spot_offsets[way]] ==
                distances[spot] &&
            distances[spot] != CHART_NO_WAY)
            return way;
    }
    return N_WAYS;
}
