/* A route as a text file, which also names its level (docs/command-line.md). */
#pragma once

#include "games/solving/route.h"
#include "project/project.h"

#define REPLAY_EXTENSION "replay"

GBytes *replay_to_bytes (const Project *project, guint level, const Route *route);

/* Sets @level to the index in @project of the replay's level. The error names the line. */
Route *replay_from_bytes (GBytes *bytes, const Project *project, guint *level, GError **error);
Route *replay_load (const char *path, const Project *project, guint *level, GError **error);
