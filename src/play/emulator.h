/* A running emulated machine. Drive it by calling the functions of `machine` with `state`. */
#pragma once

#include "games/engines/engine.h"

typedef struct {
    const Machine *machine;
    void *state;
    TargetId target;      /* whose engine it runs, if it runs one of ours */
    const Engine *engine; /* which build of it, in a preview; otherwise NULL */
} Emulator;

typedef void (*StrictFunc) (const Emulator *emulator, const StrictReport *report);

/* For tests, before they start any thread: puts every later emulator in strict mode, and has
 * @func called with its first report. */
void emulator_make_all_strict (StrictFunc func);

Emulator *emulator_new (MachineId machine, const MachineSetup *setup, GError **error);

/* The export's own engine with one level, on a stock machine, run until that level is in the
 * picture. */
Emulator *emulator_new_preview (const Project *project, TargetId target, guint level,
                                GError **error);

/* emulator_new_preview() in two halves, between which the level is loaded but not drawn.
 * @add_ons is all or none. */
Emulator *emulator_new_loaded (const Project *project, TargetId target, AddOns add_ons, guint level,
                               GError **error);
void emulator_show_level (Emulator *emulator, const Engine *engine);

/* emulator_new_preview() for an engine with a Viewer: see link_viewer_preview(). */
Emulator *emulator_new_viewer (const Project *project, TargetId target, guint level, Cell start,
                               gboolean is_still, GError **error);

Emulator *emulator_copy (const Emulator *emulator);
void emulator_free (Emulator *emulator);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Emulator, emulator_free)

void emulator_run_frame (Emulator *emulator, Controls controls);
void emulator_run_frame_with_keys (Emulator *emulator, MachineKeys keys);

/* Runs until the CPU reaches @address; FALSE if it has not after @max_frames. */
gboolean emulator_run_to (Emulator *emulator, Controls controls, guint16 address, guint max_frames);

/* Why the program cannot run properly here, for the caller to free; NULL if nothing is amiss. */
char *emulator_describe_need (const Emulator *emulator);

/* The share of the available CPU time that the game has used since the last call, from 0 to 1. A
 * tick may span several frames, so ask only a few times a second. The first call starts the
 * measuring, which slows the emulator, and returns 0. */
double emulator_read_load (Emulator *emulator);
