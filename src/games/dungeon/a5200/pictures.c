#include "games/dungeon/a5200/parameters.h"
#include "games/dungeon/a5200/sheets.h"
#include "games/dungeon/blueprint/password-layout.h"
#include "games/engines/a5200/field.h"

#define KEYS_LABEL_WIDTH 19

/* The hall in which the title's sprites fight. Each letter is a tile's symbol. */
static void
draw_scenery (Easel *easel)
{
    /* clang-format off */
    static const char hall[] = "WWWKWWWKWDDWKWWWKWWW"
                               "WIFFFFFFFFFFFFFFFFIW"
                               "WFFFFFFFFFFFFFFFFFFW";
    /* clang-format on */
    guint8 tiles[sizeof hall - 1];

    for (guint i = 0; i < sizeof tiles; i++)
        tiles[i] = layer_kind_find_tile (easel->project->schema->layers, hall[i]);
    field_draw_parade (easel, tiles);
}

static void
draw_status (Easel *easel)
{
    const int hearts_end = (STATUS_HEARTS_COLUMN + HALF_HEARTS_AT_MOST) * A5200_PIXELS_PER_BYTE;
    const int keys = STATUS_KEYS_COLUMN * A5200_PIXELS_PER_BYTE;

    easel_write_in_slot (easel, PANEL_INK_LABEL,
                         (Slot){ hearts_end + 1, keys - KEYS_LABEL_WIDTH, keys }, STATUS_LINE,
                         "Keys");
    easel_write_label (easel, PANEL_INK_LABEL, STATUS_KEYS_COLUMN + 1, STATUS_LIVES_COLUMN,
                       STATUS_LINE, "Lives");
}

static Legend *
find_adventure_legend (const Project *project)
{
    static Legend short_one = { { "Stick", "Walk" },
                                { "Lower button", "Sword" },
                                { "Top button", "Use item" },
                                { "Keypad #", "Next item" } };
    static Legend long_one = { { "Stick", "Walk" },
                               { "Lower button", "Sword" },
                               { "Top button", "Item/Password" },
                               { "Keypad #", "Next item" } };

    if (dungeon_wants_password (project))
        return &long_one;
    return dungeon_is_adventure (project) ? &short_one : NULL;
}

static const Gallery gallery = {
    FIELD_GALLERY,
    .draw_status = draw_status,
    .draw_scenery = draw_scenery,
    .legend = { { "Stick", "Walk" },
                { "Lower button", "Sword" },
                { "Keypad *", "Music on/off" },
                { "Reset", "Give up a life" } },
    .find_other_legend = find_adventure_legend,
    .score_label = "Slain",
    .cleared = "Victory!",
};

const ScreenKind dungeon_a5200_title = { FIELD_TITLE, .data = &gallery };
