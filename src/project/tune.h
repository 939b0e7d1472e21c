/* A piece of music for three voices, which names no sound chip. It is a list of patterns to play,
 * and a pattern is a grid of steps. A Tune has no pointers, so assignment copies it. */
#pragma once

#include "project/ids.h"

#define TUNE_MAX_PATTERNS 64
#define TUNE_MAX_ORDER 128
#define TUNE_MAX_STEPS 64 /* in a pattern */
#define TUNE_MIN_TEMPO 30
#define TUNE_MAX_TEMPO 300
#define TUNE_MAX_STEPS_PER_BEAT 8
#define TUNE_NAME_SIZE 128 /* bytes of UTF-8, with the terminator */
#define TUNE_PLAYS_ONCE (-1)
#define MAX_VOLUME 15

/* What a voice does in a step. Any other value starts the note with that MIDI number. */
#define NOTE_REST 0
#define NOTE_HOLD 1     /* goes on as in the step before, which may be in another pattern */
#define NOTE_LOWEST 36  /* C2 */
#define NOTE_HIGHEST 96 /* C7 */
#define NOTE_A4 69

/* With INSTRUMENT_DRUMS, a higher note is a brighter noise. These three suit a drum kit. */
#define NOTE_BASS_DRUM 48
#define NOTE_SNARE 64
#define NOTE_CYMBAL 72

typedef enum {
    VOICE_MELODY,
    VOICE_HARMONY,
    VOICE_BASS,
    N_VOICES
} Voice;

typedef enum {
    INSTRUMENT_PLUCK, /* dies away in a third of a second */
    INSTRUMENT_PIANO, /* in about a second */
    INSTRUMENT_BLIP,  /* at once */
    INSTRUMENT_LEAD,  /* is accented, and then holds */
    INSTRUMENT_ORGAN, /* holds */
    INSTRUMENT_DRUMS,
    N_INSTRUMENTS
} Instrument;

typedef struct {
    guint8 notes[N_VOICES][TUNE_MAX_STEPS];
} Pattern;

typedef struct {
    Id id;
    char name[TUNE_NAME_SIZE];
    guint tempo; /* beats a minute */
    guint steps_per_beat;
    guint n_steps; /* in each pattern */
    Instrument instruments[N_VOICES];
    guint volumes[N_VOICES]; /* from 1 to MAX_VOLUME */
    guint n_patterns;        /* at least 1 */
    guint order_length;      /* at least 1 */
    int loop; /* where in `order` it goes on from after its end, or TUNE_PLAYS_ONCE */
    guint8 order[TUNE_MAX_ORDER];
    Pattern patterns[TUNE_MAX_PATTERNS];
} Tune;

/* One silent pattern that loops, with no id yet. */
void tune_init (Tune *tune, const char *name);

/* Cuts a name that is too long. */
void tune_set_name (Tune *tune, const char *name);

/* What lies beyond the steps, the patterns and the order is not compared. */
gboolean tune_equal (const Tune *a, const Tune *b);

/* These count steps from the start of the order, and go through it once. */
guint tune_length (const Tune *tune);
guint8 tune_note_at (const Tune *tune, Voice voice, guint step);

double tune_step_seconds (const Tune *tune);
gboolean tune_uses_voice (const Tune *tune, Voice voice);

/* Keys are for files. Names are translated. */
const char *voice_key (Voice voice);
const char *voice_name (Voice voice);
const char *instrument_key (Instrument instrument);
const char *instrument_name (Instrument instrument);

typedef struct {
    char text[8];
} NoteText;

/* Such as "C#4". */
NoteText note_to_text (guint note);

/* Reads such a name, or one like "Db4", and moves @text past it. Returns 0 if there is none. */
guint note_parse (const char **text);

double note_hertz (guint note);
