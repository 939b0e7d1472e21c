#include "support/a5200-player.h"

#include "link/link.h"
#include "machines/a5200/runtime/digits.h"
#include "machines/a5200/runtime/lettering.h"

/* Where the bitmap is in the emulator's picture, which has two pixels for each of the game's. */
#define PICTURE_LEFT 8
#define PICTURE_TOP 16

void
press (Emulator *emulator, Controls controls)
{
    hold (emulator, controls, 3);
    hold (emulator, 0, 10);
}

Emulator *
boot_to_title (const Project *project, const Codec *codec, guint32 seed)
{
    g_autoptr (GBytes) image = link_game (project, TARGET_A5200, NULL, codec, NULL);
    Emulator *emulator =
        emulator_new (MACHINE_A5200, &(MachineSetup){ image, .ram_seed = seed }, NULL);

    hold (emulator, 0, SECOND / 2);
    return emulator;
}

gboolean
is_heard (Emulator *emulator, Controls controls, guint n_frames)
{
    int lowest = G_MAXINT16, highest = G_MININT16;

    while (n_frames-- > 0) {
        gsize n_samples;
        const gint16 *samples;

        hold (emulator, controls, 1);
        samples = emulator->machine->sound (emulator->state, &n_samples);
        for (gsize i = 0; i < n_samples; i++) {
            lowest = MIN (lowest, samples[i]);
            highest = MAX (highest, samples[i]);
        }
    }
    return highest - lowest > 400;
}

guint8
pixel (Emulator *emulator, int x, int y)
{
    Picture picture = emulator->machine->picture (emulator->state);

    return picture.pixels[(PICTURE_TOP + y) * picture.stride + PICTURE_LEFT + 2 * x];
}

guint
hash_lines (Emulator *emulator, int top, int bottom)
{
    guint hash = 0;

    for (int y = top; y < bottom; y++)
        for (int x = 0; x < A5200_CANVAS_WIDTH; x++)
            hash = hash * 31 + pixel (emulator, x, y);
    return hash;
}

static gboolean
shows_digit (Emulator *emulator, const guint8 *glyph, int x, int y)
{
    for (int i = 0; i < A5200_DIGIT_WIDTH * DIGIT_HEIGHT; i++)
        if (glyph[i] != (pixel (emulator, x + i % A5200_DIGIT_WIDTH, y + i / A5200_DIGIT_WIDTH) !=
                         pixel (emulator, x + A5200_DIGIT_WIDTH, y)))
            return FALSE;
    return TRUE;
}

guint
read_digits (Emulator *emulator, const guint8 *digits, int column, int y, int n_digits)
{
    guint number = 0;

    for (int i = 0; i < n_digits; i++) {
        guint digit = 0;

        while (!shows_digit (emulator, digits + (gsize) digit * A5200_DIGIT_WIDTH * DIGIT_HEIGHT,
                             (column + i) * A5200_PIXELS_PER_BYTE, y))
            g_assert_cmpuint (++digit, <, 10);
        number = number * 10 + digit;
    }
    return number;
}
