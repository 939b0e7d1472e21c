/* A set of spots. */
#pragma once

#include "games/runner/chart.h"

#define N_SPOT_WORDS ((N_SPOTS + 63) / 64)

typedef struct {
    guint64 words[N_SPOT_WORDS];
} Spots;

static inline gboolean
spots_have (const Spots *spots, guint spot)
{
    return (spots->words[spot / 64] >> spot % 64 & 1) != 0;
}

static inline void
spots_add (Spots *spots, guint spot)
{
    spots->words[spot / 64] |= G_GUINT64_CONSTANT (1) << spot % 64;
}

static inline void
spots_remove (Spots *spots, guint spot)
{
    spots->words[spot / 64] &= ~(G_GUINT64_CONSTANT (1) << spot % 64);
}

static inline void
spots_add_all (Spots *spots, const Spots *others)
{
    for (guint i = 0; i < N_SPOT_WORDS; i++)
        spots->words[i] |= others->words[i];
}

static inline guint
spots_count (const Spots *spots)
{
    guint count = 0;

    for (guint i = 0; i < N_SPOT_WORDS; i++)
        count += __builtin_popcountll (spots->words[i]);
    return count;
}
