/* SPDX-License-Identifier: MIT-0
 *
 * A large boss. The rulebook moves it as a monster of one cell, which is the middle of its body.
 * This adds the rest of the body. */
#include "games/dungeon/adventure/quest.h"

/* clang-format off */
#ifdef __CC65__
#pragma code-name ("PART_6")
#pragma rodata-name ("PART_6")
#pragma bss-name ("ZEROPAGE")
#pragma codesize (100)
#endif
/* clang-format on */

static void
remember_place (void)
{
    dungeon.giant_x = dungeon.x[quest_monster];
    dungeon.giant_y = dungeon.y[quest_monster];
}

/* It is loaded at the top left cell of its body. */
void
quest_place_giant (void)
{
    dungeon.giant = quest_monster + 1;
    if (dungeon.monster_state[quest_monster] != MONSTER_APPEARING)
        return;
    quest_point_at_monster ();
    quest_x |= GIANT_OVERHANG;
    quest_y |= GIANT_OVERHANG;
    dungeon.x[quest_monster] = quest_x;
    dungeon.y[quest_monster] = quest_y;
    remember_place ();
}

/* Tries the points whose middles are at the edges and the middle of the body. */
static uint8_t
is_in_wall (void)
{
    static const uint8_t offsets[] = { -CELL_SIZE & 0xFF, 0, CELL_SIZE - 1 };
    static RULES_GLOBAL uint8_t across, down;

    for (down = 0; down != sizeof offsets; ++down) {
        for (across = 0; across != sizeof offsets; ++across) {
            quest_point_at_monster ();
            quest_x += offsets[across];
            quest_y += offsets[down];
            if (quest_find_cell ())
                return 1;
        }
    }
    return 0;
}

static void
keep_out_of_walls (void)
{
    static RULES_GLOBAL uint8_t heading;

    if (is_in_wall ()) {
        dungeon.x[quest_monster] = dungeon.giant_x;
        dungeon.y[quest_monster] = dungeon.giant_y;
        heading = (dungeon.heading[quest_monster] + 1) & 3;
        dungeon.heading[quest_monster] = heading;
        dungeon.monster_strides[quest_monster] = GIANT_DETOUR_STRIDES;
        return;
    }
    quest_point_at_monster ();
    if (!((quest_x | quest_y) & (STRIDE - 1)))
        remember_place ();
}

void
quest_play_giant (void)
{
    static RULES_GLOBAL uint8_t type;

    quest_monster = dungeon.giant - 1;
    quest_point_ahead (CELL_SIZE);
    if (dungeon.swing > SWING_RECOVERY_TICKS && !dungeon.hurt[quest_monster] &&
        quest_reaches (BLADE_REACH))
        dungeon_strike (dungeon.strength);
    if (dungeon.knock[quest_monster]) {
        dungeon.knock[quest_monster] = 0;
        dungeon.hurt[quest_monster] = BOSS_HURT_TICKS;
    }
    if (!dungeon.monster_state[quest_monster])
        return;
    keep_out_of_walls ();
    quest_point_ahead (0);
    if (quest_reaches (BODY_REACH)) {
        quest_point_at_monster ();
        type = dungeon.monster_type[quest_monster] * MONSTER_SIZE;
        dungeon_hurt_hero (dungeon_world + WORLD_MONSTERS + type);
    }
}
