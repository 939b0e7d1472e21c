/* The sound card, through SDL. Without one it is silent. */
#pragma once

#include <glib.h>

typedef struct SoundOutput SoundOutput;

/* The card is opened by the first sound, so a silent machine never touches it. */
SoundOutput *sound_output_new (void);
void sound_output_free (SoundOutput *output);

/* A SoundFunc. */
void sound_output_play (gpointer output, const gint16 *samples, gsize n_samples);
