/* Joins an engine's core to the optional parts that a game uses. */
#pragma once

#include "link/link.h"
#include "machines/relocation.h"

#define MAX_PLACED_PARTS (2 * ENGINE_MAX_PARTS)

/* A hook, as machines/zx81/layout.asm assembles it. */
enum {
    HOOK_OPCODE = 0, /* of what replaces the site, or 0 to keep its instructions */
    HOOK_ARGUMENT = 1,
    HOOK_SITE = 2,
    HOOK_ROUTINE = 4,
    HOOK_SIZE = 6
};

/* Where each part has been put, in the order of assembly. */
typedef struct {
    Section sections[2 * MAX_PLACED_PARTS]; /* each one's code, then its variables */
    guint n_listed;                         /* of the Engine's own parts */
} Placement;

/* @suffix is ".bin" or "-moved.bin". */
GBytes *parts_load_assembly (const Engine *engine, const char *suffix);
GByteArray *parts_load_core (const Engine *engine, TargetId target);

/* Appends the parts in use to @program, which begins with the core, and gives their variables room
 * in the engine's regions. Gives all of that code @target's chips. Fills in @budget's parts and
 * regions. */
Placement parts_append (const Engine *engine, TargetId target, const Project *project,
                        const EngineOptions *options, GByteArray *program, Budget *budget);

/* Returns the part that was assembled @nth after those that the engine lists, from @start up to
 * @end, moved to @address. It may refer to any part that is in @placement, which it joins. */
GByteArray *parts_place_unlisted (const Engine *engine, TargetId target, Placement *placement,
                                  guint nth, guint16 start, guint16 end, guint16 address);

/* Allocates @size bytes from the first of @regions that has space, and returns their address. */
guint16 regions_take (Region *regions, guint size);
