#include "play/workload.h"

#include "games/game.h"

#define READING_FRAMES 30

/* A game may use all of its time and still keep pace, by drawing less often. One reading may be
 * slow because a new room is being drawn. */
#define FULL_LOAD 0.95
#define SLOW_SPEED 0.9
#define SLOW_READINGS 3

static double
find_speed (const Progress *start, const Session *session)
{
    const Emulator *emulator = session->emulator;
    double seconds = (session->progress.n_frames - start->n_frames) /
                     emulator->machine->frames_per_second (emulator->state);

    return (session->progress.n_ticks - start->n_ticks) /
           (seconds * game_ticks_per_second (session->project));
}

static void
judge_pace (Workload *workload, const Session *session)
{
    const Progress *start = &workload->start, *end = &session->progress;
    gboolean in_play = start->is_ticking && end->is_ticking && end->n_ticks > start->n_ticks &&
                       start->place.level == end->place.level;
    double speed = in_play ? find_speed (start, session) : 1;

    workload->n_slow = speed < SLOW_SPEED && workload->load > FULL_LOAD ? workload->n_slow + 1 : 0;
    if (workload->n_slow >= SLOW_READINGS &&
        (workload->slowest == 0 || speed < workload->slowest)) {
        workload->slowest = speed;
        workload->where = end->place;
    }
}

gboolean
workload_follow (Workload *workload, const Session *session)
{
    Emulator *emulator = session->emulator;
    gboolean is_measured = emulator->machine->load_meter (emulator->state)->on &&
                           session->progress.n_frames >= workload->start.n_frames;

    if (is_measured && session->progress.n_frames < workload->start.n_frames + READING_FRAMES)
        return FALSE;

    double load = emulator_read_load (emulator);

    /* Otherwise this is the start, or the game has been rewound. */
    if (is_measured) {
        workload->load = load;
        judge_pace (workload, session);
    }
    workload->start = session->progress;
    return is_measured;
}
