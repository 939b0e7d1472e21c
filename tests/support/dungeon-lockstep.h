/* The machines that are held to the dungeon's rulebook. */
#pragma once

#include "support/lockstep.h"

#define MOST_ROOM_CHANGE_SECONDS 0.35

/* Adds @test once for each, and gives it that Rig, whose rules start as a preview does. */
void dungeon_lockstep_add_test (const char *name, GTestDataFunc test);

/* Exports the whole of @project with @codec, which may be NULL, starts it from its title and plays
 * @route. The caller frees the emulator. */
Emulator *dungeon_export_in_lockstep (const Rig *rig, const Project *project, const Codec *codec,
                                      const GByteArray *route, Coverage *coverage);
