#include "play/trial.h"

#include "games/game.h"
#include "project/rows.h"

/* Longer than the slowest game waits for a tick, and shorter than any death. */
#define TICK_LIMIT_FRAMES 20

/* What a Trial's `run` holds, which is the same for every machine. */
typedef struct {
    guint score;
    guint lives;
    guint n_rows_skipped;
    guint8 state[];
} Run;

Trial
trial_copy (const Trial *trial)
{
    GArray *chosen = trial->chosen ? g_array_ref (trial->chosen) : NULL;

    if (!trial->run)
        return (Trial){ trial->start, .chosen = chosen, .is_still = trial->is_still };
    return (Trial){
        trial->start, g_bytes_ref (trial->run), project_copy (trial->run_project), trial->run_index,
        chosen,       trial->is_still
    };
}

static void
forget_run (Trial *trial)
{
    g_clear_pointer (&trial->run, g_bytes_unref);
    g_clear_pointer (&trial->run_project, project_free);
}

void
trial_clear (Trial *trial)
{
    forget_run (trial);
    g_clear_pointer (&trial->chosen, g_array_unref);
}

static const Level *
level_of (const Played *played)
{
    return project_level (played->project, played->index);
}

static void *
state_in (Emulator *emulator)
{
    return machine_ram_at (emulator->machine, emulator->state, emulator->engine->run_memory.state);
}

/* If an edit has made the trial's start invalid, the life begins at the level's own start. */
void
trial_begin_life (const Trial *trial, const Played *played, Emulator *emulator)
{
    const Level *level = level_of (played);
    const Resuming *resuming = game_of (level->schema)->resuming;

    if (resuming->equip)
        resuming->equip (state_in (emulator), played, trial->chosen);
    if (resuming->start_at && level_contains (level, trial->start) &&
        resuming->check_start (played->project, level, trial->start, NULL))
        resuming->start_at (state_in (emulator), trial->start);
}

static guint
count_rows_behind (const Trial *trial, const Level *level)
{
    const Resuming *resuming = game_of (level->schema)->resuming;
    const Run *run = trial->run ? g_bytes_get_data (trial->run, NULL) : NULL;

    if (!resuming->count_rows_behind)
        return 0;
    return resuming->count_rows_behind (level, trial->start, run ? run->state : NULL,
                                        run ? run->n_rows_skipped : 0);
}

/* The project as the machine is given it: @level has only the rows that lie ahead. */
static Project *
dup_project_ahead (const Trial *trial, const Project *project, guint index)
{
    const Level *level = project_level (project, index);
    guint n_behind = count_rows_behind (trial, level);
    Project *ahead = project_copy (project);

    if (n_behind == 0)
        return ahead;
    project_delete_rows (ahead, index, level->height - n_behind, n_behind, NULL);
    /* This is never played, but the rows behind may decide the game's engine and weapons. */
    project_insert_level (ahead, project_n_levels (ahead), level, NULL);
    return ahead;
}

static void
restore_run (const Trial *trial, const Played *now, Emulator *emulator)
{
    const Level *level = level_of (now);
    const Resuming *resuming = game_of (level->schema)->resuming;
    const RunMemory *memory = &emulator->engine->run_memory;
    g_autofree Run *run =
        g_memdup2 (g_bytes_get_data (trial->run, NULL), g_bytes_get_size (trial->run));

    if (!resuming->carry_over (run->state, &(Played){ trial->run_project, trial->run_index }, now))
        return;
    memcpy (state_in (emulator), run->state, resuming->state_size);
    counter_write (memory->score, emulator->machine, emulator->state, run->score);
    counter_write (memory->lives, emulator->machine, emulator->state, run->lives);
}

static GBytes *
save_run (const Level *level, Emulator *emulator, guint n_rows_skipped)
{
    gsize state_size = game_of (level->schema)->resuming->state_size;
    const RunMemory *memory = &emulator->engine->run_memory;
    Run *run = g_malloc (sizeof *run + state_size);

    run->score = counter_read (memory->score, emulator->machine, emulator->state);
    run->lives = counter_read (memory->lives, emulator->machine, emulator->state);
    run->n_rows_skipped = n_rows_skipped;
    memcpy (run->state, state_in (emulator), state_size);
    return g_bytes_new_take (run, sizeof *run + state_size);
}

