#include "games/scroller/dodge-room.h"
#include "games/scroller/enemy-types.h"
#include "games/scroller/judge.h"
#include "games/scroller/packing.h"

#include <glib/gi18n-lib.h>

#define FIRST_WIDTH 8
#define MOST_WIDTH 256
#define MOST_OVERTIME_TICKS (300 * SCROLLER_TICKS_PER_SECOND) /* for a boss, past the end */

#define MENDING_LEAD_TICKS (4 * SCROLLER_TICKS_PER_SECOND)
#define WIDEST_STANDOFF (5 * SPRITE_SIZE)

static GByteArray *
start (const Project *project, guint level)
{
    GByteArray *data = scroller_start_on_host (project, project_level (project, level));

    if (data->len > G_MAXUINT16)
        g_clear_pointer (&data, g_byte_array_unref);
    return data;
}

static void *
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

static Beam
make_beam (const Project *project, Judge *judge)
{
    enum {
        L = SCROLLER_LEFT,
        R = SCROLLER_RIGHT,
        U = SCROLLER_UP,
        D = SCROLLER_DOWN,
        F = SCROLLER_FIRE,
        B = SCROLLER_FIRE | SCROLLER_BOMB
    };
    /* clang-format off */
    static const guint8 inputs[] = {
        F, F | L, F | R, F | U, F | D, F | L | U, F | R | U, F | L | D, F | R | D,
        B, B | L, B | R, B | U, B | D, B | L | U, B | R | U, B | L | D, B | R | D,
    };
    /* clang-format on */

    return (Beam){ &scroller,
                   sizeof scroller,
                   scroller_tick,
                   inputs,
                   scroller_has_bomb (project) ? sizeof inputs : sizeof inputs / 2,
                   1,
                   judge_game,
                   judge };
}

/* Plays one life from where the rulebook is. Wider attempts also vary their distance from a boss.
 */
static guint8
fly_life (Search *search, const Beam *beam, guint width, Route *route)
{
    Judge *judge = beam->data;

    judge->standoff = 2 * SPRITE_SIZE;
    if (width > FIRST_WIDTH)
        judge->standoff += search_random (search, WIDEST_STANDOFF - 2 * SPRITE_SIZE);
    return beam_play (beam, search, width, judge->n_ticks + MOST_OVERTIME_TICKS, route);
}

/* Plays the stage with @n_lives. After a death it goes on only if it reached a new checkpoint. */
static void
fly (Search *search, const Beam *beam, guint width, guint n_lives)
{
    g_autoptr (Route) route = g_byte_array_new ();
    guint first_row = 0, n_rows;

    scroller_start_stage ();
    while (fly_life (search, beam, width, route) == OUTCOME_LOST && --n_lives > 0 &&
           scroller.checkpoint.row > first_row) {
        first_row = scroller.checkpoint.row;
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
    const Level *level = project_level (search->project, search->level);
    g_auto (Judge) judge = { 0 };
    const Beam beam = make_beam (search->project, &judge);
    guint width = FIRST_WIDTH;

    judge_init (&judge, search->project, level);
    search->goal = level->height;
    do {
        fly (search, &beam, width, width < MOST_WIDTH / 4 ? 1 : search->project->lives);
        width = MIN (width * 2, MOST_WIDTH);
    } while (!search->won && search_goes_on (search));
}

/* Plays the first @n_ticks of @route from the stage's start. Returns how many were played. */
static guint
replay (const Route *route, guint n_ticks)
{
    guint tick = 0;

    scroller_start_stage ();
    for (; tick < n_ticks && scroller.outcome == OUTCOME_PLAYING; tick++)
        scroller_tick (route->data[tick]);
    return tick;
}

/* Keeps the old keys until a little before they go wrong, and searches from there. */
static void
mend (Search *search, const Level *before)
{
    const Level *level = project_level (search->project, search->level);
    const guint n_played = replay (search->hint, search->hint->len);
    const guint n_kept = replay (search->hint, n_played - MIN (n_played, MENDING_LEAD_TICKS));
    g_autoptr (Route) route = g_byte_array_set_size (route_copy (search->hint), n_kept);
    g_auto (Judge) judge = { 0 };
    const Beam beam = make_beam (search->project, &judge);
    const ScrollerState resumed = scroller;

    judge_init (&judge, search->project, level);
    scroller = resumed;
    search->goal = level->height;
    if (fly_life (search, &beam, FIRST_WIDTH, route) == OUTCOME_WON)
        search_win (search, g_steal_pointer (&route));
}

/* The StagePlace of the start, and of each checkpoint that would count if no boss were alive. */
static GArray *
list_checkpoints (void)
{
    GArray *places = g_array_new (FALSE, FALSE, sizeof (StagePlace));

    g_array_append_val (places, scroller.checkpoint);
    while (!scroller.place.rows_beyond) {
        ghost_tick_alone ();
        if (scroller.events & SCROLLER_EVENT_CHECKPOINT)
            g_array_append_val (places, scroller.checkpoint);
    }
    return places;
}

/* Makes every power-up in packed @definitions give only points. */
static void
spoil_power_ups (guint8 *definitions)
{
    for (guint8 *type = definitions + DEFINITIONS_TYPES; type < definitions + DEFINITIONS_PATHS;
         type += TYPE_SIZE)
        if (type[TYPE_HABITAT] == HABITAT_POWER_UP)
            type[TYPE_WEAPON] = GIFT_POINTS;
}

/* Every checkpoint gets a narrow search before any gets a wide one, and the shortest goes first. */
static void
search_checkpoints (Search *search, GArray *proofs)
{
    const Level *level = project_level (search->project, search->level);
    g_autoptr (GByteArray) data = scroller_start_on_host (search->project, level);
    g_autoptr (GArray) places = list_checkpoints ();
    g_auto (Judge) judge = { 0 };
    const Beam beam = make_beam (search->project, &judge);

    judge_init (&judge, search->project, level);
    judge.power_ups_wanted = 0;
    spoil_power_ups (data->data);
    for (guint i = 0; i < places->len; i++) {
        const CheckpointProof proof = { level->height - 1 -
                                        g_array_index (places, StagePlace, i).row };

        g_array_append_val (proofs, proof);
    }
    for (guint width = FIRST_WIDTH; width <= MOST_WIDTH; width *= 2) {
        for (guint i = places->len; i-- > 0 && search_goes_on (search);) {
            CheckpointProof *proof = &g_array_index (proofs, CheckpointProof, i);
            g_autoptr (Route) route = g_byte_array_new ();

            scroller.checkpoint = g_array_index (places, StagePlace, i);
            scroller_start_life ();
            proof->is_won = proof->is_won || fly_life (search, &beam, width, route) == OUTCOME_WON;
        }
    }
}

static char *
dup_progress (guint done, guint goal)
{
    return g_strdup_printf (ngettext ("past %u of %u row", "past %u of %u rows", goal), done, goal);
}

const Solver scroller_solver = {
    .keys = "LRUDFB",
    .start = start,
    .tick = scroller_tick,
    .next_life = scroller_start_life,
    .state = state,
    .state_size = sizeof (ScrollerState),
    .locate = locate,
    .find_obstacle = airspace_find_obstacle,
    .find_traps = airspace_find_traps,
    .search = search_stage,
    .mend = mend,
    .search_checkpoints = search_checkpoints,
    .measure_room = scroller_measure_room,
    .dup_progress = dup_progress,
};
