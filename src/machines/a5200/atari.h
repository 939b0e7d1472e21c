/* What the 5200 and the Atari computers have in common as Machines. */
#pragma once

#include "machines/a5200/board.h"

typedef struct {
    Board board;
    gboolean stopped; /* run() has reported the instruction that is about to run */
    gboolean has_our_firmware;
    Need need;
} Atari;

/* A machine boots with these two, and fills its ROM between them. */
void atari_reset (Atari *atari, const MachineSetup *setup);
void atari_power_on (Atari *atari, const MachineSetup *setup);

/* As a Machine's `run`, with the keys as they are. */
int atari_run (Atari *atari, int first, int second);

/* In NTSC's colours. */
Picture atari_picture (const void *state);

double atari_frames_per_second (const void *state);
double atari_seconds (const void *state);
const gint16 *atari_sound (const void *state, gsize *n_samples);
guint8 *atari_ram (void *state, gsize *size);
const Strict *atari_strict (const void *state);
const Need *atari_need (const void *state);
LoadMeter *atari_load_meter (void *state);

#define ATARI_MACHINE                                                                              \
    .state_size = sizeof (Atari), .frames_per_second = atari_frames_per_second,                    \
    .seconds = atari_seconds, .sound = atari_sound, .ram = atari_ram, .strict = atari_strict,      \
    .need = atari_need, .load_meter = atari_load_meter
