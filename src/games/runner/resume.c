#include "base/error.h"
#include "games/runner/carry-over.h"
#include "games/runner/runner.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#define STATE_SIZE offsetof (RunnerState, events)

static gboolean
check_start (const Project *project, const Level *level, Cell cell, GError **error)
{
    switch (level_get (level, 0, cell)) {
    case TILE_BLOCK:
    case TILE_BRICK:
        return fail (error, TILESPOOL_ERROR_INPUT,
                     _ ("That cell is solid. Point at an open one to play from there"));
    case TILE_GUARD:
        return fail (error, TILESPOOL_ERROR_INPUT,
                     _ ("A guard starts in that cell. Point at another to play from there"));
    default:
        return TRUE;
    }
}

static void
start_at (void *state, Cell cell)
{
    const Figure player = { cell.x, cell.y, RUNNER_CENTRE, RUNNER_CENTRE };
    guint8 *bytes = state;

    memcpy (bytes + offsetof (RunnerState, player), &player, sizeof player);
    bytes[offsetof (RunnerState, outcome)] = OUTCOME_PLAYING;
}

static gboolean
carry_over (void *state, const Played *before, const Played *now)
{
    RunnerState run = { 0 };

    memcpy (&run, state, STATE_SIZE);
    run.gold_left = GUINT16_FROM_LE (run.gold_left);
    run.points = 0; /* they are in the score */
    if (!runner_carry_over (&run, project_level (before->project, before->index),
                            project_level (now->project, now->index)))
        return FALSE;
    run.gold_left = GUINT16_TO_LE (run.gold_left);
    memcpy (state, &run, STATE_SIZE);
    return TRUE;
}

const Resuming runner_resuming = { STATE_SIZE, check_start, start_at, .carry_over = carry_over };
