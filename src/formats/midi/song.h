/* What a Standard MIDI File says, as far as a tune can use it. Times are in ticks. */
#pragma once

#include <glib.h>

#define SONG_MOST_NOTES 200000
#define SONG_MOST_PARTS 256
#define SONG_MOST_CHANGES 100000 /* of tempo and of metre */
#define SONG_N_PITCHES 128

typedef struct {
    guint32 start;
    guint32 end;
    guint8 pitch;    /* 60 is middle C */
    guint8 loudness; /* its velocity, scaled by its channel's volume */
    guint8 part;
} SongNote;

/* The notes that one track plays on one channel. */
typedef struct {
    char *name;     /* its track's, in UTF-8; may be empty */
    guint8 channel; /* from 0 */
    guint8 program; /* its General MIDI instrument, from 0 */
    gboolean is_drums;
} SongPart;

typedef struct {
    guint ticks_per_beat; /* a beat is a quarter note */
    GArray *notes;        /* of SongNote, by their starts; there is at least one */
    GArray *parts;        /* of SongPart */
    guint32 loop_start;   /* where a marker says that repeats begin, or 0 */

    /* Of each of these, the one that lasts the longest. */
    guint beat_microseconds;
    guint bar_ticks;

    gboolean changes_tempo;
    gboolean bends_pitch;
    guint n_other_songs; /* a file of type 2 has a song in each track, and the first is read */
} Song;

gboolean song_is_recognised (GBytes *bytes);
Song *song_read (GBytes *bytes, GError **error);
void song_free (Song *song);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Song, song_free)
