/* Reads the designer's own tape or cartridge, and finds the place in it for the levels. */
#pragma once

#include "link/references.h"
#include "project/export-settings.h"

/* In ASCII, anywhere in a program. Two words follow: where the place starts, and where it ends. */
#define PLACE_MARKER "TS-LEVELS"
#define USUAL_LABEL "ts_levels"

typedef struct {
    MachineId machine;
    ProgramImage image; /* whose bytes are a copy, which may be patched */
    guint address;
    guint room;
} ProgramPlace;

/* Fails unless the files can be read, and the place lies within the program. Errors name the file.
 * A program that should have a marker, and has none, is TILESPOOL_ERROR_USAGE. */
ProgramPlace *program_place_find (const OwnProgram *program, GError **error);

void program_place_free (ProgramPlace *place);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (ProgramPlace, program_place_free)
