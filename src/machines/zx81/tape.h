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

/* The first program in a .p81 @file. Fails if there is no name, or as zx81_program_from_p. */
GBytes *zx81_program_from_p81 (GBytes *file, GError **error);
