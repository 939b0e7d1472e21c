/* The runner's search (docs/internals/solvers.md). It plays one round after another. Between them
 * it refines its plan, gives more weight to the gold that it missed, and changes its temper. */
#include "games/runner/round.h"
#include "games/runner/steps.h"

#define FIRST_PATIENCE 50000 /* enough for an easy level, which then needs no digging search */
#define USUAL_PATIENCE 1000000
#define PATIENCE_GROWTH_PERCENT 12
#define PLANNING_PERCENT 25 /* of the effort, at most, after the surveys */
#define N_HINTED_ROUNDS 3
#define N_PLAIN_ROUNDS 2
#define RETRACING_PERCENT 65 /* of the later rounds begin part of the way along an earlier one */

typedef struct {
    Round round;
    Route *furthest; /* a round's best game, of those lately that left the least gold */
    guint least_left;
    guint64 planning_effort;
} Explorer;

static Temper
choose_temper (Search *search, guint number)
{
    static const guint unsure_costs[] = { 30, 30, 6 };
    static const int guard_worths[] = { 0, 0, 30, -8 };
    Temper temper = { unsure_costs[0], unsure_costs[0], .hurries = number > 0 };

    if (number < N_PLAIN_ROUNDS)
        return temper;
    temper.unsure_cost = unsure_costs[search_random (search, G_N_ELEMENTS (unsure_costs))];
    temper.shut_in_cost = search_random (search, 2) ? temper.unsure_cost : 0;
    temper.guard_worth = guard_worths[search_random (search, G_N_ELEMENTS (guard_worths))];
    temper.watches_guards = search_random (search, 100) < 40;
    return temper;
}

/* An edit often leaves most of the last win valid. And a round that got far may have gone wrong
 * only late, after tricks that would take long to find again. */
static void
choose_opening (Explorer *self, guint number)
{
    Round *round = &self->round;
    Search *search = round->search;

    round->opening = NULL;
    if (search->hint && number < N_HINTED_ROUNDS) {
        round->opening = search->hint;
        round->n_opening_ticks = search->hint->len;
    } else if (number >= N_PLAIN_ROUNDS && search_random (search, 100) < RETRACING_PERCENT) {
        round->opening = self->furthest;
        round->n_opening_ticks = self->furthest->len * (30 + search_random (search, 70)) / 100;
    }
}

/* Leaves the round's best game in the rulebook. */
static void
play_round (Explorer *self, guint number)
{
    g_autoptr (Route) route = NULL;

    self->round.temper = choose_temper (self->round.search, number);
    choose_opening (self, number);
    route = round_play (&self->round);
    if (runner.gold_left <= self->least_left) {
        self->least_left = runner.gold_left;
        g_clear_pointer (&self->furthest, g_byte_array_unref);
        self->furthest = g_steal_pointer (&route);
    }
    self->least_left++; /* so that one hopeless route does not last for ever */
}

static void
refine_plan (Explorer *self, const Gold *missed)
{
    Search *search = self->round.search;
    Plan *plan = self->round.plan;
    Spots spots = { 0 };

    for (guint i = 0; i < missed->n_spots; i++)
        spots_add (&spots, missed->spots[i]);
    while (search_goes_on (search) &&
           (plan->n_surveys < N_SURVEYS ||
            self->planning_effort < search->effort * PLANNING_PERCENT / 100)) {
        guint64 before = search->effort;

        if (!plan_refine (plan, search, &spots))
            return;
        self->planning_effort += search->effort - before;
    }
}

void
runner_search (Search *search)
{
    g_autoptr (Chart) chart = chart_new ();
    g_autoptr (Plan) plan = plan_new ();
    g_autoptr (Judge) judge = judge_new (chart, plan);
    Explorer self = { { search, chart, plan, judge, .start = runner, .patience = FIRST_PATIENCE },
                      .least_left = runner.gold_left };

    search->goal = runner.gold_left;
    play_round (&self, 0);
    self.round.patience = USUAL_PATIENCE;
    for (guint number = 1; !search->won && search_goes_on (search); number++) {
        Gold missed;

        gold_count (&missed);
        if (number > 1)
            judge_learn (judge, &missed);
        refine_plan (&self, &missed);
        play_round (&self, number);
        self.round.patience += self.round.patience * PATIENCE_GROWTH_PERCENT / 100;
    }
    g_byte_array_unref (self.furthest);
}
