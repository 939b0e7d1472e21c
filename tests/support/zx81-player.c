#include "support/zx81-player.h"

#include "machines/zx81/charset.h"

#define D_FILE 0x400C
#define SCREEN_SIZE (ZX81_ROWS * (ZX81_COLUMNS + 1))

guint8 *
ram_at (Emulator *zx81, guint16 address)
{
    return machine_ram_at (zx81->machine, zx81->state, address);
}

guint16
shown_page (Emulator *zx81)
{
    return *ram_at (zx81, D_FILE) | *ram_at (zx81, D_FILE + 1) << 8;
}

const guint8 *
screen_row (Emulator *zx81, guint row)
{
    return ram_at (zx81, shown_page (zx81) + 1 + row * (ZX81_COLUMNS + 1));
}

gboolean
shows (Emulator *zx81, const char *text)
{
    g_autoptr (GByteArray) codes = zx81_codes_from_text (text);
    const guint8 *screen = screen_row (zx81, 0);

    for (guint start = 0; start + codes->len <= SCREEN_SIZE; start++) {
        guint n = 0;

        while (n < codes->len && (screen[start + n] & ~ZX81_INVERSE) == codes->data[n])
            n++;
        if (n == codes->len)
            return TRUE;
    }
    return FALSE;
}

gboolean
shows_status (Emulator *zx81, guint score, guint lives, guint level)
{
    g_autofree char *row = g_strdup_printf ("  %6u        %2u        %4u  ", score, lives, level);

    return shows (zx81, row);
}

void
hold (Emulator *zx81, Controls controls, guint n_frames)
{
    while (n_frames-- > 0)
        emulator_run_frame (zx81, controls);
}

void
hold_until (Emulator *zx81, Controls controls, const char *text)
{
    for (guint frame = 0; !shows (zx81, text); frame++) {
        g_assert_cmpuint (frame, <, 1000);
        emulator_run_frame (zx81, controls);
    }
    hold (zx81, 0, 2);
}
