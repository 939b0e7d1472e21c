/* The runner's search. An archive holds the most promising state for each situation of the player
 * (see find_key). The search repeatedly resumes one with a burst of guided random play. When that
 * stops helping, it restarts and gives more weight to the gold that it missed. */
#include "games/runner/steps.h"

#define SPOT_BITS (N_SPOTS <= 512 ? 9 : 11)
#define N_SLOTS (1 << 16)
#define MOST_ENTRIES (N_SLOTS / 2)
#define MOST_BURST_STEPS 512

#define BURST_STEPS 8
#define STEPS_FOR_GOLD 5       /* are added to a burst that takes some */
#define FIRST_PATIENCE 3000000 /* in ticks without a better game */
#define N_LEADERS 32
#define LEADERS_PERCENT 10

/* What a burst does next. The rest are runs and digs. */
#define PAUSE_PERCENT 8
#define GOLD_PERCENT 25
#define GUARD_PERCENT 8

#define GOLD_COST 12
#define MOVED_GOLD_COST 10
#define MISSED_GOLD_COST 30
#define FAR_GOLD_COST 40
#define NO_EXIT_COST 200
#define CELLS_PER_COST 4 /* of the way to the nearest gold, or out */

/* What is known of the gold. It is worked out again only when `signature` changes. */
typedef struct {
    guint signature;
    guint cost;
    guint n_spots;
    guint16 spots[RUNNER_MOST_CELLS];
} Gold;

typedef struct {
    guint32 key;
    guint cost;
    guint tries;
    guint32 leg;
    guint n_ticks;
} Entry;

typedef struct {
    Search *search;
    Chart *chart;
    RunnerState start;
    guint gold_costs[N_SPOTS];

    guint16 slots[N_SLOTS]; /* an entry plus one, by its key's hash */
    Entry entries[MOST_ENTRIES];
    GArray *states; /* of RunnerState, one for each entry */
    guint n_entries;
    Legs *legs;
    guint leaders[N_LEADERS]; /* entries lately improved to the best cost */
    guint n_leaders;
    guint best_cost;
    Gold best_gold;
    guint64 improved_at;

    /* The burst under way, whose last steps are stored only if it gets somewhere. */
    Gold gold;
    guint32 leg;
    guint n_ticks;
    Leg unstored[MOST_BURST_STEPS];
    guint n_unstored;
    guint steps_left;
} Explorer;

/* Judging a game */

static guint
find_gold_signature (void)
{
    guint signature = runner.gold_left;

    for (guint i = 0; i < RUNNER_MAX_GUARDS; i++)
        signature = signature << 1 | (runner.guards[i].carrying != 0);
    return signature;
}

/* Tests eight spots at once, as few have any. */
static gboolean
has_gold_among_eight (guint first_spot)
{
    const guint64 each = 0x0101010101010101;
    guint64 cells, others;

    memcpy (&cells, runner.map + first_spot, sizeof cells);
    others = (cells & each * (CELL_TERRAIN & ~TERRAIN_HIDDEN_LADDER)) ^ each * TERRAIN_GOLD;
    return ((others - each) & each * 0x80) != 0; /* only a byte of zero borrows */
}

static void
count_gold (Explorer *self)
{
    const guint end = (RUNNER_COLUMNS + 1U) * RUNNER_COLUMN_SIZE;
    guint n_carried = runner.gold_left;

    self->gold.signature = find_gold_signature ();
    self->gold.cost = self->gold.n_spots = 0;
    for (guint first = RUNNER_COLUMN_SIZE; first < end; first += sizeof (guint64)) {
        if (!has_gold_among_eight (first))
            continue;
        for (guint spot = first; spot < first + sizeof (guint64); spot++) {
            if (runner_has_gold_at (spot)) {
                self->gold.spots[self->gold.n_spots++] = spot;
                self->gold.cost += self->gold_costs[spot];
                n_carried--;
            }
        }
    }
    self->gold.cost += n_carried * MOVED_GOLD_COST;
}

static guint
find_cost (Explorer *self)
{
    guint spot = SPOT_OF (runner.player), cost = self->gold.cost;
    guint to_exit = chart_distances (self->chart, SPOT_TOP_ROW, TRUE)[spot];
    guint to_go = runner.ladders_shown ? to_exit : MOVED_GOLD_COST * CELLS_PER_COST;

    for (guint i = 0; i < self->gold.n_spots; i++) {
        guint distance = chart_distances (self->chart, self->gold.spots[i], FALSE)[spot];

        cost += distance >= CHART_FAR ? FAR_GOLD_COST : 0;
        to_go = MIN (to_go, distance);
    }
    return cost + (to_exit >= CHART_FAR ? NO_EXIT_COST : to_go / CELLS_PER_COST);
}

