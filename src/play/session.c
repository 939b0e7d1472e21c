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
    g_free (session);
}

static void
run_frame (Session *session)
{
    Emulator *emulator = session->emulator;
    const gint16 *samples;
    gsize n_samples;

    emulator_run_frame (emulator, held_controls_take_frame (&session->keyboard) | session->gamepad);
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
        run_frame (session);
    return n_frames;
}
