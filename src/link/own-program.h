/* Puts the levels, in the format `data`, into the designer's own tape or cartridge. That program is
 * treated as bytes, and only ever runs on an emulated machine. */
#pragma once

#include "link/link.h"

/* The project's own program for @target, which replaces the engine, or NULL. */
const OwnProgram *own_program_for (const Project *project, TargetId target);
gboolean own_program_is_for (const Project *project, TargetId target);

/* As link_measure() and link_export(). Without a codec, @options take the program's. */
Budget own_program_measure (const Project *project, TargetId target, const ExportOptions *options,
                            GArray *level_sizes);
GBytes *own_program_patch (const Project *project, TargetId target, const ExportOptions *options,
                           GError **error);

/* An image with the levels that fit, rotated so that @level is first. Rooms keep their numbers. */
GBytes *own_program_preview (const Project *project, TargetId target, guint level, GError **error);
