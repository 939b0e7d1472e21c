#include "play/held-controls.h"

static void
press (HeldControls *held, guint code, Controls controls, MachineKeys machine_keys)
{
    int free_slot = -1;

    for (int i = 0; i < MAX_HELD_KEYS; i++) {
        if (held->keys[i].down && held->keys[i].code == code)
            return;
        if (!held->keys[i].down && held->keys[i].frames_owed == 0)
            free_slot = i;
    }
    if (free_slot >= 0)
        held->keys[free_slot] =
            (HeldKey){ code, controls, machine_keys, TRUE, SHORTEST_PRESS_FRAMES };
}

void
held_controls_press (HeldControls *held, guint code, Controls controls)
{
    press (held, code, controls, 0);
}

void
held_controls_press_machine_keys (HeldControls *held, guint code, MachineKeys keys)
{
    press (held, code, 0, keys);
}

void
held_controls_release (HeldControls *held, guint code)
{
    for (int i = 0; i < MAX_HELD_KEYS; i++)
        if (held->keys[i].code == code)
            held->keys[i].down = FALSE;
}

void
held_controls_release_all (HeldControls *held)
{
    *held = (HeldControls){ 0 };
}

MachineKeys
held_controls_machine_keys (const HeldControls *held)
{
    MachineKeys keys = 0;

    for (const HeldKey *key = held->keys; key < held->keys + MAX_HELD_KEYS; key++)
        if (key->down || key->frames_owed > 0)
            keys |= key->machine_keys;
    return keys;
}

Controls
held_controls_take_frame (HeldControls *held)
{
    Controls controls = 0;

    for (HeldKey *key = held->keys; key < held->keys + MAX_HELD_KEYS; key++) {
        if (key->down || key->frames_owed > 0)
            controls |= key->controls;
        if (key->frames_owed > 0)
            key->frames_owed--;
    }
    return controls;
}
