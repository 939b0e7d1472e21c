#include "support/zx81-player.h"

#include "games/art/art-edit.h"
#include "link/link.h"
#include "machines/zx81/charset.h"
#include "machines/zx81/television.h"

#define D_FILE 0x400C
#define SCREEN_SIZE (ZX81_ROWS * (ZX81_COLUMNS + 1))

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
hold_until (Emulator *zx81, Controls controls, const char *text)
{
    for (guint frame = 0; !shows (zx81, text); frame++) {
        g_assert_cmpuint (frame, <, 1000);
        emulator_run_frame (zx81, controls);
    }
    hold (zx81, 0, 2);
}

Emulator *
switch_on (const Project *project, int hz)
{
    g_autoptr (GError) error = NULL;
    g_autoptr (GBytes) image = link_game (project, TARGET_ZX81, NULL, NULL, &error);

    g_assert_no_error (error);
    return emulator_new (MACHINE_ZX81, &(MachineSetup){ image, NULL, hz, hz }, NULL);
}

Emulator *
get_ready (const Project *project, int hz)
{
    Emulator *zx81 = switch_on (project, hz);

    hold_until (zx81, 0, TITLE_MESSAGE);
    hold (zx81, CONTROL_START, 3);
    hold_until (zx81, 0, READY_MESSAGE);
    hold (zx81, 0, 10);
    return zx81;
}

gboolean
television_shows (Emulator *zx81, Cell corner, int width, int height, const guint8 *codes)
{
    Picture picture = zx81->machine->picture (zx81->state);

    for (int i = 0; i < width * height; i++) {
        int left = TV_BORDER_X + (corner.x + i % width) * ZX81_GLYPH_SIZE;
        int top = TV_BORDER_Y + (corner.y + i / width) * ZX81_GLYPH_SIZE;
        guint8 rows[ZX81_GLYPH_SIZE];

        zx81_glyph (codes[i], rows);
        for (int y = 0; y < ZX81_GLYPH_SIZE; y++)
            for (int x = 0; x < ZX81_GLYPH_SIZE; x++)
                if ((picture.palette[picture.pixels[(top + y) * picture.stride + left + x]] == 0) !=
                    (rows[y] >> (7 - x) & 1))
                    return FALSE;
    }
    return TRUE;
}

void
draw_at_random (Project *project, guint sheet, GRand *random)
{
    SheetId id = { ART_ZX81, sheet };
    g_autofree guint8 *values = project_dup_sheet (project, id);

    for (gsize i = 0; i < sheet_size (schema_sheet (project->schema, id)); i++)
        values[i] = g_rand_int_range (random, 0, 4) ? g_rand_int (random) & 0xBF : ZX81_SPACE;
    art_edit_draw (project, id, values);
}

void
add_at_both_rates (const char *path, GTestDataFunc test)
{
    for (int hz = 50; hz <= 60; hz += 10) {
        g_autofree char *whole = g_strdup_printf ("%s/%dhz", path, hz);

        g_test_add_data_func (whole, GINT_TO_POINTER (hz), test);
    }
}
