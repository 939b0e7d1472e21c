/* What the player is pressing, gathered between frames. Starts zeroed. */
#pragma once

#include "machines/machine.h"

/* Games read their keys less often than once a frame, so even the briefest tap lasts this long,
 * as a finger on the real keyboard would. */
#define SHORTEST_PRESS_FRAMES 4

#define MAX_HELD_KEYS 16

typedef struct {
    guint code;
    Controls controls;
    MachineKeys machine_keys;
    gboolean down;
    guint frames_owed;
} HeldKey;

typedef struct {
    HeldKey keys[MAX_HELD_KEYS];
} HeldControls;

/* @code names the physical key, since its symbol can change while it is down. Pressing a key that
 * is down, as auto-repeat does, changes nothing. */
void held_controls_press (HeldControls *held, guint code, Controls controls);
void held_controls_press_machine_keys (HeldControls *held, guint code, MachineKeys keys);
void held_controls_release (HeldControls *held, guint code);
void held_controls_release_all (HeldControls *held);

/* The machine's own keys for the next frame, and then its controls. */
MachineKeys held_controls_machine_keys (const HeldControls *held);
Controls held_controls_take_frame (HeldControls *held);
