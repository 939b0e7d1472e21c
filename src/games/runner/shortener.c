/* Shortens a winning route. A cut changes what the guards do afterwards, so many games follow the
 * route in parallel, each with its own short cuts and pauses. One is always the original. */
#include "games/runner/steps.h"

#define N_QUICK 8  /* at each mark, the quickest games are kept */
#define N_LUCKY 12 /* and some others at random, in case the quickest all lose */
#define MOST_PASSES 6
#define MOST_MARKS_SKIPPED 200
#define TICKS_PER_GOLD 200

typedef struct {
    RunnerState state;
    guint32 leg;
    guint n_ticks;
} Follower;

/* Where the old route is after a step. */
typedef struct {
    Leg step;
    guint n_ticks;
    guint spot;
    guint gold_left;
    gboolean
        can_join; /* the player is in the middle of a cell, and has dug nothing that he needs */

    Follower *followers; /* NULL until there are some */
    guint n_offered;
} Mark;

typedef struct {
    Search *search;
    Chart *chart;
    Legs *legs;
    Mark *marks;
    guint n_marks;
    guint32 leg; /* of the game in the rulebook */
    guint n_ticks;
} Shortener;

/* A hole that the player is in or beside was dug for a purpose. */
static void
protect_holes (GArray *marks)
{
    Mark *all = (Mark *) marks->data, *last = all + marks->len - 1;

    for (guint i = 0; i < RUNNER_MAX_HOLES; i++) {
        if (!runner.hole_ticks[i] || runner.hole_y[i] != runner.player.y ||
            ABS (runner.hole_x[i] - runner.player.x) > 1)
            continue;
        for (Mark *mark = last;
             mark > all &&
             last->n_ticks - mark->n_ticks + runner.hole_ticks[i] <= RUNNER_HOLE_TICKS;
             mark--)
            mark->can_join = FALSE;
    }
}

static GArray *
mark_route (const Route *route)
{
    GArray *marks = g_array_new (FALSE, FALSE, sizeof (Mark));
    Mark mark = { .spot = SPOT_OF (runner.player), .gold_left = runner.gold_left };

    g_array_append_val (marks, mark);
    while (mark.n_ticks < route->len) {
        mark.step.input = route->data[mark.n_ticks++];
        mark.step.n_ticks++;
        runner_tick (mark.step.input);
        mark.can_join = runner_is_between_steps ();
        if (mark.n_ticks < route->len && route->data[mark.n_ticks] == mark.step.input &&
            (!mark.can_join || mark.step.n_ticks < RUNNER_STEPS_PER_CELL))
            continue;
        mark.spot = SPOT_OF (runner.player);
        mark.gold_left = runner.gold_left;
        g_array_append_val (marks, mark);
        protect_holes (marks);
        mark.step.n_ticks = 0;
    }
    return marks;
}

static guint
lateness (const Follower *follower)
{
    return follower->n_ticks + follower->state.gold_left * TICKS_PER_GOLD;
}

/* Keeps the rulebook's game as a follower at @mark, if it is early enough and wins a slot. */
static void
arrive (Shortener *self, Mark *mark)
{
    Follower follower = { runner, self->leg, self->n_ticks };
    guint slot = mark->n_offered, slowest = 0;

    if (SPOT_OF (runner.player) != mark->spot || self->n_ticks >= mark->n_ticks)
        return;
    if (!mark->followers)
        mark->followers = g_new0 (Follower, N_QUICK + N_LUCKY);
    for (guint i = 0; i < MIN (mark->n_offered, N_QUICK + N_LUCKY); i++) {
        if (mark->followers[i].n_ticks == self->n_ticks &&
            memcmp (mark->followers[i].state.guards, runner.guards, sizeof runner.guards) == 0)
            return;
        if (i < N_QUICK && lateness (&mark->followers[i]) > lateness (&mark->followers[slowest]))
            slowest = i;
    }
    if (++mark->n_offered > N_QUICK + N_LUCKY)
        slot = lateness (&follower) < lateness (&mark->followers[slowest])
                   ? slowest
                   : N_QUICK + search_random (self->search, mark->n_offered - N_QUICK);
    if (slot < N_QUICK + N_LUCKY)
        mark->followers[slot] = follower;
}