Cell
trial_find_cell (const Trial *trial)
{
    const Run *run = g_bytes_get_data (trial->run, NULL);
    g_autoptr (Playlist) levels = game_list_played_levels (trial->run_project, trial->run_index);
    const Waypoint place = game_of (trial->run_project->schema)
                               ->solver->locate (run->state, trial->run_project, levels);

    return (Cell){ (int) place.x, (int) place.y };
}

static Emulator *
boot_game (const Trial *trial, const Project *project, TargetId target, AddOns add_ons, guint level,
           GError **error)
{
    g_autoptr (Project) ahead = dup_project_ahead (trial, project, level);
    Emulator *emulator = emulator_new_loaded (ahead, target, add_ons, level, error);

    if (!emulator)
        return NULL;
    trial_begin_life (trial, &(Played){ project, level }, emulator);
    /* A run cannot go on in a level of another size. */
    if (trial->run && trial->run_project->schema == project->schema)
        restore_run (trial, &(Played){ ahead, level }, emulator);
    emulator_show_level (emulator, emulator->engine);
    return emulator;
}

Emulator *
trial_boot (const Trial *trial, const Project *project, TargetId target, AddOns add_ons,
            guint level, GError **error)
{
    if (!game_engine (project, target)->viewer)
        return boot_game (trial, project, target, add_ons, level, error);
    return emulator_new_viewer (project, target, level,
                                trial->run ? trial_find_cell (trial) : trial->start,
                                trial->is_still, error);
}

GBytes *
trial_dup_run (const Trial *trial, const Played *played, Emulator *emulator)
{
    return save_run (level_of (played), emulator, count_rows_behind (trial, level_of (played)));
}

Waypoint
trial_locate (const Trial *trial, const Project *project, const Playlist *levels,
              Emulator *emulator)
{
    const Level *level = project_level (project, playlist_get (levels, 0));
    Waypoint place =
        game_of (project->schema)->solver->locate (state_in (emulator), project, levels);

    place.y = MAX (place.y - (float) count_rows_behind (trial, level), 0);
    return place;
}

/* The game's state is consistent only between ticks, so this runs a copy of the machine to the
 * start of the next tick, before @controls take effect. NULL if the life ends or no tick comes. */
static GBytes *
save_at_next_tick (const Level *level, const Emulator *emulator, Controls controls,
                   guint n_rows_skipped)
{
    const Engine *engine = emulator->engine;
    g_autoptr (Emulator) ahead = emulator_copy (emulator);
    g_autoptr (Emulator) lookout = emulator_copy (emulator);

    for (guint frame = 0; frame < TICK_LIMIT_FRAMES; frame++) {
        if (emulator_run_to (lookout, controls, engine->loaded_address, 1))
            break;
        if (emulator_run_to (ahead, controls, engine->tick_address, 1))
            return save_run (level, ahead, n_rows_skipped);
    }
    return NULL;
}

void
trial_pause (Trial *trial, const Played *played, const Emulator *emulator)
{
    const Level *level = level_of (played);
    guint n_rows_skipped = count_rows_behind (trial, level);

    forget_run (trial);
    /* The game may be waiting for a move, or for its own pause to end. */
    trial->run = save_at_next_tick (level, emulator, CONTROL_DOWN, n_rows_skipped);
    if (!trial->run)
        trial->run =
            save_at_next_tick (level, emulator, CONTROL_DOWN | CONTROL_PAUSE, n_rows_skipped);
    trial->run_project = trial->run ? project_copy (played->project) : NULL;
    trial->run_index = played->index;
}

guint
trial_find_level (const Trial *trial)
{
    const Resuming *resuming = game_of (trial->run_project->schema)->resuming;
    const Run *run = g_bytes_get_data (trial->run, NULL);

    if (!resuming->find_level)
        return trial->run_index;
    return resuming->find_level (run->state, &(Played){ trial->run_project, trial->run_index });
}

guint
trial_count_rows_passed (const Trial *trial)
{
    const Resuming *resuming = trial->run ? game_of (trial->run_project->schema)->resuming : NULL;
    const Run *run;

    if (!resuming || !resuming->count_rows_passed)
        return 0;
    run = g_bytes_get_data (trial->run, NULL);
    return run->n_rows_skipped + resuming->count_rows_passed (run->state);
}
