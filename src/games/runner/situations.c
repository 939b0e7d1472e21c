#include "games/runner/situations.h"

#define MOST_RISKED 2
#define MOST_HOLES_COUNTED 4

typedef enum {
    SITUATION_HOLES,
    SITUATION_NEAR_GUARDS,
    SITUATION_ERRAND,
    SITUATION_GUARD,
    SITUATION_GUARDS_ZONES,
    N_SITUATION_KINDS
} SituationKind;

/* Games that have risked more gold have slots of their own, as they may all be shut in with it. */
static Situation
make_situation (SituationKind kind, const Run *run, guint spot, guint32 details, guint time_left)
{
    guint risk = runner.ladders_shown ? MOST_RISKED + 1 : MIN (run->n_risked, MOST_RISKED);
    guint32 place = (spot * N_SITUATION_KINDS + kind) * (MOST_RISKED + 2) + risk;

    return (Situation){ details * 2246822519U + place, spot, time_left };
}

/* Enough about the nearby holes to tell one stage of a dig from another. */
static guint32
describe_holes (guint *time_left)
{
    guint n_level = 0, n_below = 0, underfoot = 0;

    *time_left = RUNNER_HOLE_TICKS;
    for (guint i = 0; i < RUNNER_MAX_HOLES; i++) {
        int across = runner.hole_x[i] - runner.player.x, down = runner.hole_y[i] - runner.player.y;

        if (!runner.hole_ticks[i] || ABS (across) > 5 || down < 0 || down > 1)
            continue;
        n_level += down == 0;
        n_below += down == 1;
        if (down == 1 && ABS (across) <= 1)
            underfoot |= 1 << (across + 1);
        *time_left = MIN (*time_left, runner.hole_ticks[i]);
    }
    return MIN (n_level, MOST_HOLES_COUNTED) | MIN (n_below, MOST_HOLES_COUNTED) << 4 |
           underfoot << 8;
}

/* A bit for each cell near him that has a guard in it. */
static guint32
describe_near_guards (void)
{
    guint32 cells = 0;

    for (const Figure *guard = runner.guards; guard < runner.guards + runner.n_guards; guard++) {
        int across = guard->x - runner.player.x, down = guard->y - runner.player.y;

        if (ABS (across) <= 2 && down >= -1 && down <= 2 && !guard->respawn)
            cells |= 1U << ((down + 1) * 5 + across + 2);
    }
    return cells;
}

/* A guard steers by the player's row. One that is in a hole is on its way to being buried. */
static guint32
describe_guard (const Figure *guard)
{
    for (guint i = 0; guard->trapped && i < RUNNER_MAX_HOLES; i++)
        if (runner.hole_ticks[i] && runner.hole_x[i] == guard->x && runner.hole_y[i] == guard->y)
            return (1 + (runner.hole_ticks[i] < guard->trapped * 2)) << 8;
    return runner.player.y / 2 << 1 | !guard->carrying;
}

static guint32
describe_guards_zones (const Judge *judge)
{
    guint32 sum = 0;

    for (const Figure *guard = runner.guards; guard < runner.guards + runner.n_guards; guard++) {
        guint32 hash = (judge_find_zone (judge, guard) * 2 + !guard->carrying) * 2654435761U;

        sum += hash ^ hash >> 15;
    }
    return sum;
}

guint
runner_find_situations (const Round *round, const Run *run, Situation *situations)
{
    const gboolean watches_guards = round->temper.watches_guards;
    const guint spot = SPOT_OF (runner.player);
    guint time_left, count = 0;
    guint32 holes = describe_holes (&time_left), guards = describe_near_guards ();

    situations[count++] = make_situation (SITUATION_HOLES, run, spot, holes, time_left);
    if (run->errand)
        situations[count++] =
            make_situation (SITUATION_ERRAND, run, spot, run->errand->number, time_left);
    if (guards)
        situations[count++] = make_situation (SITUATION_NEAR_GUARDS, run, spot, guards, 0);
    if (runner.n_guards && (run->n_risked == 0 || watches_guards)) {
        /* One guard a step is enough, as they are slow. */
        const Figure *guard = &runner.guards[search_random (round->search, runner.n_guards)];
        const Run risk = { .n_risked = run->n_risked > 0 };
        guint32 column = watches_guards ? runner.player.x / 8 : 0;

        situations[count++] = make_situation (SITUATION_GUARD, &risk, SPOT_OF (*guard),
                                              describe_guard (guard) | column << 16, 0);
        situations[count++] = make_situation (SITUATION_GUARDS_ZONES, &risk, runner.player.y / 4,
                                              describe_guards_zones (round->judge), 0);
    }
    return count;
}
