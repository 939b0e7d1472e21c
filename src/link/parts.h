/* Joins an engine's core to the optional parts that a game uses. */
#pragma once

#include "link/link.h"

GByteArray *parts_load_core (const Engine *engine, TargetId target);

/* Appends the parts in use to @program, which begins with the core, and gives their variables room
 * in the engine's regions. Fills in @budget's parts and regions. */
void parts_append (const Engine *engine, TargetId target, const Project *project,
                   const EngineOptions *options, GByteArray *program, Budget *budget);

/* Allocates @size bytes from the first of @regions that has space, and returns their address. */
guint16 regions_take (Region *regions, guint size);
