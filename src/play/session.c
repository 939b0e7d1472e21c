#include "play/session.h"

#include "games/rulebook.h"
#include "play/replayer.h"

#define LINGERING_FRAMES 90

Session *
session_new (Emulator *emulator)
{
    Session *session = g_new0 (Session, 1);

    session->emulator = emulator;
    session->rewind = rewind_new (sizeof (Progress));
    return session;
}

void
session_free (Session *session)
{
    emulator_free (session->emulator);
    rewind_free (session->rewind);
    g_clear_pointer (&session->project, project_free);
    g_clear_pointer (&session->levels, g_array_unref);
    g_clear_pointer (&session->script, g_byte_array_unref);
    trial_clear (&session->trial);
    g_free (session);
}

void
session_follow_trial (Session *session, const Trial *trial, const Project *project, guint level)
{
    session->project = project_copy (project);
    session->level = level;
    session->levels = game_list_played_levels (project, level);
    session->trial = trial_copy (trial);
    session->progress.under_way = trial->run != NULL;
    session->progress.is_new_life = trial->run == NULL;
}

static Played
played_in (const Session *session)
{
    return (Played){ session->project, session->level };
}

static const Engine *
engine_in (const Session *session)
{
    return session->emulator->engine;
}

void
session_record (Session *session, Trail *trail)
{
    Played played = played_in (session);

    session->trail = trail;
    session->progress.trail_length = trail_length (trail);
    trail_set_origin (trail, &played, session->trial.start);
}

void
session_play_route (Session *session, const Route *route)
{
    session->script = route_copy (route);
}

gboolean
session_is_over (const Session *session)
{
    const Progress *progress = &session->progress;

    return session->script && progress->n_ticks >= session->script->len &&
           (progress->n_ticks > session->script->len ||
            (!progress->is_ticking &&
             progress->n_frames > progress->ended_frame + LINGERING_FRAMES));
}

void
session_keep_run (const Session *session, Trial *trial)
{
    Played played = played_in (session);

    if (session->project && session->progress.under_way)
        trial_pause (trial, &played, session->emulator);
    else
        trial_clear (trial);
}

static Waypoint
locate (const Session *session)
{
    return trial_locate (&session->trial, session->project, session->levels, session->emulator);
}

static guint
count_lives (const Session *session)
{
    return counter_read (engine_in (session)->run_memory.lives, session->emulator->machine,
                         session->emulator->state);
}

static void
add_step (Session *session, TrailStep step)
{
    trail_append (session->trail, step);
    session->progress.trail_length++;
}

static void
begin_tick (Session *session)
{
    Progress *progress = &session->progress;
    Played played = played_in (session);
    guint8 *input = replayer_find_input (engine_in (session), session->emulator);
    guint ticks_apart = MAX (game_ticks_per_second (session->project) / TRAIL_RUNS_PER_SECOND, 1);

    progress->place = locate (session);
    if (progress->place.outcome != OUTCOME_PLAYING)
        return;
    if (session->script)
        *input =
            progress->n_ticks < session->script->len ? session->script->data[progress->n_ticks] : 0;
    if (session->trail)
        add_step (session, (TrailStep){ progress->place, *input, progress->is_new_life,
                                        .run = progress->trail_length % ticks_apart
                                                   ? NULL
                                                   : trial_dup_run (&session->trial, &played,
                                                                    session->emulator) });
    progress->n_ticks++;
    progress->lives = count_lives (session);
    progress->is_ticking = TRUE;
    progress->is_new_life = FALSE;
}

/* Giving up a life sets no outcome, so it is detected by the drop in the number of lives. */
static void
notice_end_of_life (Session *session)
{
    Progress *progress = &session->progress;
    Waypoint place = locate (session);

    if (!progress->is_ticking)
        return;
    if (place.outcome == OUTCOME_WON || place.outcome == OUTCOME_LOST)
        progress->place = place;
    else if (count_lives (session) < progress->lives)
        progress->place.outcome = OUTCOME_LOST;
    else
        return;
    progress->is_ticking = FALSE;
    progress->ended_frame = progress->n_frames;
    if (session->trail)
        add_step (session, (TrailStep){ progress->place });
}

