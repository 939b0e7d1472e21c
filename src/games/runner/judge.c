#include "games/runner/judge.h"

#include "games/runner/steps.h"

#define GOLD_COST 12
#define MOVED_GOLD_COST 10
#define MISSED_GOLD_COST 40
#define CONFINED_GOLD_COST 30 /* if its guard cannot move at all */
#define FAR_GOLD_COST 20      /* for each guard that he would have to stand on */
#define MOST_FAR 3
#define NO_EXIT_COST 200
#define CELLS_PER_COST 4
#define MOST_TO_GO 60
#define N_MEMOS 4096

/* A judgement, but for the guards. */
typedef struct {
    const Spots *tour;
    guint32 key;
    Judgement judgement;
    guint unsure_cost;
} Memo;

struct Judge {
    Chart *chart;
    const Plan *plan;
    Temper temper;
    guint gold_costs[N_SPOTS];
    guint carrying_costs[N_SPOTS]; /* by the guard's zone */
    guint16 landings[N_SPOTS];     /* where a fall from each spot ends */
    guint16 guard_zones[N_SPOTS];  /* like the plan's, for those who cannot dig */
    guint8 confinements[N_SPOTS];  /* 0 where a guard has the most room, and 100 with none */
    Memo memos[N_MEMOS];
};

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

void
gold_count (Gold *gold)
{
    const guint end = (RUNNER_COLUMNS + 1U) * RUNNER_COLUMN_SIZE;

    gold->signature = find_gold_signature ();
    gold->hash = 1 + runner.ladders_shown;
    gold->n_spots = 0;
    for (guint first = RUNNER_COLUMN_SIZE; first < end; first += sizeof (guint64)) {
        if (!has_gold_among_eight (first))
            continue;
        for (guint spot = first; spot < first + sizeof (guint64); spot++) {
            gold->spots[gold->n_spots] = spot;
            gold->n_spots += runner_has_gold_at (spot);
        }
    }
    for (guint i = 0; i < gold->n_spots; i++)
        gold->hash = (gold->hash ^ gold->spots[i]) * 2654435761U + (gold->hash >> 15);
}

gboolean
gold_update (Gold *gold)
{
    if (gold->signature == find_gold_signature ())
        return FALSE;
    gold_count (gold);
    return TRUE;
}

static void
survey_for_guards (Judge *self)
{
    g_autoptr (Atlas) atlas = atlas_draw (FALSE, FALSE);
    guint most = 1;

    for (guint spot = 0; spot < N_SPOTS; spot++)
        most = MAX (most, spots_count (&atlas->onward[spot]));
    for (guint spot = 0; spot < N_SPOTS; spot++) {
        guint room = spots_count (&atlas->onward[self->landings[spot]]);

        self->guard_zones[spot] = atlas->zones[self->landings[spot]];
        self->confinements[spot] = 100 - MIN (room * 200 / most, 100);
    }
}

Judge *
judge_new (Chart *chart, const Plan *plan)
{
    const Ground *ground = &plan->atlases[FALSE]->ground;
    Judge *self = g_new0 (Judge, 1);

    self->chart = chart;
    self->plan = plan;
    for (guint spot = N_SPOTS; spot-- > 0;) {
        gboolean falls = ground->terrain[spot] < TERRAIN_BLOCK && !ground_is_firm (ground, spot);

        self->gold_costs[spot] = spots_have (&plan->goals, spot) ? GOLD_COST : MOVED_GOLD_COST;
        self->landings[spot] = falls ? self->landings[spot + 1] : spot;
    }
    survey_for_guards (self);
    return self;
}

void
judge_free (Judge *self)
{
    g_free (self);
}

void
judge_begin_round (Judge *self, const Temper *temper)
{
    self->temper = *temper;
    memset (self->memos, 0, sizeof self->memos);
}

/* A guard in a hole will climb out of it. */
static guint
find_guard_spot (const Judge *self, const Figure *guard)
{
    guint spot = SPOT_OF (*guard);

    while (self->plan->atlases[FALSE]->ground.terrain[spot] == TERRAIN_BRICK &&
           spot % RUNNER_COLUMN_SIZE > 0)
        spot--;
    return self->landings[spot];
}

void
judge_learn (Judge *self, const Gold *missed)
{
    for (guint spot = 0; spot < N_SPOTS; spot++) {
        if (self->gold_costs[spot] > GOLD_COST)
            self->gold_costs[spot] -= (self->gold_costs[spot] - GOLD_COST) / 8;
        self->carrying_costs[spot] -= self->carrying_costs[spot] / 8;
    }
    for (guint i = 0; i < missed->n_spots; i++)
        self->gold_costs[missed->spots[i]] += MISSED_GOLD_COST;
    for (const Figure *guard = runner.guards; guard < runner.guards + runner.n_guards; guard++) {
        guint spot = find_guard_spot (self, guard);

        if (guard->carrying && self->confinements[spot] > 0)
            self->carrying_costs[self->guard_zones[spot]] += MISSED_GOLD_COST * 2;
    }
}

