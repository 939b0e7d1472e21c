/* A route as a text file, which also names its level (docs/command-line.md). Format 2 is a whole
 * play test from a web page, life by life, with the player's places (docs/sharing.md). */
#pragma once

#include "games/solving/route.h"
#include "project/project.h"

#define REPLAY_EXTENSION "replay"

typedef struct {
    guint puzzle; /* the index of the level where it begins */
    Route *route;
    GArray *places; /* of Waypoint, as recorded; a deleted room's `level` is beyond the last */
} Life;

GBytes *replay_to_bytes (const Project *project, guint level, const Route *route);

/* At least one Life. Format 1 gives just one, with no places. Lives in levels that have since been
 * deleted are left out. The error names the line. */
GArray *replay_list_lives (GBytes *bytes, const Project *project, GError **error);

/* Sets @level to the index in @project of the replay's level. Of a play test, this is the last try
 * that won or, if none did, the last. */
Route *replay_from_bytes (GBytes *bytes, const Project *project, guint *level, GError **error);
Route *replay_load (const char *path, const Project *project, guint *level, GError **error);