/* Which way the nearest guard is, of those that could be stood on or dug for, or 0. */
static guint
find_guard_bearing (void)
{
    guint bearing = 0;
    int least = G_MAXINT;

    for (const Figure *guard = runner.guards; guard < runner.guards + runner.n_guards; guard++) {
        int across = guard->x - runner.player.x, down = guard->y - runner.player.y;

        if (ABS (across) <= 2 && ABS (down) <= 1 && ABS (across) + ABS (down) < least) {
            least = ABS (across) + ABS (down);
            bearing = 1 + (CLAMP (across, -1, 1) + 1) * 3 + down + 1;
        }
    }
    return bearing;
}

/* The archive's key: the player's cell, any nearby guard, and enough about the nearby holes to tell
 * one stage of a dig from another. */
static guint32
find_key (void)
{
    guint n_level = 0, n_below = 0, underfoot = 0, time_left = 0;

    for (guint i = 0; i < RUNNER_MAX_HOLES; i++) {
        int across = runner.hole_x[i] - runner.player.x, down = runner.hole_y[i] - runner.player.y;

        if (!runner.hole_ticks[i] || ABS (across) > 5)
            continue;
        n_level += down == 0;
        n_below += down == 1;
        if (down == 1 && ABS (across) <= 1)
            underfoot |= 1 << (across + 1);
        if (down == 0 && across == 0)
            time_left = 1 + runner.hole_ticks[i] / 24;
    }
    return SPOT_OF (runner.player) |
           (runner.ladders_shown | n_level << 1 | n_below << 5 | underfoot << 9 | time_left << 12 |
            find_guard_bearing () << 16)
               << SPOT_BITS;
}

/* The archive */

static guint32
store_steps (Explorer *self)
{
    for (guint i = 0; i < self->n_unstored; i++)
        self->leg =
            legs_add (self->legs, self->leg, self->unstored[i].input, self->unstored[i].n_ticks);
    self->n_unstored = 0;
    return self->leg;
}

static void
note_leader (Explorer *self, guint index)
{
    Search *search = self->search;
    guint cost = self->entries[index].cost;

    if (cost < self->best_cost) {
        self->best_cost = cost;
        self->best_gold = self->gold;
        self->improved_at = search->effort;
        self->n_leaders = 0;
    }
    if (cost == self->best_cost)
        self->leaders[self->n_leaders++ % N_LEADERS] = index;
    if (search_is_furthest (search, search->goal - runner.gold_left))
        search_keep (search, legs_dup_route (self->legs, self->leg),
                     search->goal - runner.gold_left);
}

static void
offer_game (Explorer *self)
{
    guint32 key = find_key ();
    guint slot = key * 2654435761U >> 16, cost = find_cost (self), index;
    Entry *entry;
    gboolean is_better;

    while (self->slots[slot] && self->entries[self->slots[slot] - 1].key != key)
        slot = (slot + 1) % N_SLOTS;
    if (!self->slots[slot]) {
        if (self->n_entries == MOST_ENTRIES)
            return;
        self->entries[self->n_entries] = (Entry){ key, G_MAXUINT };
        self->slots[slot] = ++self->n_entries;
    }
    index = self->slots[slot] - 1;
    entry = &self->entries[index];
    is_better = cost < entry->cost;

    /* A state of equal cost sometimes replaces the entry, to vary the guards' positions. */
    if (!is_better && (cost > entry->cost ||
                       search_random (self->search, self->n_ticks < entry->n_ticks ? 8 : 32) != 0))
        return;
    *entry = (Entry){ key, cost, is_better ? 0 : entry->tries, store_steps (self), self->n_ticks };
    g_array_set_size (self->states, self->n_entries);
    g_array_index (self->states, RunnerState, index) = runner;
    if (is_better)
        note_leader (self, index);
}

static guint
choose_entry (Explorer *self)
{
    gboolean among_leaders = search_random (self->search, 100) < LEADERS_PERCENT;
    guint n_samples = among_leaders ? 4 : 24, best = 0;
    guint64 least = G_MAXUINT64;

    while (n_samples--) {
        guint index =
            among_leaders
                ? self->leaders[search_random (self->search, MIN (self->n_leaders, N_LEADERS))]
                : search_random (self->search, self->n_entries);
        const Entry *entry = &self->entries[index];
        guint64 staleness =
            (entry->tries + (guint64) 1) * (20 + MIN (entry->cost - self->best_cost, 60));

        if (staleness < least) {
            least = staleness;
            best = index;
        }
    }
    return best;
}

