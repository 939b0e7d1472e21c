/* Makes tunes, and measures recordings, which are GArrays of gint16 at MACHINE_SAMPLE_RATE. Times
 * are in seconds. */
#pragma once

#include "play/emulator.h"
#include "play/listening.h"

/* One pattern in the file's notation, such as "C4:2 .:1", played once by organs. A voice may be
 * NULL. The caller frees it. */
Tune *tune_of_notes (guint tempo, guint n_steps, const char *melody, const char *harmony,
                     const char *bass);

GArray *recording_empty (void);
void record_machine (Emulator *emulator, Controls controls, double seconds, GArray *samples);

/* Takes the listener, and stops early if its sound is over. */
GArray *record_listener (Listener *listener, double seconds);

/* When the first or last sample can be heard, or -1. */
double find_sound (const GArray *samples, gboolean is_last);

/* The amplitude of one frequency. */
double strength_at (const GArray *samples, double from, double length, double hertz);

/* Whether the note is about as loud as a voice at a middling volume, or louder. */
gboolean hears_note (const GArray *samples, double from, double length, guint note);

/* How far the strongest frequency within a semitone of the note is from it. */
double cents_from_note (const GArray *samples, double from, double length, guint note);
