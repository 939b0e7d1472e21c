/* Turns a level that changes on CPU cycles into samples, as a television's amplifier would:
 * band-limited to prevent aliasing, and with no DC offset. */
#pragma once

#include <glib.h>

/* A little over the longest frame's worth: that of a ZX81 which makes no sync. */
#define SPEAKER_MAX_SAMPLES 1088
#define SPEAKER_TAPS 32

/* The CPU whose cycles measure the time. */
typedef enum {
    SPEAKER_5200_NTSC,
    SPEAKER_5200_PAL,
    SPEAKER_ZX81,
} SpeakerClock;

/* All zero is silence at time zero. */
typedef struct {
    SpeakerClock clock;
    guint64 first_sample; /* the number, since power-on, of changes[0] */
    float changes[SPEAKER_MAX_SAMPLES + SPEAKER_TAPS];
    float level;
    float output;
    gsize n_samples;
    gint16 samples[SPEAKER_MAX_SAMPLES];
} Speaker;

/* Sets the level, 0 to 1, from cycle @time on. It must be within a frame of the last flush. */
void speaker_set_level (Speaker *speaker, guint64 time, float level);

/* Replaces `samples` with those from the last flush up to @time. */
void speaker_flush (Speaker *speaker, guint64 time);
