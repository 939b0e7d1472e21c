/* Plays a ZX81 tape out of the sound card, through SDL. */
#pragma once

#include <glib.h>

typedef struct TapeDeck TapeDeck;

/* Starts playing what zx81_tape_samples() made. Fails if there is no sound card. */
TapeDeck *tape_deck_new (GBytes *samples, GError **error);

/* Stops at once. */
void tape_deck_free (TapeDeck *deck);

double tape_deck_seconds_left (const TapeDeck *deck);
