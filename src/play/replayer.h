/* Feeds a route to a game on an emulated machine. Each tick's input goes straight into the byte
 * where the engine has just put the controls, so no timing of keys can come between the two. */
#pragma once

#include "games/trace.h"
#include "play/emulator.h"

/* A plain value: copy it with its emulator to rewind. */
typedef struct {
    const Engine *engine;
    const Route *route; /* borrowed */
    guint n_ticks;      /* how many have begun */
} Replayer;

/* Boots the preview in which @level's puzzle begins, and readies @replayer for it. */
Emulator *replayer_boot (Replayer *replayer, const Project *project, MachineId machine, guint level,
                         const Route *route, GError **error);

/* Runs one frame. Returns whether there is more of the route to come. */
gboolean replayer_run_frame (Replayer *replayer, Emulator *emulator);

/* Plays all of @route, or up to its outcome, and sets @end to where the machine then says the
 * player is. Fails if the machine cannot hold the puzzle, or strays from the rulebook. */
gboolean replayer_play (const Project *project, MachineId machine, guint level, const Route *route,
                        Waypoint *end, GError **error);
