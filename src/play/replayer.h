/* Feeds a route to a game on an emulated machine. Each tick's input overwrites the byte where the
 * engine has just stored the controls, so key timing cannot affect the result. */
#pragma once

#include "games/solving/trace.h"
#include "play/emulator.h"

/* Held throughout a replay, since a level does not start until some control is pressed. */
#define REPLAYER_WAKING_CONTROL CONTROL_DOWN

/* The engine's input byte, in a machine that has stopped at the engine's tick_address. */
guint8 *replayer_find_input (const Engine *engine, Emulator *emulator);

/* Plays all of @route, or up to its outcome, and sets @end to where the machine then says the
 * player is. Fails if the machine cannot hold the puzzle, or strays from the rulebook. */
gboolean replayer_play (const Project *project, TargetId target, guint level, const Route *route,
                        Waypoint *end, GError **error);
