#include "games/runner/burst.h"

#include "games/runner/steps.h"

/* What a burst does next. The rest are runs and digs. */
#define PAUSE_PERCENT 13
#define CHART_PERCENT 15
#define ATLAS_PERCENT 15
#define GUARD_PERCENT 13
#define ERRAND_PERCENT 70

/* Returns whether the burst goes on. */
static gboolean
end_step (Burst *self, guint8 input, guint n_ticks)
{
    self->stepped (self, input, n_ticks);
    if (runner.outcome != OUTCOME_PLAYING)
        self->steps_left = 0;
    return self->steps_left > 0 && --self->steps_left > 0;
}

gboolean
burst_step (Burst *self, guint8 input)
{
    do {
        self->steps_left += !runner_find_options (); /* falling is free */
        if (!end_step (self, input,
                       self->hurries ? runner_hurry (self->search, input)
                                     : runner_step (self->search, input)))
            return FALSE;
    } while (runner.player.pose == MOVE_FALL && !runner_find_options ());
    return TRUE;
}

static gboolean
step_if_possible (Burst *self, guint8 input)
{
    return runner_find_options () & input && burst_step (self, input);
}

void
burst_pause (Burst *self)
{
    guint n_ticks = 1 + search_random (self->search, search_random (self->search, 4) ? 12 : 60);
    guint until_closed = G_MAXUINT;

    /* Short pauses would seldom add up to a hole's whole life. */
    if (search_random (self->search, 12) == 0)
        for (guint i = 0; i < RUNNER_MAX_HOLES; i++)
            if (runner.hole_ticks[i] && runner.hole_ticks[i] < until_closed)
                n_ticks = until_closed = runner.hole_ticks[i];
    end_step (self, 0, runner_hold (self->search, 0, n_ticks));
}

/* Chooses gold at random, favouring near pieces, or a guard that has some. The top row if there is
 * none. */
static guint
choose_target (Burst *self)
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
    for (const Figure *guard = runner.guards; guard < runner.guards + runner.n_guards; guard++)
        if (guard->carrying && search_random (self->search, self->gold.n_spots + 2) < 2 &&
            (target == SPOT_TOP_ROW || search_random (self->search, 2)))
            target = SPOT_OF (*guard);
    return target;
}

static void
follow_chart (Burst *self)
{
    guint target = choose_target (self);

    for (guint n = 1 + search_random (self->search, 30); n > 0; n--) {
        guint8 inputs[3];
        guint n_inputs = runner_plan_towards (self->search, self->chart, target, inputs);

        for (guint i = 0; i < n_inputs; i++)
            if (!burst_step (self, inputs[i]))
                return;
        if (n_inputs == 0)
            return;
    }
}

/* Digs a row of holes while backing away or, on a ladder, a shaft while climbing down. */
static void
dig_and_enter (Burst *self, Way side)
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
meet_guard (Burst *self)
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

gboolean
burst_meet_guard (Burst *self)
{
    Way side;

    if (measure_threat (&side) > 8)
        return FALSE;
    meet_guard (self);
    return TRUE;
}

gboolean
burst_follow (Burst *self, const TripStep *step)
{
    guint n_ticks = 0;

    if (step->spot != SPOT_OF (runner.player) ||
        (step->input && !(runner_find_options () & step->input)))
        return FALSE;
    self->run.errand = step[1].n_left ? step + 1 : NULL;
    if (step->input)
        return burst_step (self, step->input) && step[1].spot == SPOT_OF (runner.player);
    while (terrain_at_spot (step->lid) < TERRAIN_BLOCK && runner.outcome == OUTCOME_PLAYING)
        n_ticks += runner_hold (self->search, 0, 1);
    return end_step (self, 0, n_ticks);
}

/* Plays the rest of a trip, which seldom counts against the burst's steps. */
static gboolean
run_errand (Burst *self, const TripStep *step)
{
    const guint steps_left = self->steps_left;
    const guint32 leg = self->run.leg;
    gboolean goes_on = TRUE;

    for (; goes_on && step->n_left; step++) {
        self->steps_left = G_MAXUINT16;
        goes_on = burst_follow (self, step);
    }
    self->run.errand = NULL;
    if (self->steps_left > 0)
        self->steps_left = steps_left - (leg != self->run.leg && !search_random (self->search, 4));
    return goes_on && self->steps_left > 0;
}

guint
burst_choose_target (Burst *self, Atlas *atlas)
{
    guint from = SPOT_OF (runner.player), least = G_MAXUINT;
    guint target = runner.gold_left ? N_SPOTS : SPOT_TOP_ROW;

    for (guint i = 0; i < self->gold.n_spots; i++) {
        guint distance = atlas_distances (atlas, self->gold.spots[i])[from];
        guint weight = (distance + 10) * (4 + search_random (self->search, 28));

        if (distance != ATLAS_NO_WAY && weight < least) {
            least = weight;
            target = self->gold.spots[i];
        }
    }
    return target;
}

static void
follow_atlas (Burst *self)
{
    Atlas *atlas = self->plan->atlases[runner.ladders_shown];
    guint target = burst_choose_target (self, atlas);

    for (guint n = 1 + search_random (self->search, 30); n > 0 && target != N_SPOTS; n--) {
        const Trip *trip = atlas_choose_trip (atlas, self->search, SPOT_OF (runner.player), target);

        if (!trip ||
            !run_errand (self, &g_array_index (atlas->steps, TripStep, trip->first_step)) ||
            spots_have (&trip->passed, target))
            return;
    }
}

static void
play_something (Burst *self)
{
    guint8 options = runner_find_options (), input;
    guint chance = search_random (self->search, 100), bit;

    if (chance < PAUSE_PERCENT || !options) {
        burst_pause (self);
        return;
    }
    if (chance >= 100 - GUARD_PERCENT && burst_meet_guard (self))
        return;
    if (chance < PAUSE_PERCENT + CHART_PERCENT) {
        follow_chart (self);
        return;
    }
    if (chance < PAUSE_PERCENT + CHART_PERCENT + ATLAS_PERCENT) {
        follow_atlas (self);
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

/* The trip may have failed before because of a guard, so it sometimes pauses first. */
static void
resume_errand (Burst *self)
{
    const TripStep *errand = self->run.errand;
    guint chance = search_random (self->search, 100);

    if (chance >= ERRAND_PERCENT) {
        self->run.errand = NULL;
        return;
    }
    if (chance < ERRAND_PERCENT / 3)
        burst_pause (self);
    while (self->steps_left > 0 && !runner_find_options ())
        end_step (self, 0, runner_step (self->search, 0));
    if (self->steps_left > 0)
        run_errand (self, errand);
}

void
burst_play (Burst *self)
{
    if (self->run.errand)
        resume_errand (self);
    while (self->steps_left > 0)
        play_something (self);
}
