/* Someone playing an emulated game. The caller supplies the clock. */
#pragma once

#include "play/held-controls.h"
#include "play/trial.h"

/* After a longer stall the game goes on from where it was, rather than racing to catch up. */
#define SESSION_MAX_CATCH_UP_SECONDS 0.1

typedef void (*SoundFunc) (gpointer data, const gint16 *samples, gsize n_samples);

typedef struct {
    Emulator *emulator;
    HeldControls keyboard;
    Controls gamepad;
    SoundFunc play_sound; /* given each frame's sound; may be NULL */
    gpointer sound_data;
    double seconds_owed;

    Project *project; /* NULL unless a single level is being tried */
    guint level;
    Trial trial;
    gboolean under_way; /* this life is past its first move */
} Session;

/* Takes @emulator. */
Session *session_new (Emulator *emulator);
void session_free (Session *session);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Session, session_free)

/* For an emulator that came from trial_boot(), so that each life begins at the trial's start. */
void session_follow_trial (Session *session, const Trial *trial, const Project *project,
                           guint level);

/* Replaces @trial's run with this session's, or with none if no life is under way. */
void session_keep_run (const Session *session, Trial *trial);

void session_run_frame (Session *session);

/* Runs the frames that are due now that @seconds more have passed, and returns how many. */
guint session_advance (Session *session, double seconds);
