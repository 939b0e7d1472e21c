#include "games/engines/a5200/field.h"
#include "games/scroller/a5200/parameters.h"
#include "games/scroller/a5200/sheets.h"
#include "games/scroller/enemy-types.h"

/* The status labels are above their numbers. The one for lives has the middle of the line. */
#define LIVES_LEFT 59
#define LIVES_END (A5200_CANVAS_WIDTH - LIVES_LEFT + 1)
#define SCORE_X (STATUS_SCORE_COLUMN * A5200_PIXELS_PER_BYTE)
#define STAGE_X ((STATUS_STAGE_COLUMN - 3) * A5200_PIXELS_PER_BYTE)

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
    const int lives_x = MAX ((A5200_CANVAS_WIDTH - easel_measure (easel, "Lives")) / 2, LIVES_LEFT);
    const Slot score = { WORD_GAP, SCORE_X, LIVES_LEFT - WORD_GAP };
    const Slot lives = { LIVES_LEFT, lives_x, LIVES_END };
    const Slot stage = { LIVES_END + WORD_GAP, STAGE_X, A5200_CANVAS_WIDTH };

    easel_write_in_slot (easel, PANEL_INK_LABEL, score, STATUS_LABEL_LINE, "Score");
    easel_write_in_slot (easel, PANEL_INK_LABEL, lives, STATUS_LABEL_LINE, "Lives");
    easel_write_in_slot (easel, PANEL_INK_LABEL, stage, STATUS_LABEL_LINE, "Stage");
}

static Legend *
find_bomber_legend (const Project *project)
{
    static Legend legend = { { "Stick", "Fly" },
                             { "Lower button", "Fire" },
                             { "Top button", "Bomb" },
                             { "Pause", "Pause" } };

    return scroller_has_bomb (project) ? &legend : NULL;
}

static const Gallery gallery = {
    FIELD_GALLERY,
    .draw_status = draw_status,
    .draw_scenery = draw_scenery,
    .legend = { { "Stick", "Fly" },
                { "Lower button", "Fire" },
                { "Pause", "Pause" },
                { "Reset", "Give up a life" } },
    .find_other_legend = find_bomber_legend,
    .score_label = "Score",
    .cleared = "Stage clear",
};

const ScreenKind scroller_a5200_title = { FIELD_TITLE, .data = &gallery };
