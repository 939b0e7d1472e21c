/* The cartridge's title, status row and banners. */
#pragma once

#include "project/project.h"

/* Composes one of the PICTUREs of parameters.h, and appends it to @packed. */
void runner_a5200_pack_picture (const Project *project, guint picture, GByteArray *packed);

extern const ScreenKind runner_a5200_title;

/* Whether the title has the floor, and the room above it, for the figures to run across. */
gboolean runner_a5200_title_has_stage (const Art *art);
