/* Recent snapshots of a machine, for rewinding. All but the newest are stored as differences. */
#pragma once

#include "play/emulator.h"

#define REWIND_FRAMES_APART 10
#define REWIND_MOST_SNAPSHOTS 240 /* 40 seconds at 60 Hz */

typedef struct Rewind Rewind;

/* Each snapshot also holds @note_size bytes of the caller's. */
Rewind *rewind_new (gsize note_size);
void rewind_free (Rewind *rewind);

void rewind_push (Rewind *rewind, const Emulator *emulator, const void *note);

/* Restores the newest snapshot, of which there must be one, and drops it unless it is the last. */
void rewind_pop (Rewind *rewind, Emulator *emulator, void *note);
