#include "machines/a800/keyboard.h"

/* Bit numbers in MachineKeys. The first three groups are each in the order of their chip's bits. */
enum {
    KEY_UP,
    KEY_DOWN,
    KEY_LEFT,
    KEY_RIGHT,
    KEY_START,
    KEY_SELECT,
    KEY_OPTION,
    KEY_FIRE,
    KEY_SHIFT,
    KEY_CONTROL,
    FIRST_SCANNED_KEY,
};

#define BIT(key) ((MachineKeys) 1 << (key))
#define LETTER(letter) BIT (FIRST_SCANNED_KEY + (letter) - 'A')

/* clang-format off */
const char *const a800_key_names[] = {
    "UP", "DOWN", "LEFT", "RIGHT", "START", "SELECT", "OPTION", "FIRE", "SHIFT", "CONTROL",
    "A", "B", "C", "D", "E", "F", "G", "H", "I", "J", "K", "L", "M",
    "N", "O", "P", "Q", "R", "S", "T", "U", "V", "W", "X", "Y", "Z",
    "0", "1", "2", "3", "4", "5", "6", "7", "8", "9",
    "SPACE", "ENTER", "ESC", "TAB", "DELETE", "MINUS", "EQUAL", "PLUS", "STAR",
    "COMMA", "PERIOD", "SLASH", "SEMICOLON", "LESS", "GREATER",
    NULL
};

static const guint8 scan_codes[] = {
    0x3f, 0x15, 0x12, 0x3a, 0x2a, 0x38, 0x3d, 0x39, 0x0d, 0x01, 0x05, 0x00, 0x25,
    0x23, 0x08, 0x0a, 0x2f, 0x28, 0x3e, 0x2d, 0x0b, 0x10, 0x2e, 0x16, 0x2b, 0x17,
    0x32, 0x1f, 0x1e, 0x1a, 0x18, 0x1d, 0x1b, 0x33, 0x35, 0x30,
    0x21, 0x0c, 0x1c, 0x2c, 0x34, 0x0e, 0x0f, 0x06, 0x07,
    0x20, 0x22, 0x26, 0x02, 0x36, 0x37,
};
/* clang-format on */

G_STATIC_ASSERT (G_N_ELEMENTS (a800_key_names) ==
                 FIRST_SCANNED_KEY + G_N_ELEMENTS (scan_codes) + 1);

/* POKEY senses only one ordinary key at a time, so the controls that may be held with Z are others.
 */
MachineKeys
a800_keys_for_controls (Controls controls)
{
    static const struct {
        Controls control;
        MachineKeys key;
    } wiring[] = {
        { CONTROL_UP, BIT (KEY_UP) },          { CONTROL_DOWN, BIT (KEY_DOWN) },
        { CONTROL_LEFT, BIT (KEY_LEFT) },      { CONTROL_RIGHT, BIT (KEY_RIGHT) },
        { CONTROL_FIRE, BIT (KEY_FIRE) },      { CONTROL_START, BIT (KEY_START) },
        { CONTROL_ACTION_LEFT, LETTER ('Z') }, { CONTROL_ACTION_RIGHT, BIT (KEY_SHIFT) },
        { CONTROL_PAUSE, BIT (KEY_OPTION) },   { CONTROL_GIVE_UP, LETTER ('R') },
    };
    MachineKeys keys = 0;

    for (gsize i = 0; i < G_N_ELEMENTS (wiring); i++)
        if (controls & wiring[i].control)
            keys |= wiring[i].key;
    return keys;
}

/* A stick cannot be pushed both ways. */
static MachineKeys
cancel_opposites (MachineKeys keys, MachineKeys pair)
{
    return (keys & pair) == pair ? keys & ~pair : keys;
}

void
a800_press_keys (Board *board, MachineKeys keys)
{
    PokeyInputs inputs = { .modifiers = (keys & BIT (KEY_SHIFT) ? POKEY_SHIFT : 0) |
                                        (keys & BIT (KEY_CONTROL) ? POKEY_CONTROL : 0) };

    keys = cancel_opposites (keys, BIT (KEY_UP) | BIT (KEY_DOWN));
    keys = cancel_opposites (keys, BIT (KEY_LEFT) | BIT (KEY_RIGHT));
    for (gsize i = 0; i < G_N_ELEMENTS (scan_codes); i++)
        inputs.keys |= (keys >> (FIRST_SCANNED_KEY + i) & 1) << scan_codes[i];
    board->pia.grounded[0] = keys >> KEY_UP & 0x0f;
    board->gtia.console_keys = keys >> KEY_START & 0x07;
    board_sense (board, inputs, keys >> KEY_FIRE & 1);
}
