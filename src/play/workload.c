#include "play/workload.h"

#include "games/game.h"

#define READING_FRAMES 30

/* Drawing a new room can fill one reading, so an overload takes several full readings in a row. */
#define FULL_LOAD 0.95
#define FULL_READINGS 3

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

    if (!in_play || workload->load < FULL_LOAD) {
        workload->n_full = 0;
        return;
    }
    if (workload->n_full++ == 0)
        workload->full_start = *start;

    double speed = find_speed (&workload->full_start, session);

    if (workload->n_full >= FULL_READINGS &&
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

    /* There is no reading on the first call, or after a rewind. */
    if (is_measured) {
        workload->load = load;
        judge_pace (workload, session);
    }
    workload->start = session->progress;
    return is_measured;
}