/* Playing. Each of these returns whether the burst goes on. */

static gboolean
end_step (Explorer *self, guint8 input, guint n_ticks)
{
    self->unstored[self->n_unstored++] = (Leg){ .n_ticks = n_ticks, .input = input };
    self->n_ticks += n_ticks;
    if (runner.outcome == OUTCOME_WON)
        search_win (self->search, legs_dup_route (self->legs, store_steps (self)));
    if (runner.outcome != OUTCOME_PLAYING) {
        self->steps_left = 0;
        return FALSE;
    }
    if (self->gold.signature != find_gold_signature ()) {
        guint cost = self->gold.cost;

        count_gold (self);
        if (self->gold.cost + MOVED_GOLD_COST <= cost)
            self->steps_left += STEPS_FOR_GOLD;
    }
    offer_game (self);
    if (self->n_unstored == MOST_BURST_STEPS)
        store_steps (self);
    return --self->steps_left > 0;
}

/* Plays one step, and then any fall that follows it. */
static gboolean
step (Explorer *self, guint8 input)
{
    do {
        if (!end_step (self, input, runner_step (self->search, input)))
            return FALSE;
    } while (runner.player.pose == MOVE_FALL && !runner_find_options ());
    return TRUE;
}

static gboolean
step_if_possible (Explorer *self, guint8 input)
{
    return runner_find_options () & input && step (self, input);
}

static void
pause_briefly (Explorer *self)
{
    guint n_ticks = 1 + search_random (self->search, search_random (self->search, 4) ? 12 : 60);

    end_step (self, 0, runner_hold (self->search, 0, n_ticks));
}

/* Chooses a piece of gold at random, favouring near ones, or the top row if none is left. */
static guint
choose_target (Explorer *self)
{
    guint from = SPOT_OF (runner.player), target = SPOT_TOP_ROW, least = G_MAXUINT;

    for (guint i = 0; i < self->gold.n_spots; i++) {
        guint distance = (chart_distances (self->chart, self->gold.spots[i], FALSE)[from] + 2) *
                         (8 + search_random (self->search, 24));

        if (distance < least) {
            least = distance;
            target = self->gold.spots[i];
        }
    }
    return target;
}

static void
head_for_gold (Explorer *self)
{
    guint target = choose_target (self);

    for (guint n = 1 + search_random (self->search, 30); n > 0; n--) {
        guint8 inputs[3];
        guint n_inputs = runner_plan_towards (self->search, self->chart, target, inputs);

        for (guint i = 0; i < n_inputs; i++)
            if (!step (self, inputs[i]))
                return;
        if (n_inputs == 0)
            return;
    }
}

/* Digs a row of holes while backing away or, on a ladder, a shaft while climbing down. */
static void
dig_and_enter (Explorer *self, Way side)
{
    guint8 back = runner_find_options () & INPUT_DOWN && search_random (self->search, 2)
                      ? INPUT_DOWN
                      : 1 << !side;
    guint n_holes = 1 + search_random (self->search, 1 + search_random (self->search, 10));

    while (step_if_possible (self, INPUT_DIG_LEFT << side) && --n_holes > 0 &&
           step_if_possible (self, back))
        ;
    if (self->steps_left > 0 && search_random (self->search, 100) < 60)
        step_if_possible (self, 1 << side);
}

/* In cells, to the nearest guard that is on the move, and which side it is on. */
static guint
measure_threat (Way *side)
{
    guint least = G_MAXUINT;

    for (const Figure *guard = runner.guards; guard < runner.guards + runner.n_guards; guard++) {
        guint distance = ABS (guard->x - runner.player.x) + ABS (guard->y - runner.player.y);

        if (!guard->trapped && !guard->respawn && distance < least) {
            least = distance;
            *side = guard->x < runner.player.x ? WAY_LEFT : WAY_RIGHT;
        }
    }
    return least;
}

