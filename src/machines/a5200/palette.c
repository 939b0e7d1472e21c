#include "machines/a5200/palette.h"

#include <math.h>

/* A trimmer in each console sets the step between hues. This is the service manual's setting,
 * where hue 15 comes round to hue 1's gold. Angles are in the U-V plane. */
#define GOLD_DEGREES 158.0
#define HUE_STEP_DEGREES (360.0 / 14)
#define SATURATION 0.19

static guint32
to_byte (double level)
{
    return lround (255 * CLAMP (level, 0, 1));
}

static guint32
decode (int hue, int brightness, double degrees)
{
    double angle = degrees * G_PI / 180;
    double y = brightness / 15.0;
    double u = hue ? SATURATION * cos (angle) : 0;
    double v = hue ? SATURATION * sin (angle) : 0;

    return to_byte (y + 1.140 * v) << 16 | to_byte (y - 0.395 * u - 0.581 * v) << 8 |
           to_byte (y + 2.032 * u);
}

const guint32 *
a5200_palette (void)
{
    static guint32 palette[A5200_N_COLORS];
    static gsize ready;

    if (g_once_init_enter (&ready)) {
        for (int i = 0; i < A5200_N_COLORS; i++)
            palette[i] = decode (i >> 4, i & 15, GOLD_DEGREES - ((i >> 4) - 1) * HUE_STEP_DEGREES);
        g_once_init_leave (&ready, TRUE);
    }
    return palette;
}

/* The angles are from the Altirra Hardware Reference Manual. */
const guint32 *
atari_pal_palette (void)
{
    static const double degrees[] = { 0,   135,   112.5, 90,  67.5,  45,  22.5,  337.5,
                                      315, 292.5, 270,   225, 202.5, 180, 157.5, 135 };
    static guint32 palette[A5200_N_COLORS];
    static gsize ready;

    if (g_once_init_enter (&ready)) {
        for (int i = 0; i < A5200_N_COLORS; i++)
            palette[i] = decode (i >> 4, i & 15, degrees[i >> 4]);
        g_once_init_leave (&ready, TRUE);
    }
    return palette;
}
