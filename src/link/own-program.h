/* Puts the levels, as in the format `data`, into the designer's own tape or cartridge. That is only
 * ever read as bytes, for an emulated machine. */
#pragma once

#include "link/link.h"

/* Whether the project has one, which then takes the place of @machine's engine. */
gboolean own_program_is_for (const Project *project, TargetId target);

/* Fails unless the file can be read and has that room. Sets @machine. */
gboolean own_program_check (const OwnProgram *program, MachineId *machine, GError **error);

/* As link_measure() and link_export(). Without a codec, @options take the program's. */
Budget own_program_measure (const Project *project, const ExportOptions *options,
                            GArray *level_sizes);
GBytes *own_program_patch (const Project *project, const ExportOptions *options, GError **error);

/* With the levels that fit, turned round so that @level is the first. Rooms keep their numbers. */
GBytes *own_program_preview (const Project *project, guint level, GError **error);
