/* Mends a proof after an edit. The old keys soon go wrong, because the guards now move differently,
 * but the old path is mostly still good. So a game follows that path from stop to stop. When it
 * fails, it goes back a little, does something else, and joins the path again. */
#include "games/runner/mender.h"

#include "games/runner/loading.h"
#include "games/runner/steps.h"

#define GAMES_PER_STOP 3
#define STOPS_PER_GOLD 40 /* how far back it pays to go, for a piece of gold that was left */
#define MOST_STOPS_SKIPPED 16
#define MOST_DETOUR_STEPS 60
#define PATIENCE 150000 /* in ticks without progress */

typedef struct {
    RunnerState state;
    guint32 leg;
} Follower;

/* A moment of the old run at which the player was in the middle of a cell. */
typedef struct {
    guint tick;
    guint spot;
    guint gold_left;
    guint n_followers;
} Stop;

typedef struct {
    Search *search;
    Chart *chart;
    Legs *legs;
    Stop *stops;
    guint n_stops;
    Follower *followers;        /* GAMES_PER_STOP for each stop */
    guint last_visits[N_SPOTS]; /* the last stop in each spot */
    guint32 leg;                /* of the game in the rulebook */

    guint front; /* the stop of the best game so far */
    int best_score;
    guint32 best_leg;
    guint64 improved_at;
    guint n_failures; /* since then */
} Mender;

static GArray *
list_stops (const Route *route)
{
    GArray *stops = g_array_new (FALSE, FALSE, sizeof (Stop));
    Stop stop = { 0, SPOT_OF (runner.player), runner.gold_left };

    g_array_append_val (stops, stop);
    for (guint tick = 1; tick <= route->len; tick++) {
        runner_tick (route->data[tick - 1]);
        if (tick == route->len ||
            (runner_is_between_steps () && tick - stop.tick >= RUNNER_STEPS_PER_CELL)) {
            stop = (Stop){ tick, SPOT_OF (runner.player), runner.gold_left };
            g_array_append_val (stops, stop);
        }
    }
    return stops;
}

/* Playing. Each of these returns whether the game goes on as it was meant to. */

static gboolean
note_step (Mender *self, guint8 input, guint n_ticks)
{
    self->leg = legs_add (self->legs, self->leg, input, n_ticks);
    if (runner.outcome == OUTCOME_WON && !self->search->won)
        search_win (self->search, legs_dup_route (self->legs, self->leg));
    return runner.outcome == OUTCOME_PLAYING;
}

static gboolean
step (Mender *self, guint8 input)
{
    return note_step (self, input, runner_step (self->search, input));
}

static gboolean
hold (Mender *self, guint8 input, guint n_ticks)
{
    return note_step (self, input, runner_hold (self->search, input, n_ticks));
}

static gboolean
walk_to (Mender *self, guint spot)
{
    for (guint n = 0; n < MOST_DETOUR_STEPS && SPOT_OF (runner.player) != spot; n++) {
        guint8 inputs[3];
        const guint n_inputs = runner_plan_towards (self->search, self->chart, spot, inputs);

        for (guint i = 0; i < n_inputs; i++)
            if (!step (self, inputs[i]))
                return FALSE;
        if (n_inputs == 0)
            return FALSE;
    }
    return SPOT_OF (runner.player) == spot;
}

/* Presses the old keys from stop @index to the next. */
static gboolean
follow_keys (Mender *self, guint index)
{
    const guint8 *keys = self->search->hint->data;
    const Stop *next = &self->stops[index + 1];

    for (guint tick = next[-1].tick, end = tick; tick < next->tick; tick = end) {
        while (end < next->tick && keys[end] == keys[tick])
            end++;
        if (!hold (self, keys[tick], end - tick))
            return FALSE;
    }
    return SPOT_OF (runner.player) == next->spot && runner_is_between_steps ();
}

/* Following the path */

static void
arrive (Mender *self, guint index)
{
    Stop *stop = &self->stops[index];
    Follower *followers = self->followers + (gsize) index * GAMES_PER_STOP;
    const int score = (int) index - STOPS_PER_GOLD * (runner.gold_left - (int) stop->gold_left);
    const guint slot = stop->n_followers < GAMES_PER_STOP
                           ? stop->n_followers
                           : search_random (self->search, GAMES_PER_STOP);

    if (slot == stop->n_followers)
        stop->n_followers++;
    else if (runner.gold_left > followers[slot].state.gold_left)
        return;
    followers[slot] = (Follower){ runner, self->leg };
    if (score > self->best_score) {
        self->front = index;
        self->best_score = score;
        self->best_leg = self->leg;
        self->improved_at = self->search->effort;
        self->n_failures = 0;
    }
}

