/* A game's tunes and effects, independent of any sound chip. docs/internals/sounds.md gives the
 * notation. */
#pragma once

#include "machines/sound-numbers.h"

#include <glib.h>

/* The number of the sound for @event, which is one bit. */
#define EVENT_SOUND(event)                                                                         \
    (FIRST_EVENT_SOUND + ((event) > 1) + ((event) > 2) + ((event) > 4) + ((event) > 8) +           \
     ((event) > 16) + ((event) > 32) + ((event) > 64))

typedef struct {
    const char *resource;
    const char *keys[N_SOUNDS]; /* in the resource, from FIRST_EVENT_SOUND on; NULL for silence */
    guint scripted; /* the one from FIRST_OWN_SOUND on that the rulebook asks for, or 0 */
} SoundList;

typedef enum {
    WAVE_PURE,
    WAVE_BUZZ,
    WAVE_NOISE,
    N_WAVES
} Wave;

#define PERIODS_PER_SECOND 31960.5

typedef struct {
    guint jiffies; /* sixtieths of a second */
    guint period;  /* of the pitch, in 1 / PERIODS_PER_SECOND */
    int slide;     /* added to the period in each jiffy */
    Wave wave;
    guint volume;   /* up to 15 */
    gboolean fades; /* by 1 in every other jiffy */
} SoundStep;

typedef struct {
    GArray *voices[N_VOICES]; /* of SoundStep; NULL for those that it leaves alone */
} Sound;

/* Returns N_SOUNDS of them, by number. */
Sound *sounds_load (const SoundList *list);
void sounds_free (Sound *sounds);

/* The SoundSteps of one voice, or NULL if a word of @text means nothing. */
GArray *sound_parse_steps (const char *text);
