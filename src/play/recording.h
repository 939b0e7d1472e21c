/* An emulator's sound from boot onwards, kept for a WAV file. */
#pragma once

#include "play/emulator.h"

/* Over an hour, and about 400 MB. */
#define RECORDING_MOST_FRAMES 220000

/* Of gint16, at MACHINE_SAMPLE_RATE. */
typedef GArray Recording;
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Recording, g_array_unref)

Recording *recording_new (void);

/* Call it after every frame. A machine that has no sound adds as much silence. */
void recording_add_frame (Recording *recording, const Emulator *emulator);

/* 16-bit mono. */
GBytes *recording_to_wav (const Recording *recording);