static void
follow_path (Mender *self, guint index)
{
    do
        arrive (self, index);
    while (index + 1 < self->n_stops && follow_keys (self, index++));
}

/* The nearest gold that the path no longer passes after stop @index, or 0. */
static guint
find_stray_gold (Mender *self, guint index, guint *distance)
{
    const guint from = SPOT_OF (runner.player);
    guint nearest = 0;

    *distance = MOST_DETOUR_STEPS;
    for (guint spot = 0; spot < N_SPOTS; spot++) {
        if (runner_has_gold_at (spot) && self->last_visits[spot] <= index &&
            chart_distances (self->chart, spot, FALSE)[from] < *distance) {
            *distance = chart_distances (self->chart, spot, FALSE)[from];
            nearest = spot;
        }
    }
    return nearest;
}

static gboolean
wander (Mender *self)
{
    for (guint n = 1 + search_random (self->search, 3); n > 0; n--) {
        const guint8 input = 1 << search_random (self->search, N_WAYS + 2);
        const gboolean is_dig = input >= INPUT_DIG_LEFT;

        for (guint steps = is_dig ? 1 : 1 + search_random (self->search, 4);
             steps > 0 && runner_find_options () & input; steps--)
            if (!step (self, input))
                return FALSE;
        if (is_dig && !hold (self, 0, search_random (self->search, 30)))
            return FALSE;
    }
    return TRUE;
}

static gboolean
do_something_else (Mender *self, guint index)
{
    const guint chance = search_random (self->search, 100);
    guint distance, gold;

    if (runner.gold_left > self->stops[index].gold_left && chance < 50 &&
        (gold = find_stray_gold (self, index, &distance)))
        return walk_to (self, gold);
    if (chance % 3 == 0)
        return hold (self, 0, 1 + search_random (self->search, chance % 2 ? 10 : 60));
    return chance % 3 == 1 || wander (self);
}

/* A stop from @index on, but not past gold that is still there. */
static guint
choose_stop (Mender *self, guint index)
{
    guint n_skipped =
        search_random (self->search, 2) ? 0 : search_random (self->search, MOST_STOPS_SKIPPED);

    for (; n_skipped > 0 && index + 2 < self->n_stops; n_skipped--)
        if (runner_has_gold_at (self->stops[++index].spot))
            break;
    return index;
}

/* The longer the front has been stuck, the further back it goes. */
static void
try_again (Mender *self)
{
    const guint reach = MIN (4 + self->n_failures / 2, self->front + 1);
    const guint index =
        self->front - search_random (self->search, 1 + search_random (self->search, reach));
    const Follower *follower = self->followers + (gsize) index * GAMES_PER_STOP;
    guint target;

    self->n_failures++;
    self->search->effort++; /* so that even tries that play nothing come to an end */
    if (self->stops[index].n_followers == 0)
        return;
    follower += search_random (self->search, self->stops[index].n_followers);
    runner = follower->state;
    self->leg = follower->leg;
    if (!do_something_else (self, index))
        return;
    target = choose_stop (self, index);
    if (walk_to (self, self->stops[target].spot) && runner_is_between_steps ())
        follow_path (self, target);
}

/* Returns the best run, if none won. */
static Route *
follow_old_path (Search *search, GArray *stops)
{
    g_autoptr (Chart) chart = chart_new ();
    g_autoptr (Legs) legs = legs_new ();
    g_autofree Follower *followers = g_new0 (Follower, (gsize) stops->len * GAMES_PER_STOP);
    Mender self = { search,
                    chart,
                    legs,
                    (Stop *) stops->data,
                    stops->len,
                    followers,
                    .leg = NO_LEG,
                    .best_score = G_MININT,
                    .best_leg = NO_LEG };

    for (guint i = 0; i < self.n_stops; i++)
        self.last_visits[self.stops[i].spot] = i;
    if (walk_to (&self, self.stops[0].spot))
        follow_path (&self, 0);
    while (!search->won && search->effort - self.improved_at < PATIENCE && search_goes_on (search))
        try_again (&self);
    return legs_dup_route (legs, self.best_leg);
}

void
runner_mend (Search *search, const Level *before)
{
    const RunnerState start = runner;
    const Route *old_route = search->hint;
    g_autoptr (GArray) stops = NULL;
    g_autoptr (Route) best_run = NULL;

    runner_load_level (before);
    stops = list_stops (old_route);
    runner = start;
    search->goal = runner.gold_left;
    best_run = follow_old_path (search, stops);
    if (search->won)
        return;
    runner = start;
    search->hint = best_run;
    runner_search (search);
    search->hint = old_route;
}
