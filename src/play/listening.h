/* Lets an editor hear music and effects. Each function runs the exported player on an emulated
 * machine, and returns mono gint16 samples at MACHINE_SAMPLE_RATE. Any thread may call them. */
#pragma once

#include "games/engines/sound/chips.h"
#include "project/sound-effect.h"

typedef struct Listener Listener;

/* Plays @tune from @first_step, counted as for tune_note_at(), and loops if it does. */
Listener *listener_new_for_tune (SoundChip chip, const Tune *tune, guint first_step);

/* One note, as @voice of @tune would play it. */
Listener *listener_new_for_note (SoundChip chip, const Tune *tune, Voice voice, guint note);
Listener *listener_new_for_effect (SoundChip chip, const SoundEffect *effect);
void listener_free (Listener *listener);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Listener, listener_free)

/* The next frame's samples, which last until the next call; or NULL once the sound is over. */
const gint16 *listener_next (Listener *listener, gsize *n_samples);

/* The step that a tune has reached. */
guint listener_step (const Listener *listener);
