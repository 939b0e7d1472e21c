/* Puts the levels, in the format `data`, into the designer's own tape or cartridge. That program is
 * treated as bytes, and only ever runs on an emulated machine. */
#pragma once

#include "link/link.h"

/* Whether the project has its own program for @target, which then replaces the engine. */
gboolean own_program_is_for (const Project *project, TargetId target);

/* Fails unless the file can be read and contains the reserved space. Sets @machine. */
gboolean own_program_check (const OwnProgram *program, MachineId *machine, GError **error);

/* As link_measure() and link_export(). Without a codec, @options take the program's. */
Budget own_program_measure (const Project *project, const ExportOptions *options,
                            GArray *level_sizes);
GBytes *own_program_patch (const Project *project, const ExportOptions *options, GError **error);

/* An image with the levels that fit, rotated so that @level is first. Rooms keep their numbers. */
GBytes *own_program_preview (const Project *project, guint level, GError **error);
