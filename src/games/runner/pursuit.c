#include "games/runner/pursuit.h"

#include "games/runner/steps.h"

#define N_CHECKPOINTS 256
#define MOST_FAILURES 12 /* in a row, without getting any nearer */
#define MOST_STEPS 2000
#define MOST_DETOUR_STEPS 8

typedef struct {
    SavedGame game;
    guint target;
} Checkpoint;

struct Pursuit {
    Burst *burst;
    guint target;                          /* or N_SPOTS */
    Checkpoint checkpoints[N_CHECKPOINTS]; /* a ring */
    guint first;
    guint end;

    guint least_left; /* of the gold */
    guint least_to_go;
    guint n_failures;
};

Pursuit *
pursuit_new (void)
{
    return g_new (Pursuit, 1);
}

/* Any stage of a long trip counts as nearer than the way to its start. */
static void
note_distance (Pursuit *self, guint to_go)
{
    if (runner.gold_left > self->least_left ||
        (runner.gold_left == self->least_left && to_go >= self->least_to_go))
        return;
    self->least_left = runner.gold_left;
    self->least_to_go = to_go;
    self->n_failures = 0;
}

/* NULL if the atlas has no way on from here. */
static const TripStep *
find_next_step (Pursuit *self)
{
    Burst *burst = self->burst;
    Atlas *atlas = burst->plan->atlases[runner.ladders_shown];
    const guint spot = SPOT_OF (runner.player);
    const Trip *trip;

    if (burst->run.errand && burst->run.errand->spot == spot)
        return burst->run.errand;
    if (self->target == N_SPOTS || !runner_has_gold_at (self->target))
        self->target = burst_choose_target (burst, atlas);
    if (self->target == N_SPOTS ||
        !(trip = atlas_choose_trip (atlas, burst->search, spot, self->target)))
        return NULL;
    note_distance (self, atlas_distances (atlas, self->target)[spot] + ATLAS_NO_WAY);
    return &g_array_index (atlas->steps, TripStep, trip->first_step);
}

/* Returns whether it went as planned. */
static gboolean
advance (Pursuit *self)
{
    Burst *burst = self->burst;
    const TripStep *next;
    guint8 options = runner_find_options ();

    if (runner.outcome != OUTCOME_PLAYING)
        return FALSE;
    burst->steps_left = G_MAXUINT16;
    if (!options)
        return burst_step (burst, 0) && runner_find_options ();
    next = find_next_step (self);
    if (!next || (next->input && !(options & next->input)))
        return FALSE;
    self->checkpoints[self->end++ % N_CHECKPOINTS] =
        (Checkpoint){ { runner, burst->run }, self->target };
    self->first += self->end - self->first > N_CHECKPOINTS;
    if (next == burst->run.errand && next->n_left > 2)
        note_distance (self, next->n_left);
    return burst_follow (burst, next);
}

/* The more often it has failed, the further it may go back. */
static void
go_back (Pursuit *self)
{
    Burst *burst = self->burst;
    guint n_steps = search_random (burst->search, 4 + self->n_failures * 2);
    const Checkpoint *checkpoint;

    self->end -= MIN (n_steps, self->end - self->first - 1);
    checkpoint = &self->checkpoints[(self->end - 1) % N_CHECKPOINTS];
    runner = checkpoint->game.state;
    burst->run = checkpoint->game.run;
    self->target = checkpoint->target;
    gold_count (&burst->gold);
}

static void
take_detour (Burst *burst)
{
    guint chance = search_random (burst->search, 100);

    burst->steps_left = 1 + search_random (burst->search, MOST_DETOUR_STEPS);
    if (chance < (burst->run.errand ? 60 : 20)) {
        burst_pause (burst);
        return;
    }
    burst->run.errand = NULL;
    if (chance < 50)
        burst->steps_left += 4;
    if (chance >= 50 || !burst_meet_guard (burst))
        burst_play (burst);
}

void
pursuit_play (Pursuit *self, Burst *burst)
{
    self->burst = burst;
    self->target = N_SPOTS;
    self->first = self->end = self->n_failures = 0;
    self->least_left = G_MAXUINT;
    for (guint n = 0; n < MOST_STEPS && !burst->search->won; n++) {
        if (advance (self))
            continue;
        if (burst->search->won || self->end == 0 || ++self->n_failures > MOST_FAILURES)
            return;
        go_back (self);
        take_detour (burst);
    }
}
