/* The Atari 5200, with one controller in the first socket. */
#pragma once

#include "machines/machine.h"

extern const Machine a5200_machine;

/* Bit numbers in MachineKeys, in the order of `key_names`. */
typedef enum {
    A5200_KEY_LEFT,
    A5200_KEY_RIGHT,
    A5200_KEY_UP,
    A5200_KEY_DOWN,
    A5200_KEY_FIRE,
    A5200_KEY_TOP,
    A5200_KEY_START,
    A5200_KEY_PAUSE,
    A5200_KEY_RESET,
    A5200_KEY_0, /* 1 to 9 follow */
    A5200_KEY_STAR = A5200_KEY_0 + 10,
    A5200_KEY_HASH,
    A5200_N_KEYS,
} A5200Key;

/* What one of the stick's pots reads, 1 to 228: pushed left or up, let go, and pushed the other
 * way. Real sticks differ widely, and only a range of 160 is guaranteed. */
typedef struct {
    guint8 low, centre, high;
} A5200Axis;

/* Replaces the stick of a booted machine, which starts as { 14, 114, 214 } on both axes. */
void a5200_set_stick (void *state, A5200Axis horizontal, A5200Axis vertical);
