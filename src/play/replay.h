/* A route as a text file that says what it is for (docs/command-line.md). */
#pragma once

#include "games/solving/route.h"
#include "project/project.h"

#define REPLAY_EXTENSION "replay"

GBytes *replay_to_bytes (const Project *project, guint level, const Route *route);

/* Sets @level to the one of @project that it is for. The error names the line. */
Route *replay_from_bytes (GBytes *bytes, const Project *project, guint *level, GError **error);
Route *replay_load (const char *path, const Project *project, guint *level, GError **error);
