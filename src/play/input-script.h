/* Keys to hold, by frame, for `tilespool-cli run --input` (docs/command-line.md). */
#pragma once

#include "machines/machine.h"

typedef struct InputScript InputScript;

/* The error names the line. */
InputScript *input_script_parse (GBytes *bytes, const Machine *machine, GError **error);
void input_script_free (InputScript *script);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (InputScript, input_script_free)

/* Frames count from 1. */
MachineKeys input_script_keys (const InputScript *script, guint frame);
