/* A program on tape: its name, then the bytes of its .p file.
 *
 * @name is any UTF-8 title. It is spelled in the ZX81's characters, trimmed and cut to one line
 * of the screen; if nothing is left, the program is called GAME. Callers unref the results. */
#pragma once

#include <glib.h>

#define ZX81_TAPE_SAMPLE_RATE 44100

GBytes *zx81_tape_p81 (GBytes *program, const char *name);
GBytes *zx81_tape_tzx (GBytes *program, const char *name);

/* Mono, unsigned 8 bits at full scale: about 1.2 MB for each kilobyte of program. */
GBytes *zx81_tape_samples (GBytes *program, const char *name);
GBytes *zx81_tape_wav (GBytes *program, const char *name);

/* How long the WAV plays. */
double zx81_tape_seconds (GBytes *program, const char *name);

/* A length of tape for people, as in "6 min 40 s" or "31 s". */
char *zx81_tape_dup_time (double seconds);

/* The first program in a .p81 @file. Fails if there is no name, or as zx81_program_from_p. */
GBytes *zx81_program_from_p81 (GBytes *file, GError **error);

/* The rest is for building other kinds of tape. */

/* The samples of @program, between silences of these lengths. */
GByteArray *zx81_tape_record (GBytes *program, const char *name, int lead_in_ms, int lead_out_ms);
GBytes *zx81_wav_from_samples (GBytes *samples);

typedef struct {
    int n_symbols; /* 2 or 4 */
    int n_phases;
    const guint16 *ticks; /* of each symbol's phases: high, low, high and so on, then zeros */
} TzxSymbols;

/* A TZX file that holds @program and then a pause. */
GByteArray *zx81_tzx_new (GBytes *program, const char *name, int pause_ms);

/* Adds a block in which @data's bits choose among @symbols. */
void zx81_tzx_append (GByteArray *file, const TzxSymbols *symbols, GBytes *data, int pause_ms);
