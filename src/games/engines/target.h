/* What a game is exported for. A target has its own engine in each game. Several targets may share
 * a machine, a processor or a set of art. */
#pragma once

#include "machines/machine.h"
#include "project/schema.h"

typedef enum {
    TARGET_ZX81,
    TARGET_A5200,
    N_TARGETS,
} TargetId;

typedef struct {
    const char *key; /* in reports and on the command line */
    const char *name;
    MachineId machine; /* which plays it in the preview */
    Cpu cpu;
    ArtSet art;
    ArtSet add_on_art; /* what it shows with every add-on; the same if it has none */
    guint16 origin;    /* of its engines */
    gboolean is_tape;
} Target;

const Target *target_get (TargetId id);

/* The target with @key, in any letter case, or N_TARGETS. */
TargetId target_find (const char *key);

/* The first target that is played on @machine, and the first that shows @art. */
TargetId target_for_machine (MachineId machine);
TargetId target_for_art (ArtSet art);
