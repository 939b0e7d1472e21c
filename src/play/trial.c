#include "play/trial.h"

#include "games/game.h"

/* Longer than the slowest game waits for a tick, and shorter than any death. */
#define TICK_LIMIT_FRAMES 20

Trial
trial_copy (const Trial *trial)
{
    if (!trial->run)
        return *trial;
    return (Trial){ trial->start, g_bytes_ref (trial->run), level_ref (trial->run_level) };
}

void
trial_clear (Trial *trial)
{
    g_clear_pointer (&trial->run, g_bytes_unref);
    g_clear_pointer (&trial->run_level, level_unref);
}

static const Engine *
engine_of (const Level *level, const Emulator *emulator)
{
    return game_of (level->schema)->engines[emulator->machine->id];
}

/* A start that has since been painted over gives way to the level's own. */
static void
begin_life (const Trial *trial, const Level *level, Emulator *emulator)
{
    const Resuming *resuming = game_of (level->schema)->resuming;

    if (level_contains (level, trial->start) && resuming->check_start (level, trial->start, NULL))
        resuming->start_at (emulator->machine, emulator->state, trial->start);
}

Emulator *
trial_boot (const Trial *trial, const Project *project, MachineId machine, guint level,
            GError **error)
{
    const Game *game = game_of (project->schema);
    Emulator *emulator = emulator_new_loaded (project, machine, level, error);

    if (!emulator)
        return NULL;
    begin_life (trial, project_level (project, level), emulator);
    if (trial->run)
        game->resuming->restore (emulator->machine, emulator->state, trial->run, trial->run_level,
                                 project_level (project, level));
    emulator_show_level (emulator, game->engines[machine]);
    return emulator;
}

gboolean
trial_run_frame (const Trial *trial, const Level *level, Emulator *emulator, Controls controls)
{
    if (!emulator_run_to (emulator, controls, engine_of (level, emulator)->loaded_address, 1))
        return FALSE;
    begin_life (trial, level, emulator);
    emulator_run_frame (emulator, controls);
    return TRUE;
}

/* A state is whole only between ticks, so a copy of the machine runs on to the next one, which
 * has not yet acted on @controls. */
static GBytes *
save_at_next_tick (const Level *level, const Emulator *emulator, Controls controls)
{
    const Engine *engine = engine_of (level, emulator);
    g_autoptr (Emulator) ahead = emulator_copy (emulator);
    g_autoptr (Emulator) lookout = emulator_copy (emulator);

    for (guint frame = 0; frame < TICK_LIMIT_FRAMES; frame++) {
        if (emulator_run_to (lookout, controls, engine->loaded_address, 1))
            break;
        if (emulator_run_to (ahead, controls, engine->tick_address, 1))
            return game_of (level->schema)->resuming->save (ahead->machine, ahead->state);
    }
    return NULL;
}

void
trial_pause (Trial *trial, const Level *level, const Emulator *emulator)
{
    trial_clear (trial);
    /* The game may be waiting for a move, or for its own pause to end. */
    trial->run = save_at_next_tick (level, emulator, CONTROL_DOWN);
    if (!trial->run)
        trial->run = save_at_next_tick (level, emulator, CONTROL_DOWN | CONTROL_PAUSE);
    if (trial->run)
        trial->run_level = level_ref (level);
}
