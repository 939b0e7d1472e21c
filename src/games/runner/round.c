#include "games/runner/round.h"

#include "games/runner/pursuit.h"
#include "games/runner/situations.h"
#include "games/runner/steps.h"

#define BURST_STEPS 10
#define STEPS_FOR_GOLD 5 /* are added to a burst that takes some */
#define HURRY_PERCENT 70
#define MOST_ROUND_LEGS (MOST_LEGS / 2)

/* Pursuits get more of the effort just after a better game has been found. */
#define FRESH_TICKS 200000
#define FRESH_PURSUIT_PERCENT 45
#define STALE_PURSUIT_PERCENT 12
#define LEAST_PURSUIT_EFFORT 200 /* so that they are seldom tried where they cannot begin */

typedef struct {
    Burst burst; /* first, for note_step() */
    const Round *round;
    Search *search;
    Archive *archive;
    Pursuit *pursuit;
    gint64 pursuit_credit;
    Legs *legs;
    guint n_kept_legs;

    guint best_cost;
    guint64 improved_at;
    SavedGame best;
} Playing;

/* The legs after the last that is kept are dropped when the burst ends. */
static void
save_game (Playing *self, SavedGame *game)
{
    self->n_kept_legs = self->legs->len;
    game->state = runner;
    game->run = self->burst.run;
}

static void
resume (Playing *self, const SavedGame *game)
{
    runner = game->state;
    self->burst.run = game->run;
    gold_count (&self->burst.gold);
    g_array_set_size (self->legs, self->n_kept_legs);
}

static void
note_progress (Playing *self, guint cost)
{
    Search *search = self->search;
    guint done = search->goal - runner.gold_left;

    if (cost < self->best_cost) {
        self->best_cost = cost;
        self->improved_at = search->effort;
        save_game (self, &self->best);
    }
    if (search_is_furthest (search, done))
        search_keep (search, legs_dup_route (self->legs, self->burst.run.leg), done);
}

static void
offer_game (Playing *self)
{
    const Round *round = self->round;
    const Judgement judgement = judge_weigh (round->judge, &self->burst.gold);
    Run *run = &self->burst.run;
    Situation situations[MOST_SITUATIONS];
    guint n_situations;

    if (judgement.cost <= run->secured) {
        run->secured = judgement.cost;
        run->n_risked = 0;
    }
    note_progress (self, judgement.cost);
    n_situations = runner_find_situations (round, run, situations);
    for (guint i = 0; i < n_situations; i++) {
        SavedGame *game = archive_offer (self->archive, situations[i], &judgement, run);

        if (game)
            save_game (self, game);
    }
}

static void
note_step (Burst *burst, guint8 input, guint n_ticks)
{
    Playing *self = (Playing *) burst;
    Run *run = &burst->run;

    run->leg = legs_add (self->legs, run->leg, input, n_ticks);
    run->n_ticks += n_ticks;
    if (runner.outcome == OUTCOME_WON)
        search_win (self->search, legs_dup_route (self->legs, run->leg));
    if (runner.outcome != OUTCOME_PLAYING)
        return;
    if (gold_update (&burst->gold) && runner.gold_left < run->gold_left) {
        burst->steps_left += STEPS_FOR_GOLD;
        run->n_risked++;
        run->gold_left = runner.gold_left;
    }
    offer_game (self);
}

static void
play_opening (Playing *self, const guint8 *inputs, guint length)
{
    for (guint tick = 0; tick < length && runner.outcome == OUTCOME_PLAYING;) {
        guint8 input = inputs[tick];
        guint n_ticks = 0;

        do
            n_ticks += runner_hold (self->search, input, 1);
        while (++tick < length && inputs[tick] == input && n_ticks < G_MAXUINT8 &&
               (!input || !runner_is_between_steps ()));
        note_step (&self->burst, input, n_ticks);
    }
}

static void
play_from_archive (Playing *self)
{
    Search *search = self->search;
    const guint64 before = search->effort++; /* so that time passes even if nothing can move */
    const gint64 percent =
        before - self->improved_at < FRESH_TICKS ? FRESH_PURSUIT_PERCENT : STALE_PURSUIT_PERCENT;

    self->burst.steps_left = BURST_STEPS;
    self->burst.hurries =
        self->round->temper.hurries && search_random (search, 100) < HURRY_PERCENT;
    if (self->pursuit_credit > 0) {
        resume (self, archive_choose_best (self->archive));
        pursuit_play (self->pursuit, &self->burst);
        self->pursuit_credit -=
            (gint64) MAX (search->effort - before, LEAST_PURSUIT_EFFORT) * (100 - percent);
    } else {
        resume (self, archive_choose (self->archive));
        burst_play (&self->burst);
        self->pursuit_credit += (gint64) (search->effort - before) * percent;
    }
}

Route *
round_play (const Round *round)
{
    Search *search = round->search;
    const Run run = { .leg = NO_LEG, .gold_left = round->start.gold_left, .secured = G_MAXUINT };
    g_autofree Archive *archive = archive_new (search);
    g_autofree Pursuit *pursuit = pursuit_new ();
    /* At its full size from the start, as growing would leave its old copies resident. */
    g_autoptr (Legs) legs = g_array_sized_new (FALSE, FALSE, sizeof (Leg), MOST_ROUND_LEGS);
    Playing self = { { search, round->chart, round->plan, note_step },
                     round,
                     search,
                     archive,
                     pursuit,
                     .legs = legs,
                     .best_cost = G_MAXUINT };

    plan_set_tolls (round->plan, search);
    judge_begin_round (round->judge, &round->temper);
    resume (&self, &(SavedGame){ round->start, run });
    offer_game (&self);
    if (round->opening)
        play_opening (&self, round->opening->data, round->n_opening_ticks);
    while (!search->won && search_goes_on (search) && legs->len < MOST_ROUND_LEGS &&
           search->effort - self.improved_at < round->patience)
        play_from_archive (&self);
    runner = self.best.state;
    return legs_dup_route (legs, self.best.run.leg);
}
