/* SPDX-License-Identifier: MIT-0
 *
 * Stamps a large boss in four quarters, and draws its health bar. */
#include "cart.h"

/* clang-format off */
#ifdef __CC65__
#pragma code-name ("PART_6")
#pragma codesize (100)
#endif
/* clang-format on */

#define BAR_LINE 2
#define BAR_LINES 5

static const uint8_t *look;
static uint8_t monster;
static uint8_t shown_half_hearts;
static uint8_t i;

/* Returns whether it is in the room. */
static uint8_t
find_giant (void)
{
    monster = dungeon.giant - 1;
    if (!dungeon.giant || !dungeon.monster_state[monster])
        return 0;
    look = DATA_AT (quest_looks.giants);
    while (*look != dungeon.monster_type[monster])
        look += GIANT_LOOK_SIZE;
    return 1;
}

void
stamp_giant (void)
{
    static uint8_t x, y;

    if (!find_giant () || dungeon.monster_state[monster] == MONSTER_DYING)
        return;
    FIFTH_COLOR = MONSTER_COLOR[monster];
    MONSTER_Y[monster] = 0;
    x = dungeon.x[monster] - GIANT_OVERHANG;
    y = dungeon.y[monster] - GIANT_OVERHANG;
    look += tick_count & 4 ? GIANT_LOOK_SHAPES + 4 * SHAPE_SIZE : GIANT_LOOK_SHAPES;
    for (i = 0; i != 4; ++i, ++n_stamps, look += SHAPE_SIZE) {
        stamp_x = i & 1 ? x + CELL_SIZE : x;
        stamp_y = i & 2 ? y + CELL_SIZE : y;
        stamp_from (look);
    }
}

void
update_health_bar (uint8_t is_erased)
{
    /* In the panel's inks: none, lost and left. */
    static const uint8_t strips[3][BAR_LINES] = { { 0 },
                                                  { 0, 0, 0xA8, 0, 0 },
                                                  { 0x54, 0x54, 0x54, 0x54, 0x54 } };
    static uint8_t half_hearts, length, unit;

    half_hearts = length = 0;
    if (find_giant ()) {
        half_hearts = dungeon.half_hearts[monster];
        length = half_hearts ? look[GIANT_LOOK_BAR_LENGTH] : 0;
        unit = look[GIANT_LOOK_BAR_UNIT];
    }
    if (half_hearts == (is_erased ? 0 : shown_half_hearts)) {
        shown_half_hearts = half_hearts;
        return;
    }
    shown_half_hearts = half_hearts;
    bitmap_line = BAR_LINE;
    bitmap_column = HEALTH_BAR_COLUMN;
    for (i = 0; i != LONGEST_HEALTH_BAR; ++i) {
        bitmap_put (strips[(i < length) + (half_hearts != 0)], BAR_LINES);
        half_hearts = half_hearts > unit ? half_hearts - unit : 0;
    }
}
