#include "machines/a5200/controller.h"

enum {
    CONSOL_SOCKET = 0x03,
    CONSOL_POWER = 0x04,
};

/* Bits 1-4 of the key code, for Start, Pause, Reset, 0 to 9, * and #. */
static const guint8 keypad_codes[A5200_N_KEYS - A5200_KEY_START] = {
    12, 8, 4, 2, 15, 14, 13, 11, 10, 9, 7, 6, 5, 3, 1,
};

/* Bits 0 and 5 of the code are not wired, so each key answers to four codes. */
#define FOUR_CODES G_GUINT64_CONSTANT (0x300000003)

void
controller_reset (Controller *controller)
{
    const A5200Axis axis = { 14, 114, 214 };

    *controller = (Controller){ .horizontal = axis, .vertical = axis };
}

static gboolean
is_down (const Controller *controller, A5200Key key)
{
    return controller->keys >> key & 1;
}

static guint8
position (A5200Axis axis, gboolean to_low, gboolean to_high)
{
    if (to_low == to_high)
        return axis.centre;
    return to_low ? axis.low : axis.high;
}

PokeyInputs
controller_inputs (const Controller *controller, guint8 consol)
{
    PokeyInputs inputs = { 0 };

    if (consol & CONSOL_POWER) {
        inputs.pot_steps[0] =
            position (controller->horizontal, is_down (controller, A5200_KEY_LEFT),
                      is_down (controller, A5200_KEY_RIGHT));
        inputs.pot_steps[1] = position (controller->vertical, is_down (controller, A5200_KEY_UP),
                                        is_down (controller, A5200_KEY_DOWN));
    }
    if ((consol & CONSOL_SOCKET) == 0) {
        if (is_down (controller, A5200_KEY_TOP))
            inputs.modifiers = POKEY_CONTROL | POKEY_SHIFT | POKEY_BREAK;
        for (A5200Key key = A5200_KEY_START; key < A5200_N_KEYS; key++)
            if (is_down (controller, key))
                inputs.keys |= FOUR_CODES << 2 * keypad_codes[key - A5200_KEY_START];
    }
    return inputs;
}