/* Lets a guard come near and, if it can, digs a pit for it and walks over its head. */
static void
meet_guard (Explorer *self)
{
    guint near = 2 + search_random (self->search, 4), n_ticks = 0;
    Way side = WAY_LEFT;
    guint pit;

    while (measure_threat (&side) > near && n_ticks < 100 && runner.outcome == OUTCOME_PLAYING)
        n_ticks += runner_hold (self->search, 0, 4);
    if ((n_ticks && !end_step (self, 0, n_ticks)) || measure_threat (&side) > near ||
        !step_if_possible (self, INPUT_DIG_LEFT << side))
        return;
    pit = SPOT_OF (runner.player) + spot_offsets[side] + 1;
    for (n_ticks = 0;
         !(runner.map[pit] & CELL_GUARD) && n_ticks < 60 && runner.outcome == OUTCOME_PLAYING;)
        n_ticks += runner_hold (self->search, 0, 4);
    if ((!n_ticks || end_step (self, 0, n_ticks)) && search_random (self->search, 3))
        step_if_possible (self, 1 << side);
}

static void
play_something (Explorer *self)
{
    guint8 options = runner_find_options (), input;
    guint chance = search_random (self->search, 100), bit;
    Way side;

    if (chance < PAUSE_PERCENT || !options) {
        pause_briefly (self);
        return;
    }
    if (chance >= 100 - GUARD_PERCENT && measure_threat (&side) <= 8) {
        meet_guard (self);
        return;
    }
    if (chance < PAUSE_PERCENT + GOLD_PERCENT) {
        head_for_gold (self);
        return;
    }
    do
        input = 1 << (bit = search_random (self->search, N_WAYS + 2));
    while (!(options & input));
    if (bit >= N_WAYS)
        dig_and_enter (self, bit - N_WAYS);
    else
        for (guint n = 1 + search_random (self->search, 1 + search_random (self->search, 12));
             n > 0 && step_if_possible (self, input); n--)
            ;
}

static void
play_burst (Explorer *self)
{
    guint index = choose_entry (self);
    Entry *entry = &self->entries[index];

    entry->tries++;
    runner = g_array_index (self->states, RunnerState, index);
    count_gold (self);
    self->leg = entry->leg;
    self->n_ticks = entry->n_ticks;
    self->n_unstored = 0;
    for (self->steps_left = BURST_STEPS; self->steps_left > 0;)
        play_something (self);
}

/* Rounds */

static void
begin_round (Explorer *self)
{
    memset (self->slots, 0, sizeof self->slots);
    g_array_set_size (self->legs, 0);
    self->n_entries = self->n_ticks = self->n_unstored = 0;
    self->best_cost = G_MAXUINT;
    self->leg = NO_LEG;
    runner = self->start;
    count_gold (self);
    offer_game (self);
}

/* Replays the last winning route, because an edit often leaves most of it valid. */
static void
follow_hint (Explorer *self, const Route *hint)
{
    for (guint tick = 0; tick < hint->len && runner.outcome == OUTCOME_PLAYING;) {
        guint8 input = hint->data[tick];
        guint n_ticks = 0;

        do
            n_ticks += runner_hold (self->search, input, 1);
        while (++tick < hint->len && hint->data[tick] == input && n_ticks < G_MAXUINT8 &&
               (!input || !runner_is_between_steps ()));
        self->steps_left = 1;
        end_step (self, input, n_ticks);
    }
}

static void
learn_from_round (Explorer *self)
{
    for (guint spot = 0; spot < N_SPOTS; spot++)
        if (self->gold_costs[spot] > GOLD_COST)
            self->gold_costs[spot] -= (self->gold_costs[spot] - GOLD_COST) / 8;
    for (guint i = 0; i < self->best_gold.n_spots; i++)
        if ((self->start.map[self->best_gold.spots[i]] & CELL_TERRAIN) == TERRAIN_GOLD)
            self->gold_costs[self->best_gold.spots[i]] += MISSED_GOLD_COST;
}

void
runner_search (Search *search)
{
    g_autofree Explorer *self = g_new0 (Explorer, 1);
    g_autoptr (Chart) chart = chart_new ();
    g_autoptr (Legs) legs = legs_new ();
    g_autoptr (GArray) states = g_array_new (FALSE, FALSE, sizeof (RunnerState));
    guint64 patience = FIRST_PATIENCE;

    self->search = search;
    self->chart = chart;
    self->legs = legs;
    self->states = states;
    self->start = runner;
    search->goal = runner.gold_left;
    for (guint spot = 0; spot < N_SPOTS; spot++)
        self->gold_costs[spot] =
            terrain_at_spot (spot) == TERRAIN_GOLD ? GOLD_COST : MOVED_GOLD_COST;

    begin_round (self);
    if (search->hint)
        follow_hint (self, search->hint);
    while (!search->won && search_goes_on (search)) {
        if (search->effort - self->improved_at > patience || legs->len > MOST_LEGS) {
            learn_from_round (self);
            begin_round (self);
            patience += patience * 15 / 100;
        }
        play_burst (self);
    }
}
