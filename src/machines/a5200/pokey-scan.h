/* The half of POKEY that scans pots and keys, a step every 114 cycles. */
#pragma once

#include <glib.h>

#define POKEY_N_POTS 8
#define POKEY_POT_LIMIT 228

/* These share a line. The 5200's top button grounds it, and so is all three. */
enum {
    POKEY_CONTROL = 1 << 0,
    POKEY_SHIFT = 1 << 1,
    POKEY_BREAK = 1 << 2,
};

typedef struct {
    guint8 pot_steps[POKEY_N_POTS]; /* the time each pot takes to charge; 0 if no current flows */
    guint64 keys;                   /* a bit for each key code that reads as down */
    guint8 modifiers;               /* those that are down */
} PokeyInputs;

typedef enum {
    POKEY_KEY_UP,
    POKEY_KEY_MAYBE_DOWN,
    POKEY_KEY_DOWN,
    POKEY_KEY_MAYBE_UP,
} PokeyKeyState;

typedef struct {
    PokeyInputs inputs;

    guint8 pots[POKEY_N_POTS];
    guint8 charges[POKEY_N_POTS];
    guint8 counting; /* ALLPOT */
    int pot_steps_left;

    PokeyKeyState key_state;
    guint8 key_counter;
    guint8 key_candidate;
    guint8 key_code;
    gboolean shift, control, break_key;
} PokeyScan;

/* As IRQEN bits */
enum {
    POKEY_IRQ_KEY = 0x40,
    POKEY_IRQ_BREAK = 0x80,
};

void pokey_scan_start_pots (PokeyScan *scan);
void pokey_scan_step_pots (PokeyScan *scan, guint64 n_steps);

/* Whether no key is down or remembered. Until `inputs` change, any steps can then be skipped. */
gboolean pokey_scan_keys_are_idle (const PokeyScan *scan);
void pokey_scan_skip_keys (PokeyScan *scan, guint64 n_steps);

/* Looks at the next key, and returns the interrupts that this asks for. */
guint8 pokey_scan_step_keys (PokeyScan *scan, gboolean debounce);
void pokey_scan_stop_keys (PokeyScan *scan);