guint
judge_find_zone (const Judge *self, const Figure *guard)
{
    return self->guard_zones[find_guard_spot (self, guard)];
}

static void
judge_by_chart (const Judge *self, const Gold *gold, guint spot, Judgement *judgement)
{
    guint to_exit = chart_distances (self->chart, SPOT_TOP_ROW, TRUE)[spot];
    guint to_go = runner.ladders_shown ? to_exit % CHART_FAR : MOST_TO_GO;

    judgement->hope = to_exit >= CHART_FAR ? NO_EXIT_COST : 0;
    for (guint i = 0; i < gold->n_spots; i++) {
        guint distance = chart_distances (self->chart, gold->spots[i], FALSE)[spot];

        judgement->hope +=
            self->gold_costs[gold->spots[i]] + FAR_GOLD_COST * MIN (distance / CHART_FAR, MOST_FAR);
        if (distance < CHART_NO_WAY)
            to_go = MIN (to_go, distance % CHART_FAR);
    }
    judgement->to_go = MIN (to_go, MOST_TO_GO) / CELLS_PER_COST;
}

static guint
weigh_tour (const Judge *self, const Gold *gold, const Spots *tour)
{
    guint weight = spots_have (tour, SPOT_TOP_ROW) ? 0 : GOLD_COST;

    for (guint i = 0; i < gold->n_spots; i++)
        weight += spots_have (tour, gold->spots[i]) ? 0 : self->gold_costs[gold->spots[i]];
    return weight;
}

/* What the best tour leaves out costs more, the less of the level he can still get to. Otherwise
 * jumping into the last pit for its gold would count as progress. */
static void
judge_by_plan (const Judge *self, const Gold *gold, guint spot, Memo *memo)
{
    static const Outlook none = { .n_tours = 1 };
    const Plan *plan = self->plan;
    const Outlook *outlook = plan->outlooks[plan->atlases[FALSE]->zones[spot]];
    guint least = G_MAXUINT;

    outlook = outlook ? outlook : &none;
    for (guint i = 0; i < outlook->n_tours; i++) {
        guint weight = weigh_tour (self, gold, &outlook->tours[i]);

        if (weight < least) {
            least = weight;
            memo->tour = &outlook->tours[i];
        }
    }
    if (runner.ladders_shown)
        least = atlas_leads_to_top (plan->atlases[TRUE], spot) ? 0 : GOLD_COST;
    memo->unsure_cost = self->temper.unsure_cost + self->temper.shut_in_cost *
                                                       (plan->most_onward - outlook->n_onward) /
                                                       plan->most_onward;
    memo->judgement.cost = memo->judgement.hope + least * memo->unsure_cost / GOLD_COST;
}

static void
judge_guards (const Judge *self, const Memo *memo, Judgement *judgement)
{
    const int worth = self->temper.guard_worth;

    for (const Figure *guard = runner.guards; guard < runner.guards + runner.n_guards; guard++) {
        guint spot, cost, confinement;

        if (!guard->carrying && !worth)
            continue;
        spot = find_guard_spot (self, guard);
        confinement = self->confinements[spot];
        cost = worth > 0 ? worth * confinement / 100 : -worth * (100 - confinement) / 100;
        if (guard->carrying) {
            guint distance = chart_distances (self->chart, spot, FALSE)[SPOT_OF (runner.player)];

            cost += MOVED_GOLD_COST + self->carrying_costs[self->guard_zones[spot]] +
                    CONFINED_GOLD_COST * confinement / 100;
            judgement->cost += spots_have (memo->tour, spot) ? 0 : memo->unsure_cost;
            judgement->to_go = MIN (judgement->to_go, distance / CELLS_PER_COST);
        }
        judgement->hope += cost;
        judgement->cost += cost;
    }
}

Judgement
judge_weigh (Judge *self, const Gold *gold)
{
    guint spot = SPOT_OF (runner.player);
    guint32 key = gold->hash * 2654435761U + spot;
    Memo *memo = &self->memos[key % N_MEMOS];
    Judgement judgement;

    if (memo->key != key || !memo->tour) {
        memo->key = key;
        judge_by_chart (self, gold, spot, &memo->judgement);
        judge_by_plan (self, gold, spot, memo);
    }
    judgement = memo->judgement;
    judge_guards (self, memo, &judgement);
    return judgement;
}
