/* How a game's level is entered at any cell, and how a run is lifted out of one machine and put
 * into another. @state is an emulator's, stopped at one of its Engine's addresses. */
#pragma once

#include "machines/machine.h"
#include "project/level.h"

typedef struct {
    /* Fails, saying why, for a cell of @level in which the player cannot be. */
    gboolean (*check_start) (const Level *level, Cell cell, GError **error);

    /* At `loaded_address`: moves the player to a cell that has passed that check. */
    void (*start_at) (const Machine *machine, void *state, Cell cell);

    /* At `tick_address`: the run so far, in a form that is the same for every machine. */
    GBytes *(*save) (const Machine *machine, void *state);

    /* At `loaded_address` in @level: goes on with a @run that was saved in @old_level. Changes
     * nothing if the level has no room left for the player. */
    void (*restore) (const Machine *machine, void *state, GBytes *run, const Level *old_level,
                     const Level *level);
} Resuming;
