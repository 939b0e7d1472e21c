/* A program on tape: its name, then the bytes of its .p file.
 *
 * @name is any UTF-8 title. It is spelled in the ZX81's characters, trimmed and cut to one line
 * of the screen; if nothing is left, the program is called GAME. Callers unref the results. */
#pragma once

#include <glib.h>

GBytes *zx81_tape_p81 (GBytes *program, const char *name);
GBytes *zx81_tape_tzx (GBytes *program, const char *name);

/* Mono, 8 bits at full scale, 44,100 Hz: about 1.2 MB for each kilobyte of program. */
GBytes *zx81_tape_wav (GBytes *program, const char *name);

/* How long the WAV plays. */
double zx81_tape_seconds (GBytes *program, const char *name);

/* The first program in a .p81 @file. Fails if there is no name, or as zx81_program_from_p. */
GBytes *zx81_program_from_p81 (GBytes *file, GError **error);
