#include "games/scroller/airspace.h"
#include "games/scroller/packing.h"
#include "games/solving/beam.h"

#include <glib/gi18n-lib.h>

#define FIRST_WIDTH 8
#define MOST_WIDTH 256
#define MOST_OVERTIME_TICKS (300 * SCROLLER_TICKS_PER_SECOND) /* for a boss, past the end */

#define COST_DEAD_END 100000
#define COST_PER_HIT_POINT 24
#define COST_PER_LANE_UP 1 /* there is more time to dodge, and more to shoot at, from low down */

typedef struct {
    const Places *safe;
    guint n_ticks;    /* in the stage */
    guint first_tick; /* of this life */
} Flight;

static GByteArray *
start (const Project *project, guint level)
{
    GByteArray *data = scroller_start_on_host (project, project_level (project, level));

    if (data->len > G_MAXUINT16)
        g_clear_pointer (&data, g_byte_array_unref);
    return data;
}

static const void *
state (void)
{
    return &scroller;
}

/* Past the end of the stage, the ship is shown at its top. */
static Waypoint
locate (const void *bytes, const Project *project, const Playlist *levels)
{
    guint level = playlist_get (levels, 0);
    ScrollerState run;
    float below_newest;

    memcpy (&run, bytes, scroller_resuming.state_size);
    below_newest = ((float) (run.ship_y - run.newest_top) + SPRITE_SIZE / 2.0F) / TILE_HEIGHT;
    return (Waypoint){ level, ((float) (run.ship_x - FIELD_LEFT) + SPRITE_SIZE / 2.0F) / TILE_WIDTH,
                       MAX ((float) project_level (project, level)->height - (float) run.place.row +
                                below_newest,
                            0),
                       run.outcome };
}

static Judgement
judge (gpointer data, guint n_ticks)
{
    const Flight *flight = data;
    const Places *safe = &flight->safe[MIN (flight->first_tick + n_ticks, flight->n_ticks)];
    guint cost = (FIELD_BOTTOM - scroller.ship_y) / CHARACTER_SIZE * COST_PER_LANE_UP;

    if (!places_have (safe, scroller.ship_x, scroller.ship_y))
        cost += COST_DEAD_END;
    for (guint i = 0; i < SCROLLER_MAX_ENEMIES; i++) {
        const guint8 *type =
            scroller_definitions + DEFINITIONS_TYPES + (gsize) scroller.enemy_type[i] * TYPE_SIZE;

        if (scroller.enemy_state[i] != ENEMY_ALIVE)
            continue;
        cost += scroller.enemy_hit_points[i] * COST_PER_HIT_POINT;
        if (type[TYPE_HABITAT] == HABITAT_BOSS) /* a shot from close below cannot miss */
            cost += ABS (scroller.enemy_x[i] - scroller.ship_x) +
                    ABS (scroller.enemy_y[i] + 2 * SPRITE_SIZE - scroller.ship_y);
    }
    return (Judgement){ scroller.outcome, scroller.ship_x << 8 | scroller.ship_y, cost };
}

/* Plays the stage with @n_lives. After a death it goes on only if it reached a new checkpoint. */
static void
fly (Search *search, const Beam *beam, guint width, guint n_lives)
{
    g_autoptr (Route) route = g_byte_array_new ();
    Flight *flight = beam->data;
    guint n_rows;

    scroller_start_stage ();
    flight->first_tick = 0;
    while (beam_play (beam, search, width, flight->n_ticks + MOST_OVERTIME_TICKS, route) ==
               OUTCOME_LOST &&
           --n_lives > 0 && scroller.checkpoint.row * (guint) TICKS_PER_ROW > flight->first_tick) {
        flight->first_tick = scroller.checkpoint.row * TICKS_PER_ROW;
        scroller_start_life ();
    }
    n_rows = MIN (search->goal, (guint) scroller.place.row - FIRST_SCREEN_ROWS);
    if (scroller.outcome == OUTCOME_WON)
        search_win (search, g_steal_pointer (&route));
    else if (search_is_furthest (search, n_rows))
        search_keep (search, g_steal_pointer (&route), n_rows);
}

static void
search_stage (Search *search)
{
    enum {
        L = SCROLLER_LEFT,
        R = SCROLLER_RIGHT,
        U = SCROLLER_UP,
        D = SCROLLER_DOWN,
        F = SCROLLER_FIRE
    };
    static const guint8 inputs[] = { F,         F | L,     F | R,     F | U,    F | D,
                                     F | L | U, F | R | U, F | L | D, F | R | D };
    const Level *level = project_level (search->project, search->level);
    g_autofree Places *safe = airspace_dup_safe_places (search->project, level);
    Flight flight = { safe, airspace_count_ticks (level) };
    Beam beam = { &scroller, sizeof scroller, scroller_tick, inputs, sizeof inputs,
                  1,         judge,           &flight };
    guint width = FIRST_WIDTH;

    search->goal = level->height;
    do {
        fly (search, &beam, width, width < MOST_WIDTH / 4 ? 1 : search->project->lives);
        width = MIN (width * 2, MOST_WIDTH);
    } while (!search->won && search_goes_on (search));
}

static char *
dup_progress (guint done, guint goal)
{
    return g_strdup_printf (ngettext ("past %u of %u row", "past %u of %u rows", goal), done, goal);
}

const Solver scroller_solver = {
    .keys = "LRUDF",
    .start = start,
    .tick = scroller_tick,
    .next_life = scroller_start_life,
    .state = state,
    .locate = locate,
    .find_obstacle = airspace_find_obstacle,
    .find_traps = airspace_find_traps,
    .search = search_stage,
    .dup_progress = dup_progress,
};
