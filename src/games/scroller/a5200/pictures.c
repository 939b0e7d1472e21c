#include "games/engines/a5200/field.h"
#include "games/scroller/a5200/parameters.h"
#include "games/scroller/a5200/sheets.h"

/* A strip of the first two tiles, for the title's sprites to fly over. */
static void
draw_scenery (Easel *easel)
{
    static const guint8 tiles[PARADE_LINES / TILE_LINES][A5200_CANVAS_WIDTH / TILE_PIXELS] = {
        { 1, 1, 0, 0, 0, 0, 0, 0, 0, 1 },
        { 1, 0, 0, 0, 0, 0, 0, 0, 1, 1 },
    };

    field_draw_parade (easel, (const guint8 *) tiles);
}

static void
draw_status (Easel *easel)
{
    easel_write (easel, PANEL_INK_LABEL, STATUS_SCORE_COLUMN * A5200_PIXELS_PER_BYTE,
                 STATUS_LABEL_LINE, "Score");
    easel_write_centred (easel, PANEL_INK_LABEL, STATUS_LABEL_LINE, "Lives");
    easel_write (easel, PANEL_INK_LABEL, (STATUS_STAGE_COLUMN - 3) * A5200_PIXELS_PER_BYTE,
                 STATUS_LABEL_LINE, "Stage");
}

static const Gallery gallery = {
    FIELD_GALLERY,
    .draw_status = draw_status,
    .draw_scenery = draw_scenery,
    .legend = { { "Stick", "Fly" },
                { "Lower button", "Fire" },
                { "Pause", "Pause" },
                { "Reset", "Give up a life" } },
    .score_label = "Score",
    .cleared = "Stage clear",
};

const ScreenKind scroller_a5200_title = { FIELD_TITLE, .data = &gallery };
