/* A play test of one level: the cell where each life begins, and any paused run to resume. */
#pragma once

#include "games/engines/resuming.h"
#include "games/solving/solver.h"
#include "play/emulator.h"

typedef struct {
    Cell start;           /* a cell outside the level means the level's own start */
    GBytes *run;          /* the paused game's state, or NULL to start afresh */
    Project *run_project; /* as it was when the run was paused */
    guint run_index;      /* the level that the run began in */
    GArray *chosen;    /* the Belongings that are not as usual, or NULL; shared, so never changed */
    gboolean is_still; /* only its first picture is wanted, so the machine may hold less */
} Trial;

Trial trial_copy (const Trial *trial);

/* Forgets the run and the chosen belongings, and keeps the start. */
void trial_clear (Trial *trial);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Trial, trial_clear)

/* As emulator_new_preview(), with the player at the trial's start or in the middle of its run,
 * which may have begun on any machine. @add_ons is all or none. */
Emulator *trial_boot (const Trial *trial, const Project *project, TargetId target, AddOns add_ons,
                      guint level, GError **error);

/* For a machine that was booted for @played, and has stopped at its engine's loaded_address. */
void trial_begin_life (const Trial *trial, const Played *played, Emulator *emulator);

/* Saves the game's state as a Trial's `run`. The machine must have stopped at tick_address. */
GBytes *trial_dup_run (const Trial *trial, const Played *played, Emulator *emulator);

/* Where the player is, in a machine that was booted for the first of its @levels. */
Waypoint trial_locate (const Trial *trial, const Project *project, const Playlist *levels,
                       Emulator *emulator);

/* Keeps the run that @emulator is playing, or none if that life has ended. */
void trial_pause (Trial *trial, const Played *played, const Emulator *emulator);

/* How many of the level's rows are below the screen in the kept run, if there is one. */
guint trial_count_rows_passed (const Trial *trial);

/* The level in which the run was paused. @trial must have a run. */
guint trial_find_level (const Trial *trial);

/* The cell that the player was in then. */
Cell trial_find_cell (const Trial *trial);
