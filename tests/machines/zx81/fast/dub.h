/* What a poor player and a ZX81's EAR socket do to a tape. */
#pragma once

#include "machines/zx81/signal.h"

typedef struct {
    double speed;
    double gain;      /* 1 for full scale; negative to turn the signal over */
    double cutoff_hz; /* of a two-pole Butterworth low-pass filter */
    double hiss;      /* the RMS of white Gaussian noise, added after that filter */
} Dub;

/* What the ULA hears of @samples, from zx81_tape_samples() or the like. After the dub comes the
 * socket's high-pass filter, and then a fixed threshold, which only rises can cross. */
Zx81Signal *dub_to_ear (GBytes *samples, const Dub *dub, guint32 seed);

/* The same dub as a 16-bit recording at @rate, which has not been through the socket. */
GBytes *dub_to_wav (GBytes *samples, const Dub *dub, int rate, guint32 seed);
