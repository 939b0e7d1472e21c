/* Someone playing an emulated game at its true speed. The caller supplies the clock. */
#pragma once

#include "play/emulator.h"
#include "play/held-controls.h"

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
} Session;

/* Takes @emulator. */
Session *session_new (Emulator *emulator);
void session_free (Session *session);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Session, session_free)

/* Runs the frames that are due now that @seconds more have passed, and returns how many. */
guint session_advance (Session *session, double seconds);
