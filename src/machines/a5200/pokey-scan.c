#include "machines/a5200/pokey-scan.h"

#include <string.h>

/* The steps of the key scan at which the modifier line is read */
enum {
    CONTROL_STEP = 0x00,
    SHIFT_STEP = 0x10,
    BREAK_STEP = 0x30,
    N_KEY_STEPS = 0x40,
};

/* The capacitors are drained only between scans, so one restarted early reads low. */
void
pokey_scan_start_pots (PokeyScan *scan)
{
    if (scan->pot_steps_left == 0) {
        memset (scan->charges, 0, sizeof scan->charges);
        scan->counting = 0xff;
    }
    for (int i = 0; i < POKEY_N_POTS; i++)
        if (scan->counting & 1 << i)
            scan->pots[i] = 0;
    scan->pot_steps_left = POKEY_POT_LIMIT;
}

void
pokey_scan_step_pots (PokeyScan *scan, guint64 n_steps)
{
    int n_left = MIN (n_steps, (guint64) scan->pot_steps_left);

    if (n_left == 0)
        return;
    for (int i = 0; i < POKEY_N_POTS; i++) {
        int needed = scan->inputs.pot_steps[i];
        int n_counted = needed ? CLAMP (needed - scan->charges[i], 1, n_left) : n_left;

        if (!(scan->counting & 1 << i))
            continue;
        scan->pots[i] += n_counted;
        if (needed && (scan->charges[i] += n_counted) >= needed)
            scan->counting &= ~(1 << i);
    }
    scan->pot_steps_left -= n_left;
    if (scan->pot_steps_left == 0)
        scan->counting = 0;
}

gboolean
pokey_scan_keys_are_idle (const PokeyScan *scan)
{
    return !scan->inputs.keys && !scan->inputs.modifiers && scan->key_state == POKEY_KEY_UP &&
           !scan->shift && !scan->control && !scan->break_key;
}

void
pokey_scan_skip_keys (PokeyScan *scan, guint64 n_steps)
{
    scan->key_counter = (scan->key_counter + n_steps) % N_KEY_STEPS;
}

static guint8
scan_modifier (PokeyScan *scan)
{
    const guint8 down = scan->inputs.modifiers;
    gboolean was_down = scan->break_key;

    if (scan->key_counter == CONTROL_STEP)
        scan->control = (down & POKEY_CONTROL) != 0;
    else if (scan->key_counter == SHIFT_STEP)
        scan->shift = (down & POKEY_SHIFT) != 0;
    else if (scan->key_counter == BREAK_STEP)
        scan->break_key = (down & POKEY_BREAK) != 0;
    return scan->break_key && !was_down ? POKEY_IRQ_BREAK : 0;
}

/* With debounce a key must be the only one down for a whole scan. Without it, any two codes in a
 * row will do. */
guint8
pokey_scan_step_keys (PokeyScan *scan, gboolean debounce)
{
    gboolean down = scan->inputs.keys >> scan->key_counter & 1;
    gboolean same = !debounce || scan->key_counter == scan->key_candidate;
    guint8 interrupts = scan_modifier (scan);

    switch (scan->key_state) {
    case POKEY_KEY_UP:
        if (down) {
            scan->key_candidate = scan->key_counter;
            scan->key_state = POKEY_KEY_MAYBE_DOWN;
        }
        break;
    case POKEY_KEY_MAYBE_DOWN:
        if (same && down) {
            scan->key_code = scan->key_counter | scan->shift << 6 | scan->control << 7;
            scan->key_state = POKEY_KEY_DOWN;
            interrupts |= POKEY_IRQ_KEY;
        } else if (same || down) {
            scan->key_state = POKEY_KEY_UP;
        }
        break;
    case POKEY_KEY_DOWN:
        if (same && !down)
            scan->key_state = POKEY_KEY_MAYBE_UP;
        break;
    case POKEY_KEY_MAYBE_UP:
        if (same)
            scan->key_state = down ? POKEY_KEY_DOWN : POKEY_KEY_UP;
        break;
    }
    scan->key_counter = (scan->key_counter + 1) % N_KEY_STEPS;
    return interrupts;
}

void
pokey_scan_stop_keys (PokeyScan *scan)
{
    scan->key_state = POKEY_KEY_UP;
    scan->key_counter = 0;
}
