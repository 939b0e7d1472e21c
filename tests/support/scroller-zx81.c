#include "support/scroller-zx81.h"

#include "games/scroller/zx81/builds.h"
#include "games/scroller/zx81/deep/symbols.h"
#include "games/scroller/zx81/symbols.h"

G_STATIC_ASSERT (SCROLLER_ZX81_SCROLLER == ZX81_DEEP_SCROLLER);

ScrollerState
scroller_state_in (Emulator *zx81)
{
    ScrollerState copy = { 0 };

    memcpy (&copy, ram_at (zx81, SCROLLER_ZX81_SCROLLER), offsetof (ScrollerState, events));
    return copy;
}

void
renew_shield (Emulator *zx81)
{
    guint8 *shield = ram_at (zx81, SCROLLER_ZX81_SCROLLER + offsetof (ScrollerState, shield));

    if (*shield < 10)
        *shield += 20;
}

void
assert_pages_well_formed (const Project *project, Emulator *zx81, Emulator *before)
{
    const guint16 pages[] = { SCROLLER_ZX81_FIRST_PAGE, SCROLLER_ZX81_SECOND_PAGE };
    const guint status_row = scroller_zx81_build (project)->status_row;

    for (guint page = 0; page < G_N_ELEMENTS (pages); page++) {
        const guint8 *code = ram_at (zx81, pages[page]);

        g_assert_cmphex (*code++, ==, ZX81_NEWLINE);
        for (guint y = 0; y < ZX81_ROWS; y++) {
            for (guint x = 0; x < ZX81_COLUMNS; x++, code++) {
                gboolean in_field = x - SCROLLER_ZX81_FIELD_COLUMN < FIELD_COLUMNS &&
                                    y - SCROLLER_ZX81_FIELD_ROW < FIELD_ROWS;

                g_assert_true (zx81_code_is_displayable (*code));
                if (!in_field && y > 0 && y != status_row)
                    g_assert_cmphex (*code, ==, screen_row (before, y)[x]);
            }
            g_assert_cmphex (*code++, ==, ZX81_NEWLINE);
        }
    }
}
