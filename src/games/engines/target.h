/* What a game is exported for. A target has its own engine in each game, unless it is a port, which
 * is linked from its base's. Several targets may share a machine, a processor or a set of art. */
#pragma once

#include "machines/machine.h"
#include "project/schema.h"

typedef enum {
    TARGET_ZX81,
    TARGET_A5200,
    N_TARGETS, /* with engines of their own; also stands for none */
    TARGET_A800,
    TARGETS_END,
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
    TargetId base; /* whose engines it has; its own id, unless it is a port */
} Target;

const Target *target_get (TargetId id);

/* The target with @key, in any letter case, or N_TARGETS. The first finds no port. */
TargetId target_find (const char *key);
TargetId target_find_with_ports (const char *key);

/* For a loop over the ports too, from 0 until TARGETS_END. */
TargetId target_next (TargetId id);

/* The port of @base, or else @base itself. */
TargetId target_find_port (TargetId base);

/* The first target that is played on @machine, and the first that shows @art. */
TargetId target_for_machine (MachineId machine);
TargetId target_for_art (ArtSet art);
