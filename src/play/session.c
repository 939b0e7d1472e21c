#include "play/session.h"

Session *
session_new (Emulator *emulator)
{
    Session *session = g_new0 (Session, 1);

    session->emulator = emulator;
    return session;
}

void
session_free (Session *session)
{
    emulator_free (session->emulator);
    g_clear_pointer (&session->project, project_free);
    trial_clear (&session->trial);
    g_free (session);
}

void
session_follow_trial (Session *session, const Trial *trial, const Project *project, guint level)
{
    session->project = project_copy (project);
    session->level = level;
    session->trial = trial_copy (trial);
    session->under_way = trial->run != NULL;
}

void
session_keep_run (const Session *session, Trial *trial)
{
    if (session->project && session->under_way)
        trial_pause (trial, &(Played){ session->project, session->level }, session->emulator);
    else
        trial_clear (trial);
}

void
session_run_frame (Session *session)
{
    Emulator *emulator = session->emulator;
    Controls controls = held_controls_take_frame (&session->keyboard) | session->gamepad;
    const gint16 *samples;
    gsize n_samples;

    if (controls & ~(CONTROL_PAUSE | CONTROL_GIVE_UP | CONTROL_START))
        session->under_way = TRUE;
    if (!session->project)
        emulator_run_frame (emulator, controls);
    else if (trial_run_frame (&session->trial, &(Played){ session->project, session->level },
                              emulator, controls))
        session->under_way = FALSE;
    samples = emulator->machine->sound (emulator->state, &n_samples);
    if (session->play_sound && n_samples > 0)
        session->play_sound (session->sound_data, samples, n_samples);
}

guint
session_advance (Session *session, double seconds)
{
    const Emulator *emulator = session->emulator;
    double frame_seconds = 1 / emulator->machine->frames_per_second (emulator->state);
    guint n_frames;

    session->seconds_owed += MIN (seconds, SESSION_MAX_CATCH_UP_SECONDS);
    n_frames = (guint) (session->seconds_owed / frame_seconds);
    session->seconds_owed -= n_frames * frame_seconds;
    for (guint i = 0; i < n_frames; i++)
        session_run_frame (session);
    return n_frames;
}