static void
begin_life (Session *session)
{
    Played played = played_in (session);

    notice_end_of_life (session);
    trial_begin_life (&session->trial, &played, session->emulator);
    session->progress.under_way = FALSE;
    session->progress.is_new_life = TRUE;
}

static void
run_trial_frame (Session *session, Controls controls)
{
    const Machine *machine = session->emulator->machine;
    const Engine *engine = engine_in (session);
    int stop;

    while ((stop = machine->run (session->emulator->state, machine->keys_for_controls (controls),
                                 engine->tick_address, engine->loaded_address)) != NO_STOP) {
        if (stop == engine->tick_address)
            begin_tick (session);
        else
            begin_life (session);
    }
    notice_end_of_life (session);
}

/* Some games for a ZX81 with add-ons read its joystick and no keys. */
static MachineKeys
find_stick_keys (const Machine *machine, Controls gamepad)
{
    static const struct {
        Controls control;
        const char *key;
    } stick[] = {
        { CONTROL_LEFT, "STICK-LEFT" }, { CONTROL_RIGHT, "STICK-RIGHT" },
        { CONTROL_UP, "STICK-UP" },     { CONTROL_DOWN, "STICK-DOWN" },
        { CONTROL_FIRE, "STICK-FIRE" },
    };
    MachineKeys keys = 0;

    for (guint i = 0; i < G_N_ELEMENTS (stick); i++)
        if (gamepad & stick[i].control)
            keys |= machine_find_key (machine, stick[i].key);
    return keys;
}

void
session_run_frame (Session *session)
{
    Emulator *emulator = session->emulator;
    MachineKeys keys = held_controls_machine_keys (&session->keyboard);
    Controls controls = held_controls_take_frame (&session->keyboard) | session->gamepad;
    const gint16 *samples;
    gsize n_samples;

    if (session->progress.n_frames % REWIND_FRAMES_APART == 0)
        rewind_push (session->rewind, emulator, &session->progress);
    if (session->has_whole_keyboard)
        keys |= find_stick_keys (emulator->machine, session->gamepad);
    if (session->script)
        controls = session->progress.n_ticks < session->script->len ? REPLAYER_WAKING_CONTROL : 0;
    if (controls & ~(CONTROL_PAUSE | CONTROL_GIVE_UP | CONTROL_START))
        session->progress.under_way = TRUE;
    if (session->project)
        run_trial_frame (session, controls);
    else
        emulator_run_frame_with_keys (emulator,
                                      keys | emulator->machine->keys_for_controls (controls));
    session->progress.n_frames++;
    samples = emulator->machine->sound (emulator->state, &n_samples);
    if (session->play_sound && n_samples > 0)
        session->play_sound (session->sound_data, samples, n_samples);
}

void
session_rewind (Session *session)
{
    if (session->progress.n_frames == 0)
        return;
    rewind_pop (session->rewind, session->emulator, &session->progress);
    if (session->trail)
        trail_truncate (session->trail, session->progress.trail_length);
}

guint
session_advance (Session *session, double seconds)
{
    const Emulator *emulator = session->emulator;
    double step_seconds = 1 / emulator->machine->frames_per_second (emulator->state);
    guint n_steps;

    if (session->is_rewinding)
        step_seconds *= (double) REWIND_FRAMES_APART / SESSION_REWIND_SPEED;
    session->seconds_owed += MIN (seconds, SESSION_MAX_CATCH_UP_SECONDS);
    n_steps = (guint) (session->seconds_owed / step_seconds);
    session->seconds_owed -= n_steps * step_seconds;
    for (guint i = 0; i < n_steps; i++)
        (session->is_rewinding ? session_rewind : session_run_frame) (session);
    return n_steps;
}