/* Returns whether the game goes on. */
static gboolean
note_step (Shortener *self, guint8 input, guint n_ticks)
{
    self->leg = legs_add (self->legs, self->leg, input, n_ticks);
    self->n_ticks += n_ticks;
    if (runner.outcome == OUTCOME_WON && self->n_ticks < self->search->route->len)
        search_win (self->search, legs_dup_route (self->legs, self->leg));
    return runner.outcome == OUTCOME_PLAYING;
}

static gboolean
hold (Shortener *self, Leg step)
{
    return note_step (self, step.input, runner_hold (self->search, step.input, step.n_ticks));
}

static void
resume (Shortener *self, const Follower *follower)
{
    runner = follower->state;
    self->leg = follower->leg;
    self->n_ticks = follower->n_ticks;
}

/* A later mark that the chart has a quicker way to, leaving no gold behind. NULL if none. */
static Mark *
choose_short_cut (Shortener *self, Mark *from)
{
    Mark *end = from + MIN (self->marks + self->n_marks - from, MOST_MARKS_SKIPPED), *best = NULL;
    gboolean is_greedy = search_random (self->search, 2);
    int most = 0;

    for (Mark *mark = from + 1; mark < end; mark++) {
        guint distance =
            chart_distances (self->chart, mark->spot, runner.ladders_shown)[from->spot];
        int saving = (int) (mark->n_ticks - from->n_ticks - distance * RUNNER_STEPS_PER_CELL);

        if (saving > 0 && !is_greedy)
            saving = 1 + (int) search_random (self->search, 100);
        if (mark->can_join && saving > most) {
            most = saving;
            best = mark;
        }
        if (mark->gold_left < mark[-1].gold_left &&
            (runner.gold_left > mark->gold_left || runner_has_gold_at (mark->spot)))
            break;
    }
    return best;
}

static void
take_short_cut (Shortener *self, Mark *mark)
{
    while (SPOT_OF (runner.player) != mark->spot && self->n_ticks < mark->n_ticks) {
        guint8 inputs[3];
        guint n_inputs = runner_plan_towards (self->search, self->chart, mark->spot, inputs);

        for (guint i = 0; i < n_inputs; i++)
            if (!note_step (self, inputs[i], runner_step (self->search, inputs[i])))
                return;
        if (n_inputs == 0)
            return;
    }
    arrive (self, mark);
}

static void
branch (Shortener *self, Mark *mark, const Follower *follower, gboolean is_crowded)
{
    Mark *target;

    resume (self, follower);
    if ((!is_crowded || search_random (self->search, 3) == 0) && runner_is_between_steps () &&
        (target = choose_short_cut (self, mark)))
        take_short_cut (self, target);
    if (runner.n_guards && search_random (self->search, is_crowded ? 8 : 2) == 0) {
        resume (self, follower);
        if (hold (self, (Leg){ .n_ticks = 1 + search_random (self->search, 20) }) &&
            hold (self, mark[1].step))
            arrive (self, mark + 1);
    }
    resume (self, follower);
    if (hold (self, mark[1].step))
        arrive (self, mark + 1);
}

static void
run_pass (Search *search, Chart *chart)
{
    Follower old = { runner, NO_LEG };
    g_autoptr (GArray) marks = mark_route (search->route);
    g_autoptr (Legs) legs = legs_new ();
    Shortener self = { search, chart, legs, (Mark *) marks->data, marks->len };

    for (Mark *mark = self.marks; mark < self.marks + self.n_marks; mark++) {
        if (mark + 1 < self.marks + self.n_marks && search_goes_on (search)) {
            for (guint i = 0; i < MIN (mark->n_offered, N_QUICK + N_LUCKY); i++)
                branch (&self, mark, &mark->followers[i], mark->n_offered > N_QUICK);
            branch (&self, mark, &old, FALSE);
            old = (Follower){ runner, self.leg, self.n_ticks };
        }
        g_free (mark->followers);
    }
}

void
runner_shorten (Search *search)
{
    g_autoptr (Chart) chart = chart_new ();
    RunnerState start = runner;
    guint before = G_MAXUINT;

    for (guint pass = 0; pass < MOST_PASSES && search->route->len < before - before / 50; pass++) {
        before = search->route->len;
        runner = start;
        run_pass (search, chart);
    }
}
